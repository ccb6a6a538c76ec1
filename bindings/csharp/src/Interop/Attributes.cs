// netstandard2.1 lacks it. The .NET runtime knows it by name, and one that does not is only slower.
#if !NET5_0_OR_GREATER
namespace System.Runtime.InteropServices
{
    [AttributeUsage(AttributeTargets.Method, Inherited = false)]
    internal sealed class SuppressGCTransitionAttribute : Attribute { }
}
#endif
