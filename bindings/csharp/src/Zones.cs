using System;
using Hitmask.Interop;

namespace Hitmask
{
    /// <summary>
    /// Who entered, stayed in and left a lasting zone, such as an aura. It compares by stable id,
    /// so rows may be reordered and entities may vanish between ticks. Every list ascends by id,
    /// and is overwritten by the next update.
    /// </summary>
    public sealed unsafe class ZoneTracker : NativeObject
    {
        // It has room for a whole table, so all trackers share it.
        [ThreadStatic]
        private static ulong[]? _wideIds;

        private readonly Copy<ulong> _entered = new(), _stayed = new(), _left = new();
        private readonly Copy<int> _enteredRows = new(), _stayedRows = new();

        // The library checks the rows and then follows them, so no other thread may change them.
        private readonly Copy<int> _rows = new();

        /// <summary>A zone with nobody in it.</summary>
        public ZoneTracker() : base(Native.ZoneTrackerCreate(), Native.ZoneTrackerDestroy) { }

        /// <summary>The ids that are hit now and were not before.</summary>
        public ReadOnlySpan<ulong> Entered => View(_entered);

        /// <summary>The ids that are hit now and were before.</summary>
        public ReadOnlySpan<ulong> Stayed => View(_stayed);

        /// <summary>The ids that were hit before and are not now. They may be gone.</summary>
        public ReadOnlySpan<ulong> Left => View(_left);

        /// <summary>This tick's row of each id in <see cref="Entered"/>.</summary>
        public ReadOnlySpan<int> EnteredRows => View(_enteredRows);

        /// <summary>This tick's row of each id in <see cref="Stayed"/>.</summary>
        public ReadOnlySpan<int> StayedRows => View(_stayedRows);

        /// <summary>Takes this tick's hits.</summary>
        /// <param name="rows">The hit rows, in any order. To end a zone, pass none.</param>
        /// <param name="ids">The id of every row of the table.</param>
        /// <exception cref="HitmaskException">
        /// A row has no id. The lists are then empty, and the next update compares with the last
        /// good one.
        /// </exception>
        public void Update(ReadOnlySpan<int> rows, IdColumn ids)
        {
            using Handle.Lease tracker = Handle.Write();
            rows.CopyTo(_rows.Resize(rows.Length));
            CopyLists(default);
            Column<ulong> wide = ids.Widened(ref _wideIds, _rows);
            fixed (int* firstRow = &Pin.Start(_rows.Items))
            fixed (ulong* firstId = wide)
            {
                Check(Native.ZoneTrackerUpdate(tracker.Address, firstRow, rows.Length, firstId,
                    wide.Rows.Length, wide.Stride));
            }
            CopyLists(tracker.Address);
        }

        /// <summary>Forgets everyone without reporting that they left.</summary>
        public void Clear()
        {
            using Handle.Lease tracker = Handle.Write();
            Check(Native.ZoneTrackerClear(tracker.Address));
            CopyLists(tracker.Address);
        }

        // Those of a null tracker are empty.
        private void CopyLists(IntPtr tracker)
        {
            NativeMembers entered = Native.ZoneTrackerEntered(tracker);
            NativeMembers stayed = Native.ZoneTrackerStayed(tracker);
            NativeMembers left = Native.ZoneTrackerLeft(tracker);
            _entered.Assign(entered.Ids, (long)entered.Count);
            _enteredRows.Assign(entered.Rows, (long)entered.Count);
            _stayed.Assign(stayed.Ids, (long)stayed.Count);
            _stayedRows.Assign(stayed.Rows, (long)stayed.Count);
            _left.Assign(left.Ids, (long)left.Count);
        }
    }

    /// <summary>
    /// Who entered and left each of many zones, such as the views of players. It compares the lists
    /// of a CollectAll from tick to tick by stable ids, so zones and rows may come and go.
    /// </summary>
    public sealed unsafe class ZoneSet : NativeObject
    {
        private readonly Copy<ZoneEvent> _entered = new(), _left = new();
        private ulong[]? _wideZoneIds, _wideIds;

        /// <summary>No zones.</summary>
        public ZoneSet() : base(Native.ZoneSetCreate(), Native.ZoneSetDestroy) { }

        /// <summary>Who is in a zone now and was not before, by zone and then by id.</summary>
        public ReadOnlySpan<ZoneEvent> Entered => View(_entered);

        /// <summary>Likewise, who was in a zone and is not now. Either may be gone.</summary>
        public ReadOnlySpan<ZoneEvent> Left => View(_left);

        /// <summary>The native memory held, in bytes.</summary>
        public long MemoryBytes => Handle.Get(zones => Native.ZoneSetMemoryBytes(zones));

        /// <summary>
        /// Takes this tick's lists, the id of the zone that each is, and the id of every row of the
        /// table. All leave a zone that is gone, and a zone whose cast was bad keeps its members.
        /// If it throws, nothing has changed.
        /// </summary>
        public void Update(HitLists inside, IdColumn zoneIds, IdColumn ids)
        {
            using Handle.Lease zones = Handle.Write();
            using Handle.Lease lists = Require.Given(inside, nameof(inside)).Handle.Read();
            Column<ulong> ofZones = zoneIds.Widened(ref _wideZoneIds);
            Column<ulong> ofRows = ids.Widened(ref _wideIds);
            fixed (ulong* zoneId = ofZones, id = ofRows)
            {
                Check(Native.ZoneSetUpdate(zones.Address, lists.Address, zoneId,
                    ofZones.Rows.Length, ofZones.Stride, id, ofRows.Rows.Length, ofRows.Stride));
            }
            nuint count;
            _entered.Assign(Native.ZoneSetEntered(zones.Address, &count), (long)count);
            _left.Assign(Native.ZoneSetLeft(zones.Address, &count), (long)count);
        }
    }
}
