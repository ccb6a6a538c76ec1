package hitmask;

import static hitmask.Checks.assertRefused;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.List;
import org.junit.Test;

/** What the conformance file cannot say of shots, pairs and zones. */
public class TickTest {
    private static final float[] X = {2, 3, 9};
    private static final Entities DISCS = Entities.of(X, new float[3]).withRadius(1);
    private static final Shots RAYS =
            Shots.of(new float[2], new float[2], new float[] {10, 10}, new float[2]);

    private final Walls walls = new Walls(new double[] {5, -1, 5, 1}, 0, 0);
    private final ImpactLists impacts = new ImpactLists();
    private final PairList pairs = new PairList();

    @Test
    public void aCallThatThrowsLeavesNothingOfTheLastOne() {
        Shots shots = RAYS.withWalls(walls);
        assertEquals(2, DISCS.sweepAll(shots, 1, impacts, Filter.ALL.sight(walls)));
        assertTrue(impacts.isBlocked(0) && DISCS.collectPairs(pairs) == 1);
        assertThrows(IndexOutOfBoundsException.class, () -> impacts.stop(1));
        assertThrows(IndexOutOfBoundsException.class, () -> impacts.time(0, 2));
        assertThrows(IndexOutOfBoundsException.class, () -> pairs.b(1));
        assertRefused(Status.BUFFER_TOO_SHORT, () -> DISCS.pushApart(pairs, new float[5]));
        Checks.assertFails(IllegalArgumentException.class, "x column", () ->
                DISCS.pushApart(pairs, X));
        assertRefused(Status.COLUMN_LENGTH_MISMATCH, () -> DISCS.sweepAll(shots, 3, impacts));

        walls.close();
        assertThrows(IllegalStateException.class, () -> DISCS.sweepAll(shots, impacts));
        assertThrows(NullPointerException.class, () -> DISCS.collectPairs(pairs, 0, null));
        float[] push = {1, 1, 1, 1, 1, 1};
        DISCS.pushApart(pairs, push);
        assertArrayEquals(new float[6], push, 0);
        assertEquals(0, impacts.size() + pairs.size());
    }

    @Test
    public void shotsNeedTheOriginOfTheirWalls() {
        Column<Float> zero = Column.of(new float[1]);
        Shots far = Shots.of(Column.converted(Column.of(new int[] {7}), 7), zero, zero, zero);
        assertRefused(Status.ORIGIN_MISMATCH, () -> DISCS.sweepAll(far.withWalls(walls), impacts));
    }

    @Test
    public void zonesMayHaveIdsToSpare() {
        Casts auras = Casts.of(List.of(Shape.circle(Vec2.ZERO, 1.5f)), new float[2], new float[2]);
        long[] ids = {0, -7, 0, 8, 0, 9};
        try (HitLists lists = new HitLists(); ZoneSet zones = new ZoneSet()) {
            DISCS.collectAll(auras, 1, lists);
            zones.update(lists, Column.of(new long[] {5, 5}), Column.strided(ids, 1, 2));
            assertRefused(Status.COLUMN_LENGTH_MISMATCH, () ->
                    zones.update(lists, new long[0], ids));
            assertThrows(NullPointerException.class, () -> zones.update(lists, ids, null));
            assertEquals(List.of(5L, -7L), List.of(zones.entered().zone(0), zones.entered().id(0)));
            assertThrows(IndexOutOfBoundsException.class, () -> zones.left().id(0));

            assertRefused(Status.INVALID_Z_BOUNDS, () ->
                    DISCS.collectAll(auras, 1, lists, Filter.ALL.zMin(1).zMax(0)));
            assertRefused(Status.COLUMN_LENGTH_MISMATCH, () -> zones.update(lists, ids, ids));
            DISCS.collectAll(auras, 0, lists);
            zones.update(lists, ids, ids);
            assertEquals(-7L, zones.left().id(0));
        }
    }
}
