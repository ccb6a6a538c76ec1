package hitmask;

import java.util.Objects;

/** One wall, ends included. It has two sides and no thickness, and may be a point. */
public final class Segment {
    private final Vec2 from;
    private final Vec2 to;

    private Segment(Vec2 from, Vec2 to) {
        this.from = Objects.requireNonNull(from);
        this.to = Objects.requireNonNull(to);
    }

    /** The wall between two points. */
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

    @Override
    public boolean equals(Object other) {
        return other instanceof Segment
                && from.equals(((Segment) other).from)
                && to.equals(((Segment) other).to);
    }

    @Override
    public int hashCode() {
        return 31 * from.hashCode() + to.hashCode();
    }

    @Override
    public String toString() {
        return from + " to " + to;
    }
}
