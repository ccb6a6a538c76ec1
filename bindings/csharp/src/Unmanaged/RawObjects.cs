using Hitmask.Interop;

namespace Hitmask.Unmanaged
{
    public unsafe partial struct RawIndex
    {
        /// <summary>The rows of the snapshot, bad ones included.</summary>
        public readonly int Count => (int)Native.IndexSize(Address);

        /// <summary>Copies and sorts the columns. No query may run meanwhile.</summary>
        public readonly Status Rebuild(RawEntities* entities) =>
            Native.IndexRebuild(Address, RawEntities.Finish(entities));

        /// <summary>Likewise from an array of tables, such as one for each chunk.</summary>
        public readonly Status RebuildTables(RawEntities* tables, int count) =>
            Native.IndexRebuildTables(Address, RawEntities.Finish(tables, count), count, null);

        /// <summary>Where a row of the snapshot came from. After an error, both are -1.</summary>
        public readonly Status TableRow(int row, out int table, out int rowInTable)
        {
            fixed (int* outer = &table, inner = &rowInTable)
            {
                return Native.IndexTableRow(Address, row, outer, inner);
            }
        }
    }

    public unsafe partial struct RawWalls
    {
        /// <summary>Copies and sorts the segments. No query may run during any change.</summary>
        public readonly Status Rebuild(Segment* segments, int count) =>
            Native.WallsRebuild(Address, segments, count);

        /// <inheritdoc cref="Walls.Add"/>
        public readonly Status Add(Segment segment, out int wall)
        {
            fixed (int* number = &wall) return Native.WallsAdd(Address, &segment, number);
        }

        /// <inheritdoc cref="Walls.Remove"/>
        public readonly Status Remove(int wall) => Native.WallsRemove(Address, wall);

        /// <inheritdoc cref="Walls.SetOpen"/>
        public readonly Status SetOpen(int wall, bool open) =>
            Native.WallsSetOpen(Address, wall, open ? 1 : 0);

        /// <inheritdoc cref="Walls.SetHeight"/>
        public readonly Status SetHeight(int wall, float bottom, float top) =>
            Native.WallsSetHeight(Address, wall, bottom, top);

        /// <summary>As <see cref="Walls.Blocked"/>, and true if they are not built.</summary>
        public readonly bool Blocked(Vec2Or3 from, Vec2Or3 to) =>
            new Line(from, to).IsBlocked(Address);

        /// <summary>As <see cref="Walls.Advance"/>. The stop has the status.</summary>
        public readonly Stop Advance(Vec2Or3 from, Vec2Or3 to, float radius = 0) =>
            new Line(from, to, radius).Advance(Address);

        /// <inheritdoc cref="Walls.Sweep"/>
        public readonly RawResult Sweep(
            Vec2Or3 from, Vec2Or3 to, float radius, Impact* impacts, int capacity)
        {
            RawResult result = default;
            new Line(from, to, radius).Sweep(Address, impacts, capacity, &result);
            return result;
        }
    }

    public unsafe partial struct RawHitLists
    {
        /// <summary>The number of casts; zero after a call that failed.</summary>
        public readonly int Count => (int)Native.HitListsSize(Address);

        /// <summary>The rows that a cast hit, until the next call into these lists.</summary>
        public readonly int* Rows(int cast, out int count)
        {
            count = (int)Native.HitListsCount(Address, cast);
            return Native.HitListsRows(Address, cast);
        }

        /// <summary><see cref="Status.Ok"/>, or why a cast was bad.</summary>
        public readonly Status StatusOf(int cast) => Native.HitListsStatus(Address, cast);
    }

    public unsafe partial struct RawImpactLists
    {
        /// <summary>The number of shots; zero after a call that failed.</summary>
        public readonly int Count => (int)Native.ImpactListsSize(Address);

        /// <summary>A shot's impacts, until the next call into these lists.</summary>
        public readonly Impact* Impacts(int shot, out int count)
        {
            count = (int)Native.ImpactListsCount(Address, shot);
            return Native.ImpactListsImpacts(Address, shot);
        }

        /// <summary>Where a shot ends. Its status says if the shot was bad.</summary>
        public readonly Stop StopOf(int shot)
        {
            Stop stop = default;
            Native.ImpactListsStop(Address, shot, &stop);
            return stop;
        }
    }

    public unsafe partial struct RawPairList
    {
        /// <summary>The pairs, until the next call into this list.</summary>
        public readonly Pair* Pairs(out int count)
        {
            count = (int)Native.PairListSize(Address);
            return Native.PairListData(Address);
        }
    }

    public unsafe partial struct RawZoneSet
    {
        /// <inheritdoc cref="ZoneSet.Update"/>
        public readonly Status Update(RawHitLists inside, RawColumn<ulong> zoneIds,
            RawColumn<ulong> ids)
        {
            if (!zoneIds.IsInMemory || !ids.IsInMemory) return Status.MissingIds;
            return Native.ZoneSetUpdate(Address, inside.Address, (ulong*)zoneIds.First,
                (int)zoneIds.Count, (int)zoneIds.Stride, (ulong*)ids.First, (int)ids.Count,
                (int)ids.Stride);
        }

        /// <summary>Who entered a zone, until the next update.</summary>
        public readonly ZoneEvent* Entered(out int count)
        {
            nuint size = 0;
            ZoneEvent* events = Native.ZoneSetEntered(Address, &size);
            count = (int)size;
            return events;
        }

        /// <summary>Who left a zone, until the next update.</summary>
        public readonly ZoneEvent* Left(out int count)
        {
            nuint size = 0;
            ZoneEvent* events = Native.ZoneSetLeft(Address, &size);
            count = (int)size;
            return events;
        }
    }
}
