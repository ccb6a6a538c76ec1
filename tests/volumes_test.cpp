// Spheres, cones and beams against upright bodies, one at a time and in a batch.
#include "support/flights.hpp"
#include "support/terrains.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace hitmask::test {
namespace {

using Feature = SolidOracle::Feature;

// Counts the figures that landed within a few bands of where they were aimed, by whether they hit.
using Grazes = std::map<std::tuple<Solid::Form, Feature, Limb, bool>, int>;

// Figures at gaps from inside the band upwards. `touches` must agree with the oracle on them.
World judged_figures(Random& random, const Solid& solid, int count, Grazes& grazes) {
    const Shape shape = solid.shape();
    const SolidOracle oracle(solid);
    REQUIRE(shape.status() == Status::ok);
    World world;
    for (int row = 0; row < count; ++row) {
        const auto feature = static_cast<Feature>(row % 4);
        const auto [point, normal] = oracle.surface_point(random, feature);
        Figure figure = random_figure(random, oracle.reach() == 0 ? 1 : oracle.reach());
        const double aim = random.pick({random.real(0, 0.03), 1.05, 1.05, random.real(1, 3),
                                        random.magnitude(3, 1e5)}) *
                           oracle.band(figure);
        const Limb limb = stand_off(random, figure, point, normal, aim * random.sign());
        add_figure(random, world, figure);
        const double bands = oracle.gap(figure) / oracle.band(figure);
        if (std::abs(bands) < 1) continue;
        if (touches(shape, figure.feet, figure.radius, figure.height) != (bands < 0))
            FAIL(figure, " has a gap of ", bands, " bands");
        if (std::abs(bands) < 4) ++grazes[{solid.form, feature, limb, bands < 0}];
    }
    return world;
}

std::size_t check_scan_and_index(const Shape& shape, const Entities& entities, const World& world,
                                 const Filter& filter = {}) {
    Index index;
    REQUIRE(index.rebuild(entities) == Status::ok);
    check_queries(shape, index, world, filter);
    return check_queries(shape, entities, world, filter);
}

// Returns the number of hits.
std::size_t check_raised_casts(const Volley& volley, const World& world, const Filter& filter) {
    const std::vector<Rows> expected = collect_each(volley, world.entities(), filter);
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    std::vector<std::vector<Rows>> orders;
    HitLists lists;
    std::size_t pieces = 0;
    Result result;
    on_every_backend([&] {
        const ParallelFor parallel = orders.size() % 4 == 0 ? ParallelFor{} : backwards(&pieces);
        for (const bool is_indexed : {false, true}) {
            CAPTURE(is_indexed);
            result = is_indexed
                         ? collect_all(volley.casts(), index, lists, filter, parallel)
                         : collect_all(volley.casts(), world.entities(), lists, filter, parallel);
            REQUIRE(result.status == Status::ok);
            orders.push_back(rows_of(lists));
            if (orders.size() > 2) {
                REQUIRE((orders.back() == orders[orders.size() - 3]));
                continue;
            }
            for (std::size_t cast = 0; cast < volley.size(); ++cast) {
                CAPTURE(cast);
                REQUIRE(lists.status(cast) == volley.shape(cast).status());
                REQUIRE(agrees(volley, orders.back().at(cast), expected[cast]));
            }
        }
    });
    return result.count;
}

bool is_same_box(const Shape& a, const Shape& b) {
    return bounding_box(a).min == bounding_box(b).min && bounding_box(a).max == bounding_box(b).max;
}

std::vector<Vec2> outline_points(const Shape& shape) {
    std::vector<Vec2> points(outline_capacity());
    REQUIRE(outline(shape, points).ok());
    return points;
}

TEST_SUITE_BEGIN("volumes");

TEST_CASE("the oracle finds the gap at which a body was put from a supporting plane") {
    for (int number = 0; number < repeats(3000, 100); ++number) {
        Random random(2000, number);
        const Solid solid = random_solid(random, nth_form(number), {1, 2, 3}, 10);
        const SolidOracle oracle(solid);
        const auto [point, normal] = oracle.surface_point(random, static_cast<Feature>(number % 4));
        Figure figure = random_figure(random, 1);
        stand_off(random, figure, point, normal, 0.25);
        INFO(solid, " and ", figure);
        REQUIRE(std::abs(oracle.gap(figure) - 0.25) < 1e-7 * (1 + norm(in_doubles(figure.feet))));
    }
}

TEST_CASE("volumes agree with the oracle where bodies graze them, and all queries agree") {
    Grazes grazes;
    for (int number = 0; number < repeats(900, 150); ++number) {
        Random random(2001, number);
        const Solid solid = wild_solid(random, nth_form(number));
        INFO("number ", number, ": ", solid);
        World world = judged_figures(random, solid, 120, grazes);
        if (number % 4 != 0) continue;
        world.spoil(random, 20);
        const Filter filter = random.one_in(2) ? Filter{} : random_filter(random, world);
        check_scan_and_index(solid.shape(), world.entities(), world, filter);
    }
    CHECK(grazes.size() == 3 * 4 * 3 * 2);
    for (const auto& entry : grazes) CHECK(entry.second >= 5);
}

TEST_CASE("a volume finds bodies of any height in every layout") {
    std::size_t found = 0;
    Grazes grazes;
    for (int number = 0; number < repeats(18, 3); ++number) {
        Random random(2002, number);
        const Solid solid = random_solid(random, nth_form(number), {30, -20, 1}, 10);
        INFO("number ", number, ": ", solid);
        World world = judged_figures(random, solid, 60, grazes);
        world.scatter(random, random.pick({1U, 70U, 600U}), {30, -20}, 10);
        for (const float z : {-largest_float, -1e30f, 0.0f, largest_float}) {
            for (const float height : {-0.0f, 1e-45f, 3e30f, largest_float})
                add_figure(random, world, {{30, -20, z}, 1, height});
        }
        world.spoil(random, 20);
        for_each_height_layout(world, [&](const Entities& entities, const World& same) {
            found +=
                check_scan_and_index(solid.shape(), entities, same, random_filter(random, same));
        });
    }
    CHECK(found > 100);
}

TEST_CASE("an index finds the hits of a volume in the worlds that break grids") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(terrain_count, 4); ++number) {
        Random random(2003, number);
        World world = make_world(random, static_cast<Terrain>(number % terrain_count), 1200);
        add_storeys(random, world, 8);
        for (int form = 0; form < 3; ++form) {
            const Vec3 at = lifted(random_spot(random, world), 1);
            Solid solid = random_solid(random, nth_form(form), {}, random.pick({8.0, 40.0, 1e4}));
            solid.pose = Solid::Pose{at, in_floats(any_direction(random))};
            INFO("number ", number, ": ", solid);
            found += check_scan_and_index(solid.shape(), world.entities(), world,
                                          random_filter(random, world));
        }
    }
    CHECK(found > 100);
}

TEST_CASE("a footprint holds the shadow") {
    for (int number = 0; number < repeats(900, 90); ++number) {
        Random random(2004, number);
        const Solid solid = wild_solid(random, nth_form(number));
        INFO("number ", number, ": ", solid);
        const Shape shape = solid.shape();
        const SolidOracle oracle(solid);
        const Box box = bounding_box(shape);
        for (int sample = 0; sample < 40; ++sample) {
            const Triple exact =
                oracle.surface_point(random, static_cast<Feature>(sample % 4)).point;
            const Vec2 spot = ground_of(in_floats(exact));
            const double rounding = length_of(widened(spot) - Offset{exact.x, exact.y});
            const auto radius = static_cast<float>(oracle.band({}) + 1.001 * rounding);
            INFO("at ", spot, " radius ", radius);
            REQUIRE(touches(shape, spot, radius));
            REQUIRE((spot.x + radius >= box.min.x && spot.x - radius <= box.max.x));
            REQUIRE((spot.y + radius >= box.min.y && spot.y - radius <= box.max.y));
        }
    }
}

TEST_CASE("a sphere's footprint is its circle, and a beam's its capsule, bit for bit") {
    int hits = 0;
    const int count = repeats(100, 20);
    for (int number = 0; number < count; ++number) {
        Random random(2005, number);
        const bool is_beam = number % 2 == 0;
        const Solid solid = random_solid(random, nth_form(is_beam ? 2 : 0), {3, -2, 70}, 10);
        INFO(solid);
        const Spec spec = {.factory = is_beam ? Factory::capsule : Factory::circle,
                           .at = ground_of(solid.at),
                           .outer = solid.size,
                           .to = ground_of(solid.aim)};
        const Shape volume = solid.shape();
        const Shape flat = build(spec);
        REQUIRE(is_same_box(volume, flat));
        REQUIRE(outline_points(volume) == outline_points(flat));
        const Oracle oracle(spec);
        for (int sample = 0; sample < 20; ++sample) {
            const auto [center, radius] = grazing_target(random, oracle, 0.02);
            const Shape other = rect(center, {1, 2}, radius * 2, radius);
            REQUIRE(touches(volume, center, radius) == touches(flat, center, radius));
            REQUIRE(intersects(volume, other) == intersects(flat, other));
            if (touches(flat, center, radius)) ++hits;
        }
    }
    CHECK((hits > 4 * count && hits < 16 * count));
}

TEST_CASE("a cone's footprint is a sector that narrows to the shadow, or a circle if it must be") {
    const auto reaches = [](const Shape& shape, double distance, double bearing) {
        return touches(shape, rounded(polar(distance, bearing * pi / 180)));
    };
    // Pitched by 45 degrees, the shadow spreads 45 to each side, and reaches 10 cos 15.
    for (const float up : {1.0f, -1.0f}) {
        const Shape pitched = cone({0, 0, 9}, {0, 1, up}, degrees(60), 10);
        CHECK((reaches(pitched, 5, 45.1) && !reaches(pitched, 5, 44.9)));
        CHECK((reaches(pitched, 5, 134.9) && !reaches(pitched, 5, 135.1)));
        CHECK((reaches(pitched, 9.65, 90) && !reaches(pitched, 9.67, 90)));
        const Shape upright = cone({}, {0, 0, up}, degrees(60), 10);
        for (int bearing = 0; bearing < 360; bearing += 40)
            CHECK((reaches(upright, 4.99, bearing) && !reaches(upright, 5.01, bearing)));
    }
}

TEST_CASE("a flat shape takes the ground part of a placement, and a volume zeros for a flat one") {
    for (int number = 0; number < repeats(120, 24); ++number) {
        Random random(2006, number);
        const Vec2 origin = rounded(polar(20, number));
        const Vec2 facing = rounded(polar(3, random.real(-4, 4)));
        Spec spec = random_spec(random, nth_factory(number), {1, 2}, 10);
        const Shape flat = placed(build(spec), lifted(origin, 50), lifted(facing, -7));
        spec.placements = {{origin, facing}};
        REQUIRE(outline_points(flat) == outline_points(build(spec)));
        World world;
        world.graze(random, 30, Oracle(spec));
        REQUIRE(expected_rows(flat, world) == expected_rows(build(spec), world));

        Solid solid = random_solid(random, nth_form(number), {1, 2, 3}, 10);
        const Shape volume = placed(solid.shape(), origin, facing);
        solid.pose = Solid::Pose{lifted(origin, 0), lifted(facing, 0)};
        Grazes grazes;
        world = judged_figures(random, solid, 30, grazes);
        REQUIRE(expected_rows(volume, world) == expected_rows(solid.shape(), world));
    }
}

TEST_CASE("a volume turns, then pitches, and facing straight up or down it only pitches") {
    const auto lands_at = [](Vec3 facing, Vec3 expected) {
        return touches(placed(sphere({1, 2, 3}, 0.01f), {10, 20, 30}, facing), expected, 0, 0);
    };
    CHECK(lands_at({0, 5, 0}, {8, 21, 33}));
    CHECK(lands_at({0, 0, 5}, {7, 22, 31}));
    CHECK(lands_at({-0.0f, -0.0f, -5}, {13, 22, 29}));
    CHECK(lands_at({0, 1e-30f, 1e30f}, {8, 17, 31}));
    CHECK(lands_at({0, 3, 4}, {8, 18.2f, 32.6f}));
}

TEST_CASE("collect_all gives each cast of a volume or flat shape what collect does") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(48, 6); ++number) {
        CAPTURE(number);
        Random random(2007, number);
        // So many casts are scanned, answered on what is near them, and on everything.
        const std::size_t casts =
            std::array{3U, 24U, 130U}.at(static_cast<std::size_t>(number % 3));
        const auto terrain =
            static_cast<Terrain>(number % 2 == 0 ? 0 : random.below(terrain_count));
        World world = make_world(random, terrain, casts == 24 ? 3000 : 700);
        add_storeys(random, world, 4);
        world.spoil(random, 30);
        Volley volley = random_volley(random, world, casts, 12);
        add_heights(random, volley, 12, 4);
        for (std::vector<float>* column : {&volley.z, &volley.facing_z}) {
            if (!column->empty()) (*column)[random.below(casts)] = not_a_number;
        }
        if (!volley.z.empty()) volley.z[random.below(casts)] = above_limit;
        const Walls walls = random_cover(random, world, 300);
        Filter filter = random_filter(random, world);
        if (random.one_in(2)) filter.sight = {.walls = &walls, .sides = random.one_in(2)};
        if (filter.sight.walls != nullptr && !random.one_in(4)) filter.sight.z = 0.7f;
        found += check_raised_casts(volley, world, filter);
    }
    CHECK(found > 100);
}

TEST_CASE("collect_all agrees with collect inside the band") {
    for (int number = 0; number < repeats(12, 3); ++number) {
        CAPTURE(number);
        Random random(2008, number);
        Volley volley;
        World world;
        Grazes grazes;
        for (std::uint32_t cast = 0; cast < (number % 3 == 0 ? 3U : 30U); ++cast) {
            const Vec3 anchor = random.pick({Vec3{}, Vec3{1, -2, 0.5f}});
            Solid solid = random_solid(random, nth_form(random.below(3)), anchor, 10);
            volley.skills.push_back(solid.shape());
            volley.skill.push_back(cast);
            const Vec3 origin = in_floats(any_direction(random) * 30);
            const Vec3 facing = in_floats(any_direction(random));
            solid.scale = volley.scale.emplace_back(random.pick({1.0f, 0.7f}));
            solid.pose = Solid::Pose{origin, facing};
            volley.x.push_back(origin.x);
            volley.y.push_back(origin.y);
            volley.z.push_back(origin.z);
            volley.facing_x.push_back(facing.x);
            volley.facing_y.push_back(facing.y);
            volley.facing_z.push_back(facing.z);
            const World near = judged_figures(random, solid, 40, grazes);
            for (std::size_t row = 0; row < near.size(); ++row)
                add_figure(random, world, figure_of(near, row));
        }
        // Among so many others, only those near a cast are indexed.
        if (number % 3 == 1) world.scatter(random, 5000, {}, 2000);
        CHECK(check_raised_casts(volley, world, {}) > volley.size());
    }
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
