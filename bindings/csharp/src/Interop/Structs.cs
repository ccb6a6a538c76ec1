// The structs of hitmask.h, field for field. The public structs of the same names, and those of
// Hitmask.Unmanaged, also have its layout.

#pragma warning disable CS0649 // The native library assigns these fields.

namespace Hitmask.Interop
{
    internal enum Layout { Missing = 0, Strided = 1, Uniform = 2, Integers = 4, Doubles = 8 }

    internal unsafe struct NativeShape
    {
        internal fixed ulong Opaque[35];
    }

    internal unsafe struct NativeLines
    {
        internal Status Status;
        internal int Count;
        internal fixed int Sizes[2];
    }

    internal readonly struct NativePath
    {
        internal readonly Vec2 From, To;
        internal readonly float Radius;

        internal NativePath(Vec2 from, Vec2 to, float radius)
        {
            From = from;
            To = to;
            Radius = radius;
        }
    }

    internal struct ListEntry
    {
        internal int First, Count;
        internal Status Status;
    }

    internal unsafe struct NativeMembers
    {
        internal ulong* Ids;
        internal int* Rows;
        internal nuint Count;
    }
}
