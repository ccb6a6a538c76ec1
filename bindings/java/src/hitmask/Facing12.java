package hitmask;

/**
 * The twelve facings of many MMO servers: 0 is +x, and the numbers go clockwise in steps of 30
 * degrees, so 3 is -y and 9 is +y. Numbers outside 0 to 11 wrap.
 */
public final class Facing12 {
    private Facing12() {}

    /** The unit vector of a facing. */
    public static Vec2 direction(int facing) {
        return C.direction12(facing);
    }

    /**
     * The facing in which {@code to} lies as seen from {@code from}; 9 if they coincide. The
     * borders lie 15.5, 45.5 and 75.5 degrees from the x axis in each quadrant, because those
     * servers round the angle to whole degrees first.
     */
    public static int towards(Vec2 from, Vec2 to) {
        return C.facing12(from, to);
    }

    /** {@code from} moved by {@code length} along a facing. */
    public static Vec2 step(Vec2 from, int facing, float length) {
        return C.step12(from, facing, length);
    }
}
