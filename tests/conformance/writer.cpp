// usage: hitmask_conformance --write|--check FILE
// Writes cases.txt, which C and each binding must reproduce, or checks that it is up to date. The
// results are those of C++, which the other tests hold to their oracles. Each input is a whole
// number times a power of two, so every compiler writes the same file.
#include "conformance/script.hpp"
#include "golden/combat.hpp"

#include <fstream>
#include <iostream>
#include <limits>
#include <numeric>
#include <sstream>

namespace hitmask::test {
namespace {

constexpr const char* preface =
    R"(# What every language must reproduce, bit for bit. writer.cpp writes it.
#
# A line is a call and its arguments, then = and its results or ! and the status that refuses it.
# All are numbers: a point is its coordinates, and an angle its value and 0 for degrees or 1 for
# radians. Compare them as 32-bit floats.
#
# A name with a dot is no call. It sets a column, or a part of the filter, for the calls that
# follow, until clear.GROUP unsets all of its group. While targets.index is set, a query runs on an
# index of the entities. A factory sets the shape, and `skill` adds that to the skills.
)";

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float endless = std::numeric_limits<float>::infinity();

class Writer : Script {
public:
    using Script::Script;

    void write_all() {
        geometry();
        for (int factory = 0; factory < factory_count; ++factory)
            flat_shape(static_cast<Factory>(factory));
        for (int number = 0; number < 3; ++number) fight(golden::draw_fight(dice_, number), number);
        corners();
        defaults();
        refusals();
    }

private:
    float size(int most) { return golden::real(dice_.below(most << 12) << 6); }
    float near(int most) { return size(2 * most) - static_cast<float>(most); }
    Vec2 point(int most = 8) { return {near(most), near(most)}; }
    Vec3 point3(int most = 8) { return {near(most), near(most), near(3)}; }

    // Whole numbers from `least` on, or else numbers about it.
    Numbers draws(std::size_t count, int least, int spread, bool are_whole = false) {
        Numbers numbers;
        while (numbers.all.size() < count)
            numbers.add(static_cast<float>(least) +
                        (are_whole ? static_cast<float>(dice_.below(spread)) : size(spread)));
        return numbers;
    }

    void geometry() {
        heading("Scalar geometry");
        for (int turn = 0; turn < 12; ++turn) {
            const Vec2 a = point();
            const Vec2 b = turn == 0 ? a : point();
            const Vec2 c = point();
            const Vec3 velocity = point3();
            const Vec3 normal = point3();
            const Angle angle = turn % 2 == 0 ? degrees(near(400)) : radians(near(7));
            const int number = dice_.below(200'000) - 70'000;
            line("to_degrees", angle, to_degrees(angle));
            line("to_radians", angle, to_radians(angle));
            line("direction", angle, direction(angle));
            line("dot", {a, b}, dot(a, b));
            line("cross", {a, b}, cross(a, b));
            line("distance_squared_to_line", {a, b, c}, distance_squared_to_line(a, b, c));
            line("distance_squared_to_ray", {a, b, c}, distance_squared_to_ray(a, b, c));
            line("distance_squared_to_segment", {a, b, c}, distance_squared_to_segment(a, b, c));
            line("contact", {a, b, 0.5}, contact(a, b, 0.5F));
            line("reflect", {a, c}, reflect(a, c));
            line("reflect3", {velocity, normal}, reflect(velocity, normal));
            line("rotate", {a, b, angle}, rotate(a, b, angle));
            line("signed_angle", a, to_degrees(signed_angle(a)));
            line("signed_angle_between", {a, b}, to_degrees(signed_angle(a, b)));
            line("direction12", number, direction12(number));
            line("facing12", {a, b}, facing12(a, b));
            line("step12", {a, number, c.x}, step12(a, number, c.x));
            line("direction16", number, direction16(number));
        }
    }

    void make_flat(const Spec& s) {
        const std::array<Numbers, factory_count> arguments = {
            {{s.at, s.outer},
             {s.at, s.facing, s.length, s.width},
             {s.at, s.facing, s.length, s.width},
             {s.at, s.facing, s.opening, s.outer},
             {s.at, s.inner, s.outer},
             {s.at, s.facing, s.opening, s.inner, s.outer},
             {s.at, s.facing, s.length, s.width},
             {s.at, s.to, s.outer},
             s.points,
             s.points}};
        const auto number = static_cast<std::size_t>(s.factory);
        make(factory_names[number], arguments[number], build_unplaced(s));
        for (const auto [origin, facing] : s.placements)
            make("placed", {origin, facing}, placed(shape, origin, facing));
    }

    // Its rows come in twos, on either side of the shape's edge.
    void flat_shape(Factory factory) {
        const auto number = static_cast<std::size_t>(factory);
        const golden::Round round = golden::rounds_of(factory)[number % 2];
        heading(factory_names[number]);
        make_flat(round.spec);
        line("bounding_box", {}, bounding_box(shape));
        std::vector<Vec2> points(outline_capacity(8));
        Numbers lines;
        for (const std::span<const Vec2> each : outline(shape, points, 8))
            lines.add_each(each.size(), each);
        line("outline", 8, lines);
        for (std::size_t row = 0; row < 4; ++row) {
            const Vec2 center = {round.x[row], round.y[row]};
            line("touches", {center, round.radius[row]}, touches(shape, center, round.radius[row]));
        }
        set("entities.x", round.x);
        set("entities.y", round.y);
        set("entities.radius", round.radius);
        shape_queries(round.center);
    }

    void shape_queries(Vec2 from) {
        on_both([&](const auto& all) {
            std::array<std::uint64_t, 4> mask = {};
            Numbers hit_rows;
            const Status status = overlap(shape, all, mask, filter()).status;
            for (const auto row : hits(mask)) hit_rows.add(row);
            line("overlap", {}, hit_rows, status);
            Words rows(6);
            const auto report = [&](const char* call, const Numbers& arguments, Result result) {
                line(call, arguments, {result.total, std::span(rows).first(result.count)},
                     result.status);
            };
            report("collect", rows.size(), collect(shape, all, rows, filter()));
            report("nearest", {rows.size(), from}, nearest(shape, all, from, rows, filter()));
            report("nearest_anywhere", {rows.size(), from}, nearest(all, from, rows, filter()));
        });
    }

    template <class AnyPath>
    static std::string named(const char* call) {
        return std::string(call) + (std::is_same_v<AnyPath, Path3> ? "3" : "");
    }

    template <class AnyPath>
    void sweep_line(const char* call, const AnyPath& path, const auto&... others) {
        std::array<Impact, 5> impacts;
        const Result result = [&](const auto& targets, const auto&... only) {
            return sweep(path, targets, impacts, only...);
        }(others...);
        line(named<AnyPath>(call), {impacts.size(), path},
             {result.total, std::span(impacts).first(result.count)}, result.status);
    }

    template <class AnyPath>
    void among_walls(const AnyPath& path) {
        if (walls.status() == Status::ok)
            line(named<AnyPath>("blocked"), {path.from, path.to},
                 blocked(walls, path.from, path.to));
        const Stop stop = advance(path, walls);
        line(named<AnyPath>("advance"), path, stop, stop.status);
        sweep_line("sweep_walls", path, walls);
    }

    void paths() {
        const Path flat = {point(), point(16), size(1)};
        const Path3 pitched = {point3(), point3(16), size(1)};
        among_walls(flat);
        among_walls(pitched);
        on_both([&](const auto& all) {
            sweep_line("sweep", flat, all, filter());
            sweep_line("sweep", pitched, all, filter());
        });
    }

    void build_walls(const std::vector<Segment>& segments) {
        line("walls", segments, {}, walls.rebuild(segments));
    }

    void change_walls() {
        for (std::uint32_t wall = 0; wall < 36; wall += 3) {
            const Vec2 heights = {wall % 2 == 0 ? -endless : -size(2), size(2)};
            line("set_height", {wall, heights}, {}, walls.set_height(wall, heights.x, heights.y));
            line("set_open", {wall + 1, wall % 2}, {}, walls.set_open(wall + 1, wall % 2 != 0));
            if (wall % 4 == 0) line("remove_wall", wall + 2, {}, walls.remove(wall + 2));
        }
        for (int added = 0; added < 5; ++added) {
            const Segment wall = {point(), point()};
            line("add_wall", wall, walls.add(wall).wall);
        }
    }

    void volumes() {
        const Vec3 at = point3(2);
        const Vec3 aim = point3();
        const auto ask = [&] {
            keep_skill();
            const Vec3 feet = point3(4);
            const Vec3 origin = point3(4);
            line("touches3", {feet, 1, 3}, touches(shape, feet, 1, 3));
            make("scaled", 1.5, scaled(shape, 1.5F));
            make("placed3", {origin, feet}, placed(shape, origin, feet));
            line("bounding_box", {}, bounding_box(shape));
            shape_queries({});
        };
        make("sphere", {at, 4}, sphere(at, 4));
        ask();
        make("cone", {at, aim, degrees(70), 9}, cone(at, aim, degrees(70), 9));
        ask();
        make("beam", {at, aim, 2}, beam(at, aim, 2));
        ask();
    }

    void cast_all() {
        on_both([&](const auto& all) {
            const Result result = collect_all(casts(), all, hits_, filter());
            Numbers results = result.total;
            for (std::size_t i = 0; i < hits_.size(); ++i)
                results.add_each(hits_.status(i), hits_[i].size(), hits_[i]);
            line("collect_all", {}, results, result.status);
        });
    }

    void shoot_all() {
        on_both([&](const auto& all) {
            ImpactLists lists;
            const Result result = sweep_all(shots(), all, lists, filter());
            Numbers results = result.total;
            for (std::size_t i = 0; i < lists.size(); ++i)
                results.add_each(lists.status(i), lists.stop(i), lists[i].size(), lists[i]);
            line("sweep_all", {}, results, result.status);
        });
    }

    void pair_up(float margin) {
        PairList pairs;
        on_both([&](const auto& all) {
            const Result result = collect_pairs(all, pairs, margin, filter());
            line("collect_pairs", margin, {result.total, pairs}, result.status);
        });
        std::vector<Vec2> push(golden::row_count);
        const Status status = push_apart(entities(), pairs, push);
        line("push_apart", push.size(), push, status);
    }

    // The columns that casts and shots share. The last of each is bad.
    void own_columns(const std::string& table, int number) {
        clear(table);
        Numbers x = draws(batch - 1, -12, 24);
        x.add(not_a_number);
        set(table + ".x", x);
        set(table + ".y", draws(batch, -12, 24));
        if (number == 0) return;
        set(table + ".most", draws(batch, 0, 6, true));
        set(table + ".any_of", draws(batch, 1, 7, true));
        set(table + ".none_of", draws(batch, 0, 2, true));
        set(table + ".skip_row", draws(batch, -1, 150, true));
        if (number == 2) set(table + ".z", draws(batch, -1, 3));
    }

    void batches(int number) {
        own_columns("casts", number);
        set("casts.skill", draws(batch, 0, static_cast<int>(skills.size()) + 1, true));
        for (const char* axis : {"x", "y"})
            set(std::string("casts.facing_") + axis, draws(batch, -1, 2));
        if (number != 0) set("casts.scale", draws(batch, 0, 2));
        if (number == 2) set("casts.facing_z", draws(batch, -1, 2));
        own_columns("shots", number);
        for (const char* axis : {"x", "y"})
            set(std::string("shots.travel_") + axis, draws(batch, -9, 18));
        if (number != 0) set("shots.radius", draws(batch, 0, 1));
        if (number != 0) set("shots.walls");
        if (number == 2) set("shots.travel_z", draws(batch, -2, 4));
        for (const bool has_sight : {true, false}) {
            if (has_sight) set("filter.sight");
            if (has_sight && number == 2) set("filter.sight_z", 1);
            cast_all();
            shoot_all();
            clear("filter");
            zones();
        }
        Index index;
        index.rebuild(entities());
        Words order(batch);
        const Status status = cast_order(index, casts().x, casts().y, order).status;
        line("cast_order", order.size(), order, status);
    }

    // They follow the lists of the last `collect_all`.
    void zones() {
        std::vector<std::uint64_t> zone_ids(batch);
        std::vector<std::uint64_t> ids(golden::row_count);
        std::iota(zone_ids.rbegin(), zone_ids.rend(), 50 + dice_.below(2));
        std::iota(ids.rbegin(), ids.rend(), 1000);
        set("ids.zones", zone_ids);
        set("ids.rows", ids);
        const Status status = zones_.update(hits_, zone_ids, ids);
        line("zone_set", {}, {zones_.entered().size(), zones_.entered(), zones_.left()}, status);
        Words rows(12);
        for (std::uint32_t& row : rows) row = static_cast<std::uint32_t>(dice_.below(20));
        tracker_.update(rows, ids);
        line("zone_tracker", rows,
             {tracker_.entered(), tracker_.entered_rows(), -1, tracker_.stayed(),
              tracker_.stayed_rows(), -1, tracker_.left()});
    }

    // Each condition alone, and then all of them.
    void filters(Vec2 from) {
        const std::vector<std::pair<std::string, Numbers>> conditions = {
            {"any_of", 3},  {"none_of", 4},  {"all_of", 3},        {"z_min", -0.5},
            {"z_max", 1.5}, {"skip_row", 0}, {"centers_only", {}}, {"exclude", {1, 3, 64, 65, 149}},
            {"sight", from}};
        make("circle", {from, 12}, circle(from, 12));
        for (const auto& [name, values] : conditions) {
            set("filter." + name, values);
            shape_queries(from);
            clear("filter");
        }
        for (const auto& [name, values] : conditions) set("filter." + name, values);
        for (const char* more : {"filter.sides", "filter.sight_z"}) {
            set(more, 1);
            shape_queries(from);
            paths();
        }
        clear("filter");
    }

    void fight(const golden::Fight& fight, int number) {
        heading("A fight");
        set("entities.x", fight.x);
        set("entities.y", fight.y);
        set("entities.radius", fight.radius);
        set("entities.z", draws(golden::row_count, -3, 5));
        set("entities.height", draws(golden::row_count, 0, 4, true));
        set("entities.layers", draws(golden::row_count, 0, 8, true));
        if (number == 1) {
            set("entities.travel_x", fight.travel_x);
            set("entities.travel_y", fight.travel_y);
        }
        if (number == 2) set("entities.travel_z", draws(golden::row_count, -2, 4));
        build_walls(fight.walls);
        if (number != 0) change_walls();
        for (int path = 0; path < 4; ++path) paths();

        forget_skills();
        for (const Spec& spec : fight.shapes) {
            make_flat(spec);
            for (std::size_t i = 0; i < skills.size(); i += 3)
                line("intersects", i, intersects(shape, skills[i]));
            make("scaled", 0.25, scaled(shape, 0.25F));
            keep_skill();
        }
        make("polygon_view", fight.zone, polygon_view(fight.zone));
        keep_skill();
        make("placed", {fight.path.from, 3, 4}, fight.placed_zone());
        shape_queries(fight.path.from);
        if (number != 0) volumes();
        if (number == 2) filters(fight.path.from);
        batches(number);
        set("filter.any_of", 1 + number);
        pair_up(static_cast<float>(number) / 4);
        clear("filter");
    }

    void discs(const Floats& x, const Floats& y) {
        clear("entities");
        set("entities.x", x);
        set("entities.y", y);
        set("entities.radius", Floats(x.size(), 0.5F));
    }

    void corners() {
        heading("An inner corner, a wall met end on, a disc that touches a wall, and two tiles");
        build_walls({{{0, 0}, {10, 0}}, {{10, 0}, {10, 10}}, {{5, 5}, {8, 5}}});
        for (const Path& path : {Path{{7, 3}, {13, -3}}, Path{{0, 5}, {10, 5}},
                                 Path{{9.5F, 7}, {2, 7}, 0.5F}, Path{{9.5F, 7}, {9.5F, 9}, 0.5F},
                                 Path{{9.5F, 7}, {12, 7}, 0.5F}, Path{{10, 7}, {2, 7}}})
            among_walls(path);
        build_walls({{{0, 1}, {1, 1}}, {{1, 1}, {1, 0}}, {{1, 0}, {1, 1}}, {{1, 1}, {2, 1}}});
        among_walls(Path{{0, 2}, {2, 0}});

        heading("A body flush behind a wall is not shot, and sides do not see into a room");
        build_walls({{{5, -3}, {5, 3}}, {{5, 3}, {15, 3}}});
        discs({5.5F, 3, 10, 10}, {0, 0, 2.55F, 3.45F});
        clear("shots");
        for (const char* name : {"shots.x", "shots.y", "shots.travel_y"}) set(name, 0);
        set("shots.travel_x", 10);
        set("shots.radius", 0.125);
        set("shots.walls");
        shoot_all();
        make("circle", {0, 0, 20}, circle({}, 20));
        set("filter.sides");
        for (const Vec2 from : {Vec2{0, 3.3F}, Vec2{0, 0}}) {
            set("filter.sight", from);
            shape_queries(from);
        }
        clear("filter");
    }

    void defaults() {
        heading("A nova needs no facing, a hit passes both filters, and skills need their column");
        discs({1, 2, 3, 4}, {0, 0, 0, 0});
        set("entities.layers", {0, 1, 2, 3});
        forget_skills();
        keep_skill();
        make("placed", {1, 0, 0, 0}, placed(shape, {1, 0}, {}));
        for (const char* condition : {"any_of", "none_of", "skip_row"}) {
            clear("casts");
            for (const char* name : {"casts.x", "casts.y", "casts.facing_x", "casts.facing_y"})
                set(name, 0);
            set(std::string("casts.") + condition, 1);
            set(std::string("filter.") + condition, 2);
            cast_all();
            clear("filter");
        }
        keep_skill();
        cast_all();
        set("casts.skill", 1);
    }

    void refusals() {
        heading("Refusals");
        const Vec2 at = {1, 0};
        const Vec3 up = {0, 0, 1};
        const std::vector<Vec2> bow = {{0, 0}, {1, 1}, {1, 0}, {0, 1}};
        const std::vector<Vec2> many(max_vertices + 1);
        make("circle", {at, -1}, circle(at, -1));
        make("rect", {at, 0, 0, 1, 1}, rect(at, {}, 1, 1));
        make("front_rect", {at, at, not_a_number, 1}, front_rect(at, at, not_a_number, 1));
        make("sector", {at, at, radians(7), 1}, sector(at, at, radians(7), 1));
        make("ring", {at, 2, 1}, ring(at, 2, 1));
        make("crossed_rects", {at, at, 2e9, 1}, crossed_rects(at, at, 2e9F, 1));
        make("convex_hull", {}, convex_hull({}));
        make("convex_hull", many, convex_hull(many));
        make("polygon", bow, polygon(bow));
        make("polygon_view", bow, polygon_view(bow));
        make("cone", {up, up, degrees(181), 1}, cone(up, up, degrees(181), 1));
        make("beam", {up, 1, 1, 1, 1}, beam(up, {1, 1, 1}, 1));
        make("scaled", -1, scaled(shape, -1));
        make("placed3", {up, 0, 0, 0}, placed(shape, up, {}));
        line("set_open", {9, 1}, {}, walls.set_open(9, true));
        line("remove_wall", 9, {}, walls.remove(9));
        line("set_height", {0, 2, 1}, {}, walls.set_height(0, 2, 1));
        line("add_wall", {at, endless, 0}, {}, walls.add({at, {endless, 0}}).status);
        among_walls(Path{{}, at, -1});

        set("filter.sight", at);
        cast_all();
        shoot_all();
        pair_up(0);
        set("filter.sight");
        shape_queries(at);
        clear("filter");
        pair_up(-1);

        discs({0, 1, not_a_number}, {0, 1, 2});
        line("find_invalid", {}, {find_invalid(entities()).status, find_invalid(entities()).row});
        shape_queries(at);
        paths();
        cast_all();
        shoot_all();
        make("circle", {at, 1}, circle(at, 1));
        for (const char* condition : {"filter.none_of", "filter.all_of", "filter.z_max"}) {
            set(condition, 1);
            shape_queries(at);
            clear("filter");
        }
        build_walls({{at, {not_a_number, 0}}});
        among_walls(Path{{}, at});
    }

    static constexpr std::size_t batch = 12;

    golden::Dice dice_;
    HitLists hits_;
    ZoneSet zones_;
    ZoneTracker tracker_;
};

}  // namespace
}  // namespace hitmask::test

int main(int count, char** arguments) {
    const std::string mode = count == 3 ? arguments[1] : "";
    if (mode != "--write" && mode != "--check") {
        std::cerr << "usage: hitmask_conformance --write|--check FILE\n";
        return 2;
    }
    std::ostringstream text;
    text << hitmask::test::preface;
    hitmask::test::Writer(text).write_all();
    if (mode == "--write") std::ofstream(arguments[2], std::ios::binary) << text.str();

    std::ostringstream saved;
    saved << std::ifstream(arguments[2], std::ios::binary).rdbuf();
    if (saved.str() == text.str()) return 0;
    std::cerr << arguments[2]
              << " is not what C++ gives. If that is meant, run this with --write.\n";
    return 1;
}
