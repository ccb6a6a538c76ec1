using System;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    // Runs code that the playground shows. Its own tests check that it still shows this.
    internal static class PlaygroundTests
    {
        private static readonly float[] X = { 13, 17, 16, 5 }, Y = { 10, 10, 13, 10 };

        public static void ASectorAmongWalls()
        {
            var entities = new Entities(X, Y, radius: 0.5f);
            var rows = new int[4];
            Shape shape = Shape.Sector(new Vec2(10, 10), new Vec2(1, 0), Angle.FromDegrees(90), 8.5f);
            using var walls = new Walls(new Segment[] { new(new(15, 9), new(15, 11)),
                new(new(1, 1), new(2, 2.5f)) });
            Result hits = entities.Collect(
                shape, rows, new Filter { Sight = new(walls, new Vec2(10, 10)) });
            Lists(rows.AsSpan(0, hits.Count), 0, 2);
        }

        public static void AHull()
        {
            var entities = new Entities(X, Y, radius: 0.5f);
            var rows = new int[4];
            Vec2[] corners = { new(15.5f, 10), new(4.5f, 10) };
            Shape shape = Shape.ConvexHull(corners);
            Result hits = entities.Collect(shape, rows);
            Lists(rows.AsSpan(0, hits.Count), 0, 3);
        }

        public static void AConeOverLowCover()
        {
            float[] x = { 12, 16, 17, 5 }, z = { 1, 0, 2, 1 };
            var entities = new Entities(x, new float[4], z: z, height: 1f);
            var rows = new int[4];
            Shape shape = Shape.Cone(new Vec3(10, 0, 2), new Vec3(1, 0, 0), Angle.FromDegrees(60), 9);
            using var walls = new Walls(new Segment[] { new(new(14, -5), new(14, 5)) });
            walls.SetHeight(0, 0, 1.5f);
            Result hits = entities.Collect(
                shape, rows, new Filter { Sight = new(walls, new Vec3(10, 0, 2)) });
            Lists(rows.AsSpan(0, hits.Count), 0, 2);
        }
    }
}
