package hitmask;

/** How a disc lies from a point: what falloff and knockback need. */
public final class Contact {
    // Generated from here on, by bindings/generator.
    final float distance;
    final Vec2 direction;

    private Contact(float distance, Vec2 direction) {
        this.distance = distance;
        this.direction = java.util.Objects.requireNonNull(direction);
    }

    /** From its parts. */
    public static Contact of(float distance, Vec2 direction) {
        return new Contact(distance, direction);
    }

    /** To the disc's edge; zero inside it. */
    public float distance() {
        return distance;
    }

    /** The unit vector towards its center; (1, 0) from the center itself. */
    public Vec2 direction() {
        return direction;
    }

    static Contact read(java.nio.ByteBuffer memory, int at) {
        return new Contact(memory.getFloat(at + 0), Vec2.read(memory, at + 4));
    }

    void write(java.nio.ByteBuffer memory, int at) {
        memory.putFloat(at + 0, distance);
        direction.write(memory, at + 4);
    }

    /** Compares by value: the two zeros are equal, and NaN equals itself. */
    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Contact)) return false;
        Contact that = (Contact) other;
        return Float.compare(distance + 0f, that.distance + 0f) == 0
                && direction.equals(that.direction);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        hash = 31 * hash + Float.hashCode(distance + 0f);
        hash = 31 * hash + direction.hashCode();
        return hash;
    }

    @Override
    public String toString() {
        return "(distance " + distance + ", direction " + direction + ")";
    }
    // Generated up to here.
}
