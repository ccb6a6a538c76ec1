package hitmask;

import static org.junit.Assert.assertArrayEquals;

import java.util.Arrays;
import java.util.List;
import org.junit.Test;

/** Runs code that the playground shows. Its own tests check that it still shows this. */
public class PlaygroundTest {
    private final int[] rows = new int[4];
    private Entities entities =
            Entities.of(new float[] {13, 17, 16, 5}, new float[] {10, 10, 13, 10}).withRadius(0.5f);

    @Test
    public void aSectorAmongWalls() {
        Shape shape = Shape.sector(Vec2.of(10, 10), Vec2.of(1, 0), Angle.degrees(90), 8.5f);
        Walls walls = new Walls(List.of(Segment.of(Vec2.of(15, 9), Vec2.of(15, 11)),
                Segment.of(Vec2.of(1, 1), Vec2.of(2, 2.5f))));
        Result hits = entities.collect(shape, rows, Filter.ALL.sight(walls, Vec2.of(10, 10)));
        walls.close();
        assertArrayEquals(new int[] {0, 2}, Arrays.copyOf(rows, hits.count()));
    }

    @Test
    public void aHull() {
        Vec2[] corners = {Vec2.of(15.5f, 10), Vec2.of(4.5f, 10)};
        Shape shape = Shape.convexHull(corners);
        Result hits = entities.collect(shape, rows);
        assertArrayEquals(new int[] {0, 3}, Arrays.copyOf(rows, hits.count()));
    }

    @Test
    public void aConeOverLowCover() {
        entities = Entities.of(new float[] {12, 16, 17, 5}, new float[4])
                .withZ(new float[] {1, 0, 2, 1}).withHeight(1);
        Shape shape = Shape.cone(Vec3.of(10, 0, 2), Vec3.of(1, 0, 0), Angle.degrees(60), 9);
        Walls walls = new Walls(List.of(Segment.of(Vec2.of(14, -5), Vec2.of(14, 5))));
        walls.setHeight(0, 0, 1.5f);
        Result hits =
                entities.collect(shape, rows, Filter.ALL.sight(walls, Vec2.of(10, 0)).sightZ(2));
        walls.close();
        assertArrayEquals(new int[] {0, 2}, Arrays.copyOf(rows, hits.count()));
    }
}
