import com.sun.management.ThreadMXBean;
import hitmask.Angle;
import hitmask.Backend;
import hitmask.Casts;
import hitmask.Column;
import hitmask.Entities;
import hitmask.Filter;
import hitmask.HitLists;
import hitmask.Hitmask;
import hitmask.Index;
import hitmask.Masks;
import hitmask.Shape;
import hitmask.Vec2;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;

/**
 * Times the binding against C++, and against a textbook loop in Java. With --check it only compares
 * their answers. One file, so that it runs from source: java -cp hitmask.jar Benchmark.java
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
        timeTicks(checkOnly);
        if (checkOnly) return;
        benchmark.timeBatches();
        benchmark.timeSingleCalls();
    }

    private static void timeTicks(boolean checkOnly) throws Exception {
        Path jar = Path.of(Shape.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Path program = jar.resolveSibling("hitmask_native_tick");
        if (!Files.exists(program)) {
            print("No tick is timed: there is no %s, which check builds.", program);
            return;
        }
        try (Tick tick = new Tick(program)) {
            tick.takeTurns();
            print("The tick in C++ agrees.");
            if (checkOnly) return;

            double[][][] turns = new double[101][][];
            for (int turn = -60; turn < turns.length; turn++) {
                turns[Math.max(turn, 0)] = tick.takeTurns();
            }
            print("%n| 1,000 casts on 10,000 entities | us | times C++ | garbage, bytes |");
            print("| --- | ---: | ---: | ---: |");
            String[] names = {"C++ `collect_all`", "`collectAll`", "an index, cast by cast"};
            for (int way = 0; way < names.length; way++) {
                int i = way;
                print("| %s | %.0f | %.2f | %,.0f |", names[i],
                        median(Arrays.stream(turns).mapToDouble(turn -> turn[i][0])) / 1000,
                        median(Arrays.stream(turns).mapToDouble(turn -> turn[i][0] / turn[0][0])),
                        Arrays.stream(turns).mapToDouble(turn -> turn[i][1]).max().orElseThrow());
            }
        }
    }

    private static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    private Shape sector(int cast) {
        return Shape.sector(Vec2.of(apexX[cast], apexY[cast]), Vec2.of(facingX[cast], facingY[cast]),
                Angle.degrees(OPENING), RANGE);
    }

    /** Disc against sector, with early exits, and no root or trigonometry in the loop. */
    private int textbook(int cast, int size) {
        float originX = apexX[cast];
        float originY = apexY[cast];
        float length = (float) Math.sqrt(facingX[cast] * facingX[cast] + facingY[cast] * facingY[cast]);
        float axisX = facingX[cast] / length;
        float axisY = facingY[cast] / length;
        int count = 0;
        for (int row = 0; row < size; row++) {
            float dx = x[row] - originX;
            float dy = y[row] - originY;
            float r = radius[row];
            if (dx * dx + dy * dy > (RANGE + r) * (RANGE + r)) continue;
            float along = dx * axisX + dy * axisY;
            float aside = Math.abs(dy * axisX - dx * axisY);
            float pastEdge = aside * cosHalf - along * sinHalf;
            if (pastEdge > r) continue;
            if (pastEdge > 0) {
                float alongEdge = along * cosHalf + aside * sinHalf;
                float pastEnd = alongEdge < 0 ? alongEdge : alongEdge > RANGE ? alongEdge - RANGE : 0;
                if (pastEdge * pastEdge + pastEnd * pastEnd > r * r) continue;
            }
            rows[count++] = row;
        }
        return count;
    }

    /** The two may differ only for a disc that grazes the edge. */
    private void compareAnswers() {
        long[] mask = new long[Masks.words(LARGEST)];
        long hits = 0;
        for (int cast = 0; cast < CASTS; cast++) {
            Shape shape = sector(cast);
            hits += world.overlap(shape, mask);
            int count = textbook(cast, LARGEST);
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
                    cast -> textbook(cast, size),
                    cast -> some.collect(sector(cast), rows).count(),
                    cast -> some.overlap(sector(cast), mask)));
            print("| %,d | %,.0f | %,.0f | %.1f | %,.0f | %.1f |",
                    size, nanos[0], nanos[1], nanos[0] / nanos[1], nanos[2], nanos[0] / nanos[2]);
            if (nanos[1] >= nanos[0]) winsFrom = 0;
            else if (winsFrom == 0) winsFrom = size;
        }
        print(winsFrom == 0 ? "%n`collect` never wins." : "%n`collect` wins from %d entities.", winsFrom);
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

    /** A tick of many casts, taken in turns with bindings/native_tick.cpp and on its scene. */
    private static final class Tick implements AutoCloseable {
        private static final int CASTS_PER_TICK = 1000;
        private static final int TICKS_PER_SAMPLE = 32;
        private static final ThreadMXBean THREADS =
                (ThreadMXBean) ManagementFactory.getThreadMXBean();
        private static final List<Shape> SKILLS = List.of(
                Shape.circle(Vec2.ZERO, 4),
                Shape.sector(Vec2.ZERO, Vec2.UNIT_X, Angle.degrees(90), 8),
                Shape.frontRect(Vec2.ZERO, Vec2.UNIT_X, 10, 3),
                Shape.ring(Vec2.ZERO, 3, 5));

        private final PrintStream toCpp;
        private final BufferedReader fromCpp;
        private final Entities world;
        private final float[] x, y, facingX, facingY;
        private final int[] skill, enemies, rows, damage, damageOneByOne;
        private final Casts[] frames;
        private final Filter[] filters = {Filter.ALL, Filter.ALL.anyOf(1), Filter.ALL.anyOf(2)};
        private final HitLists lists = new HitLists();
        private final Index index = new Index();

        Tick(Path program) throws IOException {
            Process cpp = new ProcessBuilder(program.toString()).start();
            toCpp = new PrintStream(cpp.getOutputStream(), true);
            fromCpp = new BufferedReader(new InputStreamReader(cpp.getInputStream()));
            Entities discs = Entities.of(readFloats(), readFloats()).withRadius(readFloats());
            x = readFloats();
            y = readFloats();
            facingX = readFloats();
            facingY = readFloats();
            world = discs.withLayers(readInts());
            skill = readInts();
            enemies = readInts();
            rows = new int[world.size()];
            damage = new int[world.size()];
            damageOneByOne = new int[world.size()];
            frames = new Casts[x.length / CASTS_PER_TICK];
            Arrays.setAll(frames, frame -> castsFrom(frame * CASTS_PER_TICK));
        }

        /** A tick's nanoseconds and bytes of garbage: in C++, by collectAll, and one by one. */
        double[][] takeTurns() throws IOException {
            toCpp.println(TICKS_PER_SAMPLE);
            long[] cpp = read();
            double[][] samples = {
                {(double) cpp[0] / TICKS_PER_SAMPLE, 0}, play(this::all), play(this::oneByOne)};
            if (checksum(damage) != cpp[1] || checksum(damageOneByOne) != cpp[1]) {
                throw new AssertionError("the tick's damage differs from that in C++");
            }
            return samples;
        }

        @Override
        public void close() {
            toCpp.close();
            lists.close();
            index.close();
        }

        private void all(int frame) {
            world.collectAll(frames[frame], CASTS_PER_TICK, lists);
            for (int cast = 0; cast < CASTS_PER_TICK; cast++) {
                for (int i = 0; i < lists.count(cast); i++) damage[lists.row(cast, i)]++;
            }
        }

        private void oneByOne(int frame) {
            index.rebuild(world);
            for (int cast = frame * CASTS_PER_TICK; cast < (frame + 1) * CASTS_PER_TICK; cast++) {
                Shape shape = SKILLS.get(skill[cast])
                        .placed(Vec2.of(x[cast], y[cast]), Vec2.of(facingX[cast], facingY[cast]));
                int hits = index.collect(shape, rows, filters[enemies[cast]]).count();
                for (int i = 0; i < hits; i++) damageOneByOne[rows[i]]++;
            }
        }

        @SuppressWarnings("deprecation") // threadId() came with Java 19.
        private double[] play(IntConsumer way) {
            long thread = Thread.currentThread().getId();
            long bytes = THREADS.getThreadAllocatedBytes(thread);
            long start = System.nanoTime();
            for (int tick = 0; tick < TICKS_PER_SAMPLE; tick++) way.accept(tick % frames.length);
            double nanos = System.nanoTime() - start;
            double garbage = THREADS.getThreadAllocatedBytes(thread) - bytes;
            return new double[] {nanos / TICKS_PER_SAMPLE, garbage / TICKS_PER_SAMPLE};
        }

        private Casts castsFrom(int first) {
            return Casts.of(SKILLS, Column.strided(x, first, 1), Column.strided(y, first, 1))
                    .withFacing(Column.strided(facingX, first, 1),
                            Column.strided(facingY, first, 1))
                    .withSkill(Column.strided(skill, first, 1))
                    .withAnyOf(Column.strided(enemies, first, 1));
        }

        private static long checksum(int[] damage) {
            long sum = 0;
            for (int row = 0; row < damage.length; row++) sum += (long) row * damage[row];
            return sum;
        }

        private long[] read() throws IOException {
            String line = fromCpp.readLine();
            if (line == null) throw new IOException("the tick in C++ has ended");
            return Arrays.stream(line.split(" ")).mapToLong(Long::parseLong).toArray();
        }

        private int[] readInts() throws IOException {
            return Arrays.stream(read()).mapToInt(value -> (int) value).toArray();
        }

        private float[] readFloats() throws IOException {
            int[] bits = readInts();
            float[] values = new float[bits.length];
            for (int i = 0; i < bits.length; i++) values[i] = Float.intBitsToFloat(bits[i]);
            return values;
        }
    }
}
