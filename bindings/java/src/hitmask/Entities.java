package hitmask;

import java.util.Optional;

/**
 * An immutable view of a table of entities in the caller's arrays or buffers. It copies nothing, so
 * it stays good while the values change: make it once, or again when the number of rows changes.
 *
 * <pre>{@code
 * Entities mobs = Entities.of(x, y, liveCount).withRadius(radius).withLayers(layers);
 * }</pre>
 *
 * <p>Without a count, every column must be as long as {@code x}; with one, at least that long.
 * Otherwise the method that is given the column throws {@link HitmaskException}.
 *
 * <p>A row is never hit if its position is not finite, or its radius is NaN, negative or above 1e9.
 * A NaN position is therefore a tombstone for a free slot.
 */
public final class Entities extends Targets {
    final Table table;

    private Entities(Table table) {
        this.table = table;
    }

    /** Points on the ground plane. A Y-up game passes its z as {@code y}. */
    public static Entities of(float[] x, float[] y) {
        return of(Column.of(x), Column.of(y));
    }

    /** The first {@code count} rows of arrays that may be longer. */
    public static Entities of(float[] x, float[] y, int count) {
        return of(Column.of(x), Column.of(y), count);
    }

    /** Points in any layout but a uniform one. */
    public static Entities of(Column<Float> x, Column<Float> y) {
        return new Entities(Table.of(SCHEMA, x, y, x.size, false));
    }

    /** The first {@code count} rows of columns that may be longer. */
    public static Entities of(Column<Float> x, Column<Float> y, int count) {
        return new Entities(Table.of(SCHEMA, x, y, count, true));
    }

    /** The first {@code count} rows of the same columns. It may be more than {@link #size}. */
    public Entities withSize(int count) {
        return new Entities(table.withSize(count));
    }

    @Override
    public int size() {
        return table.size;
    }

    /**
     * Writes the step that takes each row out of the others: the sum, over its pairs, of half the
     * depth of the overlap. The rows must be as many as when the pairs were found.
     *
     * @param push gets row {@code i}'s step at {@code 2 * i} and {@code 2 * i + 1}, and zeros after
     */
    public void pushApart(PairList pairs, float[] push) {
        try (Call call = Call.open()) {
            Status.check(C.pushApart(
                    call, write(call, push), pairs.handle, call.output(push), push.length / 2));
        }
    }

    /** The first row that a query would ignore as bad, and why. It is meant for debugging. */
    public Optional<InvalidRow> findInvalid() {
        try (Call call = Call.open()) {
            int status = C.findInvalid(call, write(call, null), call.result());
            return InvalidRow.of(status, call.getInt(call.result()));
        }
    }

    @Override
    long write(Call call, Object output) {
        return table.write(call, table.size, output);
    }

    private Entities on(Table other) {
        return new Entities(other);
    }

    // Generated from here on, by bindings/generator.
    private static final Table.Schema SCHEMA = new Table.Schema(C.ENTITIES_BYTES,
    new int[] {C.ENTITIES_ORIGIN_X, C.ENTITIES_ORIGIN_Y, C.ENTITIES_ORIGIN_Z},
    new int[] {C.ENTITIES_X, C.ENTITIES_Y, C.ENTITIES_Z, C.ENTITIES_RADIUS, C.ENTITIES_HEIGHT, C.ENTITIES_LAYERS, C.ENTITIES_TRAVEL_X, C.ENTITIES_TRAVEL_Y, C.ENTITIES_TRAVEL_Z},
    "x", "y", "z", "radius", "height", "layers", "travelX", "travelY", "travelZ");

    /** Height of the feet; a Y-up game's y. */
    public Entities withZ(float[] z) {
        return on(table.with(2, Column.of(z)));
    }

    /** Height of the feet; a Y-up game's y. */
    public Entities withZ(Column<Float> z) {
        return on(table.with(2, z));
    }

    /** Height of the feet; a Y-up game's y. All have this value. */
    public Entities withZ(float z) {
        return on(table.with(2, Column.uniform(z)));
    }

    /** Without it, entities are points. */
    public Entities withRadius(float[] radius) {
        return on(table.with(3, Column.of(radius)));
    }

    /** Without it, entities are points. */
    public Entities withRadius(Column<Float> radius) {
        return on(table.with(3, radius));
    }

    /** Without it, entities are points. All have this value. */
    public Entities withRadius(float radius) {
        return on(table.with(3, Column.uniform(radius)));
    }

    /** Extent upwards from {@code z}. Without it, zero. */
    public Entities withHeight(float[] height) {
        return on(table.with(4, Column.of(height)));
    }

    /** Extent upwards from {@code z}. Without it, zero. */
    public Entities withHeight(Column<Float> height) {
        return on(table.with(4, height));
    }

    /** Extent upwards from {@code z}. Without it, zero. All have this value. */
    public Entities withHeight(float height) {
        return on(table.with(4, Column.uniform(height)));
    }

    /** Bits for a filter to test. */
    public Entities withLayers(int[] layers) {
        return on(table.with(5, Column.of(layers)));
    }

    /** Bits for a filter to test. */
    public Entities withLayers(Column<Integer> layers) {
        return on(table.with(5, layers));
    }

    /** Bits for a filter to test. All have this value. */
    public Entities withLayers(int layers) {
        return on(table.with(5, Column.uniform(layers)));
    }

    /** How far each row moves during the tick. Only sweeps read it. */
    public Entities withTravel(float[] travelX, float[] travelY) {
        return on(table.with(6, Column.of(travelX)).with(7, Column.of(travelY)));
    }

    /** How far each row moves during the tick. Only sweeps read it. */
    public Entities withTravel(Column<Float> travelX, Column<Float> travelY) {
        return on(table.with(6, travelX).with(7, travelY));
    }

    /** How far each row moves during the tick. Only sweeps read it. */
    public Entities withTravel(float[] travelX, float[] travelY, float[] travelZ) {
        return on(table.with(6, Column.of(travelX)).with(7, Column.of(travelY)).with(8, Column.of(travelZ)));
    }

    /** How far each row moves during the tick. Only sweeps read it. */
    public Entities withTravel(Column<Float> travelX, Column<Float> travelY, Column<Float> travelZ) {
        return on(table.with(6, travelX).with(7, travelY).with(8, travelZ));
    }
    // Generated up to here.
}
