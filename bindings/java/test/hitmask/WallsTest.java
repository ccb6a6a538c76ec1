package hitmask;

import static hitmask.Checks.assertRefused;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.junit.Test;
import org.junit.function.ThrowingRunnable;

public class WallsTest {
    private static final List<Segment> LEVEL = List.of(
            Segment.of(Vec2.of(-9, 9), Vec2.of(9, 9)), Segment.of(Vec2.of(4, -1), Vec2.of(4, 1)));
    private static final float[] X = {2, 6};
    private static final float[] Y = {0, 0};
    private static final Entities PAIR = Entities.of(X, Y);
    private static final Vec2 END = Vec2.of(8, 0);
    private static final Shape EVERYWHERE = Shape.circle(Vec2.ZERO, 100);

    private final Impacts first = new Impacts(1);

    @Test
    public void aDoorOpensAndShuts() {
        try (Walls walls = new Walls(LEVEL)) {
            assertTrue(walls.size() == 2 && walls.memoryBytes() > 0);
            assertTrue(walls.blocked(Vec2.ZERO, END));
            assertEquals(1, walls.sweep(Vec2.ZERO, END, 0, first));
            assertEquals(List.of(1, 0.5f, Vec2.of(-1, 0)),
                    List.of(first.row(0), first.time(0), first.normal(0)));
            walls.setOpen(1, true);
            assertTrue(walls.isOpen(1) && !walls.isOpen(0) && !walls.blocked(Vec2.ZERO, END));
            assertRefused(Status.NO_SUCH_WALL, () -> walls.setOpen(-1, true));
            assertRefused(Status.NEGATIVE_SIZE, () -> walls.sweep(Vec2.ZERO, END, -1, first));
            assertThrows(IndexOutOfBoundsException.class, () -> first.row(0));
        }
    }

    @Test
    public void anyFailedRebuildLeavesThemNotBuilt() {
        Status status = Status.WALLS_NOT_BUILT;
        Casts casts = Casts.of(List.of(EVERYWHERE), X, Y);
        // The walls' last origin is another, which must not hide that they are not built.
        Entities far = Entities.of(Column.converted(Column.of(new int[2]), 1000), Column.of(Y));
        try (Walls walls = new Walls(); HitLists lists = new HitLists()) {
            for (ThrowingRunnable rebuild : List.<ThrowingRunnable>of(
                    () -> walls.rebuild(null),
                    () -> walls.rebuild(Arrays.asList(LEVEL.get(0), null)),
                    () -> walls.rebuild(null, 0, 0),
                    () -> walls.rebuild(new double[3], 0, 0),
                    () -> walls.rebuild(new double[4], Double.NaN, 0),
                    () -> walls.rebuild(new double[4], 1e10, 0))) {
                walls.rebuild(LEVEL);
                assertEquals(2, walls.size());
                assertThrows(RuntimeException.class, rebuild);
                assertEquals(0, walls.size());
                assertRefused(status, () -> walls.blocked(Vec2.ZERO, END));
                assertRefused(status, () -> walls.sweep(Vec2.ZERO, END, 0, first));
                assertRefused(status, () -> walls.setOpen(0, true));
                Checks.onBoth(far, targets -> {
                    Filter inSight = Filter.ALL.sight(walls, Vec2.ZERO);
                    assertRefused(status, () -> Checks.hits(targets, EVERYWHERE, inSight));
                    assertRefused(status, () -> targets.collectAll(casts, lists, inSight));
                });
            }
        }
    }

    @Test(timeout = 60_000)
    public void wallsThatAreNotThereThrow() {
        Walls walls = new Walls();
        Filter inSight = Filter.ALL.sight(walls, END);
        assertRefused(Status.WALLS_NOT_BUILT, () -> Checks.hits(PAIR, EVERYWHERE, inSight));
        Index closed = new Index();
        closed.close();
        assertThrows(IllegalStateException.class, () -> closed.sweep(END, END, 0, first, inSight));
        walls.rebuild(LEVEL); // It would wait for ever if either had kept its hold on the walls.

        List<Segment> bad = List.of(LEVEL.get(0), Segment.of(END, Vec2.of(Float.NaN, 0)));
        assertEquals(1, Walls.findInvalid(bad).orElseThrow().row());
        assertFalse(Walls.findInvalid(LEVEL).isPresent());
        assertRefused(Status.NOT_FINITE, () -> walls.rebuild(bad));
        assertRefused(Status.WALLS_NOT_BUILT, () -> walls.blocked(Vec2.ZERO, END));

        walls.close();
        assertThrows(IllegalStateException.class, () -> Checks.hits(PAIR, EVERYWHERE, inSight));
        assertThrows(IllegalStateException.class, () -> walls.sweep(Vec2.ZERO, END, 0, first));
    }
}
