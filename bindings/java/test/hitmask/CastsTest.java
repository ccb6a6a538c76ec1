package hitmask;

import static hitmask.Checks.assertRefused;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.Test;

public class CastsTest {
    private static final List<Shape> SKILLS =
            List.of(Shape.circle(Vec2.ZERO, 6), Shape.frontRect(Vec2.ZERO, Vec2.UNIT_X, 20, 4));
    private static final float[] ZERO = {0};
    private static final Entities ONE = Entities.of(ZERO, ZERO);

    private static int[] sorted(int[] rows) {
        return Arrays.stream(rows).sorted().toArray();
    }

    @Test
    public void everyColumnMayBeAnArray() {
        int[] one = {1};
        Casts casts = Casts.of(SKILLS, ZERO, ZERO).withFacing(new float[] {1}, ZERO).withSkill(one)
                .withAnyOf(one).withNoneOf(new int[] {2}).withSkipRow(one);
        Entities entities = ONE.withRadius(ZERO).withZ(ZERO).withHeight(ZERO).withLayers(one)
                .withTravel(ZERO, ZERO);
        try (HitLists lists = new HitLists()) {
            assertEquals(1, entities.collectAll(casts, lists, Filter.ALL.exclude(new long[1])));
        }
    }

    @Test
    public void aBadCastDoesNotThrow() {
        Casts casts = Casts.of(SKILLS, new float[] {0, 0, Float.NaN, 0, 0}, new float[5])
                .withSkill(new int[] {2, -1, 0, 1, 0})
                .withFacing(new float[] {1, 1, 1, 0, 1}, new float[5]);
        try (HitLists lists = new HitLists()) {
            assertEquals(1, ONE.collectAll(casts, lists));
            assertArrayEquals(new Status[] {Status.NO_SUCH_SKILL, Status.NO_SUCH_SKILL,
                Status.NOT_FINITE, Status.ZERO_FACING, Status.OK},
                    IntStream.range(0, 5).mapToObj(lists::status).toArray());
            assertEquals(0, lists.row(4, 0));
            assertThrows(IndexOutOfBoundsException.class, () -> lists.row(3, 0));
            assertThrows(IndexOutOfBoundsException.class, () -> lists.count(5));
            assertEquals(0, ONE.collectAll(Casts.of(List.of(), ZERO, ZERO), lists));
            assertEquals(Status.NO_SUCH_SKILL, lists.status(0));
        }
    }

    @Test
    public void aBadCallThrowsAndEmptiesTheLists() {
        Casts casts = Casts.of(SKILLS, ZERO, ZERO).withSkill(Column.uniform(0));
        HitLists lists = new HitLists();
        ONE.collectAll(casts, lists);
        assertRefused(Status.COLUMN_LENGTH_MISMATCH, () -> ONE.collectAll(casts, 2, lists));
        assertEquals(0, lists.size());
        assertRefused(Status.COLUMN_LENGTH_MISMATCH, () -> ONE.collectAll(casts, -1, lists));
        assertRefused(Status.COLUMN_LENGTH_MISMATCH, () -> casts.withSkill(new int[2]));
        assertRefused(Status.MISSING_LAYERS,
                () -> ONE.collectAll(casts.withAnyOf(new int[1]), lists));
        assertEquals(0, ONE.collectAll(casts, 0, lists));

        ONE.collectAll(casts, lists);
        lists.close();
        assertThrows(IllegalStateException.class, () -> ONE.collectAll(casts, lists));
        assertThrows(IllegalStateException.class, () -> lists.row(0, 0));
    }

    @Test
    public void anOrderHoldsEachCastOnce() {
        Crowd crowd = new Crowd(5000);
        Casts casts = Casts.of(SKILLS, crowd.x, crowd.y);
        int[] order = new int[4000];
        try (Index index = Checks.indexOf(crowd.entities())) {
            index.castOrder(casts, 4000, order);
            assertArrayEquals(IntStream.range(0, 4000).toArray(), sorted(order));
            assertFalse(Arrays.equals(order, sorted(order)));
            assertRefused(Status.BUFFER_TOO_SHORT, () -> index.castOrder(casts, 4001, order));
        }
    }
}
