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
        return other instanceof Box && key().equals(((Box) other).key());
    }

    @Override
    public int hashCode() {
        return key().hashCode();
    }

    @Override
    public String toString() {
        return "(min " + min + ", max " + max + ")";
    }

    // Adding zero turns -0 into 0.
    private java.util.List<Object> key() {
        return java.util.List.of(min, max);
    }
    // Generated up to here.
}
