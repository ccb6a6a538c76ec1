package hitmask;

import java.util.Objects;

/**
 * Conditions that a hit must meet, all of them. A filter is immutable; each method returns a copy
 * with one condition set: {@code Filter.ALL.anyOf(ENEMIES).skipRow(caster)}.
 *
 * <p>Setting a condition a second time throws {@link IllegalStateException}. Add layers with
 * {@link #alsoNoneOf} or {@link #alsoAnyOf}, and skip several rows with {@link #exclude}.
 */
public final class Filter {
    /** Passes everything, and costs nothing. */
    public static final Filter ALL = new Filter(new int[C.FILTER_BYTES / 4], 0, null, null);

    /** Those of the sight, or null. */
    final Handle walls;
    /** The C struct, but for its pointers and sizes. */
    private final int[] words;
    /** A bit for each of those words that has been set. */
    private final long given;
    private final long[] exclude;

    private Filter(int[] words, long given, long[] exclude, Handle walls) {
        this.words = words;
        this.given = given;
        this.exclude = exclude;
        this.walls = walls;
    }

    /**
     * Skips the rows of a mask, such as targets already hit. The mask is zero-extended if short,
     * and is not copied: each query sees it as it is then.
     */
    public Filter exclude(long[] mask) {
        checkUnset(C.FILTER_EXCLUDE, "exclude", "join the masks with Masks.union");
        return new Filter(words, given, Objects.requireNonNull(mask), walls)
                .with(C.FILTER_EXCLUDE, 0, 0);
    }

    /** Ignores radii, and tests entities as points. */
    public Filter centersOnly() {
        return with(C.FILTER_FLAGS, C.FILTER_FLAGS_CENTERS_ONLY, 0);
    }

    /**
     * The walls may not block the line from a viewpoint to the entity's center. The viewpoint is
     * relative to the walls' origin. Casts and shots refuse any but (0, 0).
     */
    public Filter sight(Walls walls, Vec2 from) {
        return sight(walls, from, false);
    }

    /**
     * With {@code sides}, a clear line to either side of the entity's disc is enough too, if no
     * wall parts that side from the center.
     */
    public Filter sight(Walls walls, Vec2 from, boolean sides) {
        return sight(walls, sides)
                .with(C.FILTER_SIGHT_FROM, C.FILTER_FLAGS_SIGHT_FROM,
                        Float.floatToRawIntBits(from.x))
                .with(C.FILTER_SIGHT_FROM + C.VEC2_Y, 0, Float.floatToRawIntBits(from.y));
    }

    /**
     * For casts and shots, which look from where each starts. Any other query refuses it, with
     * {@link Status#MISSING_VIEWPOINT}.
     */
    public Filter sight(Walls walls) {
        return sight(walls, false);
    }

    /** Likewise, with the {@code sides} of {@link #sight(Walls, Vec2, boolean)}. */
    public Filter sight(Walls walls, boolean sides) {
        checkUnset(C.FILTER_WALLS, "sight", "give one Walls and one viewpoint");
        return new Filter(words, given, exclude, walls.handle)
                .with(C.FILTER_WALLS, sides ? C.FILTER_FLAGS_SIGHT_SIDES : 0, 0);
    }

    /**
     * Gives the sight a height, above that of any cast or shot. Its lines then pass over and under
     * walls, and entities need the z column.
     */
    public Filter sightZ(float z) {
        if (walls == null) throw new IllegalStateException("sightZ must come after sight");
        checkUnset(C.FILTER_SIGHT_Z, "sightZ", "give it once");
        return with(C.FILTER_SIGHT_Z, C.FILTER_FLAGS_SIGHT_Z, Float.floatToRawIntBits(z));
    }

    long write(Call call) {
        if (this == ALL) return 0;
        long filter = call.room(C.FILTER_BYTES);
        for (int i = 0; i < words.length; i++) {
            call.memory.putInt(call.offsetOf(filter) + 4 * i, words[i]);
        }
        call.putPointer(filter + C.FILTER_STRUCT_SIZE, C.FILTER_BYTES);
        call.putPointer(filter + C.FILTER_WALLS, call.read(walls));
        if (exclude != null) {
            call.putPointer(filter + C.FILTER_EXCLUDE, call.input(exclude, 0));
            call.putPointer(filter + C.FILTER_EXCLUDE_WORDS, exclude.length);
        }
        return filter;
    }

    boolean excludes(long[] mask) {
        return mask == exclude && mask.length != 0;
    }

    private static int rowOrNone(int row) {
        if (row < -1) throw new IllegalArgumentException("the row to skip is below -1: " + row);
        return row;
    }

    private void checkUnset(int field, String name, String remedy) {
        if ((given & 1L << field / 4) != 0) {
            throw new IllegalStateException("the filter already has " + name + ": " + remedy
                    + ", or start again from Filter.ALL");
        }
    }

    /** With bits added to the flags, and to the field at an offset. */
    private Filter with(int field, int flag, int bits) {
        int[] copy = words.clone();
        copy[C.FILTER_FLAGS / 4] |= flag;
        copy[field / 4] |= bits;
        return new Filter(copy, given | 1L << field / 4, exclude, walls);
    }

    // Generated from here on, by bindings/generator.
    /** The entity's layers must have one of these bits. */
    public Filter anyOf(int value) {
        checkUnset(C.FILTER_ANY_OF, "anyOf", "add layers with alsoAnyOf");
        return with(C.FILTER_ANY_OF, C.FILTER_FLAGS_ANY_OF, value);
    }

    /** Adds to the bits of {@link #anyOf}. */
    public Filter alsoAnyOf(int value) {
        return with(C.FILTER_ANY_OF, C.FILTER_FLAGS_ANY_OF, value);
    }

    /** The entity's layers must have none of these bits. */
    public Filter noneOf(int value) {
        checkUnset(C.FILTER_NONE_OF, "noneOf", "add layers with alsoNoneOf");
        return with(C.FILTER_NONE_OF, 0, value);
    }

    /** Adds to the bits of {@link #noneOf}. */
    public Filter alsoNoneOf(int value) {
        return with(C.FILTER_NONE_OF, 0, value);
    }

    /** The entity's layers must have all of these bits. */
    public Filter allOf(int value) {
        checkUnset(C.FILTER_ALL_OF, "allOf", "add layers with alsoAllOf");
        return with(C.FILTER_ALL_OF, 0, value);
    }

    /** Adds to the bits of {@link #allOf}. */
    public Filter alsoAllOf(int value) {
        return with(C.FILTER_ALL_OF, 0, value);
    }

    /** The entity's {@code z + height} must be at least this. */
    public Filter zMin(float value) {
        checkUnset(C.FILTER_Z_MIN, "zMin", "give it once");
        return with(C.FILTER_Z_MIN, C.FILTER_FLAGS_Z_MIN, Float.floatToRawIntBits(value));
    }

    /** The entity's {@code z} must be at most this. */
    public Filter zMax(float value) {
        checkUnset(C.FILTER_Z_MAX, "zMax", "give it once");
        return with(C.FILTER_Z_MAX, C.FILTER_FLAGS_Z_MAX, Float.floatToRawIntBits(value));
    }

    /** One row to skip, such as the caster; -1 for none. */
    public Filter skipRow(int value) {
        checkUnset(C.FILTER_SKIP_ROW, "skipRow", "put more rows in a mask for exclude");
        return with(C.FILTER_SKIP_ROW, C.FILTER_FLAGS_SKIP_ROW, rowOrNone(value));
    }
    // Generated up to here.
}
