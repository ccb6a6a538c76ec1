package hitmask;

import java.util.Objects;

/**
 * Room for what a sweep finds: the first touch of a projectile and each target, earliest first.
 * Keep it, and give each thread its own.
 */
public final class Impacts {
    static final int WORDS = C.IMPACT_BYTES / Integer.BYTES;

    private final int[] words;
    private int total;

    /** With room for 1, a sweep finds the first thing in its way; with room for every row, all. */
    public Impacts(int capacity) {
        if (capacity < 0 || capacity > Integer.MAX_VALUE / WORDS) {
            throw new IllegalArgumentException(
                    "a capacity outside 0 to " + Integer.MAX_VALUE / WORDS + ": " + capacity);
        }
        words = new int[WORDS * capacity];
    }

    /** The impacts that there is room for. */
    public int capacity() {
        return words.length / WORDS;
    }

    /** The impacts that the last sweep wrote; zero if it threw. */
    public int size() {
        return Math.min(total, capacity());
    }

    /** The impacts there were. */
    public int total() {
        return total;
    }

    /** The entity's row, or the wall's number. */
    public int row(int index) {
        return word(index, C.IMPACT_ROW);
    }

    /** From 0 to 1; zero if they touch at the start. */
    public float time(int index) {
        return number(index, C.IMPACT_TIME);
    }

    /** The unit vector from the target towards the projectile's center at that time. */
    public Vec2 normal(int index) {
        return Vec2.of(number(index, C.IMPACT_NORMAL), number(index, C.IMPACT_NORMAL + C.VEC2_Y));
    }

    /** Its third component, which is zero for a flat path. */
    public float normalZ(int index) {
        return number(index, C.IMPACT_NORMAL_Z);
    }

    /** Empties them, and returns where a sweep can write. */
    long start(Call call) {
        total = 0;
        return call.output(words);
    }

    int finish(Call call, int status) {
        total = call.total(status);
        return size();
    }

    private float number(int index, int field) {
        return Float.intBitsToFloat(word(index, field));
    }

    private int word(int index, int field) {
        return words[WORDS * Objects.checkIndex(index, size()) + field / Integer.BYTES];
    }
}
