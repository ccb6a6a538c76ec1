using System;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    internal static class WallsTests
    {
        private static readonly Segment[] Level =
            { new(new(-9, 9), new(9, 9)), new(new(4, -1), new(4, 1)) };
        private static readonly float[] X = { 2, 6 }, Y = { 0, 0 };
        private static readonly Vec2 End = new(8, 0);
        private static readonly Shape Everywhere = Shape.Circle(Vec2.Zero, 100);

        public static void ADoorOpensAndShuts()
        {
            using var walls = new Walls(Level);
            var impacts = new Impact[2];
            True(walls.Count == 2 && walls.MemoryBytes > 0 && walls.Blocked(Vec2.Zero, End));
            Equal(1, walls.Sweep(Vec2.Zero, End, 0, impacts).Count);
            Equal((1, 0.5f, new Vec2(-1, 0)), (impacts[0].Row, impacts[0].Time, impacts[0].Normal));
            walls.SetOpen(1, true);
            True(walls.IsOpen(1) && !walls.IsOpen(0) && !walls.Blocked(Vec2.Zero, End));
            Refused(Status.NoSuchWall, () => walls.SetOpen(-1, true));
            Refused(Status.NegativeSize, () => walls.Sweep(Vec2.Zero, End, -1, impacts));
        }

        public static void AnyFailedRebuildLeavesNoWalls()
        {
            using var walls = new Walls();
            foreach (Action fail in new Action[]
            {
                () => Throws<ArgumentNullException>(() => walls.Rebuild((Segment[])null!)),
                () => Throws<ArgumentNullException>(() => walls.Rebuild((double[])null!, 0, 0)),
                () => Throws<ArgumentException>(() => walls.Rebuild(new double[5], 0, 0)),
                () => Refused(Status.NotFinite, () => walls.Rebuild(new double[4], double.NaN, 0)),
                () => Refused(Status.TooLarge, () => walls.Rebuild(new double[4], 0, 1e12)),
            })
            {
                walls.Rebuild(Level);
                fail();
                Equal(0, walls.Count);
                Refused(Status.WallsNotBuilt, () => walls.Blocked(Vec2.Zero, End));
                Refused(Status.WallsNotBuilt, () => walls.Sweep(Vec2.Zero, End, 0, default));
                Refused(Status.WallsNotBuilt, () => Hits(Everywhere,
                    new Entities(Column.Converted(new[] { 7, 8 }, 7), Y),
                    new Filter { Sight = new(walls, End) }));
            }
        }

        public static void WallsThatAreNotThereThrow()
        {
            var walls = new Walls();
            void Look() =>
                Hits(Everywhere, new Entities(X, Y), new Filter { Sight = new(walls, End) });
            Refused(Status.WallsNotBuilt, Look);
            walls.Rebuild(Level);

            Segment[] bad = { Level[0], new(End, new(float.NaN, 0)) };
            Equal(1, Walls.FindInvalid(bad)?.Row);
            Equal(null, Walls.FindInvalid(Level));
            Refused(Status.NotFinite, () => walls.Rebuild(bad));
            Refused(Status.WallsNotBuilt, () => walls.Blocked(Vec2.Zero, End));

            walls.Dispose();
            Throws<ObjectDisposedException>(Look);
            Throws<ObjectDisposedException>(() => walls.Sweep(Vec2.Zero, End, 0, default));
            Throws<ArgumentNullException>(() => _ = new Sight(null!));
            Throws<ArgumentNullException>(() => _ = new Walls((Segment[])null!));
        }
    }
}
