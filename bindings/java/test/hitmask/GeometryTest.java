package hitmask;

import static hitmask.Angle.degrees;
import static hitmask.Angle.radians;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;

import org.junit.Test;

public class GeometryTest {
    private static final Vec2 A = Vec2.of(1, 2);

    @Test
    public void aHeadingMayBeSignedOrNot() {
        assertEquals(Vec2.of(0, -1), Heading16.direction((short) 49_152));
        assertEquals(Vec2.of(0, -1), Heading16.direction((char) 49_152));
    }

    @Test
    public void valuesCompareByValue() {
        assertEquals(Vec2.ZERO, Vec2.of(-0f, 0));
        assertEquals(Vec2.ZERO.hashCode(), Vec2.of(-0f, 0).hashCode());
        assertNotEquals(A, Vec2.of(1, 3));
        assertNotEquals(degrees(1), radians(1));
        assertEquals(Shape.circle(A, 1).boundingBox(), Shape.circle(A, 1).boundingBox());
        assertNotEquals(Shape.circle(A, 1).boundingBox(), Shape.circle(A, 2).boundingBox());
    }
}
