package hitmask;

import static hitmask.Recipe.ORIGIN;
import static hitmask.Recipe.ROWS;
import static hitmask.Recipe.real;
import static org.junit.Assert.assertEquals;

import hitmask.Recipe.Hash;
import hitmask.Recipe.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.Test;

/** The hashes of tests/golden/combat.hpp. */
public class GoldenCombatTest {
    @Test
    public void everyBackendGivesTheCombatHashes() {
        String[][] lines = Recipe.lines("combat_hashes.txt");
        Checks.onEveryBackend(() -> {
            Map<String, Hash> hashes = new HashMap<>();
            for (String[] line : lines) hashes.put(line[0], new Hash());
            Recipe dice = new Recipe(1);
            for (int number = 0; number < 24; number++) new Fight(dice, number).addTo(hashes);
            for (String[] line : lines) {
                assertEquals(line[0], line[1], hashes.get(line[0]).toString());
            }
        });
    }

    private static final class Fight {
        final Recipe dice;
        final int step;
        final Vec2 from;
        final Vec2 to;
        final float radius;
        final Crowd crowd = new Crowd(ROWS);
        final float[] travelX = new float[ROWS];
        final float[] travelY = new float[ROWS];
        final List<Segment> segments = new ArrayList<>();
        final Vec2[] zone = new Vec2[40];
        final Shape[] shapes = new Shape[Recipe.FIRST_FACTORIES];
        final Impacts impacts = new Impacts(ROWS);

        Fight(Recipe dice, int number) {
            this.dice = dice;
            step = number % 2 == 0 ? 1 << 18 : 1;
            from = near(ORIGIN, 1 << 21).real();
            to = near(ORIGIN, 1 << 22).real();
            radius = number % 3 == 0 ? 0 : real(size(1 << 19));
            for (int row = 0; row < ROWS; row++) {
                Point center = near(ORIGIN, 1 << 22);
                Point travel = near(ORIGIN, 1 << 21);
                crowd.x[row] = real(center.x);
                crowd.y[row] = real(center.y);
                crowd.radius[row] = real(size(1 << 19));
                travelX[row] = real(travel.x);
                travelY[row] = real(travel.y);
            }
            for (int wall = 0; wall < 40; wall++) {
                Point end = near(ORIGIN, 1 << 22);
                segments.add(Segment.of(end.real(), near(end, 1 << 20).real()));
            }
            for (int i = 0; i < zone.length; i++) {
                int height = step + size(1 << 21);
                int x = (i < 20 ? i - 10 : 29 - i) << 18;
                zone[i] = new Point(x, i < 20 ? -height : height).real();
            }
            for (int i = 0; i < shapes.length; i++) {
                shapes[i] = dice.drawShape(i, false, near(ORIGIN, 1 << 22));
            }
        }

        void addTo(Map<String, Hash> hashes) {
            Entities standing = crowd.entities();
            addSweep(hashes.get("sweep_standing"), standing.sweep(from, to, radius, impacts));
            addSweep(hashes.get("sweep_moving"),
                    standing.withTravel(travelX, travelY).sweep(from, to, radius, impacts));
            try (Walls walls = new Walls(segments)) {
                hashes.get("sweep_walls").add(Status.OK.code());
                addSweep(hashes.get("sweep_walls"), walls.sweep(from, to, radius, impacts));
                for (boolean sides : new boolean[] {false, true}) {
                    hashes.get("sight").addOverlap(
                            Shape.circle(from, 20), standing, Filter.ALL.sight(walls, from, sides));
                }
                for (int row = 0; row < ROWS; row++) {
                    Vec2 center = Vec2.of(crowd.x[row], crowd.y[row]);
                    Contact contact = Geometry.contact(from, center, crowd.radius[row]);
                    addFloats(hashes.get("contact"), contact.distance(), contact.direction());
                    hashes.get("blocked").add(walls.blocked(from, center) ? 1 : 0);
                }
            }
            Shape large = Shape.largePolygon(zone);
            for (Shape shape : List.of(large, large.placed(from, Vec2.of(3, 4)))) {
                hashes.get("polygon_view").addOverlap(shape, standing, Filter.ALL);
            }
            for (Shape one : shapes) {
                for (Shape other : shapes) {
                    hashes.get("intersects").add(one.intersects(other) ? 1 : 0);
                }
            }
        }

        private static void addFloats(Hash hash, float value, Vec2 direction) {
            for (float part : new float[] {value, direction.x(), direction.y()}) {
                hash.add(Recipe.bitsOf(part));
            }
        }

        private void addSweep(Hash hash, int count) {
            hash.add(count);
            for (int i = 0; i < count; i++) {
                hash.add(impacts.row(i));
                addFloats(hash, impacts.time(i), impacts.normal(i));
            }
        }

        private int size(int most) {
            return dice.below(most / step + 1) * step;
        }

        private Point near(Point center, int spread) {
            int x = center.x - spread + size(2 * spread);
            return new Point(x, center.y - spread + size(2 * spread));
        }
    }
}
