package hitmask;

import static hitmask.Angle.degrees;
import static hitmask.Checks.assertFails;
import static hitmask.Checks.assertRefused;
import static hitmask.Vec2.UNIT_X;
import static hitmask.Vec2.ZERO;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.Test;

public class ShapeTest {
    private static final Vec2 UP = Vec2.of(0, 2);

    private static Vec2 at(float x, float y) {
        return Vec2.of(x, y);
    }

    @Test
    public void badArgumentsNameTheirCause() {
        assertFails(HitmaskException.class, "negative", () -> Shape.circle(ZERO, -1));
        assertThrows(NullPointerException.class, () -> Shape.circle(null, 1));
        assertThrows(NullPointerException.class, () -> Shape.sector(ZERO, UP, null, 1));
        assertThrows(NullPointerException.class, () -> Shape.polygon((Vec2[]) null));
        assertThrows(NullPointerException.class, () -> Shape.polygon(ZERO, null, UP));
    }

    @Test
    public void maxVerticesIsTheLimit() {
        Vec2[] points = new Vec2[Shape.MAX_VERTICES + 1];
        Arrays.setAll(points, i -> at(i, i * i));
        assertRefused(Status.TOO_MANY_VERTICES, () -> Shape.polygon(points));
        assertTrue(Shape.polygon(Arrays.copyOf(points, Shape.MAX_VERTICES)).touches(at(2, 10)));
    }

    @Test
    public void outlinesAreClosedLinesOnTheEdge() {
        List<List<Vec2>> rect = Shape.rect(ZERO, UNIT_X, 4, 2).outline();
        assertEquals(1, rect.size());
        assertEquals(Set.of(at(2, 1), at(-2, 1), at(2, -1), at(-2, -1)), Set.copyOf(rect.get(0)));

        for (int segments : new int[] {4, 64, 65_536}) {
            List<List<Vec2>> ring = Shape.ring(ZERO, 2, 5).outline(segments);
            assertEquals(2, ring.size());
            double radii = 0;
            for (List<Vec2> line : ring) {
                assertEquals(segments + 1, line.size());
                assertEquals(line.get(0), line.get(segments));
                double radius = Math.hypot(line.get(0).x(), line.get(0).y());
                for (Vec2 point : line) {
                    assertEquals(radius, Math.hypot(point.x(), point.y()), 1e-5);
                }
                radii += radius;
            }
            assertEquals(7, radii, 1e-5);
        }
        for (int segments : new int[] {Integer.MIN_VALUE, -1, 3, 65_537, Integer.MAX_VALUE}) {
            assertRefused(Status.SEGMENTS_OUT_OF_RANGE, () -> Crowd.CIRCLE.outline(segments));
        }
    }

    @Test
    public void aLargePolygonKeepsItsVerticesAlive() throws InterruptedException {
        Shape moved = Shape.largePolygon(round(1024)).placed(Vec2.of(10, 0), Vec2.UNIT_Y);
        Casts casts =
                Casts.of(List.of(Shape.largePolygon(round(1024))), new float[1], new float[1]);
        System.gc();
        Thread.sleep(50); // For a cleaner to free what it wrongly could.
        for (int i = 0; i < 20; i++) Checks.direct(8192);

        assertEquals(List.of(true, false),
                List.of(moved.touches(Vec2.of(10.9f, 0)), moved.touches(Vec2.of(11.1f, 0))));
        assertEquals(1025, moved.outline(4).get(0).size());
        try (HitLists lists = new HitLists()) {
            assertEquals(1, Entities.of(new float[] {0.9f}, new float[1]).collectAll(casts, lists));
        }
        Checks.assertRefused(Status.TOO_MANY_VERTICES, () -> Shape.largePolygon(round(1025)));
        Checks.assertRefused(Status.TOO_MANY_VERTICES, () -> Shape.polygon(round(5000)));
        Checks.assertRefused(Status.TOO_FEW_VERTICES, Shape::largePolygon);
    }

    private static Vec2[] round(int count) {
        Vec2[] vertices = new Vec2[count];
        for (int i = 0; i < count; i++) vertices[i] = Angle.degrees(360f * i / count).direction();
        return vertices;
    }
}
