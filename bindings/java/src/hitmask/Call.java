package hitmask;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * What calls of the C API need: native memory for their arguments, arrays to pin, and locks, which
 * it holds until it is closed. jni/shim.cpp describes that memory.
 */
final class Call implements AutoCloseable {
    // The layout of a Pin in shim.cpp.
    static final int PIN_BYTES = 32;
    private static final int PIN_PLACE = 8;
    private static final int PIN_MODE = 12;

    /** The first of the shim's functions, before those of the C API. */
    private static final int COPY_MEMORY = 0;
    private static final int ARGUMENT_BYTES = 128;
    /** Enough for the structs and pins of any call on one table. */
    private static final int USUAL_BYTES = 4096;
    private static final int COPY_BACK = 0;
    private static final int DISCARD = 2;
    private static final boolean IS_WIDE = Shim.abi() == 0;

    // A thread-local would give each of a million virtual threads memory of its own. The places
    // in use are a cache line apart.
    private static final int PLACES = 64;
    private static final int SPACING = 16;
    private static final AtomicReferenceArray<Call> IDLE =
            new AtomicReferenceArray<>(PLACES * SPACING);

    final ByteBuffer memory;
    final long address;

    /** What native memory points into, and must not be collected meanwhile. */
    private final List<Object> kept = new ArrayList<>();
    private final Handle[] locked = new Handle[4];
    private final boolean[] isChanged = new boolean[locked.length];
    private Object[] arrays = new Object[32];
    private int locks;
    private int pins;
    private int used;
    private int place;

    private Call(long bytes) {
        if (bytes > Integer.MAX_VALUE - 8) throw new OutOfMemoryError("the call is too large");
        memory = ByteBuffer.allocateDirect((int) bytes + 8).alignedSlice(8);
        memory.order(ByteOrder.nativeOrder());
        address = Shim.addressOf(memory);
    }

    static Call open() {
        return open(0);
    }

    /** With so many more bytes than usual, for structs and pins. */
    @SuppressWarnings("deprecation") // threadId() came with Java 19.
    static Call open(long bytes) {
        int place = (int) (Thread.currentThread().getId() % PLACES) * SPACING;
        Call call = null;
        for (int i = 0; call == null && i < SPACING; i++) call = IDLE.getAndSet(place + i, null);
        if (call == null || call.memory.capacity() < USUAL_BYTES + bytes) {
            call = new Call(USUAL_BYTES + bytes + bytes / 2);
        }
        call.place = place;
        call.used = ARGUMENT_BYTES + C.RESULT_BYTES;
        return call;
    }

    @Override
    public void close() {
        while (locks != 0) {
            locked[--locks].unlock(isChanged[locks]);
            locked[locks] = null;
        }
        forgetPins();
        if (!kept.isEmpty()) kept.clear();
        int free = place;
        while (free < place + SPACING - 1 && IDLE.get(free) != null) free++;
        IDLE.lazySet(free, this);
    }

    void invoke(int function) {
        Object[] all = arrays;
        boolean hasRun = Shim.call(function, address, address + pinAt(pins - 1), pins, all,
                all[0], all[1], all[2], all[3], all[4], all[5], all[6], all[7]);
        forgetPins();
        if (!hasRun) Status.check(Status.OUT_OF_MEMORY.code());
    }

    // Locks. Those that a call may wait for are taken in one order: what it fills, walls, an index.

    /** The address of an object, which no thread can change until the close; zero for null. */
    long read(Handle handle) {
        return lock(handle, false);
    }

    /** Likewise, and no other thread can read it. */
    long change(Handle handle) {
        return lock(handle, true);
    }

    private long lock(Handle handle, boolean toChange) {
        if (handle == null) return 0;
        for (int i = 0; i < locks; i++) {
            if (locked[i] == handle) return handle.address;
        }
        handle.lock(toChange);
        isChanged[locks] = toChange;
        locked[locks++] = handle;
        return handle.address;
    }

    // Arrays. Each gets a token, which stands for its address in the next function that is invoked.

    long input(Object array, long offset) {
        return pin(array, offset, DISCARD);
    }

    long output(Object array) {
        return pin(array, 0, COPY_BACK);
    }

    /** Copies native memory to the start of an array that is large enough. */
    void copyOut(Object array, long from, long bytes) {
        putArgument(0, output(array));
        putArgument(8, from);
        putArgument(16, bytes);
        invoke(COPY_MEMORY);
    }

    private long pin(Object array, long offset, int releaseMode) {
        if (pins == arrays.length) arrays = Arrays.copyOf(arrays, 2 * pins);
        arrays[pins] = array;
        memory.putLong(pinAt(pins), offset).putInt(pinAt(pins) + PIN_MODE, releaseMode);
        return ~pins++;
    }

    private int pinAt(int pin) {
        return memory.capacity() - (pin + 1) * PIN_BYTES;
    }

    private void forgetPins() {
        while (pins != 0) arrays[--pins] = null;
    }

    // Native memory, by address.

    long room(long bytes) {
        long start = address + used;
        used += (int) (bytes + 7) & -8;
        return start;
    }

    long copyOf(byte[] struct) {
        long start = room(struct.length);
        memory.position(offsetOf(start)).put(struct);
        return start;
    }

    long copyOf(Shape shape) {
        if (shape == null) return 0;
        if (shape.vertices != null) keep(shape);
        return copyOf(shape.bytes);
    }

    /** What a factory has written, unless its status is an error. */
    byte[] shapeAt(long shape, int status) {
        Status.check(status);
        byte[] bytes = new byte[C.SHAPE_BYTES];
        memory.position(offsetOf(shape)).get(bytes);
        return bytes;
    }

    long path(Vec2 from, Vec2 to, float radius) {
        int path = offsetOf(room(C.PATH_BYTES));
        from.write(memory, path + C.PATH_FROM);
        to.write(memory, path + C.PATH_TO);
        memory.putFloat(path + C.PATH_RADIUS, radius);
        return address + path;
    }

    long path(Vec3 from, Vec3 to, float radius) {
        int path = offsetOf(room(C.PATH3_BYTES));
        from.write(memory, path + C.PATH3_FROM);
        to.write(memory, path + C.PATH3_TO);
        memory.putFloat(path + C.PATH3_RADIUS, radius);
        return address + path;
    }

    /** Room for a query's result, or for a few numbers. */
    long result() {
        return address + ARGUMENT_BYTES;
    }

    /** The hits that a query has reported there, unless its status is an error. */
    int total(int status) {
        if (status != Status.TRUNCATED.code()) Status.check(status);
        long total = getPointer(result() + C.RESULT_TOTAL);
        if (total > Integer.MAX_VALUE) throw new HitmaskException(Status.TOO_MANY_HITS);
        return (int) total;
    }

    void keep(Object owner) {
        kept.add(owner);
    }

    int offsetOf(long at) {
        return (int) (at - address);
    }

    int getInt(long at) {
        return memory.getInt(offsetOf(at));
    }

    /** A pointer or a size. */
    long getPointer(long at) {
        return IS_WIDE ? memory.getLong(offsetOf(at)) : Integer.toUnsignedLong(getInt(at));
    }

    /** A pointer, a size or a token. */
    void putPointer(long at, long value) {
        boolean isToken = value < 0 && ~value < pins;
        if (isToken) memory.putInt(pinAt((int) ~value) + PIN_PLACE, offsetOf(at));
        else putPointer(memory, offsetOf(at), value);
    }

    void putArgument(int offset, long value) {
        putPointer(address + offset, value);
    }

    static void putPointer(ByteBuffer struct, int offset, long value) {
        if (IS_WIDE) struct.putLong(offset, value);
        else struct.putInt(offset, (int) value);
    }
}
