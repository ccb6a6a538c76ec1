using System;
using Hitmask.Interop;

namespace Hitmask.Unmanaged
{
    /// <summary>
    /// <see cref="SpatialIndex"/> as a bare handle, with no guard: dispose of one copy once, and
    /// use none after that.
    /// </summary>
    public unsafe struct RawIndex : IDisposable
    {
        // A number, since Unity refuses a job with a pointer among its fields.
        private ulong _address;

        internal RawIndex(IntPtr address) => _address = (ulong)(void*)address;

        /// <summary>False for the default, after Dispose, and if memory ran out.</summary>
        public readonly bool IsCreated => _address != 0;

        /// <summary>The rows of the snapshot, bad ones included.</summary>
        public readonly int Count => (int)Flat.hitmask_index_size(Pointer);

        internal readonly void* Pointer => (void*)_address;

        internal readonly IntPtr Address => (IntPtr)Pointer;

        /// <summary>An index that is yet to be rebuilt.</summary>
        public static RawIndex Create() => new() { _address = (ulong)Flat.hitmask_index_create() };

        /// <summary>Copies and sorts the columns. No query may run meanwhile.</summary>
        public readonly Status Rebuild(RawEntities* entities) =>
            (Status)Flat.hitmask_index_rebuild(Pointer, RawEntities.Finish(entities));

        /// <summary>Likewise from an array of tables, such as one for each chunk.</summary>
        public readonly Status RebuildTables(RawEntities* tables, int count) =>
            (Status)Flat.hitmask_index_rebuild_tables(
                Pointer, RawEntities.Finish(tables, count), Raw.Size(count), null);

        /// <summary>Where a row of the snapshot came from. After an error, both are -1.</summary>
        public readonly Status TableRow(int row, out int table, out int rowInTable)
        {
            fixed (int* outer = &table, inner = &rowInTable)
            {
                return (Status)Flat.hitmask_index_table_row(Pointer, row, outer, inner);
            }
        }

        /// <summary>Frees the native memory.</summary>
        public void Dispose()
        {
            Flat.hitmask_index_destroy(Pointer);
            _address = 0;
        }
    }
}
