using Hitmask.Interop;

namespace Hitmask
{
    /// <summary>
    /// Scalar geometry for skill code. It runs in the native library, so it gives the same bits in
    /// every language and runtime. A NaN argument gives a NaN result.
    /// </summary>
    public static class Geometry
    {
        /// <summary><c>a.X * b.X + a.Y * b.Y</c>.</summary>
        public static float Dot(Vec2 a, Vec2 b) => Native.Dot(a, b);

        /// <summary><c>a.X * b.Y - a.Y * b.X</c>: positive when b points left of a.</summary>
        public static float Cross(Vec2 a, Vec2 b) => Native.Cross(a, b);

        /// <summary>The squared distance to a line; with a zero facing, to its origin.</summary>
        public static float DistanceSquaredToLine(Vec2 point, Vec2 origin, Vec2 facing) =>
            Native.DistanceSquaredToLine(point, origin, facing);

        /// <summary>The squared distance to a ray; with a zero facing, to its origin.</summary>
        public static float DistanceSquaredToRay(Vec2 point, Vec2 origin, Vec2 facing) =>
            Native.DistanceSquaredToRay(point, origin, facing);

        /// <summary>The squared distance to a segment, whose ends may coincide.</summary>
        public static float DistanceSquaredToSegment(Vec2 point, Vec2 from, Vec2 to) =>
            Native.DistanceSquaredToSegment(point, from, to);

        /// <summary>How a disc lies from a point, such as the center of a blast.</summary>
        public static Contact Contact(Vec2 from, Vec2 center, float radius = 0) =>
            Native.Contact(from, center, radius);

        /// <summary>
        /// The velocity after a bounce; unchanged if it already leaves the surface.
        /// </summary>
        public static Vec2 Reflect(Vec2 velocity, Vec2 normal) => Native.Reflect(velocity, normal);

        /// <summary>Likewise in three dimensions.</summary>
        public static Vec3 Reflect3(Vec3 velocity, Vec3 normal) =>
            Native.Reflect3(velocity, normal);

        /// <summary>The point, turned counter-clockwise about the pivot.</summary>
        public static Vec2 Rotate(Vec2 point, Vec2 pivot, Angle angle) =>
            Native.Rotate(point, pivot, angle);

        /// <summary>
        /// The counter-clockwise angle from +x: above -180 and up to 180 degrees; zero for (0, 0).
        /// </summary>
        public static Angle SignedAngle(Vec2 vector) => Native.SignedAngle(vector);

        /// <summary>The counter-clockwise angle from one direction to another, likewise.</summary>
        public static Angle SignedAngle(Vec2 from, Vec2 to) =>
            Native.SignedAngleBetween(from, to);
    }

    public readonly partial struct Angle
    {
        /// <summary>The size in degrees.</summary>
        public float Degrees => Native.ToDegrees(this);

        /// <summary>The size in radians.</summary>
        public float Radians => Native.ToRadians(this);

        /// <summary>The unit vector at this angle, counter-clockwise from +x.</summary>
        public Vec2 Direction => Native.Direction(this);

        /// <summary>An angle in degrees.</summary>
        public static Angle FromDegrees(float degrees) => new(degrees, AngleUnit.Degrees);

        /// <summary>
        /// An angle in radians. The float nearest to a multiple of pi/4, up to a full turn either
        /// way, means exactly that multiple of 45 degrees.
        /// </summary>
        public static Angle FromRadians(float radians) => new(radians, AngleUnit.Radians);
    }

    /// <summary>
    /// The twelve facings of many MMO servers: 0 is +x, and the numbers go clockwise in steps of 30
    /// degrees, so 3 is -y and 9 is +y. Numbers outside 0 to 11 wrap.
    /// </summary>
    public static class Facing12
    {
        /// <summary>The unit vector of a facing.</summary>
        public static Vec2 Direction(int facing) => Native.Direction12(facing);

        /// <summary>The facing in which one point lies from another; 9 if they coincide.</summary>
        public static int Towards(Vec2 from, Vec2 to) => Native.Facing12(from, to);

        /// <summary>The point that lies <paramref name="length"/> further along a facing.</summary>
        public static Vec2 Step(Vec2 from, int facing, float length) =>
            Native.Step12(from, facing, length);
    }

    /// <summary>The 16-bit headings of other servers: 0 is +x, and 16,384 is +y.</summary>
    public static class Heading16
    {
        /// <summary>The unit vector of a heading, which may be signed or not.</summary>
        public static Vec2 Direction(int heading) => Native.Direction16(heading);
    }
}
