using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Hitmask.Interop;
using Hitmask.Unmanaged;

namespace Hitmask
{
    /// <summary>For <see cref="Raw.Make"/>: the factory of the same name in Shape.</summary>
    public enum ShapeFactory
    {
#pragma warning disable CS1591 // Each is documented there.
        Circle = 0,
        Rect = 1,
        FrontRect = 2,
        Sector = 3,
        Ring = 4,
        RingSector = 5,
        CrossedRects = 6,
        Capsule = 7,
        ConvexHull = 8,
        Polygon = 9,
#pragma warning restore CS1591
    }

    public readonly unsafe partial struct Shape
    {
        /// <summary>A disc.</summary>
        public static Shape Circle(Vec2 center, float radius) =>
            Make(ShapeFactory.Circle, stackalloc[] { center.X, center.Y, radius });

        /// <summary>A centered rectangle, with its length along the facing.</summary>
        public static Shape Rect(Vec2 center, Vec2 facing, float length, float width) =>
            Make(ShapeFactory.Rect,
                stackalloc[] { center.X, center.Y, facing.X, facing.Y, length, width });

        /// <summary>A rectangle whose rear edge is centered on the origin.</summary>
        public static Shape FrontRect(Vec2 origin, Vec2 facing, float length, float width) =>
            Make(ShapeFactory.FrontRect,
                stackalloc[] { origin.X, origin.Y, facing.X, facing.Y, length, width });

        /// <summary>A cone or fan about the facing, with an opening of 0 to 360 degrees.</summary>
        public static Shape Sector(Vec2 apex, Vec2 facing, Angle opening, float range) =>
            Make(ShapeFactory.Sector, stackalloc[]
                { apex.X, apex.Y, facing.X, facing.Y, opening.Value, opening.UnitNumber, range });

        /// <summary>A donut between two radii.</summary>
        public static Shape Ring(Vec2 center, float inner, float outer) =>
            Make(ShapeFactory.Ring, stackalloc[] { center.X, center.Y, inner, outer });

        /// <summary>A slice of a donut, about the facing.</summary>
        public static Shape RingSector(
            Vec2 apex, Vec2 facing, Angle opening, float inner, float outer) =>
            Make(ShapeFactory.RingSector, stackalloc[]
            {
                apex.X, apex.Y, facing.X, facing.Y, opening.Value, opening.UnitNumber, inner, outer,
            });

        /// <summary>A centered rectangle and its quarter turn: a plus sign.</summary>
        public static Shape CrossedRects(Vec2 center, Vec2 facing, float length, float width) =>
            Make(ShapeFactory.CrossedRects,
                stackalloc[] { center.X, center.Y, facing.X, facing.Y, length, width });

        /// <summary>A thick segment: a beam with round ends.</summary>
        public static Shape Capsule(Vec2 from, Vec2 to, float radius) =>
            Make(ShapeFactory.Capsule, stackalloc[] { from.X, from.Y, to.X, to.Y, radius });

        /// <summary>The convex hull of 1 to 16 points in any order.</summary>
        public static Shape ConvexHull(ReadOnlySpan<Vec2> points) =>
            Make(ShapeFactory.ConvexHull, MemoryMarshal.Cast<Vec2, float>(points));

        /// <summary>A simple polygon of 3 to 16 vertices, convex or not, in any winding.</summary>
        public static Shape Polygon(ReadOnlySpan<Vec2> vertices) =>
            Make(ShapeFactory.Polygon, MemoryMarshal.Cast<Vec2, float>(vertices));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static Shape Make(ShapeFactory factory, ReadOnlySpan<float> numbers)
        {
            fixed (float* first = &Pin.Start(numbers))
            {
                Check(Raw.Make(out Shape shape, factory, first, numbers.Length));
                return shape;
            }
        }
    }
}
