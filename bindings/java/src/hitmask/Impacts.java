package hitmask;

import java.util.Objects;

/**
 * Room for what a sweep finds: the first touch of a projectile and each target, earliest first.
 * Keep it, and give each thread its own.
 */
public final class Impacts {
    // The words of an impact, as in sweep.hpp.
    private static final int ROW = 0;
    private static final int TIME = 1;
    private static final int NORMAL_X = 2;
    private static final int NORMAL_Y = 3;
    private static final int WORDS = 5;

    final int[] words;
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
        return word(index, ROW);
    }

    /** From 0 to 1; zero if they touch at the start. */
    public float time(int index) {
        return Float.intBitsToFloat(word(index, TIME));
    }

    /** The unit vector from the target towards the projectile's center at that time. */
    public Vec2 normal(int index) {
        return Vec2.of(Float.intBitsToFloat(word(index, NORMAL_X)),
                Float.intBitsToFloat(word(index, NORMAL_Y)));
    }

    /** Takes a native answer, and returns the size. */
    int accept(long answer) {
        total = Status.hits(answer);
        return size();
    }

    private int word(int index, int which) {
        return words[WORDS * Objects.checkIndex(index, size()) + which];
    }
}
