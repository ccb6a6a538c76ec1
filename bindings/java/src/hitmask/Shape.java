package hitmask;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * An area of effect. A shape is immutable, lives on the Java heap and needs no closing.
 *
 * <p>Every size is the whole size: a width is side to side, an opening is edge to edge. Zero sizes
 * give a segment or a point. Coordinates and sizes may reach 1e9, and a facing may have any length
 * but zero. Otherwise a factory throws {@link HitmaskException}, so every shape is valid.
 */
public final class Shape {
    /** The most points that {@link #polygon} and {@link #convexHull} take. */
    public static final int MAX_VERTICES = C.MAX_VERTICES;
    /** The most vertices that {@link #largePolygon} takes. */
    public static final int MAX_LARGE_VERTICES = C.MAX_VIEW_VERTICES;

    private static final int DEFAULT_SEGMENTS = 64;

    final byte[] bytes;
    /** Those of a large polygon, which its bytes point to. */
    final ByteBuffer vertices;

    private Shape(byte[] bytes, ByteBuffer vertices) {
        this.bytes = bytes;
        this.vertices = vertices;
    }

    /** The convex hull of 1 to 16 points in any order. */
    public static Shape convexHull(Vec2... points) {
        try (Call call = Call.open()) {
            return new Shape(C.convexHull(call, call.input(flatten(points), 0), points.length),
                    null);
        }
    }

    /**
     * A polygon of 3 to 16 vertices, convex or not, in either winding. It may not cross or touch
     * itself, but a vertex may repeat the one before it, and the last may repeat the first.
     */
    public static Shape polygon(Vec2... vertices) {
        try (Call call = Call.open()) {
            return new Shape(C.polygon(call, call.input(flatten(vertices), 0), vertices.length),
                    null);
        }
    }

    /**
     * A {@link #polygon} of 3 to 1,024 vertices, which are copied. Its check is quadratic in them,
     * so make it once.
     */
    public static Shape largePolygon(Vec2... vertices) {
        if (vertices.length > MAX_LARGE_VERTICES) Status.check(Status.TOO_MANY_VERTICES.code());
        ByteBuffer copy = ByteBuffer.allocateDirect(2 * Float.BYTES * vertices.length);
        copy.order(ByteOrder.nativeOrder()).asFloatBuffer().put(flatten(vertices));
        try (Call call = Call.open()) {
            return new Shape(C.polygonView(call, Shim.addressOf(copy), vertices.length), copy);
        }
    }

    /**
     * This shape, authored at (0, 0) facing +x, turned and moved for one cast. A shape that is
     * round about (0, 0), such as a circle or ring there, takes a zero facing.
     */
    public Shape placed(Vec2 origin, Vec2 facing) {
        return new Shape(C.placed(this, origin, facing), vertices);
    }

    /** Likewise. A volume turns and then pitches; a flat shape takes the ground part of both. */
    public Shape placed(Vec3 origin, Vec3 facing) {
        return new Shape(C.placed3(this, origin, facing), vertices);
    }

    /** This shape, made so many times as large about (0, 0). */
    public Shape scaled(float factor) {
        return new Shape(C.scaled(this, factor), vertices);
    }

    /** Whether a point is hit. */
    public boolean touches(Vec2 point) {
        return touches(point, 0);
    }

    /** Whether one entity is hit, as in a query. Of a volume, it tests the footprint. */
    public boolean touches(Vec2 center, float radius) {
        return C.touches(this, center, radius) != 0;
    }

    /** Likewise for an upright capsule. A flat shape ignores its z and height. */
    public boolean touches(Vec3 feet, float radius, float height) {
        return C.touches3(this, feet, radius, height) != 0;
    }

    /** Whether two shapes share a point, for the few targets that are not discs. */
    public boolean intersects(Shape other) {
        return C.intersects(this, Objects.requireNonNull(other)) != 0;
    }

    /** A box that holds every point that the shape hits. It is padded by the accuracy band. */
    public Box boundingBox() {
        return C.boundingBox(this);
    }

    /** {@link #outline(int)} with 64 segments. */
    public List<List<Vec2>> outline() {
        return outline(DEFAULT_SEGMENTS);
    }

    /**
     * The edge, for debug drawing: two closed lines for a ring with a hole, and otherwise one. The
     * last point of each repeats its first.
     *
     * @param segments how many straight segments draw a full circle: 4 to 65,536
     */
    public List<List<Vec2>> outline(int segments) {
        try (Call call = Call.open()) {
            long capacity = Math.max(C.outlineCapacity(call, segments), MAX_LARGE_VERTICES + 1);
            float[] xy = new float[2 * (int) capacity];
            long lines = C.outline(call, this, call.output(xy), capacity, segments);
            Status.check(call.getInt(lines + C.LINES_STATUS));
            int first = call.getInt(lines + C.LINES_SIZES);
            Vec2[] points = new Vec2[first + call.getInt(lines + C.LINES_SIZES + Integer.BYTES)];
            Arrays.setAll(points, i -> Vec2.of(xy[2 * i], xy[2 * i + 1]));
            List<Vec2> all = List.of(points);
            if (first == all.size()) return List.of(all);
            return List.of(all.subList(0, first), all.subList(first, all.size()));
        }
    }

    private static float[] flatten(Vec2[] points) {
        float[] xy = new float[2 * points.length];
        for (int i = 0; i < points.length; i++) {
            xy[2 * i] = points[i].x;
            xy[2 * i + 1] = points[i].y;
        }
        return xy;
    }

    // Generated from here on, by bindings/generator.
    /** A disc. */
    public static Shape circle(Vec2 center, float radius) {
        return new Shape(C.circle(center, radius), null);
    }

    /** A rectangle about {@code center}, with {@code length} along {@code facing}. */
    public static Shape rect(Vec2 center, Vec2 facing, float length, float width) {
        return new Shape(C.rect(center, facing, length, width), null);
    }

    /**
     * A rectangle whose rear edge is centered on {@code origin}, with {@code length} along
     * {@code facing}.
     */
    public static Shape frontRect(Vec2 origin, Vec2 facing, float length, float width) {
        return new Shape(C.frontRect(origin, facing, length, width), null);
    }

    /** A fan centered on {@code facing}, with an opening of 0 to 360 degrees. */
    public static Shape sector(Vec2 apex, Vec2 facing, Angle opening, float range) {
        return new Shape(C.sector(apex, facing, opening, range), null);
    }

    /** A donut between two radii. */
    public static Shape ring(Vec2 center, float inner, float outer) {
        return new Shape(C.ring(center, inner, outer), null);
    }

    /** A slice of a donut, centered on {@code facing}. */
    public static Shape ringSector(Vec2 apex, Vec2 facing, Angle opening, float inner, float outer) {
        return new Shape(C.ringSector(apex, facing, opening, inner, outer), null);
    }

    /** A rectangle about {@code center} and its quarter turn: a plus sign. */
    public static Shape crossedRects(Vec2 center, Vec2 facing, float length, float width) {
        return new Shape(C.crossedRects(center, facing, length, width), null);
    }

    /** Everything within {@code radius} of a segment. */
    public static Shape capsule(Vec2 from, Vec2 to, float radius) {
        return new Shape(C.capsule(from, to, radius), null);
    }

    /**
     * A ball. It is a volume, as a cone and a beam are: they need the {@code z} column, and to
     * them an entity is an upright capsule.
     */
    public static Shape sphere(Vec3 center, float radius) {
        return new Shape(C.sphere(center, radius), null);
    }

    /**
     * A slice of a ball about {@code apex}, centered on {@code facing}, with an opening of 0
     * to 180 degrees.
     */
    public static Shape cone(Vec3 apex, Vec3 facing, Angle opening, float range) {
        return new Shape(C.cone(apex, facing, opening, range), null);
    }

    /** Everything within {@code radius} of a segment at any pitch. */
    public static Shape beam(Vec3 from, Vec3 to, float radius) {
        return new Shape(C.beam(from, to, radius), null);
    }
    // Generated up to here.
}
