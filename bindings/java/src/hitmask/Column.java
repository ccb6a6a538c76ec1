package hitmask;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/**
 * A view of one value a row in the caller's memory. Nothing is copied: a query sees the values as
 * they are when it runs.
 *
 * <p>A buffer must be direct, aligned and in {@link ByteOrder#nativeOrder}. As with {@code
 * slice()}, the view runs from the buffer's position to its limit as they are now, and never
 * changes them.
 *
 * @param <T> the type of the values, which are never boxed
 */
public final class Column<T extends Number> {
    enum Kind { ARRAY, BUFFER, UNIFORM }

    final Kind kind;
    /** The array or buffer, if there is one. */
    final Object memory;
    final int valueBytes;
    final int size;
    /** A byte offset into the array or buffer, or a uniform value's bits. */
    final long start;
    final long strideBytes;
    final double origin;
    private final long bufferAddress;
    private final int layout;

    private Column(
            Kind kind, Object memory, int valueBytes, int size, long start, long strideBytes) {
        this(kind, memory, valueBytes, size, start, strideBytes,
                kind == Kind.UNIFORM ? C.LAYOUT_UNIFORM : C.LAYOUT_STRIDED, 0);
    }

    private Column(Kind kind, Object memory, int valueBytes, int size, long start, long strideBytes,
            int layout, double origin) {
        this.kind = kind;
        this.memory = memory;
        this.valueBytes = valueBytes;
        this.size = size;
        this.start = start;
        this.strideBytes = strideBytes;
        this.layout = layout;
        this.origin = origin;
        bufferAddress = kind == Kind.BUFFER ? Shim.addressOf((Buffer) memory) : 0;
    }

    /** A whole array. */
    public static Column<Float> of(float[] values) {
        return strided(values, 0, 1);
    }

    /** A whole array. */
    public static Column<Integer> of(int[] values) {
        return strided(values, 0, 1);
    }

    /** A whole array. */
    public static Column<Long> of(long[] values) {
        return strided(values, 0, 1);
    }

    /** A whole array, for {@link #converted(Column, double)}. */
    public static Column<Double> of(double[] values) {
        return strided(values, 0, 1);
    }

    /** The remaining values of a direct buffer. */
    public static Column<Double> of(DoubleBuffer values) {
        return packed(values.slice(), values.order(), Double.BYTES);
    }

    /** The remaining values of a direct buffer. */
    public static Column<Float> of(FloatBuffer values) {
        return packed(values.slice(), values.order(), Float.BYTES);
    }

    /** The remaining values of a direct buffer. */
    public static Column<Integer> of(IntBuffer values) {
        return packed(values.slice(), values.order(), Integer.BYTES);
    }

    /** The remaining values of a direct buffer. */
    public static Column<Long> of(LongBuffer values) {
        return packed(values.slice(), values.order(), Long.BYTES);
    }

    /** Row {@code i} is {@code values[first + i * step]}, for as many rows as fit. */
    public static Column<Float> strided(float[] values, int first, int step) {
        return inArray(values, values.length, Float.BYTES, first, step);
    }

    /** Row {@code i} is {@code values[first + i * step]}, for as many rows as fit. */
    public static Column<Integer> strided(int[] values, int first, int step) {
        return inArray(values, values.length, Integer.BYTES, first, step);
    }

    /** Row {@code i} is {@code values[first + i * step]}, for as many rows as fit. */
    public static Column<Long> strided(long[] values, int first, int step) {
        return inArray(values, values.length, Long.BYTES, first, step);
    }

    /** Row {@code i} is {@code values[first + i * step]}, for as many rows as fit. */
    public static Column<Double> strided(double[] values, int first, int step) {
        return inArray(values, values.length, Double.BYTES, first, step);
    }

    /**
     * One member of the structs in a direct buffer, for as many rows as fit.
     *
     * @param offset the bytes from the buffer's position to the first value
     * @param stride the bytes from one value to the next
     */
    public static Column<Float> floats(ByteBuffer structs, int offset, int stride) {
        return member(structs, Float.BYTES, offset, stride);
    }

    /** Like {@link #floats}, for layers. */
    public static Column<Integer> ints(ByteBuffer structs, int offset, int stride) {
        return member(structs, Integer.BYTES, offset, stride);
    }

    /** Like {@link #floats}, for ids. */
    public static Column<Long> longs(ByteBuffer structs, int offset, int stride) {
        return member(structs, Long.BYTES, offset, stride);
    }

    /** Like {@link #floats}, for {@link #converted(Column, double)}. */
    public static Column<Double> doubles(ByteBuffer structs, int offset, int stride) {
        return member(structs, Double.BYTES, offset, stride);
    }

    /**
     * Doubles as floats. Each is {@code (float) (value - origin)}, so a large world keeps its
     * precision near the origin. Give shapes relative to it too. Converted positions and
     * {@link Walls} that meet in one call must have the same origin, or the call throws.
     */
    public static Column<Float> converted(Column<Double> values, double origin) {
        // An unchecked cast could pass narrower values, and the library would overrun them.
        if (values.valueBytes != Double.BYTES) throw new ClassCastException("these are no doubles");
        if (!Double.isFinite(origin)) throw new HitmaskException(Status.NOT_FINITE, "the origin");
        return values.as(C.LAYOUT_DOUBLES, origin);
    }

    /** Likewise for integers. The difference does not overflow. */
    public static Column<Float> converted(Column<Integer> values, int origin) {
        if (values.kind == Kind.UNIFORM) return uniform((float) (values.start - origin));
        return values.as(C.LAYOUT_INTEGERS, origin);
    }

    /** One value for every row, such as a radius that all entities share. Not for x or y. */
    public static Column<Float> uniform(float value) {
        return new Column<>(Kind.UNIFORM, null, Float.BYTES, 0, Float.floatToRawIntBits(value), 0);
    }

    /** The same layers, or the same skill, for every row. */
    public static Column<Integer> uniform(int value) {
        return new Column<>(Kind.UNIFORM, null, Integer.BYTES, 0, value, 0);
    }

    /** Writes the C struct of the first rows. An array's pointer is left to the call. */
    void write(ByteBuffer struct, int at, int rows) {
        struct.putInt(at + C.COLUMN_LAYOUT, layout);
        if (kind == Kind.UNIFORM) {
            struct.putInt(at + C.COLUMN_VALUE, (int) start);
            return;
        }
        Call.putPointer(struct, at + C.COLUMN_FIRST, bufferAddress + start);
        Call.putPointer(struct, at + C.COLUMN_COUNT, rows);
        Call.putPointer(struct, at + C.COLUMN_STRIDE, strideBytes);
    }

    /** The address of the first id, or a token for it. */
    long idsIn(Call call) {
        // An unchecked cast could pass narrower values, and the library would overrun them.
        if (valueBytes != Long.BYTES) throw new HitmaskException(Status.MISSING_IDS);
        checkNotFreed();
        call.keep(this);
        return kind == Kind.ARRAY ? call.input(memory, start) : bufferAddress + start;
    }

    /** Does for a converted column what the library does only for x, y and z. */
    void subtractOrigin(float[] into) {
        for (int row = 0; row < into.length; row++) {
            into[row] = (float) (valueAt(start + row * strideBytes) - origin);
        }
    }

    /** A buffer from an arena of java.lang.foreign throws on a read once the arena is closed. */
    void checkNotFreed() {
        if (kind == Kind.BUFFER && size != 0) valueAt(start);
    }

    private double valueAt(long offset) {
        int index = (int) (offset / valueBytes);
        if (memory instanceof double[]) return ((double[]) memory)[index];
        if (memory instanceof int[]) return ((int[]) memory)[index];
        if (memory instanceof FloatBuffer) return ((FloatBuffer) memory).get(index);
        if (memory instanceof IntBuffer) return ((IntBuffer) memory).get(index);
        if (memory instanceof LongBuffer) return ((LongBuffer) memory).get(index);
        if (memory instanceof DoubleBuffer) return ((DoubleBuffer) memory).get(index);
        ByteBuffer bytes = (ByteBuffer) memory;
        return valueBytes == Double.BYTES ? bytes.getDouble((int) offset)
                : bytes.getInt((int) offset);
    }

    private Column<Float> as(int stored, double from) {
        return new Column<>(kind, memory, valueBytes, size, start, strideBytes, stored, from);
    }

    private static <T extends Number> Column<T> inArray(
            Object array, int length, int valueBytes, int first, int step) {
        if (first < 0 || step < 1) {
            throw new IllegalArgumentException("a column needs a first index of 0 or more and a"
                    + " step of 1 or more, not " + first + " and " + step);
        }
        long offset = (long) first * valueBytes;
        long stride = (long) step * valueBytes;
        int rows = rowsThatFit((long) length * valueBytes, valueBytes, offset, stride);
        return new Column<>(Kind.ARRAY, array, valueBytes, rows, offset, stride);
    }

    private static <T extends Number> Column<T> packed(
            Buffer slice, ByteOrder order, int valueBytes) {
        return inBuffer(slice, order, valueBytes, slice.capacity(), 0, valueBytes);
    }

    private static <T extends Number> Column<T> member(
            ByteBuffer structs, int valueBytes, int offset, int stride) {
        if (offset < 0 || stride < valueBytes) {
            throw new IllegalArgumentException("a column needs an offset of 0 or more and a stride"
                    + " of " + valueBytes + " bytes or more, not " + offset + " and " + stride);
        }
        ByteBuffer slice = structs.slice().order(structs.order());
        int rows = rowsThatFit(slice.capacity(), valueBytes, offset, stride);
        return inBuffer(slice, structs.order(), valueBytes, rows, offset, stride);
    }

    private static <T extends Number> Column<T> inBuffer(
            Buffer slice, ByteOrder order, int valueBytes, int rows, int offset, int stride) {
        if (!slice.isDirect()) {
            throw new IllegalArgumentException("the buffer is not direct: use"
                    + " ByteBuffer.allocateDirect, or pass the array itself");
        }
        if (order != ByteOrder.nativeOrder()) {
            throw new IllegalArgumentException("the buffer's byte order is " + order
                    + ": call order(ByteOrder.nativeOrder()) before filling or viewing it");
        }
        long address = Shim.addressOf(slice);
        if (address == 0 && rows != 0) throw new HitmaskException(Status.NULL_POINTER);
        if (((address + offset) | stride) % valueBytes != 0) {
            throw new HitmaskException(Status.MISALIGNED_COLUMN,
                    "each value must lie on a multiple of " + valueBytes + " bytes");
        }
        return new Column<>(Kind.BUFFER, slice, valueBytes, rows, offset, stride);
    }

    private static int rowsThatFit(long bytes, int valueBytes, long offset, long stride) {
        long spare = bytes - offset - valueBytes;
        return spare < 0 ? 0 : (int) (spare / stride + 1);
    }
}
