package hitmask;

import java.nio.ByteBuffer;

/** An angle. It keeps its value and unit, and the library converts. */
public final class Angle {
    private final float value;
    private final int unit;

    private Angle(float value, int unit) {
        this.value = value;
        this.unit = unit;
    }

    /** An angle in degrees. */
    public static Angle degrees(float value) {
        return new Angle(value, C.ANGLE_UNIT_DEGREES);
    }

    /**
     * An angle in radians. The float nearest to a multiple of pi/4, up to a full turn either way,
     * means exactly that multiple of 45 degrees.
     */
    public static Angle radians(float value) {
        return new Angle(value, C.ANGLE_UNIT_RADIANS);
    }

    /** The size in degrees. */
    public float toDegrees() {
        return C.toDegrees(this);
    }

    /** The size in radians. */
    public float toRadians() {
        return C.toRadians(this);
    }

    /**
     * The unit vector this far counter-clockwise from +x: exact on the axes, with equal components
     * on the diagonals, and NaN if the angle is not finite.
     */
    public Vec2 direction() {
        return C.direction(this);
    }

    /** Whether both value and unit are the same. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Angle && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        // Adding zero turns -0 into 0.
        return (value + 0f) + (unit == C.ANGLE_UNIT_DEGREES ? " degrees" : " radians");
    }

    static Angle read(ByteBuffer memory, int at) {
        return new Angle(memory.getFloat(at + C.ANGLE_VALUE), memory.getInt(at + C.ANGLE_UNIT));
    }

    void write(ByteBuffer memory, int at) {
        memory.putFloat(at + C.ANGLE_VALUE, value).putInt(at + C.ANGLE_UNIT, unit);
    }
}
