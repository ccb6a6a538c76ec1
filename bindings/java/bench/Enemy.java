/** An entity as most servers keep it. */
final class Enemy {
    float x, y, radius;
}
