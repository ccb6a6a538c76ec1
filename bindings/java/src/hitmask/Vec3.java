package hitmask;

/** A point or a direction in three dimensions. Up is z. */
public final class Vec3 {
    // Generated from here on, by bindings/generator.
    final float x;
    final float y;
    final float z;

    private Vec3(float x, float y, float z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** From its parts. */
    public static Vec3 of(float x, float y, float z) {
        return new Vec3(x, y, z);
    }

    /** Along the first ground axis. */
    public float x() {
        return x;
    }

    /** Along the second ground axis: a Y-up game's z. */
    public float y() {
        return y;
    }

    /** Upwards: a Y-up game's y. */
    public float z() {
        return z;
    }

    static Vec3 read(java.nio.ByteBuffer memory, int at) {
        return new Vec3(memory.getFloat(at + 0), memory.getFloat(at + 4), memory.getFloat(at + 8));
    }

    void write(java.nio.ByteBuffer memory, int at) {
        memory.putFloat(at + 0, x);
        memory.putFloat(at + 4, y);
        memory.putFloat(at + 8, z);
    }

    /** Compares by value: the two zeros are equal, and NaN equals itself. */
    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Vec3)) return false;
        Vec3 that = (Vec3) other;
        return Float.compare(x + 0f, that.x + 0f) == 0
                && Float.compare(y + 0f, that.y + 0f) == 0
                && Float.compare(z + 0f, that.z + 0f) == 0;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        hash = 31 * hash + Float.hashCode(x + 0f);
        hash = 31 * hash + Float.hashCode(y + 0f);
        hash = 31 * hash + Float.hashCode(z + 0f);
        return hash;
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
    // Generated up to here.
}
