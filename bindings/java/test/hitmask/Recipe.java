package hitmask;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The draws and the hash of tests/golden/golden.hpp, which explains them. */
final class Recipe {
    static final int ROWS = 150;
    static final Point ORIGIN = new Point(0, 0);
    /** Each is a name, a hash, and the draws that are its arguments. */
    static final String[][] FACTORIES = lines("shape_hashes.txt");
    static final int FIRST_FACTORIES =
            1 + (int) Arrays.stream(FACTORIES).takeWhile(l -> !l[0].equals("polygon")).count();

    private static final long MULTIPLIER = 6364136223846793005L;
    private static final int[][] SPOKES =
            {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

    private long dice;

    static final class Point {
        final int x;
        final int y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }

        Vec2 real() {
            return Vec2.of(Recipe.real(x), Recipe.real(y));
        }
    }

    static final class Hash {
        private long value;

        void add(long number) {
            value = (value ^ number) * MULTIPLIER + 1;
            value ^= value >>> 32;
        }

        void addRows(int[] rows, int count) {
            for (int i = 0; i < count; i++) add(rows[i]);
        }

        void addOverlap(Shape shape, Entities entities, Filter filter) {
            long[] mask = new long[Masks.words(ROWS)];
            add(entities.overlap(shape, mask, filter));
            for (long word : mask) add(word);
        }

        @Override
        public String toString() {
            return String.format("%016x", value);
        }
    }

    Recipe(int seed) {
        dice = seed;
    }

    static String[][] lines(String file) {
        try {
            return Files.readAllLines(Path.of("tests/golden", file)).stream()
                    .map(line -> line.split(" "))
                    .toArray(String[][]::new);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static float real(int steps) {
        return steps * 0x1p-18f;
    }

    static long bitsOf(float value) {
        return Integer.toUnsignedLong(Float.floatToRawIntBits(value));
    }

    int below(int limit) {
        dice = dice * MULTIPLIER + 1442695040888963407L;
        return (int) (dice >>> 33) % limit;
    }

    Point near(Point center, int spread) {
        int x = center.x - spread + below(2 * spread);
        return new Point(x, center.y - spread + below(2 * spread));
    }

    Shape drawShape(int factory, boolean isPlaced, Point center) {
        Point at = isPlaced ? near(ORIGIN, 1 << 19) : center;
        Map<String, Object> draws = new HashMap<>();
        draws.put("at", at.real());
        draws.put("facing", near(ORIGIN, 1 << 22).real());
        float turn = below(1441);
        draws.put("degrees", Angle.degrees(turn / 4));
        draws.put("radians", Angle.radians(turn / 256));
        draws.put("length", real((1 << 21) + below(1 << 22)));
        draws.put("width", real(below(1 << 22)));
        draws.put("inner", real(below(1 << 21)));
        draws.put("outer", real((1 << 21) + below(1 << 21)));
        draws.put("to", near(at, 1 << 22).real());
        draws.put("points", Arrays.stream(SPOKES).map(spoke -> {
            int along = (1 << 19) + below(1 << 22);
            return new Point(at.x + spoke[0] * along, at.y + spoke[1] * along).real();
        }).toArray(Vec2[]::new));

        String[] line = FACTORIES[factory];
        Shape shape = call(line[0], Arrays.stream(line).skip(2).map(draws::get).toArray());
        return isPlaced ? shape.placed(center.real(), near(ORIGIN, 1 << 22).real()) : shape;
    }

    private static Shape call(String factory, Object[] arguments) {
        try {
            for (Method method : Shape.class.getMethods()) {
                if (method.getName().equalsIgnoreCase(factory.replace("_", ""))) {
                    return (Shape) method.invoke(null, arguments);
                }
            }
            throw new NoSuchMethodException(factory);
        } catch (ReflectiveOperationException error) {
            throw new AssertionError(error);
        }
    }
}
