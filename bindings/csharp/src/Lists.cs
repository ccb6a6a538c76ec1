using System;
using Hitmask.Interop;

namespace Hitmask
{
    /// <summary>
    /// A list for each of a tick's casts or shots. The next call overwrites them all.
    /// </summary>
    public abstract class BatchLists<T> : NativeObject where T : unmanaged
    {
        private protected T[]? Hits;
        private protected NativeListEntry[]? Entries;
        private protected int Size;

        private protected BatchLists(IntPtr created, Action<IntPtr> destroy)
            : base(created, destroy) { }

        /// <summary>The number of lists; zero after a call that threw.</summary>
        public int Count
        {
            get
            {
                Handle.ThrowIfDisposed();
                return Size;
            }
        }

        /// <summary>One list, which is empty if its cast or shot was bad.</summary>
        /// <exception cref="HitmaskException">There is no such list.</exception>
        public ReadOnlySpan<T> this[int list]
        {
            get
            {
                ref NativeListEntry entry = ref Entries![Checked(list)];
                return new ReadOnlySpan<T>(Hits, entry.First, entry.Count);
            }
        }

        /// <summary><see cref="Status.Ok"/>, or why a cast or shot was bad.</summary>
        public Status StatusOf(int list) => Entries![Checked(list)].Status;

        private protected int Checked(int list)
        {
            if ((uint)list >= (uint)Count) Check(Status.RowOutOfRange);
            return list;
        }
    }

    /// <summary>
    /// The rows that each cast hit. Unless the casts have a <c>most</c>, their order is
    /// unspecified, but the same on every CPU.
    /// </summary>
    public sealed unsafe class HitLists : BatchLists<int>
    {
        /// <summary>No lists.</summary>
        public HitLists() : base(Native.HitListsCreate(), Native.HitListsDestroy) { }

        /// <summary>The native memory held, in bytes.</summary>
        public long MemoryBytes => Handle.Get(lists => Native.HitListsMemoryBytes(lists));

        internal int Fill(in Casts casts, in Entities entities, SpatialIndex? index,
            in Filter filter)
        {
            using Handle.Lease lists = Handle.Write();
            Size = 0;
            // This fails, so that a ZoneSet sees no old lists if the next line throws.
            _ = Native.FlatCollectAll(null, null, default, lists.Address, null, null);
            var query = new Query(Call.CollectAll, lists.Address);
            int total = new Result(casts.Run(query, filter, entities, index)).Total;
            fixed (int* rows = Buffers.Reserve(ref Hits, (uint)total))
            fixed (NativeListEntry* entries = Buffers.Reserve(ref Entries, casts.Count))
            {
                Check(Native.HitListsCopy(lists.Address, rows, total, entries, casts.Count));
            }
            Size = casts.Count;
            return total;
        }
    }

    /// <summary>The impacts of each shot before any wall, by time and then by row.</summary>
    public sealed unsafe class ImpactLists : BatchLists<Impact>
    {
        private Stop[]? _stops;

        /// <summary>No lists.</summary>
        public ImpactLists() : base(Native.ImpactListsCreate(), Native.ImpactListsDestroy) { }

        /// <summary>The native memory held, in bytes.</summary>
        public long MemoryBytes => Handle.Get(lists => Native.ImpactListsMemoryBytes(lists));

        /// <summary>What <see cref="Walls.Advance"/> gives for a shot's whole path.</summary>
        public Stop StopOf(int shot) => _stops![Checked(shot)];

        internal int Fill(in Shots shots, in Entities entities, SpatialIndex? index,
            in Filter filter)
        {
            using Handle.Lease lists = Handle.Write();
            Size = 0;
            var query = new Query(Call.SweepAll, lists.Address);
            int total = new Result(shots.Run(query, filter, entities, index)).Total;
            fixed (Impact* impacts = Buffers.Reserve(ref Hits, (uint)total))
            fixed (NativeListEntry* entries = Buffers.Reserve(ref Entries, shots.Count))
            fixed (Stop* stops = Buffers.Reserve(ref _stops, shots.Count))
            {
                Check(Native.ImpactListsCopy(lists.Address, impacts, total, entries, shots.Count));
                Check(Native.ImpactListsCopyStops(lists.Address, stops, shots.Count));
            }
            Size = shots.Count;
            return total;
        }
    }

    /// <summary>The pairs of a crowd, in an order that is the same on every CPU.</summary>
    public sealed unsafe class PairList : NativeObject
    {
        private readonly Copy<Pair> _pairs = new();

        /// <summary>No pairs.</summary>
        public PairList() : base(Native.PairListCreate(), Native.PairListDestroy) { }

        /// <summary>The number of pairs; zero after a call that threw.</summary>
        public int Count => View(_pairs).Length;

        /// <summary>The native memory held, in bytes.</summary>
        public long MemoryBytes => Handle.Get(pairs => Native.PairListMemoryBytes(pairs));

        /// <summary>One pair.</summary>
        public Pair this[int index] => View(_pairs)[index];

        /// <summary>For <c>foreach</c>.</summary>
        public ReadOnlySpan<Pair>.Enumerator GetEnumerator() => View(_pairs).GetEnumerator();

        internal int Fill(float margin, in Entities entities, SpatialIndex? index, in Filter filter)
        {
            using Handle.Lease pairs = Handle.Write();
            _pairs.Resize(0);
            // This fails, so that PushApart sees no old pairs if the next line throws.
            _ = Native.FlatCollectPairs(null, default, pairs.Address, 0, null, null);
            var query = new Query(Call.CollectPairs, pairs.Address,
                new Line(default, radius: margin));
            Check((index is null ? entities.Run(query, filter) : index.Run(query, filter)).Status);
            _pairs.Assign(Native.PairListData(pairs.Address), Native.PairListSize(pairs.Address));
            return _pairs.Count;
        }
    }
}
