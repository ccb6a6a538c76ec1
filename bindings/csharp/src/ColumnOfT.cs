using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Hitmask.Interop;
using Hitmask.Unmanaged;

namespace Hitmask
{
    /// <summary>
    /// A view of one value a row. Arrays and spans convert to it, and are the fastest layout;
    /// <see cref="Column"/> makes the others. Only <c>default</c> is a missing column.
    /// </summary>
    public readonly unsafe ref struct Column<T> where T : unmanaged
    {
        // It starts at row 0 and has the length of the column, but ignores the stride.
        internal readonly ReadOnlySpan<T> Rows;
        internal readonly int Stride;
        internal readonly Layout Layout;
        internal readonly T Value;
        internal readonly double Origin;

        internal Column(
            ReadOnlySpan<T> rows, int stride, Layout layout = Layout.Strided, double origin = 0)
        {
            Rows = rows;
            Stride = stride;
            Layout = layout;
            Value = default;
            Origin = origin;
        }

        internal Column(T value)
        {
            Rows = default;
            Stride = 0;
            Layout = Layout.Uniform;
            Value = value;
            Origin = 0;
        }

        /// <summary>A view of a span.</summary>
        public static implicit operator Column<T>(ReadOnlySpan<T> values) => new(values, sizeof(T));

        /// <summary>A view of a span.</summary>
        public static implicit operator Column<T>(Span<T> values) => new(values, sizeof(T));

        /// <summary>A view of a whole array.</summary>
        /// <exception cref="ArgumentNullException">The array is null.</exception>
        public static implicit operator Column<T>(T[] values) =>
            new(Require.NotNull(values, nameof(values)), sizeof(T));

        internal ref T GetPinnableReference() => ref Pin.Start(Rows);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal RawColumn<T> At(void* pinned) => new(pinned, Rows.Length, Stride, Layout, Value);

        // The same memory, for the library to convert.
        internal Column<float> AsFloats(Layout layout, double origin)
        {
            if (Layout == Layout.Missing) return default;
            fixed (T* first = this)
            {
                return new Column<float>(MemoryMarshal.CreateReadOnlySpan(
                    ref *(float*)first, Rows.Length), Stride, layout, origin);
            }
        }
    }
}
