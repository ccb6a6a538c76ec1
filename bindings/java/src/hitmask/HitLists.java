package hitmask;

import java.util.Arrays;

/** The rows that each cast of a {@link Targets#collectAll} hit. */
public final class HitLists extends BatchLists {
    /** Whether the last call into these lists succeeded. */
    boolean isFilled;

    /** No lists. */
    public HitLists() {
        super(new Handle("list of hits", C.hitListsCreate(), C::hitListsDestroy));
    }

    /**
     * One of them. Unless casts have a most, their order is unspecified but the same on every CPU.
     */
    public int row(int cast, int index) {
        return hits[place(cast, index)];
    }

    /** A copy of a cast's rows. */
    public int[] toArray(int cast) {
        int first = entry(cast, C.LIST_ENTRY_FIRST);
        return Arrays.copyOfRange(hits, first, first + count(cast));
    }

    /** The native memory held, in bytes. */
    public long memoryBytes() {
        return C.hitListsMemoryBytes(handle);
    }

    int fill(Targets targets, Casts casts, int count, Filter filter) {
        try (Call call = Call.open()) {
            // This fails, so that a ZoneSet sees no old lists if what follows throws.
            C.flatCollectAll(call, 0, 0, null, handle, 0, 0);
            size = 0;
            isFilled = false;
            int total = call.total(C.flatCollectAll(call, casts.write(call, count, null),
                    targets.write(call, null), targets.index(), handle, filter.write(call),
                    call.result()));
            hits = withRoom(hits, total);
            entries = withRoom(entries, (long) ENTRY_WORDS * count);
            Status.check(C.hitListsCopy(
                    call, handle, call.output(hits), total, call.output(entries), count));
            size = count;
            isFilled = true;
            return total;
        }
    }
}
