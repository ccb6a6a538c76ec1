using System;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    // The conformance file covers what each shape hits, and what each factory refuses.
    internal static class ShapeTests
    {
        public static void TheDefaultShapeIsInvalid()
        {
            Shape none = default;
            True(!none.IsValid && !none.Touches(Vec2.Zero));
            True(none.BoundingBox.Min.X > none.BoundingBox.Max.X);
            Refused(Status.EmptyShape, () => none.Placed(Vec2.Zero, Vec2.UnitX));
            Refused(Status.EmptyShape, () => Hits(none, new Crowd(3).Entities));
        }

        public static void AShapeSurvivesCopiesAndCanReplaceItself()
        {
            var corners = new Vec2[Shape.MaxVertices];
            for (int i = 0; i < corners.Length; i++) corners[i] = new(i, i * i);
            Shape[] table = { (Shape)(object)Shape.Polygon(corners) };
            table[0] = table[0].Placed(new(100, 0), Vec2.UnitY);
            foreach (Vec2 corner in corners) True(table[0].Touches(new(100 - corner.Y, corner.X)));
            True(!table[0].Touches(new(100, 5)));
        }

        public static void ARingHasTwoClosedLines()
        {
            Shape ring = Shape.Ring(Vec2.Zero, 1, 2);
            var points = new Vec2[Shape.OutlineCapacity(4)];
            Polylines lines = ring.Outline(points, 4);
            Equal(2, lines.Count);
            True(lines[0].SequenceEqual(
                new Vec2[] { new(2, 0), new(0, 2), new(-2, 0), new(0, -2), new(2, 0) }));
            Equal(5, lines[1].Length);
            foreach (Vec2 point in lines[1]) Equal(1f, Geometry.Dot(point, point));

            Throws<ArgumentOutOfRangeException>(() => _ = ring.Outline(points, 4)[2]);
            Throws<ArgumentOutOfRangeException>(() => _ = ring.Outline(points, 4)[-1]);
            Refused(Status.BufferTooShort, () => ring.Outline(points));
            Refused(Status.SegmentsOutOfRange, () => ring.Outline(points, -1));
        }

        public static void SmallValuesCompareAndPrint()
        {
            True(new Vec2(1, 2) == new Vec2(1, 2) && new Vec2(1, 2) != new Vec2(1, 3));
            Equal(new Vec2(1, 2).GetHashCode(), new Vec2(1, 2).GetHashCode());
            Equal("(1.5, -2)", new Vec2(1.5f, -2).ToString());
            Equal(Vec2.UnitX, default(Angle).Direction);
            Equal(Vec2.UnitY, Facing12.Direction(-3));
        }
    }
}
