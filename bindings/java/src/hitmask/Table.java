package hitmask;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/** The checked columns of entities, casts or shots, and their C struct. It is immutable. */
final class Table {
    /**
     * The size of a struct, and where its origins and columns lie. The first three are x, y and z.
     */
    static final class Schema {
        final int bytes;
        final int[] origins;
        final int[] offsets;
        final String[] names;

        Schema(int bytes, int[] origins, int[] offsets, String... names) {
            this.bytes = bytes;
            this.origins = origins;
            this.offsets = offsets;
            this.names = names;
        }
    }

    final int size;

    private final Schema schema;
    /** Null where one is missing. */
    private final Column<?>[] columns;
    /** The values of each column that has an origin and is no position, less that origin. */
    private final float[][] shifted;
    private final boolean allowsSpareRows;
    private final byte[] struct;

    private Table(Schema schema, Column<?>[] columns, int size, boolean allowsSpareRows) {
        this.schema = schema;
        this.columns = columns;
        this.size = size;
        this.allowsSpareRows = allowsSpareRows;
        if (columns[0].kind == Column.Kind.UNIFORM || columns[1].kind == Column.Kind.UNIFORM) {
            throw new HitmaskException(Status.UNIFORM_POSITION);
        }
        if (size < 0) throw new IllegalArgumentException("the count is negative: " + size);
        shifted = new float[columns.length][];
        struct = new byte[schema.bytes];
        ByteBuffer fields = ByteBuffer.wrap(struct).order(ByteOrder.nativeOrder());
        Call.putPointer(fields, 0, schema.bytes);
        for (int i = 0; i < columns.length; i++) {
            Column<?> column = columns[i];
            if (column == null) continue;
            checkLength(column, schema.names[i]);
            if (i < schema.origins.length) fields.putDouble(schema.origins[i], column.origin);
            else if (column.origin != 0) column = Column.of(shifted[i] = new float[size]);
            column.write(fields, schema.offsets[i], size);
        }
    }

    static Table of(Schema schema, Column<?> x, Column<?> y, int count, boolean allowsSpareRows) {
        Column<?>[] columns = new Column<?>[schema.names.length];
        columns[0] = x;
        columns[1] = y;
        return new Table(schema, columns, count, allowsSpareRows);
    }

    Table with(int which, Column<?> column) {
        Column<?>[] copy = columns.clone();
        copy[which] = Objects.requireNonNull(column);
        return new Table(schema, copy, size, allowsSpareRows);
    }

    Table withSize(int count) {
        return new Table(schema, columns, count, true);
    }

    /** Lays out the first rows for a call that writes to {@code output}, which may be null. */
    long write(Call call, int count, Object output) {
        if (count < 0 || count > size) {
            throw new HitmaskException(Status.COLUMN_LENGTH_MISMATCH,
                    "x has " + size + " rows, but the count is " + count);
        }
        long table = call.copyOf(struct);
        for (int i = 0; i < columns.length; i++) {
            Column<?> column = columns[i];
            if (column == null || column.kind == Column.Kind.UNIFORM) continue;
            if (column.memory == output) {
                throw new IllegalArgumentException("the output is the " + schema.names[i]
                        + " column");
            }
            long at = table + schema.offsets[i];
            if (count != size) call.putPointer(at + C.COLUMN_COUNT, count);
            if (shifted[i] != null) {
                column.subtractOrigin(shifted[i]);
                call.putPointer(at + C.COLUMN_FIRST, call.input(shifted[i], 0));
            } else if (column.kind == Column.Kind.ARRAY) {
                call.putPointer(at + C.COLUMN_FIRST, call.input(column.memory, column.start));
            } else {
                column.checkNotFreed();
                call.keep(column);
            }
        }
        return table;
    }

    private void checkLength(Column<?> column, String name) {
        if (column.memory == null || column.size == size) return;
        if (column.size > size && allowsSpareRows) return;
        throw new HitmaskException(Status.COLUMN_LENGTH_MISMATCH, name + " has " + column.size
                + " rows, but " + (allowsSpareRows ? "the count is " : "x has ") + size);
    }
}
