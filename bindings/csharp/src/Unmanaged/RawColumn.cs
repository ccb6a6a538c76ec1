using Hitmask.Interop;

namespace Hitmask.Unmanaged
{
    /// <summary>A view of one value a row. <c>default</c> is a missing column.</summary>
    public unsafe partial struct RawColumn<T> where T : unmanaged
    {
        internal RawColumn(void* first, int count, int stride, Layout layout, T value)
        {
            First = first;
            Count = Native.Size(count);
            Stride = (nuint)stride;
            Layout = layout;
            Value = value;
        }

        internal readonly bool IsInMemory => Layout != 0 && (Layout & Layout.Uniform) == 0;
    }

    /// <summary>Makes columns of memory that does not move. A stride counts bytes.</summary>
    public static unsafe class RawColumn
    {
        /// <summary>A plain array: the fastest layout.</summary>
        public static RawColumn<T> Of<T>(T* values, int count) where T : unmanaged =>
            Strided(values, count, sizeof(T));

        /// <summary>One field of each struct of an array.</summary>
        public static RawColumn<T> Strided<T>(T* first, int count, int stride)
            where T : unmanaged =>
            new(first, count, stride, Layout.Strided, default);

        /// <summary>One value for every row. Not for x or y.</summary>
        public static RawColumn<T> Uniform<T>(T value) where T : unmanaged =>
            new(null, 0, 0, Layout.Uniform, value);

        /// <summary>Doubles as floats, less the origin that their table has for them.</summary>
        public static RawColumn<float> Converted(double* first, int count, int stride) =>
            new(first, count, stride, Layout.Doubles, 0);

        /// <summary>Likewise for integers, whose origin must be an integer too.</summary>
        public static RawColumn<float> Converted(int* first, int count, int stride) =>
            new(first, count, stride, Layout.Integers, 0);
    }
}
