package hitmask;

/** A point or a direction on the ground plane. Counter-clockwise means from +x towards +y. */
public final class Vec2 {
    /** The origin, where a skill is authored. */
    public static final Vec2 ZERO = of(0, 0);
    /** The direction of +x, in which a skill is authored. */
    public static final Vec2 UNIT_X = of(1, 0);
    /** The direction of +y. */
    public static final Vec2 UNIT_Y = of(0, 1);

    // Generated from here on, by bindings/generator.
    final float x;
    final float y;

    private Vec2(float x, float y) {
        this.x = x;
        this.y = y;
    }

    /** From its parts. */
    public static Vec2 of(float x, float y) {
        return new Vec2(x, y);
    }

    /** Along the first ground axis. */
    public float x() {
        return x;
    }

    /** Along the second ground axis: a Y-up game's z. */
    public float y() {
        return y;
    }

    static Vec2 read(java.nio.ByteBuffer memory, int at) {
        return new Vec2(memory.getFloat(at + 0), memory.getFloat(at + 4));
    }

    void write(java.nio.ByteBuffer memory, int at) {
        memory.putFloat(at + 0, x);
        memory.putFloat(at + 4, y);
    }

    /** Compares by value: the two zeros are equal, and NaN equals itself. */
    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Vec2)) return false;
        Vec2 that = (Vec2) other;
        return Float.compare(x + 0f, that.x + 0f) == 0
                && Float.compare(y + 0f, that.y + 0f) == 0;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        hash = 31 * hash + Float.hashCode(x + 0f);
        hash = 31 * hash + Float.hashCode(y + 0f);
        return hash;
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
    // Generated up to here.
}
