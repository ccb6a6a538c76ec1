import hitmask.*;
import java.util.Arrays;
import java.util.List;

public final class Skills {
    // Authored once, at the origin and facing +x.
    static final Shape CLEAVE = Shape.sector(Vec2.ZERO, Vec2.UNIT_X, Angle.degrees(120), 8);
    static final List<Segment> LEVEL = List.of(Segment.of(Vec2.of(5, -1), Vec2.of(5, 1)));

    public static void main(String[] args) {
        // Views of the server's own arrays. Make them once, and go on changing the arrays.
        float[] x = {3, 2, 7}, y = {0, 2, 0};
        int[] health = {100, 100, 100};
        Entities monsters = Entities.of(x, y).withRadius(0.5f);
        float[] castX = {0, 9}, castY = {0, 0}, facingX = {1, -1}, facingY = {0, 0};
        Casts casts = Casts.of(List.of(CLEAVE), castX, castY).withFacing(facingX, facingY);
        float[] fromX = {0}, fromY = {0}, travelX = {10}, travelY = {0};

        try (Walls walls = new Walls(LEVEL); Index index = new Index();
                HitLists lists = new HitLists(); ImpactLists impacts = new ImpactLists()) {
            Shots arrows =
                    Shots.of(fromX, fromY, travelX, travelY).withRadius(0.1f).withWalls(walls);
            index.rebuild(monsters); // Once a tick, after everyone has moved.

            // All of the tick's casts in one call. Each hits only what it can see.
            index.collectAll(casts, lists, Filter.ALL.sight(walls));
            for (int cast = 0; cast < lists.size(); cast++) {
                if (lists.status(cast) != Status.OK) System.err.println(lists.status(cast));
                for (int i = 0; i < lists.count(cast); i++) health[lists.row(cast, i)] -= 10;
            }

            // Likewise all of its shots. An arrow pierces everyone in sight before the first wall.
            // It starts at the shooter's center, since a muzzle may be beyond a wall.
            index.sweepAll(arrows, impacts, Filter.ALL.sight(walls));
            for (int shot = 0; shot < impacts.size(); shot++) {
                if (impacts.status(shot) != Status.OK) System.err.println(impacts.status(shot));
                for (int i = 0; i < impacts.count(shot); i++) health[impacts.row(shot, i)] -= 25;
            }
        }
        System.out.println(Arrays.toString(health)); // [65, 80, 90]
    }
}
