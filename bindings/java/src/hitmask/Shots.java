package hitmask;

/**
 * An immutable view of a table of projectiles in the caller's arrays or buffers. Each flies from
 * its start by its travel.
 *
 * <p>Make it once, with room for the busiest tick, and tell {@link Targets#sweepAll} how many shots
 * are in use. Every column must be as long as {@code x}.
 */
public final class Shots {
    /** Null if nothing stops them. */
    final Handle walls;
    private final Table table;

    private Shots(Table table, Handle walls) {
        this.table = table;
        this.walls = walls;
    }

    /** Rays that no wall stops. */
    public static Shots of(float[] x, float[] y, float[] travelX, float[] travelY) {
        return of(Column.of(x), Column.of(y), Column.of(travelX), Column.of(travelY));
    }

    /** Likewise, in any layout. */
    public static Shots of(
            Column<Float> x, Column<Float> y, Column<Float> travelX, Column<Float> travelY) {
        return new Shots(Table.of(SCHEMA, x, y, x.size, false), null).withTravel(travelX, travelY);
    }

    /** Each shot stops at the first of these walls. */
    public Shots withWalls(Walls level) {
        return new Shots(table, level.handle);
    }

    /** The shots that there is room for. */
    public int size() {
        return table.size;
    }

    long write(Call call, int count) {
        long shots = table.write(call, count, null);
        call.putPointer(shots + C.SHOTS_WALLS, call.read(walls));
        return shots;
    }

    private Shots on(Table other) {
        return new Shots(other, walls);
    }

    // Generated from here on, by bindings/generator.
    private static final Table.Schema SCHEMA = new Table.Schema(C.SHOTS_BYTES,
    new int[] {C.SHOTS_ORIGIN_X, C.SHOTS_ORIGIN_Y, C.SHOTS_ORIGIN_Z},
    new int[] {C.SHOTS_X, C.SHOTS_Y, C.SHOTS_Z, C.SHOTS_TRAVEL_X, C.SHOTS_TRAVEL_Y, C.SHOTS_RADIUS, C.SHOTS_MOST, C.SHOTS_ANY_OF, C.SHOTS_NONE_OF, C.SHOTS_SKIP_ROW, C.SHOTS_TRAVEL_Z},
    "x", "y", "z", "travelX", "travelY", "radius", "most", "anyOf", "noneOf", "skipRow", "travelZ");

    /**
     * The start's height. With it, the shots fly in three dimensions, and the height of the
     * filter's sight is measured from it.
     */
    public Shots withZ(float[] z) {
        return on(table.with(2, Column.of(z)));
    }

    /**
     * The start's height. With it, the shots fly in three dimensions, and the height of the
     * filter's sight is measured from it.
     */
    public Shots withZ(Column<Float> z) {
        return on(table.with(2, z));
    }

    /**
     * The start's height. With it, the shots fly in three dimensions, and the height of the
     * filter's sight is measured from it. All have this value.
     */
    public Shots withZ(float z) {
        return on(table.with(2, Column.uniform(z)));
    }

    /** How far each goes in this tick. Required. */
    public Shots withTravel(float[] travelX, float[] travelY) {
        return on(table.with(3, Column.of(travelX)).with(4, Column.of(travelY)));
    }

    /** How far each goes in this tick. Required. */
    public Shots withTravel(Column<Float> travelX, Column<Float> travelY) {
        return on(table.with(3, travelX).with(4, travelY));
    }

    /** How far each goes in this tick. Required. */
    public Shots withTravel(float[] travelX, float[] travelY, float[] travelZ) {
        return on(table.with(3, Column.of(travelX)).with(4, Column.of(travelY)).with(10, Column.of(travelZ)));
    }

    /** How far each goes in this tick. Required. */
    public Shots withTravel(Column<Float> travelX, Column<Float> travelY, Column<Float> travelZ) {
        return on(table.with(3, travelX).with(4, travelY).with(10, travelZ));
    }

    /** Without it, shots are rays. */
    public Shots withRadius(float[] radius) {
        return on(table.with(5, Column.of(radius)));
    }

    /** Without it, shots are rays. */
    public Shots withRadius(Column<Float> radius) {
        return on(table.with(5, radius));
    }

    /** Without it, shots are rays. All have this value. */
    public Shots withRadius(float radius) {
        return on(table.with(5, Column.uniform(radius)));
    }

    /** Keeps only the earliest so many impacts of each. */
    public Shots withMost(int[] most) {
        return on(table.with(6, Column.of(most)));
    }

    /** Keeps only the earliest so many impacts of each. */
    public Shots withMost(Column<Integer> most) {
        return on(table.with(6, most));
    }

    /** Keeps only the earliest so many impacts of each. All have this value. */
    public Shots withMost(int most) {
        return on(table.with(6, Column.uniform(most)));
    }

    /** Each one's own filter. A hit must pass the call's too. */
    public Shots withAnyOf(int[] anyOf) {
        return on(table.with(7, Column.of(anyOf)));
    }

    /** Each one's own filter. A hit must pass the call's too. */
    public Shots withAnyOf(Column<Integer> anyOf) {
        return on(table.with(7, anyOf));
    }

    /** Each one's own filter. A hit must pass the call's too. All have this value. */
    public Shots withAnyOf(int anyOf) {
        return on(table.with(7, Column.uniform(anyOf)));
    }

    /** Each one's own filter. A hit must pass the call's too. */
    public Shots withNoneOf(int[] noneOf) {
        return on(table.with(8, Column.of(noneOf)));
    }

    /** Each one's own filter. A hit must pass the call's too. */
    public Shots withNoneOf(Column<Integer> noneOf) {
        return on(table.with(8, noneOf));
    }

    /** Each one's own filter. A hit must pass the call's too. All have this value. */
    public Shots withNoneOf(int noneOf) {
        return on(table.with(8, Column.uniform(noneOf)));
    }

    /** A row for each to skip; -1 for none. */
    public Shots withSkipRow(int[] skipRow) {
        return on(table.with(9, Column.of(skipRow)));
    }

    /** A row for each to skip; -1 for none. */
    public Shots withSkipRow(Column<Integer> skipRow) {
        return on(table.with(9, skipRow));
    }

    /** A row for each to skip; -1 for none. All have this value. */
    public Shots withSkipRow(int skipRow) {
        return on(table.with(9, Column.uniform(skipRow)));
    }
    // Generated up to here.
}
