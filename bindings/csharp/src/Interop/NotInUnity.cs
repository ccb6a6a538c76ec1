// Unity does not support this attribute, so its package lacks this file. Without it, a call first
// zeroes the structs that it is about to fill.
[module: System.Runtime.CompilerServices.SkipLocalsInit]

// netstandard2.1 lacks it, and the compiler knows it by name.
#if !NET5_0_OR_GREATER
namespace System.Runtime.CompilerServices
{
    [AttributeUsage(AttributeTargets.Module, Inherited = false)]
    internal sealed class SkipLocalsInitAttribute : Attribute { }
}
#endif
