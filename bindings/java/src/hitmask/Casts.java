package hitmask;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * An immutable view of a table of casts in the caller's arrays or buffers. Cast {@code i} is
 * {@code skills.get(skill[i])}, scaled, and placed at its origin and facing.
 *
 * <p>Make it once, with room for the busiest tick, and tell {@link Targets#collectAll} how many
 * casts are in use. Every column must be as long as {@code x}.
 */
public final class Casts {
    /** They keep the vertices of large polygons alive. */
    private final List<Shape> skills;
    /** Their bytes, as a C array. */
    private final long[] skillWords;
    private final Table table;

    private Casts(List<Shape> skills, long[] skillWords, Table table) {
        this.skills = skills;
        this.skillWords = skillWords;
        this.table = table;
    }

    /**
     * Casts that face +x. If there are several skills, they need {@link #withSkill}.
     *
     * @param skills each authored at (0, 0), facing +x. The list is copied.
     */
    public static Casts of(List<Shape> skills, float[] x, float[] y) {
        return of(skills, Column.of(x), Column.of(y));
    }

    /** With origins in any layout but a uniform one. */
    public static Casts of(List<Shape> skills, Column<Float> x, Column<Float> y) {
        List<Shape> copy = List.copyOf(skills);
        ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(copy.size(), C.SHAPE_BYTES));
        for (Shape skill : copy) bytes.put(skill.bytes);
        long[] words = new long[bytes.capacity() / Long.BYTES];
        bytes.rewind().order(ByteOrder.nativeOrder()).asLongBuffer().get(words);
        return new Casts(copy, words, Table.of(SCHEMA, x, y, x.size, false));
    }

    /** The casts that there is room for. */
    public int size() {
        return table.size;
    }

    long write(Call call, int count, Object output) {
        long casts = table.write(call, count, output);
        call.keep(skills);
        call.putPointer(casts + C.CASTS_SKILLS, call.input(skillWords, 0));
        call.putPointer(casts + C.CASTS_SKILL_COUNT, skills.size());
        return casts;
    }

    private Casts on(Table other) {
        return new Casts(skills, skillWords, other);
    }

    // Generated from here on, by bindings/generator.
    private static final Table.Schema SCHEMA = new Table.Schema(C.CASTS_BYTES,
    new int[] {C.CASTS_ORIGIN_X, C.CASTS_ORIGIN_Y, C.CASTS_ORIGIN_Z},
    new int[] {C.CASTS_X, C.CASTS_Y, C.CASTS_Z, C.CASTS_SKILL, C.CASTS_FACING_X, C.CASTS_FACING_Y, C.CASTS_ANY_OF, C.CASTS_NONE_OF, C.CASTS_SKIP_ROW, C.CASTS_SCALE, C.CASTS_MOST, C.CASTS_FACING_Z},
    "x", "y", "z", "skill", "facingX", "facingY", "anyOf", "noneOf", "skipRow", "scale", "most", "facingZ");

    /**
     * The origin's height. The filter's z bounds and the height of its sight are measured from
     * it.
     */
    public Casts withZ(float[] z) {
        return on(table.with(2, Column.of(z)));
    }

    /**
     * The origin's height. The filter's z bounds and the height of its sight are measured from
     * it.
     */
    public Casts withZ(Column<Float> z) {
        return on(table.with(2, z));
    }

    /**
     * The origin's height. The filter's z bounds and the height of its sight are measured from
     * it. All have this value.
     */
    public Casts withZ(float z) {
        return on(table.with(2, Column.uniform(z)));
    }

    /** Each cast's place among the skills, if there are several. */
    public Casts withSkill(int[] skill) {
        return on(table.with(3, Column.of(skill)));
    }

    /** Each cast's place among the skills, if there are several. */
    public Casts withSkill(Column<Integer> skill) {
        return on(table.with(3, skill));
    }

    /** Each cast's place among the skills, if there are several. All have this value. */
    public Casts withSkill(int skill) {
        return on(table.with(3, Column.uniform(skill)));
    }

    /** Each cast's facing. Without it, they face +x. */
    public Casts withFacing(float[] facingX, float[] facingY) {
        return on(table.with(4, Column.of(facingX)).with(5, Column.of(facingY)));
    }

    /** Each cast's facing. Without it, they face +x. */
    public Casts withFacing(Column<Float> facingX, Column<Float> facingY) {
        return on(table.with(4, facingX).with(5, facingY));
    }

    /** Each cast's facing. Without it, they face +x. */
    public Casts withFacing(float[] facingX, float[] facingY, float[] facingZ) {
        return on(table.with(4, Column.of(facingX)).with(5, Column.of(facingY)).with(11, Column.of(facingZ)));
    }

    /** Each cast's facing. Without it, they face +x. */
    public Casts withFacing(Column<Float> facingX, Column<Float> facingY, Column<Float> facingZ) {
        return on(table.with(4, facingX).with(5, facingY).with(11, facingZ));
    }

    /** Each one's own filter. A hit must pass the call's too. */
    public Casts withAnyOf(int[] anyOf) {
        return on(table.with(6, Column.of(anyOf)));
    }

    /** Each one's own filter. A hit must pass the call's too. */
    public Casts withAnyOf(Column<Integer> anyOf) {
        return on(table.with(6, anyOf));
    }

    /** Each one's own filter. A hit must pass the call's too. All have this value. */
    public Casts withAnyOf(int anyOf) {
        return on(table.with(6, Column.uniform(anyOf)));
    }

    /** Each one's own filter. A hit must pass the call's too. */
    public Casts withNoneOf(int[] noneOf) {
        return on(table.with(7, Column.of(noneOf)));
    }

    /** Each one's own filter. A hit must pass the call's too. */
    public Casts withNoneOf(Column<Integer> noneOf) {
        return on(table.with(7, noneOf));
    }

    /** Each one's own filter. A hit must pass the call's too. All have this value. */
    public Casts withNoneOf(int noneOf) {
        return on(table.with(7, Column.uniform(noneOf)));
    }

    /** A row for each to skip; -1 for none. */
    public Casts withSkipRow(int[] skipRow) {
        return on(table.with(8, Column.of(skipRow)));
    }

    /** A row for each to skip; -1 for none. */
    public Casts withSkipRow(Column<Integer> skipRow) {
        return on(table.with(8, skipRow));
    }

    /** A row for each to skip; -1 for none. All have this value. */
    public Casts withSkipRow(int skipRow) {
        return on(table.with(8, Column.uniform(skipRow)));
    }

    /** How many times as large as its skill each is. */
    public Casts withScale(float[] scale) {
        return on(table.with(9, Column.of(scale)));
    }

    /** How many times as large as its skill each is. */
    public Casts withScale(Column<Float> scale) {
        return on(table.with(9, scale));
    }

    /** How many times as large as its skill each is. All have this value. */
    public Casts withScale(float scale) {
        return on(table.with(9, Column.uniform(scale)));
    }

    /** Keeps only so many hits of each: the nearest, in that order. */
    public Casts withMost(int[] most) {
        return on(table.with(10, Column.of(most)));
    }

    /** Keeps only so many hits of each: the nearest, in that order. */
    public Casts withMost(Column<Integer> most) {
        return on(table.with(10, most));
    }

    /** Keeps only so many hits of each: the nearest, in that order. All have this value. */
    public Casts withMost(int most) {
        return on(table.with(10, Column.uniform(most)));
    }
    // Generated up to here.
}
