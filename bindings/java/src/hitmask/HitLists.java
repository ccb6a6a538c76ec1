package hitmask;

import java.util.Arrays;
import java.util.Objects;

/**
 * The hits of each cast of a {@link Targets#collectAll}. Keep it: it allocates only to grow.
 *
 * <p>The next call overwrites every list, so give each thread its own. After {@link #close}, every
 * other method throws {@link IllegalStateException}.
 */
public final class HitLists implements AutoCloseable {
    // The words of an entry, as in copy.hpp.
    private static final int FIRST = 0;
    private static final int COUNT = 1;
    private static final int STATUS = 2;
    private static final int ENTRY_WORDS = 3;
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    private final Handle handle =
            new Handle("list of hits", Native.newLists(), Native::deleteLists);

    // Copies, so that reading a hit takes no native call.
    private int[] rows = {};
    private int[] entries = {};
    private int size;

    /** No lists. */
    public HitLists() {}

    /** The number of casts; zero after a call that was refused. */
    public int size() {
        handle.checkOpen();
        return size;
    }

    /** The number of rows that a cast hit; zero if it was bad. */
    public int count(int cast) {
        return entries[entry(cast) + COUNT];
    }

    /** One of those rows. Their order is unspecified, but the same on every CPU. */
    public int row(int cast, int index) {
        int entry = entry(cast);
        return rows[entries[entry + FIRST] + Objects.checkIndex(index, entries[entry + COUNT])];
    }

    /** A copy of those rows. */
    public int[] toArray(int cast) {
        int first = entries[entry(cast) + FIRST];
        return Arrays.copyOfRange(rows, first, first + count(cast));
    }

    /** {@link Status#OK}, or why a cast was bad. */
    public Status status(int cast) {
        return Status.of(entries[entry(cast) + STATUS]);
    }

    /** The native memory held, in bytes. */
    public long memoryBytes() {
        long lists = handle.lockShared();
        try {
            return Native.listsMemoryBytes(lists);
        } finally {
            handle.unlockShared();
        }
    }

    /** Frees the native memory. Closing again does nothing. */
    @Override
    public void close() {
        handle.close();
        size = 0;
    }

    int fill(Targets targets, Casts casts, int count, Filter filter) {
        long lists = handle.lockExclusive();
        try {
            size = 0;
            int total = Status.hits(targets.collectInto(lists, casts, count, filter));
            rows = withRoom(rows, total);
            entries = withRoom(entries, (long) ENTRY_WORDS * count);
            Status.check(Native.copyLists(lists, rows, total, entries, count));
            size = count;
            return total;
        } finally {
            handle.unlockExclusive();
        }
    }

    /** It grows by half more, so that a count that creeps up seldom makes garbage. */
    private static int[] withRoom(int[] array, long length) {
        if (length <= array.length) return array;
        if (length > LONGEST_ARRAY) throw new HitmaskException(Status.TOO_MANY_HITS);
        return new int[(int) Math.min(length + length / 2, LONGEST_ARRAY)];
    }

    private int entry(int cast) {
        if (size == 0) handle.checkOpen();
        return ENTRY_WORDS * Objects.checkIndex(cast, size);
    }
}
