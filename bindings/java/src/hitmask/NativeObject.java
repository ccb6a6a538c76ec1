package hitmask;

/**
 * What holds native memory. Keep it: it allocates only to grow. After {@link #close}, every other
 * method throws {@link IllegalStateException}. One that is never closed is freed once it is
 * collected, but the collector does not see that memory and may be late.
 */
public abstract class NativeObject implements AutoCloseable {
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    final Handle handle;

    NativeObject(Handle handle) {
        this.handle = handle;
    }

    /** Frees the native memory, once the calls under way have returned. */
    @Override
    public void close() {
        handle.close();
    }

    /**
     * The length to grow an array to: by half more, so that a creeping count seldom makes garbage.
     */
    static int roomFor(long length) {
        if (length > LONGEST_ARRAY) throw new HitmaskException(Status.TOO_MANY_HITS);
        return (int) Math.min(length + length / 2, LONGEST_ARRAY);
    }

    static int[] withRoom(int[] array, long length) {
        return length <= array.length ? array : new int[roomFor(length)];
    }

    static long[] withRoom(long[] array, long length) {
        return length <= array.length ? array : new long[roomFor(length)];
    }
}
