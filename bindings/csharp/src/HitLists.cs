using System;
using Hitmask.Interop;
using Hitmask.Unmanaged;

namespace Hitmask
{
    /// <summary>The hits of each of a tick's casts. Keep it: it allocates only to grow.</summary>
    /// <remarks>
    /// The next call overwrites every list. If two calls into the same lists overlap, the later one
    /// throws <see cref="InvalidOperationException"/>.
    /// </remarks>
    public sealed unsafe class HitLists : IDisposable
    {
        private readonly Handle _handle = new(nameof(HitLists),
            RawHitLists.Create().Address, address => new RawHitLists(address).Dispose());

        // Copies: a span of a native list would dangle after the next call or a Dispose.
        private int[] _rows = Array.Empty<int>();
        private ListEntry[] _entries = Array.Empty<ListEntry>();
        private int _count;

        /// <summary>The number of casts; zero after a call that threw.</summary>
        public int Count
        {
            get
            {
                _handle.ThrowIfDisposed();
                return _count;
            }
        }

        /// <summary>The native memory held, in bytes.</summary>
        public long MemoryBytes
        {
            get
            {
                using Handle.Lease lists = _handle.Read();
                return (long)Native.hitmask_hit_lists_memory_bytes(lists.Address);
            }
        }

        /// <summary>
        /// The rows that a cast hit; none if it was bad. Their order is unspecified, but the same
        /// on every CPU.
        /// </summary>
        /// <exception cref="HitmaskException">There is no such cast.</exception>
        public ReadOnlySpan<int> this[int cast]
        {
            get
            {
                ref ListEntry entry = ref Entry(cast);
                return new ReadOnlySpan<int>(_rows, entry.First, entry.Count);
            }
        }

        /// <summary><see cref="Status.Ok"/>, or why a cast was bad.</summary>
        /// <exception cref="HitmaskException">There is no such cast.</exception>
        public Status StatusOf(int cast) => Entry(cast).Status;

        /// <summary>Frees the native memory, once a call under way has returned.</summary>
        public void Dispose() => _handle.Dispose();

        internal int Fill(
            in Casts casts, in Entities entities, SpatialIndex? index, in Filter filter)
        {
            using Handle.Lease lists = _handle.Write();
            _count = 0;
            int total = casts.CollectInto(lists.Address, entities, index, filter).Total;
            if (total < 0) throw new HitmaskException(Status.TooManyHits);
            Buffers.Reserve(ref _rows, total);
            Buffers.Reserve(ref _entries, casts.Count);
            fixed (int* rows = _rows)
            fixed (ListEntry* entries = _entries)
            {
                HitmaskException.ThrowIfFailed(Native.hitmask_hit_lists_copy(
                    lists.Address, rows, (nuint)total, entries, (nuint)casts.Count));
            }
            _count = casts.Count;
            return total;
        }

        private ref ListEntry Entry(int cast)
        {
            if ((uint)cast >= (uint)Count) HitmaskException.ThrowIfFailed(Status.RowOutOfRange);
            return ref _entries[cast];
        }
    }
}
