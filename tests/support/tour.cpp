#include "support/tour.hpp"

#include "support/combat.hpp"
#include "support/salvo.hpp"
#include "support/solids.hpp"
#include "support/terrains.hpp"
#include "support/volley.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <numeric>
#include <string>
#include <tuple>
#include <type_traits>

namespace hitmask::test {
namespace {

// A world's positions and radii, in arrays or structs of each type and size with a loop of its own.
class Layouts {
public:
    explicit Layouts(const World& world) : world_(world) {}

    Entities any(Random& random) {
        Entities entities = world_.entities();
        switch (random.below(6)) {
            case 0: move_to_structs<double>(random, entities); break;
            case 1: move_to_structs<std::int32_t>(random, entities); break;
            case 2: break;
            default: move_to_structs<float>(random, entities); break;
        }
        entities.radius = random.pick<Column<float>>(
            {world_.radius, entities.radius, entities.radius, uniform(0.5f), {}});
        return entities;
    }

private:
    template <class T>
    using Tables = std::deque<std::vector<T>>;

    template <class T>
    void move_to_structs(Random& random, Entities& entities) {
        const std::size_t rows = world_.size();
        const std::size_t members = random.pick({1U, 2U, 3U, 4U, 12U});
        const std::size_t y_member = random.pick({1U, 1U, 2U, 5U});
        // The members that are no column of ours may hold any bits.
        std::vector<T>& table = std::get<Tables<T>>(tables_).emplace_back(
            (members + 5) * (rows + 1), std::numeric_limits<T>::signaling_NaN());

        // A member past the end of the struct goes to a later array.
        const auto store = [&](const std::vector<float>& values, std::size_t member) {
            T* const first = &table[member / members * members * rows + member % members];
            for (std::size_t row = 0; row < rows; ++row) first[row * members] = as<T>(values[row]);
            if constexpr (std::is_same_v<T, float>) {
                return strided(first, rows, members * sizeof(T));
            } else {
                return converted(first, rows, members * sizeof(T));
            }
        };
        entities.x = store(world_.x, 0);
        entities.y = store(world_.y, y_member);
        entities.radius = store(world_.radius, y_member == 1 ? 2 : 3);
    }

    template <class T>
    static T as(float value) {
        if (std::is_integral_v<T> && !(std::abs(value) <= 1e9f)) return 0;
        return static_cast<T>(value);
    }

    const World& world_;
    std::tuple<Tables<float>, Tables<double>, Tables<std::int32_t>> tables_;
};

Vec2 in_limits(Offset point) {
    return rounded({std::clamp(point.x, -1e9, 1e9), std::clamp(point.y, -1e9, 1e9)});
}

// The spot itself, a hair from it, or anywhere.
Vec2 around(Random& random, Vec2 spot) {
    const double distance = random.pick({0.0, 5.0, 50.0, random.magnitude(1e-40, 2e9)});
    const double angle = random.pick({0.0, pi / 2, random.real(0, 7), random.real(0, 7)});
    const Offset step = angle == pi / 2 ? Offset{0, distance} : polar(distance, angle);
    return in_limits(widened(spot) + step);
}

// The level itself, a hair from it, or anywhere.
float above(Random& random, float level) {
    const double rise = random.pick({0.0, 1.0, 5.0, random.magnitude(1e-40, 2e9)});
    return static_cast<float>(std::clamp(level + rise * random.sign(), -1e9, 1e9));
}

// Out to the furthest for which the contract promises no flag.
float wild_size(Random& random) {
    return random.pick({0.0f, 1e18f, static_cast<float>(random.magnitude(1e-44, 1e18))});
}

Level level_in(Random& random, const World& world) {
    Level level(random.pick({0U, 1U, 5U, 40U, 700U}));
    for (Segment& wall : level) {
        wall.from = around(random, random_spot(random, world));
        wall.to = around(random, wall.from);
    }
    return level;
}

std::vector<Vec2> gear(Random& random, Vec2 center) {
    std::vector<Vec2> vertices(random.pick({3U, 17U, 60U}));
    const double size = random.magnitude(1e-3, 1e3);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const double angle = 2 * pi * static_cast<double>(i) / static_cast<double>(vertices.size());
        vertices[i] = in_limits(widened(center) + polar(i % 2 == 0 ? size : size / 2, angle));
    }
    return vertices;
}

void tour_volumes(Random& random, int number, const Watcher& watch) {
    const Solid solid = wild_solid(random, nth_form(number));
    const Vec3 at = SolidOracle(solid).anchor();
    const Vec3 a = lifted(around(random, ground_of(at)), above(random, at.z));
    const Vec3 facing = random.pick({in_floats(any_direction(random)), Vec3{0, 0, -1e-45f},
                                     Vec3{1e-45f, 0, largest_float},
                                     Vec3{largest_float, largest_float, largest_float}});
    const Vec3 feet = random.pick({a, a, at, Vec3{a.x, a.y, -1e18f}, Vec3{1e18f, 1e18f, 1e18f}});
    const float radius = random.pick({0.0f, solid.size, 1e9f});
    const float height = random.pick({solid.size, wild_size(random)});
    std::vector<Vec2> points(outline_capacity());

    Shape shape;
    watch("a volume's factory", [&] { shape = solid.shape(); });
    REQUIRE(shape.status() == Status::ok);
    watch("cone", [&] { static_cast<void>(cone(a, facing, solid.opening, radius)); });
    watch("beam", [&] { static_cast<void>(beam(at, a, radius)); });
    watch("placed in space", [&] { static_cast<void>(placed(shape, a, facing)); });
    watch("touches in space", [&] { static_cast<void>(touches(shape, feet, radius, height)); });
    watch("a footprint", [&] {
        [[maybe_unused]] const auto results =
            std::tuple(bounding_box(shape), outline(shape, points), intersects(shape, shape),
                       touches(shape, ground_of(a), radius));
    });
    watch("reflect in space", [&] {
        [[maybe_unused]] const auto results = std::tuple(reflect(a, facing), reflect(a, Vec3{}));
    });
}

// The calls that have a z. `walls` has no number missing. It draws from a copy of `random`, so that
// the flat calls of later tours do not depend on it.
void tour_heights(Random random, const World& world, Entities entities, Walls& walls,
                  const ParallelFor& parallel, const Watcher& watch) {
    std::vector<float> z = world.z;
    std::vector<float> height = world.height;
    std::vector<float> travel_z;
    for (std::size_t row = 0; row < world.size(); ++row) {
        if (random.one_in(20)) z[row] = wild_size(random) * random.pick({-1.0f, 1.0f});
        if (random.one_in(20)) height[row] = wild_size(random);
        travel_z.push_back(above(random, 0));
    }
    entities.z = z;
    entities.height = random.pick<Column<float>>({height, height, uniform(1.8f), {}});
    if (random.one_in(2)) {
        entities.travel_x = entities.travel_y = world.height;
        entities.travel_z = travel_z;
    }
    Index index;
    watch("rebuild with heights", [&] { index.rebuild(entities); });
    Status status = Status::ok;
    for (std::uint32_t wall = 0; wall < walls.size(); ++wall) {
        const float level = above(random, 0);
        const float bottom = random.pick({level, level, -infinity, -largest_float});
        const float top = random.pick({std::max(level, above(random, level)), level + 2, infinity});
        const auto set = [&] { status = walls.set_height(wall, bottom, top); };
        wall == 0 ? watch("set_height", set) : set();
        REQUIRE(status == Status::ok);
    }

    Mask mask(mask_words(world.size()));
    HitLists lists;
    ImpactLists impact_lists;
    for (int round = 0; round < 3; ++round) {
        const Vec3 at = lifted(random_spot(random, world), above(random, 0));
        Solid solid = random_solid(random, nth_form(round), {},
                                   random.pick({9.0, 60.0, random.magnitude(1e-20, 5e8)}));
        solid.pose = Solid::Pose{at, in_floats(any_direction(random))};
        const Shape shape = solid.shape();
        const Vec2 from = around(random, ground_of(at));
        const Path3 path = {lifted(from, above(random, at.z)), at,
                            random.pick({0.0f, 0.3f, solid.size})};
        Rows rows(random.pick({1U, 8U, 3000U}));
        Impacts impacts(rows.size());
        Filter filter = random_filter(random, world);
        if (random.one_in(2)) filter.sight = {&walls, from, random.one_in(2), path.from.z};

        const auto query = [&](const std::string& call, const auto& ask) {
            const char* const suffix = filter.sight.walls != nullptr ? " with sight" : "";
            watch((call + " in space on entities" + suffix).c_str(),
                  [&] { status = ask(entities).status; });
            watch((call + " in space on an index" + suffix).c_str(),
                  [&] { status = ask(index).status; });
        };
        query("overlap", [&](const auto& in) { return overlap(shape, in, mask, filter); });
        query("collect", [&](const auto& in) { return collect(shape, in, rows, filter); });
        query("nearest", [&](const auto& in) { return nearest(shape, in, from, rows, filter); });
        query("nearest without a shape",
              [&](const auto& in) { return nearest(in, from, rows, filter); });
        query("sweep", [&](const auto& in) { return sweep(path, in, impacts, filter); });
        REQUIRE(status == Status::ok);
        watch("sweep in space on walls", [&] { static_cast<void>(sweep(path, walls, impacts)); });
        watch("advance in space", [&] { static_cast<void>(advance(path, walls)); });
        watch("blocked in space", [&] { static_cast<void>(blocked(walls, path.from, path.to)); });
        if (round != 0) continue;

        filter.sight = {filter.sight.walls, {}, filter.sight.sides, 1.0f};
        // Sight among piles is slow without optimization.
        const std::size_t count = random.pick({1U, 17U, filter.sight.walls != nullptr ? 17U : 70U});
        const double size = random.pick({1e-9, 4.0, 4.0});
        Volley volley = random_volley(random, world, count, size);
        add_heights(random, volley, size, 3);
        const Casts casts = volley.casts();
        query("collect_all",
              [&](const auto& in) { return collect_all(casts, in, lists, filter, parallel); });
        REQUIRE(status == Status::ok);
        Salvo salvo = random_salvo(random, world, count, random.pick({1e-9, 9.0, 1e4}));
        add_heights(random, salvo, random.pick({1e-30, 9.0, 1e8}), 3);
        salvo.walls = random.one_in(2) ? &walls : nullptr;
        query("sweep_all", [&](const auto& in) {
            return sweep_all(salvo.shots(), in, impact_lists, filter, parallel);
        });
        REQUIRE(status == Status::ok);
    }
}

}  // namespace

void tour_shapes(Random& random, int number, const Watcher& watch) {
    const Spec spec = wild_cast(random, nth_factory(number));
    const Vec2 a = around(random, spec.at);
    const Vec2 b = around(random, a);
    const Vec2 facing = random.pick({spec.facing, Vec2{largest_float, 1}, Vec2{0, -1e-45f}});
    const float radius = random.pick({0.0f, spec.outer, 1e9f});
    const Angle angle = random.pick({spec.opening, degrees(-1e9f), radians(1e9f)});
    const Shape other =
        build(random_cast(random, nth_factory(random.below(99)), a, spec.outer + 1e-15));
    const std::vector<Vec2> vertices = gear(random, random.pick({Vec2{}, a}));
    std::vector<Vec2> points(outline_capacity());

    Shape shape;
    watch("a factory", [&] { shape = build(spec); });
    if (random.one_in(10)) watch("polygon_view", [&] { shape = polygon_view(vertices); });
    watch("scaled", [&] { static_cast<void>(scaled(shape, spec.outer < 1e8f ? 1.5f : 0.5f)); });
    watch("placed", [&] { static_cast<void>(placed(shape, a, facing)); });
    watch("bounding_box", [&] { static_cast<void>(bounding_box(shape)); });
    watch("outline", [&] { static_cast<void>(outline(shape, points)); });
    watch("touches", [&] { static_cast<void>(touches(shape, a, radius)); });
    watch("intersects", [&] { static_cast<void>(intersects(shape, other)); });
    watch("intersects itself", [&] { static_cast<void>(intersects(shape, shape)); });
    watch("scalar geometry", [&] {
        [[maybe_unused]] const auto results = std::tuple(
            dot(a, b), cross(a, b), distance_squared_to_line(a, b, facing),
            distance_squared_to_line(a, b, {}), distance_squared_to_ray(a, b, facing),
            distance_squared_to_ray(a, b, {}), distance_squared_to_segment(spec.at, a, b),
            contact(a, b, radius), reflect(a, facing), reflect(a, {}), rotate(a, b, angle),
            signed_angle(a), signed_angle(b, facing), signed_angle({}), to_degrees(angle),
            to_radians(angle), direction(angle), direction12(number), facing12(a, b),
            step12(a, number, radius));
    });
    tour_volumes(random, number, watch);
}

void tour_world(Random& random, const World& world, const Watcher& watch) {
    Layouts layouts(world);
    Entities entities = layouts.any(random);
    std::vector<float> travel_x(world.size());
    std::vector<float> travel_y(world.size());
    if (random.one_in(2)) {
        const bool is_calm = random.one_in(2);
        for (std::size_t row = 0; row < world.size(); ++row) {
            const Vec2 travel = is_calm ? rounded(polar(1, random.real(0, 7))) : around(random, {});
            travel_x[row] = travel.x;
            travel_y[row] = travel.y;
        }
        entities.travel_x = travel_x;
        entities.travel_y = travel_y;
    }
    std::size_t pieces = 0;
    const ParallelFor parallel = random.one_in(2) ? backwards(&pieces) : ParallelFor{};
    const Level level = level_in(random, world);

    Index index;
    Walls walls;
    const std::array tables = {entities, layouts.any(random)};
    watch("find_invalid", [&] { static_cast<void>(find_invalid(entities)); });
    watch("rebuild_tables", [&] { index.rebuild_tables(tables); });
    watch("rebuild", [&] { index.rebuild(entities); });
    watch("rebuild_parallel", [&] { index.rebuild_parallel(entities, backwards(&pieces)); });
    watch("rebuild of walls", [&] { walls.rebuild(level); });
    REQUIRE(index.size() == world.size());
    REQUIRE(walls.size() == level.size());

    Mask mask(mask_words(world.size()));
    HitLists lists;
    PairList pairs;
    ImpactLists impact_lists;
    ZoneSet zones;
    std::vector<std::uint64_t> ids(std::max<std::size_t>(world.size(), 200));
    std::iota(ids.begin(), ids.end(), 1U);
    std::vector<Vec2> push(world.size());
    for (int round = 0; round < 6; ++round) {
        const Spec spec = random_skill(random, world, random.below(factory_count));
        const std::vector<Vec2> vertices = gear(random, spec.at);
        const Shape shape = random.one_in(10) ? polygon_view(vertices) : build(spec);
        const Vec2 from = around(random, spec.at);
        const Path path = {from, around(random, from), random.pick({0.0f, 0.3f, spec.outer})};
        Rows rows(random.pick({1U, 8U, 300U, 3000U}));
        Impacts impacts(rows.size());
        Filter filter = random_filter(random, world);
        if (random.one_in(3)) filter.sight = {&walls, from, random.one_in(2)};
        const std::size_t cast_count = round == 0 ? random.pick({1U, 20U, 200U}) : 0;
        const Volley volley = random_volley(random, world, cast_count, random.pick({1e-9, 4.0}));
        const Casts casts = volley.casts();
        Rows order(cast_count);

        const auto query = [&](const std::string& call, const auto& ask) {
            const char* const suffix = filter.sight.walls != nullptr ? " with sight" : "";
            watch((call + " on entities" + suffix).c_str(), [&] { ask(entities); });
            watch((call + " on an index" + suffix).c_str(), [&] { ask(index); });
        };
        Result result;
        query("overlap", [&](const auto& in) { result = overlap(shape, in, mask, filter); });
        query("collect", [&](const auto& in) { result = collect(shape, in, rows, filter); });
        query("nearest", [&](const auto& in) { result = nearest(shape, in, from, rows, filter); });
        query("nearest without a shape",
              [&](const auto& in) { result = nearest(in, from, rows, filter); });
        query("sweep", [&](const auto& in) { result = sweep(path, in, impacts, filter); });
        REQUIRE(result.status == Status::ok);
        filter.sight.from = {};
        query("collect_all",
              [&](const auto& in) { result = collect_all(casts, in, lists, filter, parallel); });
        REQUIRE(result.status == Status::ok);
        watch("ZoneSet::update",
              [&] { result.status = zones.update(lists, std::span(ids).first(cast_count), ids); });
        REQUIRE(result.status == Status::ok);
        Salvo salvo = random_salvo(random, world, cast_count, random.pick({1e-9, 9.0, 1e4}));
        salvo.walls = random.one_in(2) ? &walls : nullptr;
        query("sweep_all", [&](const auto& in) {
            result = sweep_all(salvo.shots(), in, impact_lists, filter, parallel);
        });
        REQUIRE(result.status == Status::ok);
        filter.sight = {};
        // Some worlds are one pile, whose pairs are quadratic.
        if (round == 0 && world.size() <= 1100) {
            const float margin = random.pick({0.0f, 2.0f, 1e9f});
            query("collect_pairs", [&](const auto& in) {
                result = collect_pairs(in, pairs, margin, filter, parallel);
            });
            REQUIRE(result.status == Status::ok);
            watch("push_apart", [&] { result.status = push_apart(entities, pairs, push); });
            REQUIRE(result.status == Status::ok);
        }
        watch("cast_order", [&] { result = cast_order(index, casts.x, casts.y, order); });
        watch("sweep on walls", [&] { result = sweep(path, walls, impacts); });
        watch("advance", [&] { static_cast<void>(advance(path, walls)); });
        watch("blocked", [&] { static_cast<void>(blocked(walls, path.from, path.to)); });
        AddedWall added;
        watch("Walls::add", [&] { added = walls.add({path.from, path.to}); });
        REQUIRE(added.status == Status::ok);
        watch("Walls::remove",
              [&] { added.status = walls.remove(walls.add({path.to, from}).wall); });
        REQUIRE(added.status == Status::ok);
    }
    tour_heights(random, world, entities, walls, parallel, watch);
}

}  // namespace hitmask::test
