// Lines and blasts among walls, beside the trees of Box2D and Boost, and walls that change.
#include "cases.hpp"
#include "casts.hpp"
#include "peers/peers.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hitmask::bench {
namespace {

// Each cast starts at one of the entities, and its size goes by its neighbors, so that the cases
// suit a level of any scale.
struct Level {
    Level(std::vector<Segment> given, scenes::Scene crowd)
        : segments(std::move(given)), things(std::move(crowd)) {
        require_ok(walls.rebuild(segments));
        require_ok(index.rebuild(things.entities()));
    }

    // From an entity to another: one of its `neighbors` nearest, or else the last of them.
    std::vector<Segment> lines(std::size_t neighbors, bool to_last) const {
        scenes::Random random(6);
        const auto any_of = [&](std::size_t count) {
            return random.below(static_cast<std::uint32_t>(count));
        };
        std::vector<std::uint32_t> rows(neighbors);
        std::vector<Segment> found;
        while (found.size() < casts_in_turn) {
            const std::uint32_t caster = any_of(things.size());
            const Vec2 from = things.position(caster);
            const std::size_t count = nearest(index, from, rows, {.skip_row = caster}).count;
            if (count == 0) throw Skipped("there are too few entities");
            found.push_back({from, things.position(rows[to_last ? count - 1 : any_of(count)])});
        }
        return found;
    }

    // From an entity to any other.
    std::vector<Segment> lines_across() const {
        scenes::Random random(6);
        const auto anyone = [&] {
            return things.position(random.below(static_cast<std::uint32_t>(things.size())));
        };
        std::vector<Segment> found;
        while (found.size() < casts_in_turn) found.push_back({anyone(), anyone()});
        return found;
    }

    std::vector<Segment> segments;
    scenes::Scene things;
    Walls walls;
    Index index;
};

scenes::Scene points_among(std::span<const Segment> walls) {
    scenes::Random random(7);
    const auto any_end = [&] {
        return walls[random.below(static_cast<std::uint32_t>(walls.size()))].from;
    };
    scenes::Scene points;
    while (points.size() < 1000) {
        const Vec2 one = any_end();
        const Vec2 other = any_end();
        points.x.push_back(0.9f * one.x + 0.1f * other.x);
        points.y.push_back(0.9f * one.y + 0.1f * other.y);
    }
    return points;
}

// The peers' floats may misjudge a line that grazes a wall.
void require_agreement(std::size_t differences, std::size_t lines) {
    if (differences > lines / 100) throw std::runtime_error("it finds other walls than `blocked`");
}

template <class Test>
Workload ray_workload(const Level& level, const std::vector<Segment>& rays, const Test& test) {
    std::size_t hidden = 0;
    std::size_t differences = 0;
    for (const auto [from, to] : rays) {
        hidden += test(from, to) ? 1U : 0U;
        differences += test(from, to) != blocked(level.walls, from, to) ? 1U : 0U;
    }
    require_agreement(differences, rays.size());
    return in_turn({.note = case_name(100 * hidden / rays.size()) + "% blocked"},
                   [&rays, test](std::size_t i) { return test(rays[i].from, rays[i].to); });
}

// `cast(from, to, impacts)` is given room for the first wall.
template <class Call>
Workload shot_workload(const Level& level, const std::vector<Segment>& rays, const Call& cast) {
    std::size_t differences = 0;
    for (const auto [from, to] : rays) {
        Impact theirs;
        Impact ours;
        const bool agree = cast(from, to, std::span(&theirs, 1)) ==
                           sweep({from, to}, level.walls, {&ours, 1}).count;
        differences += agree && std::abs(theirs.time - ours.time) < 1e-3f ? 0U : 1U;
    }
    require_agreement(differences, rays.size());
    return in_turn({}, [&rays, cast](std::size_t i) {
        Impact first;
        return cast(rays[i].from, rays[i].to, std::span(&first, 1));
    });
}

// `cast(shape, from, rows)` writes the rows that it sees, and counts them.
template <class Call>
Workload blast_workload(const Level& level, const std::vector<Segment>& reaches, const Call& cast) {
    std::vector<float> radii;
    radii.reserve(reaches.size());
    for (const auto [from, to] : reaches) radii.push_back(contact(from, to).distance);
    auto blast = [&reaches, radii, cast,
                  rows = std::vector<std::uint32_t>(level.things.size())](std::size_t i) mutable {
        return cast(circle(reaches[i].from, radii[i]), reaches[i].from, std::span(rows));
    };
    std::size_t near = 0;
    std::size_t seen = 0;
    std::size_t differences = 0;
    for (std::size_t i = 0; i < 256; ++i) {
        const Shape shape = circle(reaches[i].from, radii[i]);
        const std::size_t expected =
            collect(shape, level.index, {}, {.sight = {&level.walls, reaches[i].from}}).total;
        near += collect(shape, level.index, {}).total;
        seen += expected;
        differences += std::max(blast(i), expected) - std::min(blast(i), expected);
    }
    require_agreement(differences, near);
    return in_turn({.note = case_name(100 * seen / near) + "% seen"}, blast);
}

template <class Test>
auto ray_for_each(const Level& level, const Test& test) {
    return [&level, test](const Shape& shape, Vec2 from, std::span<std::uint32_t> rows) {
        std::size_t seen = 0;
        for (const std::uint32_t row : rows.first(collect(shape, level.index, rows).count)) {
            rows[seen] = row;
            seen += test(from, level.things.position(row)) ? 0U : 1U;
        }
        return seen;
    };
}

auto by_blocked(const Level& level) {
    return [&level](Vec2 from, Vec2 to) { return blocked(level.walls, from, to); };
}

auto by_advance(const Level& level) {
    return [&level](Vec2 from, Vec2 to) { return advance({from, to}, level.walls).is_blocked; };
}

auto by_sweep(const Level& level) {
    return [&level](Vec2 from, Vec2 to, std::span<Impact> impacts) {
        return sweep({from, to}, level.walls, impacts).count;
    };
}

auto by_sight(const Level& level) {
    return [&level](const Shape& shape, Vec2 from, std::span<std::uint32_t> rows) {
        return collect(shape, level.index, rows, {.sight = {&level.walls, from}}).count;
    };
}

struct RayPeer {
    const char* name;
    RayTest (*make)(std::span<const Segment> walls);
};

std::vector<RayPeer> ray_peers() {
    return {
#ifdef HITMASK_BENCH_BOX2D
        {"box2d", box2d_ray_test},
#endif
#ifdef HITMASK_BENCH_BOOST
        {"boost_ray", boost_ray_test},
        {"boost_box", boost_box_test},
#endif
    };
}

void add_rays(Suite& suite, const std::string& name, const Lazy<Level>& level,
              const Lazy<std::vector<Segment>>& rays) {
    const std::string scene = case_name("ray", name);
    suite.add(case_name(scene, "blocked"),
              [=] { return ray_workload(level(), rays(), by_blocked(level())); });
    suite.add(case_name(scene, "advance"),
              [=] { return ray_workload(level(), rays(), by_advance(level())); });
    suite.add(case_name(scene, "sweep"),
              [=] { return shot_workload(level(), rays(), by_sweep(level())); });
    for (const RayPeer peer : ray_peers()) {
        suite.add(case_name(scene, peer.name),
                  [=] { return ray_workload(level(), rays(), peer.make(level().segments)); });
    }
#ifdef HITMASK_BENCH_BOX2D
    suite.add(case_name(scene, "box2d_first"),
              [=] { return shot_workload(level(), rays(), box2d_wall_cast(level().segments)); });
#endif
    suite.compare(within(scene, "blocked", wall_trees()));
    suite.compare(within(scene, "advance", {"box2d_first"}));
    suite.compare(within(scene, "advance", {"blocked"}));
}

void add_rays_across(Suite& suite, const char* name, const Lazy<Level>& level) {
    add_rays(suite, case_name(name, "across"), level,
             Lazy<std::vector<Segment>>([=] { return level().lines_across(); }));
}

// About so many `targets` are in the circle of each blast.
void add_blasts(Suite& suite, const char* name, const Lazy<Level>& level, std::size_t targets) {
    const Lazy<std::vector<Segment>> reaches([=] { return level().lines(targets - 1, true); });
    const std::string scene = case_name("blast", name, targets);
    suite.add(case_name(scene, "sight"),
              [=] { return blast_workload(level(), reaches(), by_sight(level())); });
    suite.add(case_name(scene, "blocked"), [=] {
        return blast_workload(level(), reaches(), ray_for_each(level(), by_blocked(level())));
    });
    for (const RayPeer peer : ray_peers()) {
        suite.add(case_name(scene, peer.name), [=] {
            return blast_workload(level(), reaches(),
                                  ray_for_each(level(), peer.make(level().segments)));
        });
    }
    suite.compare(within(scene, "sight", wall_trees()));
    suite.compare(within(scene, "sight", {"blocked"}));
}

// A wall of the level, moved to start at a point.
Segment copy_at(const Level& level, Vec2 at, scenes::Random& random) {
    const auto [from, to] =
        level.segments[random.below(static_cast<std::uint32_t>(level.segments.size()))];
    return {at, {at.x + to.x - from.x, at.y + to.y - from.y}};
}

Vec2 anywhere_in(const Level& level, scenes::Random& random) {
    return level.things.position(random.below(static_cast<std::uint32_t>(level.things.size())));
}

enum class Change { replace, remove, add, add_in_spot, add_in_line, add_to_nothing };

Vec2 site_of(std::uint32_t wall, Change change, Vec2 spot, const Level& level,
             scenes::Random& random) {
    if (change == Change::add_in_spot) return random.in_disc(spot, 1);
    if (change == Change::add_in_line) return {spot.x + static_cast<float>(wall), spot.y};
    return anywhere_in(level, random);
}

// Each lap starts from new `Walls`, and draws as many new changes as the level has walls.
Workload change_workload(const Level& level, Change change) {
    const auto count = static_cast<std::uint32_t>(level.segments.size());
    const auto run = [&level, change, count, random = scenes::Random(8)](Laps& laps) mutable {
        Walls walls;
        std::vector<Segment> added(count);
        std::vector<std::uint32_t> removed(count);
        std::iota(removed.begin(), removed.end(), 0U);
        while (laps.next()) {
            laps.pause();
            walls = {};
            if (change != Change::add_to_nothing) require_ok(walls.rebuild(level.segments));
            const Vec2 spot = anywhere_in(level, random);
            for (std::uint32_t i = 0; i < count; ++i) {
                added[i] = copy_at(level, site_of(i, change, spot, level, random), random);
                std::swap(removed[i], removed[random.below(i + 1)]);
            }
            laps.resume();
            for (std::uint32_t i = 0; i < count; ++i) {
                const bool removes =
                    change == Change::remove || (change == Change::replace && i % 2 == 0);
                require_ok(removes ? walls.remove(removed[i]) : walls.add(added[i]).status);
            }
        }
    };
    return {{.unit = "change", .units_per_iteration = static_cast<double>(count)}, run};
}

// The level after 10,000 changes, half of them removals, with its walls rebuilt or not.
Level after_changes(const Level& start, bool is_rebuilt) {
    Level level(start.segments, start.things);
    scenes::Random random(9);
    for (int i = 0; i < 5000; ++i) {
        require_ok(
            level.walls.remove(random.below(static_cast<std::uint32_t>(level.walls.size()))));
        const Segment wall = copy_at(start, anywhere_in(start, random), random);
        const AddedWall added = level.walls.add(wall);
        require_ok(added.status);
        level.segments.at(added.wall) = wall;
    }
    if (is_rebuilt) require_ok(level.walls.rebuild(level.segments));
    return level;
}

void add_changes(Suite& suite, const char* name, const Lazy<Level>& level) {
    const std::string scene = case_name("level", name);
    suite.add(case_name(scene, "rebuild"), [=] {
        return in_turn({.note = case_name(level().segments.size()) + " walls"},
                       [level, walls = std::make_shared<Walls>()](std::size_t /*turn*/) {
                           return walls->rebuild(level().segments);
                       });
    });
    for (const auto& [way, change] : {std::pair("replace", Change::replace),
                                      {"remove", Change::remove},
                                      {"add", Change::add},
                                      {"add_in_spot", Change::add_in_spot},
                                      {"add_in_line", Change::add_in_line},
                                      {"add_to_nothing", Change::add_to_nothing}}) {
        suite.add(case_name(scene, way),
                  [level, kind = change] { return change_workload(level(), kind); });
        suite.compare(within(scene, way, {"rebuild"}));
    }
}

void add_queries_after_changes(Suite& suite, const char* name, const Lazy<Level>& start) {
    const Lazy<std::vector<Segment>> near([=] { return start().lines(16, false); });
    const Lazy<std::vector<Segment>> across([=] { return start().lines_across(); });
    const Lazy<std::vector<Segment>> reaches([=] { return start().lines(31, true); });
    for (const bool is_rebuilt : {false, true}) {
        const Lazy<Level> level([=] { return after_changes(start(), is_rebuilt); });
        const auto add = [&](const char* query, std::function<Workload()> prepare) {
            const std::string scene = case_name("changed", name, query);
            suite.add(case_name(scene, is_rebuilt ? "rebuilt" : "kept"), std::move(prepare));
            if (is_rebuilt) suite.compare(within(scene, "kept", {"rebuilt"}));
        };
        add("blocked_near", [=] { return ray_workload(level(), near(), by_blocked(level())); });
        add("blocked_across", [=] { return ray_workload(level(), across(), by_blocked(level())); });
        add("advance", [=] { return ray_workload(level(), across(), by_advance(level())); });
        add("sweep", [=] { return shot_workload(level(), across(), by_sweep(level())); });
        add("sight", [=] { return blast_workload(level(), reaches(), by_sight(level())); });
    }
}

void add_level(Suite& suite, const char* name, const Lazy<Level>& level) {
    for (const std::size_t neighbors : {16U, 256U}) {
        add_rays(suite, case_name(name, neighbors), level,
                 Lazy<std::vector<Segment>>([=] { return level().lines(neighbors, false); }));
    }
    add_rays_across(suite, name, level);
    for (const std::size_t targets : {8U, 32U, 128U}) add_blasts(suite, name, level, targets);
    add_changes(suite, name, level);
    add_queries_after_changes(suite, name, level);
}

}  // namespace

void add_wall_cases(Suite& suite, const UserFiles& files) {
    const auto generated = [](std::uint32_t rooms) {
        return Lazy<Level>([rooms] {
            return Level(scenes::generate_level({{0, 0}, {405, 405}}, rooms),
                         generate(scenes::World::uniform, main_rows));
        });
    };
    add_level(suite, "generated", generated(20));  // It has 4,800 walls.
    const Lazy<Level> large = generated(65);       // It has 50,700.
    add_rays_across(suite, "large", large);
    // The small one has 2,700.
    for (const auto& [name, level] : {std::pair("small", generated(15)), {"large", large}}) {
        add_changes(suite, name, level);
        add_queries_after_changes(suite, name, level);
    }
    if (files.walls.empty()) return;
    add_level(suite, "file", Lazy<Level>([&files] {
                  const bool has_things = files.scene && files.scene->size() != 0;
                  return Level(files.walls, has_things ? *files.scene : points_among(files.walls));
              }));
}

}  // namespace hitmask::bench
