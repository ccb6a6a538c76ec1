using System;
using System.Linq;
using System.Numerics;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    internal static class GarbageTests
    {
        public static void AWholeTickAllocatesNothing()
        {
            var crowd = new Crowd(1000);
            Vector3[] positions = crowd.X.Zip(crowd.Y, (x, y) => new Vector3(x, 0.5f, y)).ToArray();
            ulong[] ids = Enumerable.Range(0, 1000).Select(row => (ulong)row).ToArray();
            ulong[] mask = new ulong[Masks.Words(1000)], seen = new ulong[mask.Length];
            int[] rows = new int[1000];
            using var index = new SpatialIndex();
            using var zone = new ZoneTracker();
            using var walls = new Walls(new[] { new Segment(new(1, -3), new(1, 3)) });
            using var lists = new HitLists();
            using var shotLists = new ImpactLists();
            using var pairs = new PairList();
            using var zones = new ZoneSet();
            var push = new Vec2[1000];
            int[] narrowIds = Enumerable.Range(0, 1000).ToArray();
            var tables = new EntityTables();
            Shape[] skills = { Crowd.Cleave };
            var impacts = new Impact[10];
            double[] ends = { 1, -3, 1, 3 };
            long hits = 0;

            void Tick(int tick)
            {
                var world = Entities.FromXZ<Vector3>(positions, layers: Column.Uniform(1u),
                    radius: Column.Of(positions, (in Vector3 position) => ref position.Y));
                Shape cast = Shape.Sector(Vec2.Zero, Vec2.UnitX, Angle.FromDegrees(90), 8)
                    .Placed(new(1, 1), Facing12.Direction(tick));
                var filter = new Filter { AnyOf = 1, ZMax = 2, SkipRow = tick, Exclude = seen };
                index.Rebuild(world);

                hits += world.Overlap(cast, mask, filter) + index.Overlap(cast, mask, filter);
                foreach (int row in Masks.Hits(mask)) hits += cast.Touches(Vec2.Zero) ? row : 0;
                Masks.Union(seen, mask);
                hits += world.Nearest(cast, Vec2.Zero, rows).Count;
                hits += world.TryCollect(cast, null, out Result all) ? 0 : all.Total;
                hits += index.Nearest(cast, Vec2.Zero, rows).Count;
                zone.Update(rows.AsSpan(0, index.Collect(cast, rows).Count), ids);

                filter.Sight = new Sight(walls, Vec2.Zero);
                var casts = new Casts(skills, crowd.X.AsSpan(0, tick), crowd.Y.AsSpan(0, tick));
                tables.Clear();
                tables.Add(world.WithTravel(crowd.X, crowd.Y));
                index.RebuildTables(tables);
                hits += world.CollectAll(casts, lists, filter) + index.CollectAll(casts, lists);
                zones.Update(lists, narrowIds.AsSpan(0, tick), narrowIds);
                hits += index.SweepAll(new Shots(crowd.X, crowd.Y, 1f, 2f, walls: walls),
                    shotLists);
                hits += index.CollectPairs(pairs) + zones.Entered.Length + index.Count;
                world.PushApart(pairs, push);
                walls.Remove(
                    walls.Add(new Segment(Vec2.Zero, walls.Advance(default, Vec2.UnitY).At)));
                hits += index.Sweep(Vec2.Zero, Vec2.UnitX, 1, impacts, filter).Count;
                hits += walls.Sweep(Vec2.Zero, Vec2.UnitX, 1, impacts).Count;
                hits += index.Nearest(Vec2.Zero, rows).Count + index.TableRow(tick).Row;
                walls.Rebuild(ends, 0, 0);
                hits += zone.Entered.Length + Masks.Count(seen);
            }

            long Allocated(Action<int> action)
            {
                long before = GC.GetAllocatedBytesForCurrentThread();
                for (int tick = 0; tick < 24; tick++) action(tick);
                return GC.GetAllocatedBytesForCurrentThread() - before;
            }
            True(Allocated(Tick) > 0, "the tracker's first growth is seen");
            Allocated(Tick); // Its first tick ends all the zones.
            Equal(0, Allocated(Tick));
            True(hits > 0);
        }
    }
}
