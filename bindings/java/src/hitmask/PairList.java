package hitmask;

import java.util.Objects;

/**
 * The pairs of a {@link Targets#collectPairs}, in an order that is unspecified but the same on
 * every CPU. The next call overwrites them, so give each thread its own.
 */
public final class PairList extends NativeObject {
    private int[] rows = {};
    private int size;

    /** No pairs. */
    public PairList() {
        super(new Handle("list of pairs", C.pairListCreate(), C::pairListDestroy));
    }

    /** The number of pairs; zero after a call that was refused. */
    public int size() {
        handle.checkOpen();
        return size;
    }

    /** The lower row of a pair. */
    public int a(int pair) {
        return rows[2 * Objects.checkIndex(pair, size())];
    }

    /** The higher row. */
    public int b(int pair) {
        return rows[2 * Objects.checkIndex(pair, size()) + 1];
    }

    /** The native memory held, in bytes. */
    public long memoryBytes() {
        return C.pairListMemoryBytes(handle);
    }

    int fill(Targets targets, float margin, Filter filter) {
        try (Call call = Call.open()) {
            // This fails, so that pushApart sees no old pairs if what follows throws.
            C.flatCollectPairs(call, 0, null, handle, 0, 0, 0);
            size = 0;
            int total = call.total(C.flatCollectPairs(call, targets.write(call, null),
                    targets.index(), handle, margin, filter.write(call), call.result()));
            rows = withRoom(rows, 2L * total);
            call.copyOut(rows, C.pairListData(call, handle), (long) C.PAIR_BYTES * total);
            return size = total;
        }
    }
}
