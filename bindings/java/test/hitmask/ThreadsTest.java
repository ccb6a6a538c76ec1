package hitmask;

import static hitmask.Crowd.CIRCLE;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.Test;

public class ThreadsTest {
    /** Runs {@code work} while three other threads repeat {@code step}. */
    private static void race(Runnable step, Runnable work) throws Exception {
        AtomicBoolean done = new AtomicBoolean();
        CountDownLatch started = new CountDownLatch(3);
        List<FutureTask<Void>> others = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            others.add(new FutureTask<>(() -> {
                started.countDown();
                do step.run(); while (!done.get());
            }, null));
            new Thread(others.get(i)).start();
        }
        try {
            started.await();
            work.run();
        } finally {
            done.set(true);
        }
        for (FutureTask<Void> other : others) other.get();
    }

    @Test
    public void aQuerySeesOneWholeSnapshot() throws Exception {
        Crowd small = new Crowd(100);
        Crowd large = new Crowd(20_000);
        List<Integer> totals =
                List.of(small.expected(row -> true).length, large.expected(row -> true).length);
        try (Index index = Checks.indexOf(small.entities())) {
            int[] none = {};
            race(() -> assertTrue(totals.contains(index.tryCollect(CIRCLE, none).total())), () -> {
                for (int i = 0; i < 100; i++) {
                    index.rebuild((i % 2 == 0 ? large : small).entities());
                }
            });
        }
    }

    @Test
    public void closeWaitsForQueries() throws Exception {
        Crowd crowd = new Crowd(100_000);
        int total = crowd.expected(row -> true).length;
        for (int i = 0; i < 20; i++) {
            Index index = Checks.indexOf(crowd.entities());
            race(() -> {
                try {
                    assertEquals(total, index.nearest(CIRCLE, Vec2.ZERO, new int[64]).total());
                } catch (IllegalStateException closed) {
                    assertEquals("the index is closed", closed.getMessage());
                }
            }, index::close);
            assertThrows(IllegalStateException.class, index::size);
        }
    }

    @Test(timeout = 60_000)
    public void twoSetsOfWallsInEitherOrderDoNotDeadlock() throws Exception {
        Crowd crowd = new Crowd(20);
        Shots shots = Shots.of(crowd.x, crowd.y, crowd.y, crowd.x);
        Walls[] walls = {new Walls(new double[4], 0, 0), new Walls(new double[4], 0, 0)};
        Runnable step = () -> {
            int draw = ThreadLocalRandom.current().nextInt(8);
            try (ImpactLists lists = new ImpactLists()) {
                if (draw >= 4) walls[draw % 2].setOpen(0, true);
                else crowd.entities().sweepAll(shots.withWalls(walls[draw % 2]), lists,
                        Filter.ALL.sight(walls[draw / 2]));
            }
        };
        race(step, () -> IntStream.range(0, 20_000).forEach(i -> step.run()));
        assertTrue(walls[0].isOpen(0) && walls[1].isOpen(0));
    }

    @Test
    public void theCollectorMayRunDuringQueries() throws Exception {
        Crowd crowd = new Crowd(5000);
        int total = crowd.expected(row -> true).length;
        race(() -> {
            Entities moved = crowd.entities().withRadius(crowd.radius.clone());
            assertEquals(total, moved.overlap(CIRCLE, new long[100]));
            assertEquals(total, Checks.indexOf(moved).overlap(CIRCLE, new long[100]));
        }, () -> {
            for (int i = 0; i < 10; i++) System.gc();
        });
    }

    // A caller's mistake. The distances change under the sort, which must keep to its buffer.
    @Test
    public void entitiesThatMoveDuringNearestAreHarmless() throws Exception {
        float[] x = new float[64];
        Entities entities = Entities.of(x, new float[x.length]);
        Shape everywhere = Shape.circle(Vec2.ZERO, 2);
        int[] rows = new int[x.length];
        int[] everyRow = IntStream.range(0, x.length).toArray();
        race(() -> {
            for (int row : everyRow) x[row] = ThreadLocalRandom.current().nextFloat();
        }, () -> {
            for (int i = 0; i < 50_000; i++) {
                entities.nearest(everywhere, Vec2.ZERO, rows);
                Arrays.sort(rows);
                assertArrayEquals(everyRow, rows);
            }
        });
    }

    // A caller's mistake. It may spoil the rows, but nothing may follow them into native memory.
    @Test
    public void aRowArraySharedByMistakeIsHarmless() throws Exception {
        Crowd crowd = new Crowd(5000);
        int total = crowd.expected(row -> true).length;
        int[] rows = new int[1000];
        try (Index index = Checks.indexOf(crowd.entities())) {
            race(() -> Arrays.fill(rows, Integer.MAX_VALUE), () -> {
                for (int i = 0; i < 200; i++) {
                    Targets targets = i % 2 == 0 ? index : crowd.entities();
                    assertEquals(total, targets.nearest(CIRCLE, Vec2.ZERO, rows).total());
                }
            });
        }
    }

    // A caller's mistake. A tree whose records did not fit their cells would lead a search astray.
    @Test(timeout = 120_000)
    public void entitiesThatMoveDuringABuildAreHarmless() throws Exception {
        Crowd crowd = new Crowd(3000);
        Entities entities = crowd.entities();
        Casts casts = Casts.of(List.of(Shape.circle(Vec2.ZERO, 1)), crowd.x, crowd.y);
        float[] odd = {Float.NaN, 1e4f, -1e4f};
        int[] rows = new int[3000];
        try (Index index = new Index(); HitLists lists = new HitLists()) {
            race(() -> {
                int draw = ThreadLocalRandom.current().nextInt(80);
                int row = ThreadLocalRandom.current().nextInt(3000);
                crowd.x[row] = draw < 20 ? odd[draw % 3] : draw;
            }, () -> {
                for (int i = 0; i < 300; i++) {
                    entities.collectAll(casts, 600, lists);
                    index.rebuild(entities);
                    index.castOrder(casts, 3000, rows);
                    assertEquals(50, index.nearest(Vec2.ZERO, new int[50]).count());
                }
            });
        }
    }
}
