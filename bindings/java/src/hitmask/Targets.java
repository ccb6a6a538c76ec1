package hitmask;

import java.util.Arrays;
import java.util.Objects;

/**
 * What a shape is tested against: {@link Entities}, or an {@link Index} of them. Both give exactly
 * the same hits. An entity is hit when its disc and the shape share a point.
 *
 * <p>Any number of threads may query at once, each into its own array. A query throws
 * {@link HitmaskException} if its filter needs a missing column, has reversed z bounds, or has
 * walls with another origin than the positions'.
 */
public abstract class Targets {
    Targets() {}

    /** The number of rows, bad ones included. */
    public abstract int size();

    /** {@link #overlap(Shape, long[], Filter)} with no filter. */
    public final int overlap(Shape shape, long[] mask) {
        return overlap(shape, mask, Filter.ALL);
    }

    /**
     * Writes one bit a row, in the layout of {@link Masks} and {@code BitSet.valueOf}. The whole
     * array is written, so a larger one holds no stale hits.
     *
     * @param mask at least {@code Masks.words(size())} long, and not the filter's own
     * @return the number of hits
     * @throws HitmaskException and the mask is then zero, unless it is the filter's own
     */
    public final int overlap(Shape shape, long[] mask, Filter filter) {
        // The library sees only a copy of the mask, so it cannot tell.
        if (filter.excludes(mask)) throw new HitmaskException(Status.MASK_ALIASES_EXCLUDE);
        // The library reads the mask back as it works, so no other thread may reach it.
        try (Call call = Call.open((long) Long.BYTES * mask.length)) {
            long own = call.room((long) Long.BYTES * mask.length);
            int hits = call.total(C.flatOverlap(call, Objects.requireNonNull(shape),
                    write(call, null), index(), own, mask.length, filter.write(call),
                    call.result()));
            int first = call.offsetOf(own);
            for (int i = 0; i < mask.length; i++) {
                mask[i] = call.memory.getLong(first + Long.BYTES * i);
            }
            return hits;
        } catch (RuntimeException refusal) {
            Arrays.fill(mask, 0);
            throw refusal;
        }
    }

    /** {@link #collect(Shape, int[], Filter)} with no filter. */
    public final Result collect(Shape shape, int[] rows) {
        return collect(shape, rows, Filter.ALL);
    }

    /**
     * Writes every hit row, and leaves the rest of the array alone. From entities they ascend; from
     * an index their order is unspecified, but the same on every CPU.
     *
     * @throws HitmaskException with {@link Status#TRUNCATED} if they do not fit
     */
    public final Result collect(Shape shape, int[] rows, Filter filter) {
        Result result = tryCollect(shape, rows, filter);
        if (result.isTruncated()) {
            throw new HitmaskException(Status.TRUNCATED, "rows needs room for " + result.total()
                    + ", and has " + rows.length + "; to grow it and ask again, use tryCollect");
        }
        return result;
    }

    /** {@link #tryCollect(Shape, int[], Filter)} with no filter. */
    public final Result tryCollect(Shape shape, int[] rows) {
        return tryCollect(shape, rows, Filter.ALL);
    }

    /**
     * As {@link #collect(Shape, int[], Filter)}, but a short array gets as many hits as fit. If the
     * result {@link Result#isTruncated}, grow the array to its {@link Result#total} and ask again.
     */
    public final Result tryCollect(Shape shape, int[] rows, Filter filter) {
        try (Call call = Call.open()) {
            int status = C.flatCollect(call, Objects.requireNonNull(shape), write(call, rows),
                    index(), call.output(rows), rows.length, filter.write(call), call.result());
            return new Result(call.total(status), rows.length);
        }
    }

    /** {@link #nearest(Shape, Vec2, int[], Filter)} with no filter. */
    public final Result nearest(Shape shape, Vec2 from, int[] rows) {
        return nearest(shape, from, rows, Filter.ALL);
    }

    /**
     * Writes up to {@code rows.length} hits, ordered by the float {@code dx * dx + dy * dy} from
     * {@code from} to their centers, then by row.
     */
    public final Result nearest(Shape shape, Vec2 from, int[] rows, Filter filter) {
        return nearestIn(Objects.requireNonNull(shape), from, rows, filter);
    }

    /** {@link #nearest(Vec2, int[], Filter)} with no filter. */
    public final Result nearest(Vec2 from, int[] rows) {
        return nearest(from, rows, Filter.ALL);
    }

    /** Without a shape: the nearest rows that pass the filter, however far. */
    public final Result nearest(Vec2 from, int[] rows, Filter filter) {
        return nearestIn(null, from, rows, filter);
    }

    /** {@link #sweep(Vec2, Vec2, float, Impacts, Filter)} with no filter. */
    public final int sweep(Vec2 from, Vec2 to, float radius, Impacts impacts) {
        return sweep(from, to, radius, impacts, Filter.ALL);
    }

    /**
     * Writes the earliest impacts that fit, by time and then by row, of a disc that moves in a
     * straight line during the tick. Entities with travel move meanwhile. To pierce everyone, give
     * it room for {@link #size} impacts.
     *
     * @return the impacts written
     */
    public final int sweep(Vec2 from, Vec2 to, float radius, Impacts impacts, Filter filter) {
        try (Call call = Call.open()) {
            long output = impacts.start(call);
            return impacts.finish(call, C.flatSweep(call, call.path(from, to, radius),
                    write(call, null), index(), output, impacts.capacity(), filter.write(call),
                    call.result()));
        }
    }

    /** {@link #sweep(Vec3, Vec3, float, Impacts, Filter)} with no filter. */
    public final int sweep(Vec3 from, Vec3 to, float radius, Impacts impacts) {
        return sweep(from, to, radius, impacts, Filter.ALL);
    }

    /** Likewise for a ball among upright capsules, which need the z column. */
    public final int sweep(Vec3 from, Vec3 to, float radius, Impacts impacts, Filter filter) {
        try (Call call = Call.open()) {
            long output = impacts.start(call);
            return impacts.finish(call, C.flatSweep3(call, call.path(from, to, radius),
                    write(call, null), index(), output, impacts.capacity(), filter.write(call),
                    call.result()));
        }
    }

    /** {@link #collectAll(Casts, int, HitLists, Filter)} of every cast, with no filter. */
    public final int collectAll(Casts casts, HitLists lists) {
        return collectAll(casts, casts.size(), lists, Filter.ALL);
    }

    /** {@link #collectAll(Casts, int, HitLists, Filter)} of every cast. */
    public final int collectAll(Casts casts, HitLists lists, Filter filter) {
        return collectAll(casts, casts.size(), lists, filter);
    }

    /** {@link #collectAll(Casts, int, HitLists, Filter)} with no filter. */
    public final int collectAll(Casts casts, int count, HitLists lists) {
        return collectAll(casts, count, lists, Filter.ALL);
    }

    /**
     * Gives each of the first {@code count} casts the hits that {@link #collect} would, in one
     * call. A bad cast does not throw: its list is empty, and {@link HitLists#status} says why.
     *
     * @return the hits of all casts together
     */
    public final int collectAll(Casts casts, int count, HitLists lists, Filter filter) {
        return lists.fill(this, casts, count, filter);
    }

    /** {@link #sweepAll(Shots, int, ImpactLists, Filter)} of every shot, with no filter. */
    public final int sweepAll(Shots shots, ImpactLists lists) {
        return sweepAll(shots, shots.size(), lists, Filter.ALL);
    }

    /** {@link #sweepAll(Shots, int, ImpactLists, Filter)} of every shot. */
    public final int sweepAll(Shots shots, ImpactLists lists, Filter filter) {
        return sweepAll(shots, shots.size(), lists, filter);
    }

    /** {@link #sweepAll(Shots, int, ImpactLists, Filter)} with no filter. */
    public final int sweepAll(Shots shots, int count, ImpactLists lists) {
        return sweepAll(shots, count, lists, Filter.ALL);
    }

    /**
     * Gives each of the first {@code count} shots the impacts that {@link #sweep} would, as far as
     * the first wall. A bad shot does not throw: its list is empty, and its status says why.
     *
     * @return the impacts of all shots together
     */
    public final int sweepAll(Shots shots, int count, ImpactLists lists, Filter filter) {
        return lists.fill(this, shots, count, filter);
    }

    /** {@link #collectPairs(PairList, float, Filter)} of all the discs that touch. */
    public final int collectPairs(PairList pairs) {
        return collectPairs(pairs, 0, Filter.ALL);
    }

    /**
     * Lists and counts each two rows whose discs are at most {@code margin} apart. Both must pass
     * the filter, which may have no sight. With a z column, their heights must meet too.
     */
    public final int collectPairs(PairList pairs, float margin, Filter filter) {
        return pairs.fill(this, margin, filter);
    }

    /** Lays out the entities for a call that writes to {@code output}. An index has none. */
    long write(Call call, Object output) {
        return 0;
    }

    /** Null for entities. */
    Handle index() {
        return null;
    }

    private Result nearestIn(Shape shape, Vec2 from, int[] rows, Filter filter) {
        try (Call call = Call.open()) {
            int status = C.flatNearest(call, shape, write(call, rows), index(), from.x, from.y,
                    call.output(rows), rows.length, filter.write(call), call.result());
            return new Result(call.total(status), rows.length);
        }
    }
}
