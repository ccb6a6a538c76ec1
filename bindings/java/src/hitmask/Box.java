package hitmask;

/** An axis-aligned box, edges included. */
public final class Box {
    // Generated from here on, by bindings/generator.
    final Vec2 min;
    final Vec2 max;

    private Box(Vec2 min, Vec2 max) {
        this.min = java.util.Objects.requireNonNull(min);
        this.max = java.util.Objects.requireNonNull(max);
    }

    /** From its parts. */
    public static Box of(Vec2 min, Vec2 max) {
        return new Box(min, max);
    }

    /** The corner with the least x and y. */
    public Vec2 min() {
        return min;
    }

    /** The corner with the greatest x and y. */
    public Vec2 max() {
        return max;
    }

    static Box read(java.nio.ByteBuffer memory, int at) {
        return new Box(Vec2.read(memory, at + 0), Vec2.read(memory, at + 8));
    }

    void write(java.nio.ByteBuffer memory, int at) {
        min.write(memory, at + 0);
        max.write(memory, at + 8);
    }

    /** Compares by value: the two zeros are equal, and NaN equals itself. */
    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Box)) return false;
        Box that = (Box) other;
        return min.equals(that.min)
                && max.equals(that.max);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        hash = 31 * hash + min.hashCode();
        hash = 31 * hash + max.hashCode();
        return hash;
    }

    @Override
    public String toString() {
        return "(min " + min + ", max " + max + ")";
    }
    // Generated up to here.
}
