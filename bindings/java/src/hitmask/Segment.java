package hitmask;

/** One wall, ends included. It has two sides and no thickness, and may be a point. */
public final class Segment {
    // Generated from here on, by bindings/generator.
    final Vec2 from;
    final Vec2 to;

    private Segment(Vec2 from, Vec2 to) {
        this.from = java.util.Objects.requireNonNull(from);
        this.to = java.util.Objects.requireNonNull(to);
    }

    /** From its parts. */
    public static Segment of(Vec2 from, Vec2 to) {
        return new Segment(from, to);
    }

    /** One end. */
    public Vec2 from() {
        return from;
    }

    /** The other. */
    public Vec2 to() {
        return to;
    }

    static Segment read(java.nio.ByteBuffer memory, int at) {
        return new Segment(Vec2.read(memory, at + 0), Vec2.read(memory, at + 8));
    }

    void write(java.nio.ByteBuffer memory, int at) {
        from.write(memory, at + 0);
        to.write(memory, at + 8);
    }

    /** Compares by value: the two zeros are equal, and NaN equals itself. */
    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Segment)) return false;
        Segment that = (Segment) other;
        return from.equals(that.from)
                && to.equals(that.to);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        hash = 31 * hash + from.hashCode();
        hash = 31 * hash + to.hashCode();
        return hash;
    }

    @Override
    public String toString() {
        return "(from " + from + ", to " + to + ")";
    }
    // Generated up to here.
}
