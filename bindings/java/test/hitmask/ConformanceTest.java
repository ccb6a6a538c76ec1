package hitmask;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Test;

/** Plays tests/conformance/cases.txt, which explains its own format. */
public class ConformanceTest {
    private final Map<String, double[]> settings = new HashMap<>();
    private final List<Float> results = new ArrayList<>();
    private final List<Shape> skills = new ArrayList<>();
    private final Walls walls = new Walls();
    private final Index index = new Index();
    private final HitLists hits = new HitLists();
    private final ImpactLists impacts = new ImpactLists();
    private final PairList pairs = new PairList();
    private final ZoneSet zones = new ZoneSet();
    private final ZoneTracker tracker = new ZoneTracker();
    private Shape shape;
    private double[] numbers;
    private int next;

    @Test
    public void everyBackendGivesEveryResult() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("tests/conformance/cases.txt"));
        assertTrue(lines.size() > 1000);
        Checks.onEveryBackend(() -> {
            ConformanceTest game = new ConformanceTest();
            lines.stream().filter(line -> line.matches("\\w.*")).forEach(game::check);
        });
    }

    private void check(String line) {
        String[] halves = (line + " =").split(" [=!]", -1);
        String name = line.split(" ")[0];
        String group = name.replace("clear.", "");
        numbers = parse(halves[0].substring(name.length()));
        next = 0;
        results.clear();
        try {
            if (name.startsWith("clear.")) settings.keySet().removeIf(key -> key.startsWith(group));
            else if (name.contains(".")) settings.put(name, numbers);
            else put(play(name));
            assertTrue(line, !line.contains("!"));
        } catch (HitmaskException refusal) {
            assertTrue(line + ": " + refusal, line.endsWith("! " + refusal.status().code()));
            return;
        }
        List<Float> expected = new ArrayList<>();
        for (double number : parse(halves[1])) expected.add((float) number);
        assertEquals(line, expected, results);
    }

    private Object play(String name) {
        switch (name) {
            case "to_degrees": return angle().toDegrees();
            case "to_radians": return angle().toRadians();
            case "direction": return angle().direction();
            case "dot": return Geometry.dot(p(), p());
            case "cross": return Geometry.cross(p(), p());
            case "distance_squared_to_line": return Geometry.distanceSquaredToLine(p(), p(), p());
            case "distance_squared_to_ray": return Geometry.distanceSquaredToRay(p(), p(), p());
            case "distance_squared_to_segment":
                return Geometry.distanceSquaredToSegment(p(), p(), p());
            case "contact": return Geometry.contact(p(), p(), f());
            case "reflect": return Geometry.reflect(p(), p());
            case "reflect3": return Geometry.reflect(p3(), p3());
            case "rotate": return Geometry.rotate(p(), p(), angle());
            case "signed_angle": return Geometry.signedAngle(p()).toDegrees();
            case "signed_angle_between": return Geometry.signedAngle(p(), p()).toDegrees();
            case "direction12": return Facing12.direction(i());
            case "facing12": return Facing12.towards(p(), p());
            case "step12": return Facing12.step(p(), i(), f());
            case "direction16": return Heading16.direction(i());

            case "circle": return Shape.circle(p(), f());
            case "rect": return Shape.rect(p(), p(), f(), f());
            case "front_rect": return Shape.frontRect(p(), p(), f(), f());
            case "sector": return Shape.sector(p(), p(), angle(), f());
            case "ring": return Shape.ring(p(), f(), f());
            case "ring_sector": return Shape.ringSector(p(), p(), angle(), f(), f());
            case "crossed_rects": return Shape.crossedRects(p(), p(), f(), f());
            case "capsule": return Shape.capsule(p(), p(), f());
            case "convex_hull": return Shape.convexHull(points());
            case "polygon": return Shape.polygon(points());
            case "polygon_view": return Shape.largePolygon(points());
            case "sphere": return Shape.sphere(p3(), f());
            case "cone": return Shape.cone(p3(), p3(), angle(), f());
            case "beam": return Shape.beam(p3(), p3(), f());
            case "placed": return shape.placed(p(), p());
            case "placed3": return shape.placed(p3(), p3());
            case "scaled": return shape.scaled(f());
            case "touches": return shape.touches(p(), f());
            case "touches3": return shape.touches(p3(), f(), f());
            case "intersects": return shape.intersects(skills.get(i()));
            case "bounding_box":
                return List.of(shape.boundingBox().min(), shape.boundingBox().max());
            case "outline":
                return shape.outline(i()).stream().map(line -> List.of(line.size(), line));
            case "skill": skills.add(shape); return null;
            case "no_skills": skills.clear(); return null;

            case "walls": walls.rebuild(numbers, 0, 0); return null;
            case "add_wall": return walls.add(Segment.of(p(), p()));
            case "remove_wall": walls.remove(i()); return null;
            case "set_open": walls.setOpen(i(), i() != 0); return null;
            case "set_height": walls.setHeight(i(), f(), f()); return null;
            case "blocked": return walls.blocked(p(), p());
            case "blocked3": return walls.blocked(p3(), p3());
            case "advance": return walls.advance(p(), p(), f());
            case "advance3": return walls.advance(p3(), p3(), f());
            default:
                return query(name, name.matches("(collect|nearest|sweep)(?!_all|_pairs).*") ? i() : 0);
        }
    }

    private Object query(String name, int room) {
        int[] rows = new int[room];
        Impacts some = new Impacts(room);
        Entities entities =
                with("entities", Entities.of(floats("entities.x"), floats("entities.y")));
        index.rebuild(entities);
        Targets targets = settings.containsKey("targets.index") ? index : entities;
        switch (name) {
            case "overlap":
                long[] mask = new long[4];
                targets.overlap(shape, mask, filter());
                return BitSet.valueOf(mask).stream().boxed();
            case "collect": return listed(targets.tryCollect(shape, rows, filter()), rows);
            case "nearest": return listed(targets.nearest(shape, p(), rows, filter()), rows);
            case "nearest_anywhere": return listed(targets.nearest(p(), rows, filter()), rows);
            case "sweep": return listed(targets.sweep(p(), p(), f(), some, filter()), some);
            case "sweep3": return listed(targets.sweep(p3(), p3(), f(), some, filter()), some);
            case "sweep_walls": return listed(walls.sweep(p(), p(), f(), some), some);
            case "sweep_walls3": return listed(walls.sweep(p3(), p3(), f(), some), some);
            case "find_invalid":
                return entities.findInvalid().map(bad -> List.of(bad.status(), bad.row())).get();
            case "collect_all":
                put(targets.collectAll(casts(), hits, filter()));
                return upTo(hits.size()).map(i ->
                        List.of(hits.status(i), hits.count(i), hits.toArray(i)));
            case "sweep_all":
                Shots shots = with("shots", Shots.of(floats("shots.x"), floats("shots.y"),
                        floats("shots.travel_x"), floats("shots.travel_y")));
                put(targets.sweepAll(settings.containsKey("shots.walls") ? shots.withWalls(walls)
                        : shots, impacts, filter()));
                return upTo(impacts.size()).map(i ->
                        List.of(impacts.status(i), impacts.stop(i), impacts.count(i),
                                upTo(impacts.count(i)).map(k -> impact(i, k))));
            case "cast_order":
                int[] order = new int[i()];
                index.castOrder(casts(), order.length, order);
                return order;
            case "collect_pairs":
                put(targets.collectPairs(pairs, f(), filter()));
                return upTo(pairs.size()).map(i -> List.of(pairs.a(i), pairs.b(i)));
            case "push_apart":
                float[] push = new float[2 * i()];
                entities.pushApart(pairs, push);
                return upTo(push.length).map(i -> push[i]);
            case "zone_set":
                zones.update(hits, ids("ids.zones"), ids("ids.rows"));
                put(zones.entered().size());
                return Stream.of(zones.entered(), zones.left())
                        .map(list -> upTo(list.size()).map(i -> List.of(list.zone(i), list.id(i))));
            case "zone_tracker":
                tracker.update(ints(numbers), numbers.length, ids("ids.rows"));
                for (ZoneTracker.Members list : List.of(tracker.entered(), tracker.stayed())) {
                    put(List.of(upTo(list.size()).map(list::id), upTo(list.size()).map(list::row),
                            -1));
                }
                return Arrays.stream(tracker.left().toArray()).boxed();
            default: throw new AssertionError("no such call: " + name);
        }
    }

    private Object impact(int shot, int i) {
        return List.of(impacts.row(shot, i), impacts.time(shot, i), impacts.normalX(shot, i),
                impacts.normalY(shot, i), impacts.normalZ(shot, i));
    }

    private Casts casts() {
        return with("casts", Casts.of(skills, floats("casts.x"), floats("casts.y")));
    }

    private Filter filter() {
        Filter filter = Filter.ALL;
        boolean sides = settings.containsKey("filter.sides");
        if ((numbers = settings.get("filter.sight")) != null) {
            next = 0;
            filter = numbers.length == 0 ? filter.sight(walls, sides)
                    : filter.sight(walls, p(), sides);
        }
        long[] mask = new long[4];
        for (int row : ints(settings.getOrDefault("filter.exclude", new double[0]))) {
            Masks.set(mask, row, true);
        }
        return with("filter", filter.exclude(mask));
    }

    /** Gives it each setting of its group, by the method that has that name. */
    @SuppressWarnings("unchecked")
    private <T> T with(String group, T made) {
        boolean isFilter = made instanceof Filter;
        for (String key : settings.keySet()) {
            boolean isGiven = key.matches(".*\\.(x|y|walls|sight|sides|exclude)|[^f].*_[yz]");
            if (isGiven || !key.startsWith(group)) continue;
            String words = key.replace(group + ".", isFilter ? "" : "with_").replace("_x", "");
            String name = Pattern.compile("_(.)").matcher(words)
                    .replaceAll(at -> at.group(1).toUpperCase());
            boolean isWhole = key.matches(".*(_of|layers|skill|most|row)");
            Object[] values = Stream.of(key, key.replace("_x", "_y"), key.replace("_x", "_z"))
                    .distinct()
                    .filter(each -> settings.getOrDefault(each, new double[0]).length != 0)
                    .map(each -> isWhole ? ints(settings.get(each)) : floats(each))
                    .map(array -> isFilter ? java.lang.reflect.Array.get(array, 0) : array)
                    .toArray();
            try {
                made = (T) new java.beans.Expression(made, name, values).getValue();
            } catch (Exception failure) {
                throw new AssertionError(key, failure);
            }
        }
        return made;
    }

    private void put(Object value) {
        if (value instanceof Shape) shape = (Shape) value;
        else if (value instanceof Number) results.add(((Number) value).floatValue());
        else if (value instanceof Boolean) put((Boolean) value ? 1 : 0);
        else if (value instanceof Status) put(((Status) value).code());
        else if (value instanceof List) ((List<?>) value).forEach(this::put);
        else if (value instanceof Stream) ((Stream<?>) value).forEachOrdered(this::put);
        else if (value instanceof int[]) put(Arrays.stream((int[]) value).boxed());
        else if (value instanceof Vec2) put(List.of(((Vec2) value).x(), ((Vec2) value).y()));
        else if (value instanceof Vec3) {
            put(List.of(((Vec3) value).x(), ((Vec3) value).y(), ((Vec3) value).z()));
        } else if (value instanceof Contact) {
            put(List.of(((Contact) value).distance(), ((Contact) value).direction()));
        } else if (value instanceof Stop) {
            Stop stop = (Stop) value;
            put(List.of(stop.isBlocked(), stop.at3(), stop.impact().row(), stop.impact().time(),
                    stop.impact().normal3()));
        }
    }

    private static Object listed(Result result, int[] rows) {
        return List.of(result.total(), Arrays.copyOf(rows, result.count()));
    }

    private static Object listed(int count, Impacts all) {
        return List.of(all.total(), upTo(count).map(i ->
                List.of(all.row(i), all.time(i), all.normal(i), all.normalZ(i))));
    }

    private static Stream<Integer> upTo(int end) {
        return IntStream.range(0, end).boxed();
    }

    private static double[] parse(String text) {
        return Arrays.stream(text.split(" ")).filter(word -> !word.isEmpty())
                .mapToDouble(Double::parseDouble).toArray();
    }

    private static int[] ints(double[] values) {
        return Arrays.stream(values).mapToInt(value -> (int) value).toArray();
    }

    private long[] ids(String name) {
        return Arrays.stream(settings.get(name)).mapToLong(value -> (long) value).toArray();
    }

    private float[] floats(String name) {
        float[] values = new float[settings.get(name).length];
        for (int i = 0; i < values.length; i++) values[i] = (float) settings.get(name)[i];
        return values;
    }

    // The next argument.
    private float f() { return (float) numbers[next++]; }
    private int i() { return (int) numbers[next++]; }
    private Vec2 p() { return Vec2.of(f(), f()); }
    private Vec3 p3() { return Vec3.of(f(), f(), f()); }
    private Vec2[] points() { return upTo(numbers.length / 2).map(i -> p()).toArray(Vec2[]::new); }
    private Angle angle() {
        float value = f();
        return i() == 0 ? Angle.degrees(value) : Angle.radians(value);
    }
}
