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

        // The value of a uniform column, or the origin of a converted one. They share their room,
        // since Entities hold eight columns and are made for every query.
        private readonly double _valueOrOrigin;

        internal Column(
            ReadOnlySpan<T> rows, int stride, Layout layout = Layout.Strided, double origin = 0)
        {
            Rows = rows;
            Stride = stride;
            Layout = layout;
            _valueOrOrigin = origin;
        }

        internal Column(T value)
        {
            double room = 0;
            if (sizeof(T) <= sizeof(double)) *(T*)&room = value; // No query takes a larger one.
            Rows = default;
            Stride = 0;
            Layout = Layout.Uniform;
            _valueOrOrigin = room;
        }

        internal T Value
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get
            {
                double room = Layout == Layout.Uniform ? _valueOrOrigin : 0;
                return *(T*)&room;
            }
        }

        internal double Origin => Layout == Layout.Uniform ? 0 : _valueOrOrigin;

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
        internal void Write(out RawColumn<T> raw, void* pinned)
        {
            raw.First = pinned;
            raw.Count = (uint)Rows.Length;
            raw.Stride = (uint)Stride;
            raw.Layout = Layout;
            raw.Value = Value;
        }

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
