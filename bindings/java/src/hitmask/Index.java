package hitmask;

import java.util.Iterator;
import java.util.List;

/**
 * A spatial index over a snapshot of entities, made to be rebuilt every tick. Results and filters
 * speak of the caller's rows.
 *
 * <p>It is thread-safe: queries run side by side, while {@link #rebuild} and {@link #close} wait
 * for those under way and hold back new ones. After {@code close}, every other method throws
 * {@link IllegalStateException}. An index that is never closed is freed once it is collected, but
 * the collector does not see its native memory and may be late.
 */
public final class Index extends Targets implements AutoCloseable {
    private static final int TABLE_BYTES = C.ENTITIES_BYTES / C.COLUMN_BYTES * Call.PIN_BYTES
            + C.ENTITIES_BYTES;

    private final Handle handle = new Handle("index", C.indexCreate(), C::indexDestroy);

    /** An index whose queries throw, with {@link Status#INDEX_NOT_BUILT}, until it is rebuilt. */
    public Index() {}

    /**
     * Copies and sorts the columns. It allocates only for more rows than it has held before. If it
     * throws, for whatever reason, the index is not built.
     */
    public void rebuild(Entities entities) {
        try (Call call = Call.open()) {
            forget(call);
            Status.check(C.indexRebuild(call, handle, entities.write(call, null)));
        }
    }

    /**
     * Rebuilds from several tables, such as an ECS's, as if they had been joined: rows are numbered
     * on from one to the next. A missing radius, height or travel is zero; z and layers count only
     * if every table with rows has them. Converted positions must all have the same origin.
     */
    public void rebuildTables(List<Entities> tables) {
        int count = tables == null ? 0 : tables.size();
        try (Call call = Call.open((long) count * TABLE_BYTES)) {
            forget(call);
            Iterator<Entities> each = tables.iterator();
            long first = call.room(0);
            long rows = 0;
            for (int i = 0; i < count; i++) {
                Entities table = each.next();
                table.write(call, null);
                rows += table.size();
            }
            if (rows > Integer.MAX_VALUE) throw new HitmaskException(Status.TOO_MANY_ROWS);
            Status.check(C.indexRebuildTables(call, handle, first, count, 0));
        }
    }

    /** Which of the tables a row of the snapshot came from, empty ones included. */
    public int tableOf(int row) {
        try (Call call = Call.open()) {
            Status.check(C.indexTableRow(call, handle, row, call.result(), 0));
            return call.getInt(call.result());
        }
    }

    /** Which row of that table it was. */
    public int rowInTable(int row) {
        try (Call call = Call.open()) {
            Status.check(C.indexTableRow(call, handle, row, 0, call.result()));
            return call.getInt(call.result());
        }
    }

    /**
     * Writes the numbers of the first {@code count} casts, in an order that makes querying them one
     * by one faster once the index has outgrown the cache.
     */
    public void castOrder(Casts casts, int count, int[] order) {
        try (Call call = Call.open()) {
            Status.check(C.castOrder(call, handle, casts.write(call, count, order),
                    call.output(order), order.length));
        }
    }

    /** The rows of the snapshot, bad ones included; zero if there is none. */
    @Override
    public int size() {
        return (int) C.indexSize(handle);
    }

    /** The native memory held, in bytes. */
    public long memoryBytes() {
        return C.indexMemoryBytes(handle);
    }

    /** Frees the native memory. Closing again does nothing. */
    @Override
    public void close() {
        handle.close();
    }

    @Override
    Handle index() {
        return handle;
    }

    // A rebuild begins by failing, so that it leaves no old snapshot behind wherever it throws.
    private void forget(Call call) {
        C.indexRebuild(call, handle, 0);
    }
}
