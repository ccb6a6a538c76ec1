package hitmask;

import static hitmask.Checks.assertFails;
import static hitmask.Checks.assertRefused;
import static hitmask.Checks.hits;
import static hitmask.Checks.onBoth;
import static hitmask.Crowd.CIRCLE;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.Test;

public class QueryTest {
    private final Crowd crowd = new Crowd(500);

    // The largest size needs more native memory for its mask than a call usually has.
    @Test
    public void allQueriesAgreeWithArithmetic() {
        for (int size : new int[] {0, 1, 63, 64, 65, 1000, 70_000}) {
            Crowd some = new Crowd(size);
            int[] expected = some.expected(row -> true);
            int[] byDistance = Arrays.stream(expected).boxed()
                    .sorted(Comparator.comparing(row -> some.distanceSquared(row, 7, 1)))
                    .mapToInt(row -> row).toArray();
            onBoth(some.entities(), targets -> {
                assertEquals(size, targets.size());
                long[] mask = new long[Masks.words(size) + 2];
                Arrays.fill(mask, -1);
                assertEquals(expected.length, targets.overlap(CIRCLE, mask));
                assertArrayEquals(expected, BitSet.valueOf(mask).stream().toArray());
                assertArrayEquals(expected, hits(targets, CIRCLE, Filter.ALL));

                int[] rows = new int[size];
                Result found = targets.nearest(CIRCLE, Vec2.of(7, 1), rows);
                assertArrayEquals(byDistance, Arrays.copyOf(rows, found.count()));
            });
        }
    }

    @Test
    public void rowArraysMayBeShortOrLong() {
        int total = crowd.expected(row -> true).length;
        onBoth(crowd.entities(), targets -> {
            for (int room : new int[] {0, 5, total, total + 9}) {
                int[] collected = IntStream.generate(() -> -1).limit(room).toArray();
                int[] nearest = collected.clone();
                for (Result result : new Result[] {targets.tryCollect(CIRCLE, collected),
                        targets.nearest(CIRCLE, Vec2.ZERO, nearest)}) {
                    assertEquals(Math.min(room, total), result.count());
                    assertEquals(total, result.total());
                    assertEquals(room < total, result.isTruncated());
                }
                for (int i = 0; i < room; i++) {
                    assertEquals(i >= total, collected[i] == -1);
                    assertEquals(i >= total, nearest[i] == -1);
                }
            }
        });
    }

    @Test
    public void collectLosesNoHit() {
        int total = crowd.expected(row -> true).length;
        onBoth(crowd.entities(), targets -> {
            assertEquals(total, targets.collect(CIRCLE, new int[total]).count());
            int[] tooFew = new int[total - 1];
            assertRefused(Status.TRUNCATED, () -> targets.collect(CIRCLE, tooFew));
            for (String words : new String[] {"room for " + total, "tryCollect"}) {
                assertFails(HitmaskException.class, words, () -> targets.collect(CIRCLE, tooFew));
            }
            assertRefused(Status.INVALID_Z_BOUNDS,
                    () -> targets.tryCollect(CIRCLE, tooFew, Filter.ALL.zMin(Float.NaN)));
        });
    }

    @Test
    public void aRowOfMinusOneSkipsNobody() {
        onBoth(crowd.entities(), targets -> assertArrayEquals(
                crowd.expected(row -> true), hits(targets, CIRCLE, Filter.ALL.skipRow(-1))));
        assertFails(IllegalArgumentException.class, "-2", () -> Filter.ALL.skipRow(-2));
    }

    @Test
    public void aFilterIsImmutableButSeesItsMaskChange() {
        long[] alreadyHit = new long[Masks.words(500)];
        Filter once = Filter.ALL.exclude(alreadyHit);
        once.anyOf(0);
        long[] mask = alreadyHit.clone();
        assertTrue(crowd.entities().overlap(CIRCLE, mask, once) > 0);
        Masks.union(alreadyHit, mask);
        assertEquals(0, crowd.entities().overlap(CIRCLE, mask, once));
    }

    @Test
    public void aRefusedQueryLeavesNoStaleHits() {
        onBoth(Entities.of(crowd.x, crowd.y), targets -> {
            long[] mask = {-1, -1};
            assertRefused(Status.MASK_TOO_SHORT, () -> targets.overlap(CIRCLE, mask));
            assertArrayEquals(new long[2], mask);

            int[] rows = new int[4];
            assertRefused(Status.MISSING_LAYERS,
                    () -> targets.collect(CIRCLE, rows, Filter.ALL.anyOf(1)));
            assertRefused(Status.MISSING_Z, () ->
                    targets.collect(CIRCLE, rows, Filter.ALL.zMin(0)));
            assertRefused(Status.INVALID_Z_BOUNDS,
                    () -> targets.collect(CIRCLE, rows, Filter.ALL.zMin(1).zMax(0)));
            assertRefused(Status.NOT_FINITE,
                    () -> targets.nearest(CIRCLE, Vec2.of(Float.NaN, 0), rows));
        });
    }

    @Test
    public void anOutputMayNotBeAnInput() {
        long[] mask = {5, 0, 0, 0, 0, 0, 0, 0};
        onBoth(crowd.entities(), targets -> assertRefused(Status.MASK_ALIASES_EXCLUDE,
                () -> targets.overlap(CIRCLE, mask, Filter.ALL.exclude(mask))));
        assertEquals(5, mask[0]);
        assertFails(IllegalArgumentException.class, "layers",
                () -> crowd.entities().collect(CIRCLE, crowd.layers));
    }

    @Test
    public void nullsThrow() {
        long[] mask = new long[8];
        int[] rows = new int[8];
        Class<NullPointerException> type = NullPointerException.class;
        onBoth(crowd.entities(), targets -> {
            assertThrows(type, () -> targets.overlap(null, mask));
            assertThrows(type, () -> targets.overlap(CIRCLE, null));
            assertThrows(type, () -> targets.overlap(CIRCLE, mask, null));
            assertThrows(type, () -> targets.collect(null, rows));
            assertThrows(type, () -> targets.collect(CIRCLE, null));
            assertThrows(type, () -> targets.collect(CIRCLE, rows, null));
            assertThrows(type, () -> targets.nearest(CIRCLE, null, rows));
            assertThrows(type, () -> targets.nearest(CIRCLE, Vec2.ZERO, null));
        });
        assertThrows(type, () -> Filter.ALL.exclude(null));
        assertThrows(type, () -> Entities.of(crowd.x, null));
        assertThrows(type, () -> Entities.of(Column.of(crowd.x), null));
        assertThrows(type, () -> crowd.entities().withRadius((Column<Float>) null));
        assertThrows(type, () -> crowd.entities().withLayers((int[]) null));
    }

    @Test
    public void findInvalidNamesTheFirstBadRow() {
        Entities entities = crowd.entities();
        assertTrue(entities.findInvalid().isEmpty());
        crowd.height[400] = -1;
        assertEquals(Status.BAD_ROW_HEIGHT, entities.findInvalid().orElseThrow().status());
        crowd.y[70] = Float.NaN;
        assertEquals(70, entities.findInvalid().orElseThrow().row());
        assertEquals(Status.BAD_ROW_POSITION, entities.findInvalid().orElseThrow().status());
    }

    @Test
    public void layersMayBeAddedTo() {
        float[] zeros = new float[3];
        Entities three = Entities.of(zeros, zeros).withLayers(new int[] {1, 2, 4});
        Shape all = Shape.circle(Vec2.ZERO, 1);
        Filter notFirst = Filter.ALL.noneOf(1);
        assertArrayEquals(new int[] {2}, Checks.hits(three, all, notFirst.alsoNoneOf(2)));
        Filter first = Filter.ALL.alsoAnyOf(1);
        assertArrayEquals(new int[] {0, 1}, Checks.hits(three, all, first.alsoAnyOf(2)));
    }

    @Test
    public void noConditionIsSetTwice() {
        Class<IllegalStateException> type = IllegalStateException.class;
        long[] mask = {};
        try (Walls walls = new Walls()) {
            Filter full =
                    Filter.ALL.anyOf(0).noneOf(0).zMin(0).zMax(0).exclude(mask).skipRow(-1).sight(
                            walls);
            assertFails(type, "alsoAnyOf", () -> full.anyOf(2));
            assertFails(type, "alsoNoneOf", () -> full.noneOf(2));
            assertFails(type, "alsoNoneOf", () -> Filter.ALL.alsoNoneOf(1).noneOf(2));
            assertFails(type, "Filter.ALL", () -> full.zMin(1));
            assertFails(type, "Filter.ALL", () -> full.zMax(1));
            assertFails(type, "Masks.union", () -> full.exclude(mask));
            assertFails(type, "mask for exclude", () -> full.skipRow(1));
            assertFails(type, "Filter.ALL", () -> full.sight(walls, Vec2.ZERO));
            assertFails(type, "Filter.ALL", () -> Filter.ALL.sight(walls, Vec2.ZERO).sight(walls));
        }
    }
}
