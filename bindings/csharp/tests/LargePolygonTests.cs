using System;
using System.Linq;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    internal static class LargePolygonTests
    {
        public static void ItOwnsItsVerticesUntilItIsDisposed()
        {
            Vec2[] vertices = Round(LargePolygon.MaxVertices);
            var polygon = new LargePolygon(vertices);
            Shape moved = polygon.Shape.Placed(new(10, 0), Vec2.UnitY);
            Array.Clear(vertices);
            GC.Collect();
            True(moved.Touches(new(10.9f, 0)) && !moved.Touches(new(11.1f, 0)));

            polygon.Dispose();
            polygon.Dispose();
            using var next = new LargePolygon(Round(100));
            using var lists = new HitLists();
            float[] zero = { 0 };
            Throws<ObjectDisposedException>(() => _ = polygon.Shape);
            Refused(Status.EmptyShape, () => Hits(moved, new Entities(zero, zero)));
            var casts = new Casts(
                new[] { moved, next.Shape }, new float[2], new float[2], new[] { 0, 1 });
            Equal(1, new Entities(zero, zero).CollectAll(casts, lists));
            Equal(Status.EmptyShape, lists.StatusOf(0));
        }

        public static void BadVerticesAreRefused()
        {
            Vec2[] crossed = Round(40);
            (crossed[3], crossed[20]) = (crossed[20], crossed[3]);
            Refused(Status.SelfIntersecting, () => _ = new LargePolygon(crossed));
            Refused(Status.TooManyVertices, () => _ = new LargePolygon(Round(1025)));
            Refused(Status.TooFewVertices, () => _ = new LargePolygon(default));
        }

        private static Vec2[] Round(int count) => Enumerable.Range(0, count)
            .Select(i => Angle.FromDegrees(360f * i / count).Direction)
            .ToArray();
    }
}
