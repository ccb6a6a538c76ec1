package hitmask;

import static hitmask.Crowd.CIRCLE;
import static org.junit.Assert.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.Test;

public class GarbageTest {
    private static final int CALLS = 1000;

    @SuppressWarnings("deprecation") // threadId() came with Java 19.
    private static void assertBytesPerCall(int most, Runnable call) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long thread = Thread.currentThread().getId();
        call.run();
        long before = threads.getThreadAllocatedBytes(thread);
        for (int i = 0; i < CALLS; i++) call.run();
        long each = (threads.getThreadAllocatedBytes(thread) - before) / CALLS;
        assertTrue(each + " bytes a call", before > 0 && each <= most);
    }

    // Too few calls for the JIT to remove anything.
    @Test
    public void aTickMakesNothingButResults() {
        Crowd crowd = new Crowd(100);
        Column<Float> converted = Column.converted(Column.of(new double[100]), 0);
        Entities entities = Entities.of(converted, Column.of(crowd.y)).withLayers(crowd.layers);
        Filter filter = Filter.ALL.anyOf(3).exclude(new long[1]);
        long[] mask = new long[2];
        int[] rows = new int[100];
        int[] tooFew = {};
        Column<Long> ids = Column.of(new long[100]);
        Casts casts = Casts.of(List.of(CIRCLE), new float[20], new float[20]);
        Impacts impacts = new Impacts(4);
        Shots shots = Shots.of(crowd.x, crowd.y, crowd.y, crowd.x).withRadius(1);
        float[] push = new float[200];
        Column<Long> zoneIds = Column.of(LongStream.range(0, 20).toArray());
        try (Index index = new Index(); ZoneTracker zone = new ZoneTracker();
                HitLists lists = new HitLists(); ImpactLists shotLists = new ImpactLists();
                PairList pairs = new PairList(); ZoneSet zones = new ZoneSet();
                Walls walls = new Walls(List.of(Segment.of(Vec2.UNIT_X, Vec2.UNIT_Y)))) {
            Filter inSight = filter.sight(walls, Vec2.ZERO);
            assertBytesPerCall(0, () -> walls.sweep(Vec2.ZERO, Vec2.UNIT_X, 1, impacts));
            assertBytesPerCall(0, () -> index.rebuild(entities));
            for (Targets targets : new Targets[] {entities, index}) {
                assertBytesPerCall(0, () -> targets.overlap(CIRCLE, mask, filter));
                assertBytesPerCall(0, () -> targets.collectAll(casts, 10, lists, inSight));
                assertBytesPerCall(0, () -> zones.update(lists, zoneIds, ids));
                assertBytesPerCall(0, () -> targets.sweepAll(shots, 10, shotLists, inSight));
                assertBytesPerCall(0, () -> targets.collectPairs(pairs));
                assertBytesPerCall(0, () -> entities.pushApart(pairs, push));
                assertBytesPerCall(0, () -> lists.status(9));
                assertBytesPerCall(0,
                        () -> targets.sweep(Vec2.ZERO, Vec2.UNIT_X, 9, impacts, inSight));
                assertBytesPerCall(24, () -> targets.collect(CIRCLE, rows, filter));
                assertBytesPerCall(24, () -> targets.tryCollect(CIRCLE, tooFew, filter));
                assertBytesPerCall(24, () -> targets.nearest(CIRCLE, Vec2.ZERO, rows, filter));
            }
            assertBytesPerCall(0, () -> zone.update(rows, 10, ids));
        }
    }
}
