package hitmask;

/** The first touch of a projectile and one target. */
public final class Impact {
    /** The whole normal of a path in three dimensions. */
    public Vec3 normal3() {
        return Vec3.of(normal.x, normal.y, normalZ);
    }

    // Generated from here on, by bindings/generator.
    final int row;
    final float time;
    final Vec2 normal;
    final float normalZ;

    private Impact(int row, float time, Vec2 normal, float normalZ) {
        this.row = row;
        this.time = time;
        this.normal = java.util.Objects.requireNonNull(normal);
        this.normalZ = normalZ;
    }

    /** From its parts. */
    public static Impact of(int row, float time, Vec2 normal, float normalZ) {
        return new Impact(row, time, normal, normalZ);
    }

    /** The entity's row, or the wall's number. */
    public int row() {
        return row;
    }

    /** From 0 to 1; zero if they touch at the start. */
    public float time() {
        return time;
    }

    /** The unit vector from the target towards the projectile at that time. */
    public Vec2 normal() {
        return normal;
    }

    /** The normal's third component, which is zero for a flat path. */
    public float normalZ() {
        return normalZ;
    }

    static Impact read(java.nio.ByteBuffer memory, int at) {
        return new Impact(memory.getInt(at + 0), memory.getFloat(at + 4), Vec2.read(memory, at + 8), memory.getFloat(at + 16));
    }

    void write(java.nio.ByteBuffer memory, int at) {
        memory.putInt(at + 0, row);
        memory.putFloat(at + 4, time);
        normal.write(memory, at + 8);
        memory.putFloat(at + 16, normalZ);
    }

    /** Compares by value: the two zeros are equal, and NaN equals itself. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Impact && key().equals(((Impact) other).key());
    }

    @Override
    public int hashCode() {
        return key().hashCode();
    }

    @Override
    public String toString() {
        return "(row " + row + ", time " + time + ", normal " + normal + ", normalZ " + normalZ + ")";
    }

    // Adding zero turns -0 into 0.
    private java.util.List<Object> key() {
        return java.util.List.of(row, time + 0f, normal, normalZ + 0f);
    }
    // Generated up to here.
}
