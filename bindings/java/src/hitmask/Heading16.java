package hitmask;

/** The 16-bit headings of many MMO servers: 0 is +x, 16,384 is +y, and 65,536 a full turn. */
public final class Heading16 {
    private Heading16() {}

    /** The unit vector of a heading, which may be a {@code short}, a {@code char} or an int. */
    public static Vec2 direction(int heading) {
        return C.direction16(heading);
    }
}
