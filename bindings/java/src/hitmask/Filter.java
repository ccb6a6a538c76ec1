package hitmask;

import java.util.Objects;

/**
 * Conditions that a hit must meet, all of them. A filter is immutable; each method returns a copy
 * with one condition set: {@code Filter.ALL.anyOf(ENEMIES).skipRow(caster)}.
 *
 * <p>Setting a condition again replaces it, so {@code noneOf(A).noneOf(B)} is {@code noneOf(B)}. To
 * add to one, use {@link #alsoNoneOf} or {@link #alsoAnyOf}.
 */
public final class Filter {
    /** Passes everything, and costs nothing. */
    public static final Filter ALL = new Filter(null, null, null);

    // As in filter.hpp: condition n is word n, and bit n of the last word says that it was set.
    private enum Condition { ANY_OF, NONE_OF, Z_MIN, Z_MAX, EXCLUDE, SKIP_ROW, CENTERS_ONLY, SIGHT }
    private static final int SIGHT_X = Condition.values().length;
    private static final int SIGHT_Y = SIGHT_X + 1;
    private static final int GIVEN = SIGHT_Y + 1;

    /** Null in {@link #ALL}. */
    final int[] words;
    final long[] exclude;
    private final Walls walls;

    private Filter(int[] words, long[] exclude, Walls walls) {
        this.words = words;
        this.exclude = exclude;
        this.walls = walls;
    }

    /** The entity's layers must have one of these bits; so zero passes nothing. */
    public Filter anyOf(int layers) {
        return with(Condition.ANY_OF, layers, exclude);
    }

    /** Adds to the bits of {@link #anyOf}, of which the entity's layers must have one. */
    public Filter alsoAnyOf(int layers) {
        return anyOf(word(Condition.ANY_OF) | layers);
    }

    /** The entity's layers must have none of these bits. They replace any given before. */
    public Filter noneOf(int layers) {
        return with(Condition.NONE_OF, layers, exclude);
    }

    /** Adds to the bits of {@link #noneOf}. */
    public Filter alsoNoneOf(int layers) {
        return noneOf(word(Condition.NONE_OF) | layers);
    }

    /** The entity's top, {@code z + height}, must be at or above this. */
    public Filter zMin(float z) {
        return with(Condition.Z_MIN, Float.floatToRawIntBits(z), exclude);
    }

    /** The entity's z must be at or below this. */
    public Filter zMax(float z) {
        return with(Condition.Z_MAX, Float.floatToRawIntBits(z), exclude);
    }

    /**
     * Skips the rows of a mask, such as targets already hit. The mask is zero-extended if short, and
     * is not copied: each query sees it as it is then.
     */
    public Filter exclude(long[] mask) {
        return with(Condition.EXCLUDE, mask.length, mask);
    }

    /** Skips one row, the caster. It may not be negative. */
    public Filter skipRow(int row) {
        if (row < 0) throw new HitmaskException(Status.ROW_OUT_OF_RANGE, "row " + row);
        return with(Condition.SKIP_ROW, row, exclude);
    }

    /** Ignores radii, and tests entities as points. */
    public Filter centersOnly() {
        return with(Condition.CENTERS_ONLY, 1, exclude);
    }

    /** The walls may not block the line from a viewpoint to the entity's center. */
    public Filter sight(Walls walls, Vec2 from) {
        return sight(walls, from, false);
    }

    /** With {@code sides}, a clear line to either side of the entity's disc is enough too. */
    public Filter sight(Walls walls, Vec2 from, boolean sides) {
        int[] copy = wordsWith(Condition.SIGHT, sides ? 1 : 0);
        copy[SIGHT_X] = Float.floatToRawIntBits(from.x);
        copy[SIGHT_Y] = Float.floatToRawIntBits(from.y);
        return new Filter(copy, exclude, Objects.requireNonNull(walls));
    }

    /**
     * For {@link Targets#collectAll}, which always looks from each cast's origin. Any other query
     * refuses it, for want of a viewpoint.
     */
    public Filter sight(Walls walls) {
        return sight(walls, false);
    }

    /** Likewise, and with {@code sides} a clear line to either side of a disc is enough too. */
    public Filter sight(Walls walls, boolean sides) {
        return sight(walls, Vec2.of(Float.NaN, Float.NaN), sides);
    }

    /** The address of the walls, or zero. It is valid until {@link #unlockWalls}. */
    long lockWalls() {
        return walls == null ? 0 : walls.handle.lockShared();
    }

    void unlockWalls() {
        if (walls != null) walls.handle.unlockShared();
    }

    /** For any query but collectAll. */
    void checkViewpoint() {
        if (walls != null && Float.isNaN(Float.intBitsToFloat(words[SIGHT_X]))) {
            throw new HitmaskException(Status.NOT_FINITE, "only collectAll needs no viewpoint for"
                    + " sight; here, use sight(walls, from)");
        }
    }

    private int word(Condition condition) {
        return words == null ? 0 : words[condition.ordinal()];
    }

    private Filter with(Condition condition, int value, long[] mask) {
        return new Filter(wordsWith(condition, value), mask, walls);
    }

    private int[] wordsWith(Condition condition, int value) {
        int[] copy = words == null ? new int[GIVEN + 1] : words.clone();
        copy[condition.ordinal()] = value;
        copy[GIVEN] |= 1 << condition.ordinal();
        return copy;
    }
}
