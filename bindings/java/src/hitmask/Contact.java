package hitmask;

/** How a disc lies from a point: what falloff and knockback need. */
public final class Contact {
    private final float distance;
    private final Vec2 direction;

    Contact(float distance, Vec2 direction) {
        this.distance = distance;
        this.direction = direction;
    }

    /** To the disc's edge; zero inside it. */
    public float distance() {
        return distance;
    }

    /** The unit vector towards its center; (1, 0) from the center itself. */
    public Vec2 direction() {
        return direction;
    }

    @Override
    public String toString() {
        return distance + " towards " + direction;
    }
}
