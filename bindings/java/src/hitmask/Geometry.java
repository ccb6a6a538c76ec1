package hitmask;

/**
 * Scalar geometry for skill code. It runs in the native library, so it gives the same bits as in
 * every other language. A NaN argument gives a NaN result.
 */
public final class Geometry {
    private Geometry() {}

    /** {@code a.x * b.x + a.y * b.y}. */
    public static float dot(Vec2 a, Vec2 b) {
        return C.dot(a, b);
    }

    /** {@code a.x * b.y - a.y * b.x}: positive when {@code b} points to the left of {@code a}. */
    public static float cross(Vec2 a, Vec2 b) {
        return C.cross(a, b);
    }

    /** The squared distance to a line. With a zero facing, the line is the point {@code origin}. */
    public static float distanceSquaredToLine(Vec2 point, Vec2 origin, Vec2 facing) {
        return C.distanceSquaredToLine(point, origin, facing);
    }

    /** The squared distance to a ray. With a zero facing, the ray is the point {@code origin}. */
    public static float distanceSquaredToRay(Vec2 point, Vec2 origin, Vec2 facing) {
        return C.distanceSquaredToRay(point, origin, facing);
    }

    /** The squared distance to a segment, whose ends may coincide. */
    public static float distanceSquaredToSegment(Vec2 point, Vec2 from, Vec2 to) {
        return C.distanceSquaredToSegment(point, from, to);
    }

    /** How a disc lies from a point, such as the center of a blast. */
    public static Contact contact(Vec2 from, Vec2 center, float radius) {
        return C.contact(from, center, radius);
    }

    /** The velocity after a bounce off a surface; unchanged if it already leaves that. */
    public static Vec2 reflect(Vec2 velocity, Vec2 normal) {
        return C.reflect(velocity, normal);
    }

    /** Likewise in three dimensions. */
    public static Vec3 reflect(Vec3 velocity, Vec3 normal) {
        return C.reflect3(velocity, normal);
    }

    /** {@code point} turned counter-clockwise about {@code pivot}. */
    public static Vec2 rotate(Vec2 point, Vec2 pivot, Angle angle) {
        return C.rotate(point, pivot, angle);
    }

    /** The counter-clockwise angle from +x: above -180 and up to 180 degrees; zero for (0, 0). */
    public static Angle signedAngle(Vec2 vector) {
        return C.signedAngle(vector);
    }

    /** The counter-clockwise angle from one direction to another, likewise. */
    public static Angle signedAngle(Vec2 from, Vec2 to) {
        return C.signedAngleBetween(from, to);
    }
}
