using System;
using Hitmask.Interop;
using Hitmask.Unmanaged;

namespace Hitmask
{
    /// <summary>
    /// The tables of an ECS, gathered for <see cref="SpatialIndex.RebuildTables"/>. A span cannot
    /// be kept, so their values are copied. Keep it: it allocates only to grow.
    /// </summary>
    public sealed unsafe class EntityTables
    {
        private readonly object _gate = new();

        // Their columns hold offsets into _values, which may move.
        private RawEntities[]? _tables, _pinnedTables;
        private long[]? _values;
        private int _usedValues;

        /// <summary>The number of tables, empty ones included.</summary>
        public int Count { get; private set; }

        /// <summary>Copies one more table. Its faults are found by the rebuild.</summary>
        public void Add(in Entities table)
        {
            lock (_gate) table.Run(new Query(Call.AddTable, tables: this), default);
        }

        /// <summary>Forgets the tables, and keeps their memory.</summary>
        public void Clear()
        {
            lock (_gate) (Count, _usedValues) = (0, 0);
        }

        internal Status Append(RawEntities* table)
        {
            for (int i = 0; i < RawEntities.Columns; i++)
            {
                RawColumn<float>* column = RawEntities.ColumnOf(table, i);
                if (column->IsInMemory) *column = Copy(*column);
            }
            Buffers.Reserve(ref _tables, Count + 1)[Count++] = *table;
            return Status.Ok;
        }

        internal Status CopyInto(IntPtr index)
        {
            lock (_gate)
            {
                _tables.AsSpan(0, Count).CopyTo(Buffers.Reserve(ref _pinnedTables, Count));
                fixed (RawEntities* tables = _pinnedTables)
                fixed (long* values = _values)
                {
                    for (RawEntities* table = tables; table < tables + Count; table++)
                    {
                        for (int i = 0; i < RawEntities.Columns; i++)
                        {
                            RawColumn<float>* column = RawEntities.ColumnOf(table, i);
                            if (column->IsInMemory) column->First = values + (long)column->First;
                        }
                    }
                    return Native.IndexRebuildTables(index, tables, Count, null);
                }
            }
        }

        private static void Gather<T>(in RawColumn<float> column, T* to) where T : unmanaged
        {
            var from = (byte*)column.First;
            int count = (int)column.Count;
            nuint stride = column.Stride;
            if (stride == (nuint)sizeof(T))
            {
                new Span<T>(from, count).CopyTo(new Span<T>(to, count));
                return;
            }
            for (int row = 0; row < count; row++, from += stride) to[row] = *(T*)from;
        }

        private RawColumn<float> Copy(in RawColumn<float> column)
        {
            bool isWide = column.Layout == Layout.Doubles;
            int first = _usedValues, count = (int)column.Count;
            int end = checked(first + (isWide ? count : count / 2 + 1));
            Buffers.Reserve(ref _values, end);
            fixed (long* values = _values)
            {
                if (isWide) Gather(column, values + first);
                else Gather(column, (int*)(values + first));
            }
            _usedValues = end;
            return new RawColumn<float>(
                (void*)first, count, isWide ? sizeof(long) : sizeof(int), column.Layout, 0);
        }
    }
}
