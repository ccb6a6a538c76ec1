import com.sun.management.ThreadMXBean;
import hitmask.*;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;

/**
 * Times the binding against C++, and against a textbook loop in Java. With --check it only compares
 * their answers.
 */
public final class Benchmark {
    private static final int[] SIZES = {8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 1024, 16_384};
    private static final int LARGEST = SIZES[SIZES.length - 1];
    private static final int CASTS = 1024; // Too many for a branch predictor to learn by heart.
    private static final float OPENING = 90;
    private static final float RANGE = 34.5f; // Covers a tenth of the world.
    private static final int WARM_UP_SAMPLES = 5;
    private static final int SAMPLES = 11;
    private static final long SAMPLE_NANOS = 10_000_000;

    private static volatile int sink;

    private final Random random = new Random(1);
    private final float[] x = draw(LARGEST, -50, 50);
    private final float[] y = draw(LARGEST, -50, 50);
    private final float[] radius = draw(LARGEST, 0.25f, 1);
    private final float[] apexX = draw(CASTS, -15, 15);
    private final float[] apexY = draw(CASTS, -15, 15);
    private final float[] facingX = draw(CASTS, -1, 1);
    private final float[] facingY = draw(CASTS, -1, 1);
    private final float cosHalf = (float) Math.cos(Math.toRadians(OPENING / 2));
    private final float sinHalf = (float) Math.sin(Math.toRadians(OPENING / 2));
    private final Entities world = Entities.of(x, y).withRadius(radius);
    private final int[] rows = new int[LARGEST];
    private final List<Enemy> none = new ArrayList<>();
    private final EnemyColumns columns = new EnemyColumns();
    private Entities filled;

    public static void main(String[] args) throws Exception {
        boolean checkOnly = Arrays.equals(args, new String[] {"--check"});
        if (args.length != 0 && !checkOnly) {
            System.err.println("usage: Benchmark [--check]");
            System.exit(2);
        }
        print("hitmask %s, %s, %s %s", Hitmask.version(), Backend.active(),
                System.getProperty("java.vm.name"), System.getProperty("java.version"));
        Benchmark benchmark = new Benchmark();
        benchmark.compareAnswers();
        timeHorde(checkOnly);
        if (checkOnly) return;
        benchmark.timeBatches();
        benchmark.timeObjects();
        benchmark.timeSingleCalls();
    }

    /** It takes turns with bindings/native_horde.cpp, which lies beside the jar. */
    @SuppressWarnings("deprecation") // threadId() came with Java 19.
    private static void timeHorde(boolean checkOnly) throws Exception {
        Path jar = Path.of(Shape.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Process cpp = new ProcessBuilder(
                jar.resolveSibling("hitmask_native_horde").toString()).start();
        BufferedReader fromCpp = new BufferedReader(new InputStreamReader(cpp.getInputStream()));
        int[][][] frames = new int[read(fromCpp)[0]][5][];
        for (int[][] frame : frames) {
            for (int i = 0; i < frame.length; i++) frame[i] = read(fromCpp);
        }
        Horde horde = new Horde(frames[0]);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long thread = Thread.currentThread().getId();
        double[][] turns = new double[checkOnly ? 1 : 101][];
        try (PrintStream toCpp = new PrintStream(cpp.getOutputStream(), true)) {
            for (int turn = checkOnly ? 0 : -40; turn < turns.length; turn++) {
                toCpp.println();
                int[] inCpp = read(fromCpp);
                long nanos = 0, garbage = 0;
                int sum = 0;
                for (int[][] frame : frames) {
                    horde.load(frame);
                    garbage -= threads.getThreadAllocatedBytes(thread);
                    nanos -= System.nanoTime();
                    horde.play();
                    nanos += System.nanoTime();
                    garbage += threads.getThreadAllocatedBytes(thread);
                    sum += horde.checksum();
                }
                if (sum != inCpp[1]) throw new AssertionError("the horde differs from that in C++");
                turns[Math.max(turn, 0)] = new double[] {inCpp[0], nanos, garbage};
            }
        }
        print("The horde in C++ agrees.");
        if (checkOnly) return;
        print("%nIts tick takes %.0f us in C++, and %.2f times that here, with %.0f bytes of garbage.",
                median(Arrays.stream(turns).mapToDouble(turn -> turn[0])) / frames.length / 1000,
                median(Arrays.stream(turns).mapToDouble(turn -> turn[1] / turn[0])),
                median(Arrays.stream(turns).mapToDouble(turn -> turn[2])) / frames.length);
    }

    private static int[] read(BufferedReader cpp) throws IOException {
        return Arrays.stream(cpp.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    private static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    private Shape sector(int cast) {
        return Shape.sector(Vec2.of(apexX[cast], apexY[cast]),
                Vec2.of(facingX[cast], facingY[cast]),
                Angle.degrees(OPENING), RANGE);
    }

    /** Disc against sector, with early exits, and no root or trigonometry. */
    private boolean touches(float dx, float dy, float r, float axisX, float axisY) {
        if (dx * dx + dy * dy > (RANGE + r) * (RANGE + r)) return false;
        float along = dx * axisX + dy * axisY;
        float aside = Math.abs(dy * axisX - dx * axisY);
        float pastEdge = aside * cosHalf - along * sinHalf;
        if (pastEdge > r) return false;
        if (pastEdge <= 0) return true;
        float alongEdge = along * cosHalf + aside * sinHalf;
        float pastEnd = alongEdge < 0 ? alongEdge : alongEdge > RANGE ? alongEdge - RANGE : 0;
        return pastEdge * pastEdge + pastEnd * pastEnd <= r * r;
    }

    /** On the first rows of the arrays, and then on any objects. */
    private int textbook(int cast, int size, List<Enemy> objects) {
        float originX = apexX[cast];
        float originY = apexY[cast];
        float length =
                (float) Math.sqrt(facingX[cast] * facingX[cast] + facingY[cast] * facingY[cast]);
        float axisX = facingX[cast] / length;
        float axisY = facingY[cast] / length;
        int count = 0;
        for (int row = 0; row < size; row++) {
            if (touches(x[row] - originX, y[row] - originY, radius[row], axisX, axisY)) {
                rows[count++] = row;
            }
        }
        for (int row = 0; row < objects.size(); row++) {
            Enemy at = objects.get(row);
            if (touches(at.x - originX, at.y - originY, at.radius, axisX, axisY)) {
                rows[count++] = row;
            }
        }
        return count;
    }

    private List<Enemy> enemies(int size, int spread) {
        List<Enemy> enemies = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            enemies.add(new Enemy());
            enemies.get(row).x = x[row] * spread;
            enemies.get(row).y = y[row] * spread;
            enemies.get(row).radius = radius[row];
        }
        return enemies;
    }

    /** The two may differ only for a disc that grazes the edge. */
    private void compareAnswers() {
        long[] mask = new long[Masks.words(LARGEST)];
        List<Enemy> enemies = enemies(LARGEST, 1);
        long hits = 0;
        for (int cast = 0; cast < CASTS; cast++) {
            Shape shape = sector(cast);
            // The objects come and go, as in a game.
            int size = LARGEST >> (7 - cast % 8);
            hits += columns.fill(enemies.subList(0, size)).overlap(shape,
                    mask) * (long) LARGEST / size;
            int count = textbook(cast, size, none);
            for (int i = 0; i < count; i++) Masks.set(mask, rows[i], !Masks.test(mask, rows[i]));
            for (int row = Masks.next(mask, 0); row >= 0; row = Masks.next(mask, row + 1)) {
                Vec2 center = Vec2.of(x[row], y[row]);
                if (shape.touches(center, radius[row] - 1e-3f)
                        || !shape.touches(center, radius[row] + 1e-3f)) {
                    throw new AssertionError("cast " + cast + " differs at row " + row);
                }
            }
        }
        print("The textbook loop agrees; %.1f%% are hit.", 100.0 * hits / CASTS / LARGEST);
    }

    private void timeBatches() {
        print("%n| entities | textbook, ns | `collect`, ns | speedup | `overlap`, ns | speedup |");
        print("| ---: | ---: | ---: | ---: | ---: | ---: |");
        int winsFrom = 0;
        for (int size : SIZES) {
            Entities some = world.withSize(size);
            long[] mask = new long[Masks.words(size)];
            double[] nanos = time(List.of(
                    cast -> textbook(cast, size, none),
                    cast -> some.collect(sector(cast), rows).count(),
                    cast -> some.overlap(sector(cast), mask)));
            print("| %,d | %,.0f | %,.0f | %.1f | %,.0f | %.1f |",
                    size, nanos[0], nanos[1], nanos[0] / nanos[1], nanos[2], nanos[0] / nanos[2]);
            if (nanos[1] >= nanos[0]) winsFrom = 0;
            else if (winsFrom == 0) winsFrom = size;
        }
        print(winsFrom == 0 ? "%n`collect` never wins." : "%n`collect` wins from %d entities.",
                winsFrom);
    }

    private void timeObjects() {
        print("%n| objects | hit | casts a copy | speedup |%n| ---: | ---: | ---: | ---: |");
        for (int[] world : new int[][] {{500, 1}, {500, 10}, {5000, 1}, {5000, 10}}) {
            List<Enemy> enemies = enemies(world[0], world[1]);
            for (int casts : new int[] {1, 4, 32}) {
                double[] nanos = time(List.of(cast -> textbook(cast, 0, enemies), cast -> {
                    if (cast % casts == 0) filled = columns.fill(enemies);
                    return filled.collect(sector(cast), rows).count();
                }));
                print("| %,d | %.1f%% | %d | %.1f |",
                        world[0], 10.0 / world[1] / world[1], casts, nanos[0] / nanos[1]);
            }
        }
    }

    private void timeSingleCalls() {
        Shape shape = sector(0);
        Entities one = world.withSize(1);
        Entities direct = Entities.of(direct(x), direct(y), 1).withRadius(direct(radius));
        long[] mask = new long[1];
        try (Index index = new Index()) {
            index.rebuild(one);
            String[] names = {"`Shape.sector`", "`touches`", "`overlap`, one entity",
                "`overlap`, one entity in direct buffers", "`collect`, one entity",
                "`collect`, an index of one entity"};
            double[] nanos = time(List.of(
                    cast -> sector(cast) == shape ? 1 : 0,
                    cast -> shape.touches(Vec2.of(x[cast], y[cast]), radius[cast]) ? 1 : 0,
                    cast -> one.overlap(shape, mask),
                    cast -> direct.overlap(shape, mask),
                    cast -> one.collect(shape, rows).count(),
                    cast -> index.collect(shape, rows).count()));
            print("%n| one call | ns |%n| --- | ---: |");
            for (int i = 0; i < names.length; i++) print("| %s | %.0f |", names[i], nanos[i]);
        }
    }

    /** Each method's median nanoseconds a cast. They take turns, so that drift reaches them all. */
    private static double[] time(List<IntUnaryOperator> methods) {
        double[][] samples = new double[methods.size()][SAMPLES];
        for (int turn = -WARM_UP_SAMPLES; turn < SAMPLES; turn++) {
            for (int i = 0; i < methods.size(); i++) {
                samples[i][Math.max(turn, 0)] = sample(methods.get(i));
            }
        }
        return Arrays.stream(samples).mapToDouble(each -> median(Arrays.stream(each))).toArray();
    }

    private static double sample(IntUnaryOperator method) {
        long start = System.nanoTime();
        long elapsed = 0;
        long calls = 0;
        for (; elapsed < SAMPLE_NANOS; calls += CASTS) {
            int hits = 0;
            for (int cast = 0; cast < CASTS; cast++) hits += method.applyAsInt(cast);
            sink = hits;
            elapsed = System.nanoTime() - start;
        }
        return (double) elapsed / calls;
    }

    private float[] draw(int count, float least, float most) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) values[i] = least + (most - least) * random.nextFloat();
        return values;
    }

    private static Column<Float> direct(float[] values) {
        ByteBuffer bytes = ByteBuffer.allocateDirect(values.length * Float.BYTES);
        return Column.of(bytes.order(ByteOrder.nativeOrder()).asFloatBuffer().put(values).flip());
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
