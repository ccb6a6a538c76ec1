package hitmask;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The walls of a level, which may touch and cross. A wall's number is its place among the segments
 * given, or what {@link #add} returned.
 *
 * <p>Walls have an origin, which is (0, 0) unless one is given. Every {@link Vec2} is relative to
 * it. A call throws with {@link Status#ORIGIN_MISMATCH} if its converted positions have another.
 *
 * <p>It is thread-safe: whatever changes the walls waits for the queries under way.
 */
public final class Walls extends NativeObject {
    private static final int SEGMENT_FLOATS = C.SEGMENT_BYTES / Float.BYTES;

    /** Walls whose queries throw, with {@link Status#WALLS_NOT_BUILT}, until they have some. */
    public Walls() {
        super(new Handle("set of walls", C.wallsCreate(), C::wallsDestroy));
        C.wallsSetOrigin(handle, 0, 0);
    }

    /** Walls that are built at once. */
    public Walls(List<Segment> segments) {
        this();
        rebuild(segments);
    }

    /** Walls that are built at once, as by {@link #rebuild(double[], double, double)}. */
    public Walls(double[] ends, double originX, double originY) {
        this();
        rebuild(ends, originX, originY);
    }

    /** The first segment that a rebuild would refuse, and why. */
    public static Optional<InvalidRow> findInvalid(List<Segment> segments) {
        return firstInvalid(flatten(segments));
    }

    /** Likewise, for walls in world coordinates. */
    public static Optional<InvalidRow> findInvalid(double[] ends, double originX, double originY) {
        return firstInvalid(relative(ends, originX, originY));
    }

    /**
     * Copies and sorts the segments, all of them shut, and sets the origin to (0, 0). If it throws,
     * for whatever reason, the walls are not built.
     */
    public void rebuild(List<Segment> segments) {
        build(() -> flatten(segments), 0, 0);
    }

    /**
     * Likewise, from world coordinates. The origin is subtracted before they are rounded to floats,
     * as in {@link Column#converted(Column, double)}.
     *
     * @param ends from.x, from.y, to.x and to.y of each wall
     */
    public void rebuild(double[] ends, double originX, double originY) {
        build(() -> relative(ends, originX, originY), originX, originY);
    }

    /**
     * Adds a shut wall, and returns its number, which may be that of a removed wall. Like every
     * {@link Vec2}, its ends are relative to the origin of the last rebuild.
     */
    public int add(Segment segment) {
        try (Call call = Call.open()) {
            long copy = call.room(C.SEGMENT_BYTES);
            segment.write(call.memory, call.offsetOf(copy));
            Status.check(C.wallsAdd(call, handle, copy, call.result()));
            return call.getInt(call.result());
        }
    }

    /** Removes a wall. The others keep their numbers and doors. */
    public void remove(int wall) {
        Status.check(C.wallsRemove(handle, wall));
    }

    /** Opens or shuts a door, in constant time: queries pass through an open wall. */
    public void setOpen(int wall, boolean open) {
        Status.check(C.wallsSetOpen(handle, wall, open ? 1 : 0));
    }

    /**
     * Makes a wall reach only from {@code bottom} to {@code top}, for calls that have a z. Either
     * may be infinite, as both are at first.
     */
    public void setHeight(int wall, float bottom, float top) {
        Status.check(C.wallsSetHeight(handle, wall, bottom, top));
    }

    /** Whether there is such a wall, and it is open. */
    public boolean isOpen(int wall) {
        return C.wallsIsOpen(handle, wall) != 0;
    }

    /**
     * Whether a wall shares a point with the line, other than the line's own two ends. It is exact.
     * So that a mistake lets nothing through, it is also true if an end is not finite.
     */
    public boolean blocked(Vec2 from, Vec2 to) {
        try (Call call = Call.open()) {
            return C.blocked(call, handle, from, to) != 0 && areBuilt(call);
        }
    }

    /** Likewise for a line that may pass over or under a wall. */
    public boolean blocked(Vec3 from, Vec3 to) {
        try (Call call = Call.open()) {
            return C.blocked3(call, handle, from, to) != 0 && areBuilt(call);
        }
    }

    /** Moves a disc as far as the first shut wall that it moves into. */
    public Stop advance(Vec2 from, Vec2 to, float radius) {
        try (Call call = Call.open()) {
            long stop = call.room(C.STOP_BYTES);
            Status.check(C.advance(call, call.path(from, to, radius), handle, stop));
            return Stop.read(call.memory, call.offsetOf(stop));
        }
    }

    /** Likewise for a ball. */
    public Stop advance(Vec3 from, Vec3 to, float radius) {
        try (Call call = Call.open()) {
            long stop = call.room(C.STOP_BYTES);
            Status.check(C.advance3(call, call.path(from, to, radius), handle, stop));
            return Stop.read(call.memory, call.offsetOf(stop));
        }
    }

    /**
     * As {@link Targets#sweep(Vec2, Vec2, float, Impacts)}, against each wall that would stop it.
     */
    public int sweep(Vec2 from, Vec2 to, float radius, Impacts impacts) {
        try (Call call = Call.open()) {
            long output = impacts.start(call);
            return impacts.finish(call, C.flatWallsSweep(call, call.path(from, to, radius), handle,
                    output, impacts.capacity(), call.result()));
        }
    }

    /** Likewise for a ball. */
    public int sweep(Vec3 from, Vec3 to, float radius, Impacts impacts) {
        try (Call call = Call.open()) {
            long output = impacts.start(call);
            return impacts.finish(call, C.flatWallsSweep3(call, call.path(from, to, radius), handle,
                    output, impacts.capacity(), call.result()));
        }
    }

    /** The number of walls, open ones included; zero if they are not built. */
    public int size() {
        return (int) C.wallsSize(handle);
    }

    /** The native memory held, in bytes. */
    public long memoryBytes() {
        return C.wallsMemoryBytes(handle);
    }

    /** It throws if they are not. */
    private boolean areBuilt(Call call) {
        Status.check(C.wallsStatus(call, handle));
        return true;
    }

    // It begins by failing, so that no old walls are left wherever it throws. Unlike null segments,
    // a bad one keeps the memory.
    private void build(Supplier<float[]> source, double originX, double originY) {
        try (Call call = Call.open()) {
            C.wallsRebuild(call, handle, call.input(new float[] {Float.NaN, 0, 0, 0}, 0), 1);
            float[] ends = source.get();
            Status.check(C.wallsSetOrigin(call, handle, originX, originY));
            int count = ends.length / SEGMENT_FLOATS;
            Status.check(C.wallsRebuild(call, handle, call.input(ends, 0), count));
        }
    }

    private static Optional<InvalidRow> firstInvalid(float[] ends) {
        try (Call call = Call.open()) {
            int count = ends.length / SEGMENT_FLOATS;
            int status = C.findInvalidWall(call, call.input(ends, 0), count, call.result());
            return InvalidRow.of(status, call.getInt(call.result()));
        }
    }

    private static float[] relative(double[] ends, double originX, double originY) {
        if (ends.length % SEGMENT_FLOATS != 0) {
            throw new IllegalArgumentException(
                    "each wall takes four numbers, but there are " + ends.length);
        }
        if (!Double.isFinite(originX) || !Double.isFinite(originY)) {
            throw new HitmaskException(Status.NOT_FINITE, "the origin");
        }
        float[] floats = new float[ends.length];
        for (int i = 0; i < ends.length; i += 2) {
            floats[i] = (float) (ends[i] - originX);
            floats[i + 1] = (float) (ends[i + 1] - originY);
        }
        return floats;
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
