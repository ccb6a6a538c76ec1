package hitmask;

import java.util.List;
import java.util.Optional;

/**
 * The walls of a level, which may touch and cross. A wall's number is its place among the segments
 * given.
 *
 * <p>It is thread-safe and must be closed, just as an {@link Index}: {@link #rebuild},
 * {@link #setOpen} and {@link #close} wait for the queries under way.
 */
public final class Walls implements AutoCloseable {
    private static final int SEGMENT_FLOATS = 4;

    final Handle handle = new Handle("set of walls", Native.newWalls(), Native::deleteWalls);

    /** Walls whose queries throw, with {@link Status#WALLS_NOT_BUILT}, until they are rebuilt. */
    public Walls() {}

    /** Walls that are built at once. */
    public Walls(List<Segment> segments) {
        rebuild(segments);
    }

    /** The first segment that a rebuild would refuse, and why. */
    public static Optional<InvalidRow> findInvalid(List<Segment> segments) {
        float[] ends = flatten(segments);
        return InvalidRow.unpack(Native.findInvalidWall(ends, ends.length / SEGMENT_FLOATS));
    }

    /** Copies and sorts the segments, all of them shut. If one is refused, they are not built. */
    public void rebuild(List<Segment> segments) {
        float[] ends = flatten(segments);
        long walls = handle.lockExclusive();
        try {
            Status.check(Native.rebuildWalls(walls, ends, ends.length / SEGMENT_FLOATS));
        } finally {
            handle.unlockExclusive();
        }
    }

    /** Opens or shuts a door, in constant time: queries pass through an open wall. */
    public void setOpen(int wall, boolean open) {
        long walls = handle.lockExclusive();
        try {
            Status.check(Native.setOpen(walls, wall, open));
        } finally {
            handle.unlockExclusive();
        }
    }

    /** Whether there is such a wall, and it is open. */
    public boolean isOpen(int wall) {
        long walls = handle.lockShared();
        try {
            return Native.isOpen(walls, wall);
        } finally {
            handle.unlockShared();
        }
    }

    /**
     * Whether a wall shares a point with the line, other than the line's own two ends. It is exact.
     * So that a mistake lets nothing through, it is also true if an end is not finite.
     */
    public boolean blocked(Vec2 from, Vec2 to) {
        long walls = handle.lockShared();
        try {
            return Status.hits(Native.blocked(walls, from.x, from.y, to.x, to.y)) != 0;
        } finally {
            handle.unlockShared();
        }
    }

    /** As {@link Targets#sweep(Vec2, Vec2, float, Impacts)}, against the walls that are shut. */
    public int sweep(Vec2 from, Vec2 to, float radius, Impacts impacts) {
        impacts.accept(0);
        long walls = handle.lockShared();
        try {
            return impacts.accept(Native.sweepWalls(
                    from.x, from.y, to.x, to.y, radius, walls, impacts.words, impacts.capacity()));
        } finally {
            handle.unlockShared();
        }
    }

    /** The number of walls, open ones included; zero if they are not built. */
    public int size() {
        long walls = handle.lockShared();
        try {
            return Native.wallsSize(walls);
        } finally {
            handle.unlockShared();
        }
    }

    /** The native memory held, in bytes. */
    public long memoryBytes() {
        long walls = handle.lockShared();
        try {
            return Native.wallsMemoryBytes(walls);
        } finally {
            handle.unlockShared();
        }
    }

    /** Frees the native memory. Closing again does nothing. */
    @Override
    public void close() {
        handle.close();
    }

    private static float[] flatten(List<Segment> segments) {
        float[] ends = new float[Math.multiplyExact(SEGMENT_FLOATS, segments.size())];
        int next = 0;
        for (Segment segment : segments) {
            ends[next++] = segment.from().x;
            ends[next++] = segment.from().y;
            ends[next++] = segment.to().x;
            ends[next++] = segment.to().y;
        }
        return ends;
    }
}
