package hitmask;

/** Where a path ends among walls. */
public final class Stop {
    /** The whole end of a path in three dimensions. */
    public Vec3 at3() {
        return Vec3.of(at.x, at.y, z);
    }

    // Generated from here on, by bindings/generator.
    final Status status;
    final boolean isBlocked;
    final Vec2 at;
    final Impact impact;
    final float z;

    private Stop(Status status, boolean isBlocked, Vec2 at, Impact impact, float z) {
        this.status = java.util.Objects.requireNonNull(status);
        this.isBlocked = isBlocked;
        this.at = java.util.Objects.requireNonNull(at);
        this.impact = java.util.Objects.requireNonNull(impact);
        this.z = z;
    }

    /** From its parts. */
    public static Stop of(Status status, boolean isBlocked, Vec2 at, Impact impact, float z) {
        return new Stop(status, isBlocked, at, impact, z);
    }

    /** Success, or the cause of the failure. */
    public Status status() {
        return status;
    }

    /** Whether a wall is in the way; also set after an error. */
    public boolean isBlocked() {
        return isBlocked;
    }

    /**
     * Just short of that wall, or else the path's end; after an error, its start. The next
     * path, or a blast, may start here.
     */
    public Vec2 at() {
        return at;
    }

    /** The first wall's. With none, its time is 1 and its normal zero. */
    public Impact impact() {
        return impact;
    }

    /** The third coordinate of {@code at}, which is zero for a flat path. */
    public float z() {
        return z;
    }

    static Stop read(java.nio.ByteBuffer memory, int at) {
        return new Stop(Status.of(memory.getInt(at + 0)), memory.getInt(at + 4) != 0, Vec2.read(memory, at + 8), Impact.read(memory, at + 16), memory.getFloat(at + 36));
    }

    /** Compares by value: the two zeros are equal, and NaN equals itself. */
    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Stop)) return false;
        Stop that = (Stop) other;
        return status.equals(that.status)
                && isBlocked == that.isBlocked
                && at.equals(that.at)
                && impact.equals(that.impact)
                && Float.compare(z + 0f, that.z + 0f) == 0;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        hash = 31 * hash + status.hashCode();
        hash = 31 * hash + Boolean.hashCode(isBlocked);
        hash = 31 * hash + at.hashCode();
        hash = 31 * hash + impact.hashCode();
        hash = 31 * hash + Float.hashCode(z + 0f);
        return hash;
    }

    @Override
    public String toString() {
        return "(status " + status + ", isBlocked " + isBlocked + ", at " + at + ", impact " + impact + ", " + z + ")";
    }
    // Generated up to here.
}
