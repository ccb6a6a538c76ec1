package hitmask;

/**
 * Scalar geometry for skill code. It runs in the native library, so it gives the same bits as in
 * every other language. A NaN argument gives a NaN result.
 */
public final class Geometry {
    private Geometry() {}

    /** {@code a.x * b.x + a.y * b.y}. */
    public static float dot(Vec2 a, Vec2 b) {
        return Native.dot(a.x, a.y, b.x, b.y);
    }

    /** {@code a.x * b.y - a.y * b.x}: positive when {@code b} points to the left of {@code a}. */
    public static float cross(Vec2 a, Vec2 b) {
        return Native.cross(a.x, a.y, b.x, b.y);
    }

    /** The squared distance to a line. With a zero facing, the line is the point {@code origin}. */
    public static float distanceSquaredToLine(Vec2 point, Vec2 origin, Vec2 facing) {
        return Native.distanceSquaredToLine(
                point.x, point.y, origin.x, origin.y, facing.x, facing.y);
    }

    /** The squared distance to a ray. With a zero facing, the ray is the point {@code origin}. */
    public static float distanceSquaredToRay(Vec2 point, Vec2 origin, Vec2 facing) {
        return Native.distanceSquaredToRay(
                point.x, point.y, origin.x, origin.y, facing.x, facing.y);
    }

    /** The squared distance to a segment, whose ends may coincide. */
    public static float distanceSquaredToSegment(Vec2 point, Vec2 from, Vec2 to) {
        return Native.distanceSquaredToSegment(point.x, point.y, from.x, from.y, to.x, to.y);
    }

    /** How a disc lies from a point, such as the center of a blast. */
    public static Contact contact(Vec2 from, Vec2 center, float radius) {
        float[] parts = new float[3];
        Native.contact(from.x, from.y, center.x, center.y, radius, parts);
        return new Contact(parts[0], Vec2.of(parts[1], parts[2]));
    }

    /** {@code point} turned counter-clockwise about {@code pivot}. */
    public static Vec2 rotate(Vec2 point, Vec2 pivot, Angle angle) {
        return Vec2.unpack(
                Native.rotate(point.x, point.y, pivot.x, pivot.y, angle.value, angle.inRadians));
    }

    /** The counter-clockwise angle from +x: above -180 and up to 180 degrees; zero for (0, 0). */
    public static Angle signedAngle(Vec2 vector) {
        return Angle.degrees(Native.degreesOf(vector.x, vector.y));
    }

    /** The counter-clockwise angle from one direction to another, likewise. */
    public static Angle signedAngle(Vec2 from, Vec2 to) {
        return Angle.degrees(Native.degreesBetween(from.x, from.y, to.x, to.y));
    }
}
