package hitmask;

/** An angle. It keeps its value and unit, and the library converts. */
public final class Angle {
    final float value;
    final boolean inRadians;

    private Angle(float value, boolean inRadians) {
        this.value = value;
        this.inRadians = inRadians;
    }

    /** As a shape's factory takes it. */
    float unitNumber() {
        return inRadians ? 1 : 0;
    }

    /** An angle in degrees. */
    public static Angle degrees(float value) {
        return new Angle(value, false);
    }

    /**
     * An angle in radians. The float nearest to a multiple of pi/4, up to a full turn either way,
     * means exactly that multiple of 45 degrees.
     */
    public static Angle radians(float value) {
        return new Angle(value, true);
    }

    /** The size in degrees. */
    public float toDegrees() {
        return Native.toDegrees(value, inRadians);
    }

    /** The size in radians. */
    public float toRadians() {
        return Native.toRadians(value, inRadians);
    }

    /**
     * The unit vector this far counter-clockwise from +x: exact on the axes, with equal components
     * on the diagonals, and NaN if the angle is not finite.
     */
    public Vec2 direction() {
        return Vec2.unpack(Native.direction(value, inRadians));
    }

    /** Whether both value and unit are the same. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Angle
                && inRadians == ((Angle) other).inRadians
                && Vec2.bitsOf(value) == Vec2.bitsOf(((Angle) other).value);
    }

    @Override
    public int hashCode() {
        return 31 * Vec2.bitsOf(value) + Boolean.hashCode(inRadians);
    }

    @Override
    public String toString() {
        return value + (inRadians ? " radians" : " degrees");
    }
}
