using Hitmask.Interop;
using Hitmask.Unmanaged;

namespace Hitmask
{
    /// <summary>
    /// Scalar geometry for skill code. It runs in the native library, so it gives the same bits in
    /// every language and runtime. A NaN argument gives a NaN result.
    /// </summary>
    public static class Geometry
    {
        /// <summary><c>a.X * b.X + a.Y * b.Y</c>.</summary>
        public static float Dot(Vec2 a, Vec2 b) => Native.hitmask_dot(a, b);

        /// <summary><c>a.X * b.Y - a.Y * b.X</c>: positive when b points left of a.</summary>
        public static float Cross(Vec2 a, Vec2 b) => Native.hitmask_cross(a, b);

        /// <summary>The squared distance to a line; with a zero facing, to its origin.</summary>
        public static float DistanceSquaredToLine(Vec2 point, Vec2 origin, Vec2 facing) =>
            Native.hitmask_distance_squared_to_line(point, origin, facing);

        /// <summary>The squared distance to a ray; with a zero facing, to its origin.</summary>
        public static float DistanceSquaredToRay(Vec2 point, Vec2 origin, Vec2 facing) =>
            Native.hitmask_distance_squared_to_ray(point, origin, facing);

        /// <summary>The squared distance to a segment, whose ends may coincide.</summary>
        public static float DistanceSquaredToSegment(Vec2 point, Vec2 from, Vec2 to) =>
            Native.hitmask_distance_squared_to_segment(point, from, to);

        /// <summary>How a disc lies from a point, such as the center of a blast.</summary>
        public static Contact Contact(Vec2 from, Vec2 center, float radius = 0) =>
            Raw.Contact(from, center, radius);

        /// <summary>The point, turned counter-clockwise about the pivot.</summary>
        public static Vec2 Rotate(Vec2 point, Vec2 pivot, Angle angle) =>
            Native.hitmask_rotate(point, pivot, angle);

        /// <summary>
        /// The counter-clockwise angle from +x: above -180 and up to 180 degrees; zero for (0, 0).
        /// </summary>
        public static Angle SignedAngle(Vec2 vector) => Native.hitmask_signed_angle(vector);

        /// <summary>The counter-clockwise angle from one direction to another, likewise.</summary>
        public static Angle SignedAngle(Vec2 from, Vec2 to) =>
            Native.hitmask_signed_angle_between(from, to);
    }
}
