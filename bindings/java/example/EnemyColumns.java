import hitmask.Entities;
import java.util.List;

/** Keep one, and fill it once a tick. Row i is then enemies.get(i). */
final class EnemyColumns {
    private float[] x = {}, y = {}, radius = {};
    private Entities view = Entities.of(x, y);

    Entities fill(List<Enemy> enemies) {
        int count = enemies.size();
        if (count > x.length) {
            x = new float[2 * count];
            y = new float[2 * count];
            radius = new float[2 * count];
            view = Entities.of(x, y).withRadius(radius);
        }
        for (int row = 0; row < count; row++) {
            Enemy enemy = enemies.get(row);
            x[row] = enemy.x;
            y[row] = enemy.y;
            radius[row] = enemy.radius;
        }
        return view = count == view.size() ? view : view.withSize(count);
    }
}
