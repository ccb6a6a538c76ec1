package hitmask;

import static hitmask.Checks.onEveryBackend;
import static hitmask.Recipe.FACTORIES;
import static hitmask.Recipe.FIRST_FACTORIES;
import static hitmask.Recipe.ORIGIN;
import static hitmask.Recipe.ROWS;
import static hitmask.Recipe.bitsOf;
import static hitmask.Recipe.real;
import static org.junit.Assert.assertEquals;

import hitmask.Recipe.Hash;
import hitmask.Recipe.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Test;

/** The hashes of tests/golden/golden.hpp and tests/golden_test.cpp. */
public class GoldenTest {
    private static final List<Round> MIXED = new ArrayList<>();

    static {
        Recipe dice = new Recipe(1);
        for (int number = 0; number < 120; number++) {
            MIXED.add(new Round(dice, number % FIRST_FACTORIES, number / FIRST_FACTORIES % 2 == 1));
        }
    }

    private static final class Round {
        final Point center;
        final Shape shape;
        final Point[] points = new Point[ROWS];
        final Crowd crowd = new Crowd(ROWS);
        final long[] exclude;

        Round(Recipe dice, int factory, boolean isPlaced) {
            center = dice.near(ORIGIN, 1 << 22);
            shape = dice.drawShape(factory, isPlaced, center);
            for (int first = 0; first < ROWS; first += 2) {
                float radius = first % 4 == 0 ? 0 : real(dice.below(1 << 20));
                points[first] = dice.near(center, 1 << 21);
                points[first + 1] = dice.near(center, 1 << 23);
                bisect(first, first + 1, radius);
                for (int row = first; row < first + 2; row++) {
                    crowd.x[row] = real(points[row].x);
                    crowd.y[row] = real(points[row].y);
                    crowd.radius[row] = radius;
                    crowd.z[row] = dice.below(8);
                    crowd.height[row] = dice.below(3);
                    crowd.layers[row] = dice.below(32);
                }
            }
            exclude = new long[] {dice.below(1 << 30)};
        }

        private void bisect(int a, int b, float radius) {
            boolean aIsHit = shape.touches(points[a].real(), radius);
            for (int step = 0; step < 24; step++) {
                Point middle =
                        new Point((points[a].x + points[b].x) / 2, (points[a].y + points[b].y) / 2);
                points[shape.touches(middle.real(), radius) == aIsHit ? a : b] = middle;
            }
        }
    }

    @Test
    public void everyBackendGivesTheHashOfCpp() {
        onEveryBackend(() -> expect("hash.txt", answers(MIXED)));
    }

    @Test
    public void everyBackendGivesEachShapesHash() {
        for (int factory = 0; factory < FACTORIES.length; factory++) {
            Recipe dice = new Recipe(1000 + factory);
            List<Round> rounds = new ArrayList<>();
            for (int i = 0; i < 12; i++) rounds.add(new Round(dice, factory, i % 2 == 1));
            String[] line = FACTORIES[factory];
            onEveryBackend(() -> assertEquals(line[0], line[1], answers(rounds).toString()));
        }
    }

    @Test
    public void anIndexGivesItsOrder() {
        onEveryBackend(() -> {
            Hash hash = new Hash();
            try (Index index = Checks.indexOf(joinedWorld())) {
                int[] rows = new int[index.size()];
                for (Round round : MIXED) {
                    hash.addRows(rows, index.collect(round.shape, rows).count());
                }
            }
            expect("index_order_hash.txt", hash);
        });
    }

    @Test
    public void castsGiveTheirOrder() {
        List<Shape> skills = MIXED.stream().map(round -> round.shape).collect(Collectors.toList());
        Casts casts = Casts.of(skills, new float[300], new float[300])
                .withSkill(IntStream.range(0, 300).map(cast -> cast % skills.size()).toArray());
        onEveryBackend(() -> {
            Hash hash = new Hash();
            try (HitLists lists = new HitLists()) {
                for (int count : new int[] {3, 30, 300}) {
                    joinedWorld().collectAll(casts, count, lists);
                    for (int i = 0; i < count; i++) hash.addRows(lists.toArray(i), lists.count(i));
                }
            }
            expect("cast_lists_hash.txt", hash);
        });
    }

    @Test
    public void scalarGeometryGivesItsHash() {
        Recipe dice = new Recipe(1);
        Hash hash = new Hash();
        for (int number = 0; number < 2000; number++) {
            Vec2 a = dice.near(ORIGIN, 1 << 23).real();
            Vec2 b = dice.near(ORIGIN, 1 << 23).real();
            Vec2 c = dice.near(ORIGIN, 1 << 23).real();
            Angle angle = number % 2 == 0 ? Angle.degrees(c.x() * 16) : Angle.radians(c.x());
            Vec2[] pairs = {
                angle.direction(),
                Geometry.rotate(a, b, angle),
                Facing12.step(a, number, b.x()),
                Vec2.of(angle.toDegrees(), angle.toRadians()),
                Vec2.of(Geometry.dot(a, b), Geometry.cross(a, b)),
                Vec2.of(Geometry.signedAngle(a).toDegrees(),
                        Geometry.signedAngle(a, b).toDegrees()),
                Vec2.of(Geometry.distanceSquaredToLine(a, b, c),
                        Geometry.distanceSquaredToRay(a, b, c)),
                Vec2.of(Geometry.distanceSquaredToSegment(a, b, c), 0),
            };
            for (Vec2 pair : pairs) hash.add(bitsOf(pair.y()) << 32 | bitsOf(pair.x()));
            hash.add(Facing12.towards(a, b));
        }
        expect("geometry_hash.txt", hash);
    }

    private static void expect(String file, Hash hash) {
        assertEquals(Backend.active().name(), Recipe.lines(file)[0][0], hash.toString());
    }

    private static Entities joinedWorld() {
        Crowd world = new Crowd(MIXED.size() * ROWS / 5);
        for (int i = 0; i < world.x.length; i++) {
            Crowd part = MIXED.get(5 * i / ROWS).crowd;
            world.x[i] = part.x[5 * i % ROWS];
            world.y[i] = part.y[5 * i % ROWS];
            world.radius[i] = part.radius[5 * i % ROWS];
        }
        return world.entities();
    }

    private static Hash answers(List<Round> rounds) {
        Hash hash = new Hash();
        int[] rows = new int[16];
        for (int number = 0; number < rounds.size(); number++) {
            Round round = rounds.get(number);
            Filter filter = Filter.ALL.anyOf(7).noneOf(16).zMin(2).zMax(6).skipRow(number)
                    .exclude(round.exclude);
            if (number % 3 == 0) filter = filter.centersOnly();

            for (Point point : round.points) hash.addRows(new int[] {point.x, point.y}, 2);
            hash.addOverlap(round.shape, round.crowd.entities(), Filter.ALL);
            hash.addOverlap(round.shape, round.crowd.entities(), filter);
            try (Index index = Checks.indexOf(round.crowd.entities())) {
                Result found = index.nearest(round.shape, round.center.real(), rows, filter);
                hash.add(found.total());
                hash.addRows(rows, found.count());
            }
        }
        return hash;
    }
}
