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
        if (!(other instanceof Impact)) return false;
        Impact that = (Impact) other;
        return row == that.row
                && Float.compare(time + 0f, that.time + 0f) == 0
                && normal.equals(that.normal)
                && Float.compare(normalZ + 0f, that.normalZ + 0f) == 0;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        hash = 31 * hash + row;
        hash = 31 * hash + Float.hashCode(time + 0f);
        hash = 31 * hash + normal.hashCode();
        hash = 31 * hash + Float.hashCode(normalZ + 0f);
        return hash;
    }

    @Override
    public String toString() {
        return "(row " + row + ", time " + time + ", normal " + normal + ", normalZ " + normalZ + ")";
    }
    // Generated up to here.
}
