using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Hitmask.Interop;
using Hitmask.Unmanaged;

namespace Hitmask
{
    /// <summary>
    /// A view of one value a row. Arrays and spans convert to it, and are the fastest layout; so
    /// does one value for all rows. <see cref="Column"/> makes the others. Only <c>default</c> is a
    /// missing column.
    /// </summary>
    public readonly unsafe ref struct Column<T> where T : unmanaged
    {
        // It starts at row 0 and has the length of the column, but ignores the stride.
        internal readonly ReadOnlySpan<T> Rows;
        internal readonly int Stride;
        internal readonly Layout Layout;
        internal readonly T Value;
        internal readonly double Origin;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal Column(ReadOnlySpan<T> rows, int stride, Layout layout = Layout.Strided,
            T value = default, double origin = 0)
        {
            Rows = rows;
            (Stride, Layout, Value, Origin) = (stride, layout, value, origin);
        }

        /// <summary>A view of a span.</summary>
        public static implicit operator Column<T>(ReadOnlySpan<T> values) => new(values, sizeof(T));

        /// <summary>A view of a span.</summary>
        public static implicit operator Column<T>(Span<T> values) => new(values, sizeof(T));

        /// <summary>A view of a whole array.</summary>
        /// <exception cref="ArgumentNullException">The array is null.</exception>
        public static implicit operator Column<T>(T[] values) =>
            new(Require.NotNull(values, nameof(values)), sizeof(T));

        /// <summary>One value for every row. Not for x or y.</summary>
        public static implicit operator Column<T>(T value) => Column.Uniform(value);

        internal ref T GetPinnableReference() => ref Pin.Start(Rows);

        // The C API has an origin only for positions. A uniform value has had it subtracted.
        internal void RequireNoOrigin(string name)
        {
            if (Origin != 0 && (Layout & Layout.Relative) == 0) ThrowOrigin(name);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void Write(out RawColumn<T> raw, void* pinned)
        {
            raw.First = pinned;
            raw.Count = (uint)Rows.Length;
            raw.Stride = (uint)Stride;
            raw.Layout = Layout;
            raw.Value = Value;
        }

        // The same memory as another type, which is no wider.
        internal Column<TOther> As<TOther>(Layout layout, double origin = 0)
            where TOther : unmanaged
        {
            if (Layout == Layout.Missing) return default;
            T value = Value;
            fixed (T* first = this)
            {
                var rows = MemoryMarshal.CreateReadOnlySpan(ref *(TOther*)first, Rows.Length);
                return new Column<TOther>(rows, Stride, layout, *(TOther*)&value, origin);
            }
        }

        private static void ThrowOrigin(string name) =>
            throw new ArgumentException("only x, y and z may have an origin", name);
    }
}
