using System;
using System.Runtime.CompilerServices;
using Hitmask.Interop;

namespace Hitmask
{
    /// <summary>
    /// Any area of effect, as an immutable value. It takes 512 bytes, so pass it by <c>in</c>.
    /// </summary>
    /// <remarks>
    /// Every size is the whole size, and a facing may have any length but zero. A factory throws
    /// <see cref="HitmaskException"/> for a bad argument. The bytes may change between releases, so
    /// store or send a factory's arguments and not its result.
    /// </remarks>
    [SkipLocalsInit]
    public readonly unsafe struct Shape
    {
        /// <summary>The most points of a polygon or a hull.</summary>
        public const int MaxVertices = 16;

        private const int DefaultSegments = 64;

#pragma warning disable CS0169, IDE0051 // Only the native library uses it.
        private readonly NativeShape _storage;
#pragma warning restore CS0169, IDE0051

        /// <summary>False for <c>default(Shape)</c>, which a query refuses.</summary>
        public bool IsValid
        {
            get
            {
                fixed (Shape* self = &this) return Native.hitmask_shape_status(self) == Status.Ok;
            }
        }

        /// <summary>
        /// A box that holds every point that the shape hits. That of an invalid shape has its
        /// minimum above its maximum.
        /// </summary>
        public Box BoundingBox
        {
            get
            {
                fixed (Shape* self = &this) return Native.hitmask_bounding_box(self);
            }
        }

        /// <summary>A disc.</summary>
        public static Shape Circle(Vec2 center, float radius)
        {
            Shape shape;
            Check(Native.hitmask_circle(&shape, center, radius));
            return shape;
        }

        /// <summary>A centered rectangle, with its length along the facing.</summary>
        public static Shape Rect(Vec2 center, Vec2 facing, float length, float width)
        {
            Shape shape;
            Check(Native.hitmask_rect(&shape, center, facing, length, width));
            return shape;
        }

        /// <summary>A rectangle whose rear edge is centered on the origin.</summary>
        public static Shape FrontRect(Vec2 origin, Vec2 facing, float length, float width)
        {
            Shape shape;
            Check(Native.hitmask_front_rect(&shape, origin, facing, length, width));
            return shape;
        }

        /// <summary>A cone or fan about the facing, with an opening of 0 to 360 degrees.</summary>
        public static Shape Sector(Vec2 apex, Vec2 facing, Angle opening, float range)
        {
            Shape shape;
            Check(Native.hitmask_sector(&shape, apex, facing, opening, range));
            return shape;
        }

        /// <summary>A donut between two radii.</summary>
        public static Shape Ring(Vec2 center, float inner, float outer)
        {
            Shape shape;
            Check(Native.hitmask_ring(&shape, center, inner, outer));
            return shape;
        }

        /// <summary>A slice of a donut, about the facing.</summary>
        public static Shape RingSector(
            Vec2 apex, Vec2 facing, Angle opening, float inner, float outer)
        {
            Shape shape;
            Check(Native.hitmask_ring_sector(&shape, apex, facing, opening, inner, outer));
            return shape;
        }

        /// <summary>A centered rectangle and its quarter turn: a plus sign.</summary>
        public static Shape CrossedRects(Vec2 center, Vec2 facing, float length, float width)
        {
            Shape shape;
            Check(Native.hitmask_crossed_rects(&shape, center, facing, length, width));
            return shape;
        }

        /// <summary>A thick segment: a beam with round ends.</summary>
        public static Shape Capsule(Vec2 from, Vec2 to, float radius)
        {
            Shape shape;
            Check(Native.hitmask_capsule(&shape, from, to, radius));
            return shape;
        }

        /// <summary>The convex hull of 1 to 16 points in any order.</summary>
        public static Shape ConvexHull(ReadOnlySpan<Vec2> points)
        {
            Shape shape;
            fixed (Vec2* first = &Pin.Start(points))
            {
                Check(Native.hitmask_convex_hull(&shape, first, (nuint)points.Length));
            }
            return shape;
        }

        /// <summary>A simple polygon of 3 to 16 vertices, convex or not, in any winding.</summary>
        public static Shape Polygon(ReadOnlySpan<Vec2> vertices)
        {
            Shape shape;
            fixed (Vec2* first = &Pin.Start(vertices))
            {
                Check(Native.hitmask_polygon(&shape, first, (nuint)vertices.Length));
            }
            return shape;
        }

        /// <summary>The points that hold any outline; zero if the count is too large.</summary>
        public static int OutlineCapacity(int segments = DefaultSegments) =>
            (int)Native.hitmask_outline_capacity((uint)segments);

        /// <summary>This shape, made at (0, 0) facing +x, turned and moved for one cast.</summary>
        public Shape Placed(Vec2 origin, Vec2 facing)
        {
            Shape shape;
            fixed (Shape* self = &this) Check(Native.hitmask_placed(&shape, self, origin, facing));
            return shape;
        }

        /// <summary>Whether one entity is hit; false for an invalid shape.</summary>
        public bool Touches(Vec2 center, float radius = 0)
        {
            fixed (Shape* self = &this) return Native.hitmask_touches(self, center, radius) != 0;
        }

        /// <summary>Writes the shape's edge, for debug drawing.</summary>
        /// <param name="points">Room for the lines: see <see cref="OutlineCapacity"/>.</param>
        /// <param name="segments">How many draw a full circle: 4 to 65,536.</param>
        public Polylines Outline(Span<Vec2> points, int segments = DefaultSegments)
        {
            NativeLines lines;
            fixed (Shape* self = &this)
            fixed (Vec2* first = points)
            {
                lines = Native.hitmask_outline(self, first, (nuint)points.Length, (uint)segments);
            }
            Check(lines.Status);
            return new Polylines(points, lines);
        }

        private static void Check(Status status) => HitmaskException.ThrowIfFailed(status);
    }
}
