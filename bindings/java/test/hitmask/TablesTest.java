package hitmask;

import static hitmask.Checks.assertRefused;
import static hitmask.Checks.hits;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;

public class TablesTest {
    private static final Shape NEAR = Shape.circle(Vec2.ZERO, 1.2f);
    private static final double[] X = {1e12 + 0.75, 1e12 + 1.25, 1e12 - 0.5};
    private static final int[] Y = {Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE + 1};

    private static Entities farOut(Column<Double> x) {
        return Entities.of(Column.converted(x, 1e12), Column.converted(Column.of(Y), Y[0]));
    }

    @Test
    public void convertedColumnsKeepTheirPrecision() {
        ByteBuffer bytes = Checks.direct(24);
        bytes.asDoubleBuffer().put(X);
        for (Column<Double> x : List.of(
                Column.of(X), Column.of(bytes.asDoubleBuffer()), Column.doubles(bytes, 0, 8))) {
            assertArrayEquals(new int[] {0, 2}, hits(farOut(x), NEAR, Filter.ALL));
        }
        Entities large = farOut(Column.of(X)).withRadius(Column.converted(Column.uniform(3), 2));
        assertArrayEquals(new int[] {0, 1, 2}, hits(large, NEAR, Filter.ALL));
        large = large.withRadius(Column.converted(Column.doubles(bytes, 0, 8), 1e12));
        assertArrayEquals(new int[] {0, 1}, hits(large, NEAR, Filter.ALL));
    }

    @Test
    @SuppressWarnings("unchecked")
    public void badConversionsAreRefused() {
        Column<?> floats = Column.of(new float[3]);
        assertThrows(ClassCastException.class,
                () -> Column.converted((Column<Double>) floats, 0.0));
        assertRefused(Status.NOT_FINITE, () -> Column.converted(Column.of(X), Double.NaN));
        Checks.assertFails(IllegalArgumentException.class, "the y column",
                () -> farOut(Column.of(X)).collect(NEAR, Y));
    }

    // More arrays than a native call has room for local references.
    @Test
    public void manyTablesOfAnyLayoutAreJoined() {
        List<Entities> tables = new ArrayList<>();
        for (int i = 0; i < 30_000; i++) {
            float[] far = new float[i % 2];
            Arrays.fill(far, 50);
            tables.add(Entities.of(far, far).withRadius(Column.uniform(1f)).withZ(far));
        }
        tables.add(farOut(Column.of(X)));
        try (Index index = new Index()) {
            index.rebuildTables(tables);
            assertArrayEquals(new int[] {15_000, 15_002}, hits(index, NEAR, Filter.ALL));
            assertEquals(List.of(1, 30_000, 2),
                    List.of(index.tableOf(0), index.tableOf(15_002), index.rowInTable(15_002)));
            assertRefused(Status.ROW_OUT_OF_RANGE, () -> index.tableOf(15_003));
            assertRefused(Status.ROW_OUT_OF_RANGE, () -> index.rowInTable(-1));
            index.rebuildTables(List.of());
            assertEquals(0, index.size());
        }
    }
}
