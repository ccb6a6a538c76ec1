using System;
using Hitmask.Interop;
using Hitmask.Unmanaged;

namespace Hitmask
{
#pragma warning disable CS1591 // The conversions speak for themselves.

    /// <summary>
    /// A <see cref="Column{T}"/> of layers, skills, rows or counts, from ints or uints alike.
    /// </summary>
    public readonly unsafe ref struct IntegerColumn
    {
        private readonly Column<uint> _bits;

        private IntegerColumn(Column<uint> bits) => _bits = bits;

        public static implicit operator IntegerColumn(uint[] v) => (Column<uint>)v;
        public static implicit operator IntegerColumn(Span<uint> v) => (Column<uint>)v;
        public static implicit operator IntegerColumn(ReadOnlySpan<uint> v) => (Column<uint>)v;
        public static implicit operator IntegerColumn(uint v) => (Column<uint>)v;
        public static implicit operator IntegerColumn(Column<uint> v) => new(v);

        public static implicit operator IntegerColumn(int[] v) => (Column<int>)v;
        public static implicit operator IntegerColumn(Span<int> v) => (Column<int>)v;
        public static implicit operator IntegerColumn(ReadOnlySpan<int> v) => (Column<int>)v;
        public static implicit operator IntegerColumn(int v) => (Column<int>)v;
        public static implicit operator IntegerColumn(Column<int> v) => new(v.As<uint>(v.Layout));

        internal ref uint GetPinnableReference() => ref _bits.GetPinnableReference();

        internal void Write<T>(out RawColumn<T> raw, void* pinned) where T : unmanaged
        {
            fixed (void* to = &raw) _bits.Write(out *(RawColumn<uint>*)to, pinned);
        }
    }

    /// <summary>
    /// A <see cref="Column{T}"/> of ids, from integers of 32 or 64 bits. Each comes back as a
    /// ulong, which a cast turns into the id that was given.
    /// </summary>
    public readonly unsafe ref struct IdColumn
    {
        private readonly Column<ulong> _wide;
        private readonly Column<int> _narrow;
        private readonly ulong _keptBits;

        private IdColumn(Column<ulong> wide, Column<int> narrow = default, ulong keptBits = 0)
        {
            _wide = wide;
            _narrow = narrow;
            _keptBits = keptBits;
        }

        public static implicit operator IdColumn(ulong[] v) => (Column<ulong>)v;
        public static implicit operator IdColumn(Span<ulong> v) => (Column<ulong>)v;
        public static implicit operator IdColumn(ReadOnlySpan<ulong> v) => (Column<ulong>)v;
        public static implicit operator IdColumn(Column<ulong> v) => new(v);

        public static implicit operator IdColumn(long[] v) => (Column<long>)v;
        public static implicit operator IdColumn(Span<long> v) => (Column<long>)v;
        public static implicit operator IdColumn(ReadOnlySpan<long> v) => (Column<long>)v;
        public static implicit operator IdColumn(Column<long> v) => new(v.As<ulong>(v.Layout));

        public static implicit operator IdColumn(int[] v) => (Column<int>)v;
        public static implicit operator IdColumn(Span<int> v) => (Column<int>)v;
        public static implicit operator IdColumn(ReadOnlySpan<int> v) => (Column<int>)v;
        public static implicit operator IdColumn(Column<int> v) => new(default, v, ~0UL);

        public static implicit operator IdColumn(uint[] v) => (Column<uint>)v;
        public static implicit operator IdColumn(Span<uint> v) => (Column<uint>)v;
        public static implicit operator IdColumn(ReadOnlySpan<uint> v) => (Column<uint>)v;
        public static implicit operator IdColumn(Column<uint> v) =>
            new(default, v.As<int>(v.Layout), uint.MaxValue);

        // The library takes 64 bits in memory. Narrow ids are widened into `room`: those of `rows`,
        // or else all.
        internal Column<ulong> Widened(ref ulong[]? room, Copy<int>? rows = null)
        {
            if (_wide.Layout == Layout.Strided) return _wide;
            if (_narrow.Layout != Layout.Strided) throw new HitmaskException(Status.MissingIds);
            int count = _narrow.Rows.Length;
            Span<ulong> ids = Buffers.Reserve(ref room, count);
            fixed (void* first = _narrow)
            {
                for (int i = 0, end = rows?.Count ?? count; i < end; i++)
                {
                    int row = rows is null ? i : rows.Items[i];
                    if ((uint)row >= count) continue; // The library reports it.
                    ids[row] =
                        (ulong)*(int*)((byte*)first + (long)row * _narrow.Stride) & _keptBits;
                }
            }
            return ids;
        }
    }
}
