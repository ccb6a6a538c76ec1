package hitmask;

import java.util.Objects;

/**
 * A list for each of a tick's casts or shots. The next call overwrites them all, so give each
 * thread its own. They are copied out of native memory, so that reading a hit takes no native call.
 */
public abstract class BatchLists extends NativeObject {
    static final int ENTRY_WORDS = C.LIST_ENTRY_BYTES / Integer.BYTES;

    int[] hits = {};
    int[] entries = {};
    int size;

    BatchLists(Handle handle) {
        super(handle);
    }

    /** The number of lists; zero after a call that was refused. */
    public final int size() {
        handle.checkOpen();
        return size;
    }

    /** The length of a list; zero if its cast or shot was bad. */
    public final int count(int list) {
        return entry(list, C.LIST_ENTRY_COUNT);
    }

    /** {@link Status#OK}, or why a cast or shot was bad. */
    public final Status status(int list) {
        return Status.of(entry(list, C.LIST_ENTRY_STATUS));
    }

    @Override
    public final void close() {
        super.close();
        size = 0;
    }

    /** The place of one hit among all. */
    final int place(int list, int index) {
        return entry(list, C.LIST_ENTRY_FIRST) + Objects.checkIndex(index, count(list));
    }

    final int checked(int list) {
        if (size == 0) handle.checkOpen();
        return Objects.checkIndex(list, size);
    }

    final int entry(int list, int field) {
        return entries[ENTRY_WORDS * checked(list) + field / Integer.BYTES];
    }
}
