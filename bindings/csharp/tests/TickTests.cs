using System;
using System.Numerics;
using Hitmask.Unmanaged;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    // What the conformance file cannot say of shots, pairs, zones and heights.
    internal static unsafe class TickTests
    {
        private static readonly float[] X = { 2, 3, 9 }, Zeros = { 0, 0, 0 }, Zero = { 0 };
        private static readonly Shape[] Aura = { Shape.Circle(Vec2.Zero, 1.5f) };
        private static readonly Segment[] Fence = { new(new(5, -1), new(5, 1)) };

        private static Entities Discs =>
            new(X, Zeros, radius: 1f, z: 0f, layers: new[] { 1, -1, 2 });

        public static void AVector3HasYUp()
        {
            Vector3 eye = new(0, 2, 10), ahead = Vector3.UnitZ;
            Entities Bodies() =>
                Entities.FromXZ(new[] { new Vector3(0, 2, 14), new Vector3(0, 9, 14) }, 0.5f);
            Angle opening = Angle.FromDegrees(30);
            Lists<int>(Hits(Shape.Sector(eye, ahead, opening, 5), Bodies()), 0, 1);
            Shape flame = Shape.Cone(default, Vector3.UnitX, opening, 5);
            Lists<int>(Hits(flame.Placed(eye, ahead), Bodies()), 0);
            Shape ball = Shape.Sphere(eye, 1);
            True(ball.Touches(eye + ahead, 0.5f) && !ball.Touches(eye + 2 * Vector3.UnitY, 0.5f));
            Equal(1, Bodies().Sweep(eye, eye + 9 * ahead, 0, new Impact[2]).Count);

            using var walls = new Walls(new[] { new Segment(new(-1, 12), new(1, 12)) });
            walls.SetHeight(0, 0, 1);
            True(walls.Blocked(new(0, 10), new(0, 14)) && !walls.Blocked(eye, eye + 4 * ahead));
            True(!walls.Blocked(eye, new Vec2(0, 14)), "a line with one height is level");
            var sight = new Filter { Sight = new(walls, eye) };
            Lists<int>(Hits(Shape.Circle(eye, 9), Bodies(), sight), 0, 1);
            Stop stop = walls.Advance(new Vector3(0, 0.5f, 10), new Vector3(0, 0.5f, 14));
            Equal((0.5f, -ahead), (((Vector3)stop.At3).Y, (Vector3)stop.Impact.Normal3));
        }

        public static void IdsOfAnyIntegerTypeComeBackAsTheyWere()
        {
            using var lists = new HitLists();
            using var zones = new ZoneSet();
            using var zone = new ZoneTracker();
            Discs.CollectAll(new Casts(Aura, Zero, Zero), lists, new Filter { AnyOf = 1 });
            zones.Update(lists, new[] { uint.MaxValue }, new[] { -7, 8, 9 });
            Equal(new ZoneEvent(uint.MaxValue, unchecked((ulong)-7)), zones.Entered[0]);
            Refused(Status.ColumnLengthMismatch, () =>
                zones.Update(lists, new long[2], new int[3]));
            Refused(Status.MissingIds, () => zones.Update(lists, new long[1], default));
            Equal(1, zones.Entered.Length);

            (float Hp, int Id)[] units = { (1, 5), (1, -6) };
            zone.Update(new[] { 1 }, Column.Of(units, (in (float, int Id) unit) => ref unit.Id));
            Equal(-6, (int)zone.Entered[0]);
            Refused(Status.RowOutOfRange, () => zone.Update(new[] { 2 }, new uint[2]));
        }

        public static void ACallThatThrowsLeavesNothingOfTheLastOne()
        {
            using var impacts = new ImpactLists();
            using var pairs = new PairList();
            var walls = new Walls(Fence);
            int Shoot() => Discs.SweepAll(new Shots(Zero, Zero, 10f, 0f, walls: walls), impacts);
            Equal((2, 1, 0.5f),
                (Shoot(), Discs.CollectPairs(pairs), impacts.StopOf(0).Impact.Time));
            foreach (Pair pair in pairs) Equal(new Pair(0, 1), pair);
            Refused(Status.RowOutOfRange, () => impacts.StopOf(1));
            Refused(Status.BufferTooShort, () => Discs.PushApart(pairs, new Vec2[2]));
            Refused(Status.PairsMismatch, () =>
                new Entities(Zero, Zero).PushApart(pairs, new Vec2[3]));

            walls.Dispose();
            Throws<ObjectDisposedException>(() => Shoot());
            Throws<ObjectDisposedException>(
                () => Discs.CollectPairs(pairs, 0, new Filter { Sight = new(walls) }));
            var push = new Vec2[3];
            Discs.PushApart(pairs, push);
            Equal((0, 0, Vec2.Zero), (impacts.Count, pairs.Count, push[0]));
        }

        public static void ShotsNeedTheOriginOfTheirWalls()
        {
            using var impacts = new ImpactLists();
            using var walls = new Walls(Fence);
            Refused(Status.OriginMismatch, () => Discs.SweepAll(new Shots(
                Column.Converted(new[] { 7 }, 7), Zero, 10f, 0f, walls: walls), impacts));
        }

        public static void TheUnmanagedLayerHasThemToo()
        {
            using RawWalls walls = RawWalls.Create();
            using RawImpactLists impacts = RawImpactLists.Create();
            using RawHitLists lists = RawHitLists.Create();
            using RawPairList pairs = RawPairList.Create();
            using RawZoneSet zones = RawZoneSet.Create();
            Equal((Status.Ok, 0), (walls.Add(Fence[0], out int wall), wall));
            Equal(Status.Ok, walls.SetHeight(wall, 0, 1));
            True(!walls.Advance(new(0, 0, 2), new(9, 0, 2)).IsBlocked);
            Equal(new Vec2(-2, 1), Raw.Reflect(new(2, 1), new(-1, 0)));
            Equal(new Vec3(2, 1, 3), Raw.Reflect3(new(2, 1, -3), new(0, 0, 1)));
            fixed (float* x = X, y = Zeros)
            fixed (Shape* aura = Aura)
            fixed (ulong* ids = new ulong[] { 7, 8, 9 })
            {
                RawColumn<float> zero = RawColumn.Of(y, 1);
                var discs = new RawEntities(RawColumn.Of(x, 3), RawColumn.Of(y, 3));
                discs.Radius = RawColumn.Uniform(1f);
                var shots = new RawShots(zero, zero, RawColumn.Uniform(10f), zero);
                shots.SetWalls(walls);
                Equal(2, Raw.SweepAll(&shots, &discs, impacts).Count);
                Equal((1, 2), (impacts.Impacts(0, out int count)[1].Row, count));
                True(impacts.StopOf(0).IsBlocked && impacts.StopOf(-1).Status != Status.Ok);
                shots.SetWalls(default);
                Equal(Status.BadStructSize, Raw.SweepAll(&shots, &discs, impacts).Status);

                Vec2* push = stackalloc Vec2[3];
                Equal((1, new Pair(0, 1)),
                    (Raw.CollectPairs(&discs, pairs).Count, *pairs.Pairs(out _)));
                Equal((Status.Ok, -0.5f), (Raw.PushApart(&discs, pairs, push, 3), push->X));

                var casts = new RawCasts(aura, 1, zero, zero);
                Raw.CollectAll(&casts, &discs, lists);
                Equal(Status.Ok,
                    zones.Update(lists, RawColumn.Of(ids + 2, 1), RawColumn.Of(ids, 3)));
                Equal((new ZoneEvent(9, 7), 1), (*zones.Entered(out count), count));
            }
        }
    }
}
