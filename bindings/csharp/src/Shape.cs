using System;
using System.Runtime.InteropServices;
using Hitmask.Interop;
using Hitmask.Unmanaged;

namespace Hitmask
{
    /// <summary>
    /// Any area of effect, as an immutable value. It is large, so pass it by <c>in</c>.
    /// </summary>
    /// <remarks>
    /// Every size is the whole size, and a facing may have any length but zero. A factory throws
    /// <see cref="HitmaskException"/> for a bad argument. The bytes may change between releases, so
    /// store or send a factory's arguments and not its result.
    /// </remarks>
    public readonly unsafe partial struct Shape
    {
        /// <summary>The most points of a polygon or hull: see <see cref="LargePolygon"/>.</summary>
        public const int MaxVertices = Native.MaxVertices;

        private const int DefaultSegments = 64;

#pragma warning disable CS0169, IDE0051 // Only the native library uses it.
        private readonly NativeShape _storage;
#pragma warning restore CS0169, IDE0051

        /// <summary>False for <c>default(Shape)</c>, which a query refuses.</summary>
        public bool IsValid => Raw.StatusOf(this) == Status.Ok;

        /// <summary>
        /// A box that holds every point that the shape hits. That of an invalid shape has its
        /// minimum above its maximum.
        /// </summary>
        public Box BoundingBox
        {
            get
            {
                fixed (Shape* self = &this) return Native.BoundingBox(self);
            }
        }

        /// <summary>
        /// The points that hold any outline but a <see cref="LargePolygon"/>'s, which needs one
        /// more than it has vertices; zero if the count is too large.
        /// </summary>
        public static int OutlineCapacity(int segments = DefaultSegments) =>
            (int)Native.OutlineCapacity(segments);

        /// <summary>The convex hull of 1 to 16 points in any order.</summary>
        public static Shape ConvexHull(ReadOnlySpan<Vec2> points) =>
            OfPoints(ShapeFactory.ConvexHull, points);

        /// <summary>A simple polygon of 3 to 16 vertices, convex or not, in any winding.</summary>
        public static Shape Polygon(ReadOnlySpan<Vec2> vertices) =>
            OfPoints(ShapeFactory.Polygon, vertices);

        /// <summary>
        /// This shape, made at (0, 0) facing +x, turned and moved for one cast. One that is round
        /// about (0, 0) takes a zero facing. A volume pitches too; a flat shape ignores heights.
        /// </summary>
        public Shape Placed(Vec2Or3 origin, Vec2Or3 facing)
        {
            Check(Raw.Place(out Shape shape, this, origin, facing));
            return shape;
        }

        /// <summary>This shape, made so many times as large about (0, 0).</summary>
        public Shape Scaled(float factor)
        {
            Check(Raw.Scale(out Shape shape, this, factor));
            return shape;
        }

        /// <summary>
        /// Whether one entity is hit; false for an invalid shape. A volume tests a disc against
        /// its footprint, and a center in three dimensions as a ball.
        /// </summary>
        public bool Touches(Vec2Or3 center, float radius = 0) => Raw.Touches(this, center, radius);

        /// <summary>Likewise for an upright capsule. A flat shape ignores its heights.</summary>
        public bool Touches(Vec3 feet, float radius, float height) =>
            Raw.Touches(this, feet, radius, height);

        /// <summary>Whether two shapes share a point; false if either is invalid.</summary>
        public bool Intersects(in Shape other) => Raw.Intersects(this, other);

        /// <summary>Writes the shape's edge, for debug drawing.</summary>
        /// <param name="points">Room for the lines: see <see cref="OutlineCapacity"/>.</param>
        /// <param name="segments">How many draw a full circle: 4 to 65,536.</param>
        public Polylines Outline(Span<Vec2> points, int segments = DefaultSegments)
        {
            NativeLines lines;
            fixed (Shape* self = &this)
            fixed (Vec2* first = points)
            {
                lines = Native.Outline(self, first, points.Length, segments);
            }
            Check(lines.Status);
            return new Polylines(points, lines);
        }

        private static Shape OfPoints(ShapeFactory factory, ReadOnlySpan<Vec2> points)
        {
            fixed (float* numbers = &Pin.Start(MemoryMarshal.Cast<Vec2, float>(points)))
            {
                Check(Raw.Make(out Shape shape, factory, numbers, 2 * points.Length));
                return shape;
            }
        }

        private static void Check(Status status) => HitmaskException.ThrowIfFailed(status);
    }
}
