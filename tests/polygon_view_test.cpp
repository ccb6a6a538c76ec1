// `polygon_view`: a polygon of many vertices, wherever a shape goes.
#include "support/combat.hpp"
#include "support/volley.hpp"

#include <algorithm>
#include <cmath>

namespace hitmask::test {
namespace {

// A jagged loop about `center`, in either winding, in which some vertices repeat.
Spec star(Random& random, std::size_t count, Vec2 center, double size) {
    Spec spec = {.factory = Factory::polygon};
    const double step = random.sign() * 2 * pi / static_cast<double>(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Offset arm = polar(size * random.real(0.3, 1), step * static_cast<double>(i));
        spec.points.push_back(i % 9 == 8 ? spec.points.back() : rounded(widened(center) + arm));
    }
    return spec;
}

Shape view_of(const Spec& spec) {
    Shape shape = polygon_view(spec.points);
    for (const Placement& cast : spec.placements) shape = placed(shape, cast.origin, cast.facing);
    return shape;
}

TEST_SUITE_BEGIN("polygon_view");

TEST_CASE("a view agrees with the oracle in every query, placed or not") {
    for (int number = 0; number < repeats(40, 4); ++number) {
        CAPTURE(number);
        Random random(1240, number);
        const auto count =
            number % 20 == 19 ? max_view_vertices : random.pick<std::size_t>({5, 16, 17, 33, 59});
        const double size = random.magnitude(1e-11, 1e6);
        Spec spec =
            star(random, count, rounded(polar(size * random.pick({0.0, 100.0}), number)), size);
        if (number % 2 == 1)
            spec.placements = {
                {rounded(polar(size * 9, number)), rounded(polar(5, random.real(-4, 4)))}};
        const Shape shape = view_of(spec);
        const Oracle oracle(spec);

        Verdicts verdicts;
        World world;
        for (int i = 0; i < 120; ++i) {
            const Target target = grazing_target(random, oracle, random.magnitude(1, 1e5));
            verdicts.judge(oracle, target);
            world.add(random, target);
        }
        REQUIRE((!verdicts.hits.empty() && !verdicts.misses.empty()));
        check_verdicts(shape, verdicts);

        world.scatter(random, random.pick<std::size_t>({0, 300, 2000}), oracle.anchor(), 30 * size,
                      size / 9);
        world.spoil(random, 20);
        Index index;
        REQUIRE(index.rebuild(world.entities()) == Status::ok);
        const Filter filter = random_filter(random, world);
        check_queries(shape, world.entities(), world, filter);
        check_queries(shape, index, world, filter);

        // The outline has every vertex, and the box is tight about it.
        std::vector<Vec2> points(count + 1);
        const Outline edge = outline(shape, points);
        REQUIRE(edge.size() == 1);
        Box tight = {points[0], points[0]};
        for (const Vec2 point : edge[0]) {
            tight = {{std::min(tight.min.x, point.x), std::min(tight.min.y, point.y)},
                     {std::max(tight.max.x, point.x), std::max(tight.max.y, point.y)}};
            if (count < 100) REQUIRE(std::abs(oracle.gap({point})) < 1e-4 * size + 1e-15);
        }
        const Box box = bounding_box(shape);
        for (const float margin : {tight.min.x - box.min.x, tight.min.y - box.min.y,
                                   box.max.x - tight.max.x, box.max.y - tight.max.y})
            REQUIRE((margin >= 0 && margin < 1e-4 * size + 1e-14));
    }
}

TEST_CASE("a view is a skill for collect_all, and a shape for intersects") {
    Random random(1241);
    const Spec zone = star(random, 59, {}, 6);
    World world;
    world.scatter(random, 2000, {}, 40);
    Volley volley = random_volley(random, world, 250, 5);
    volley.skills[0] = view_of(zone);
    HitLists lists;
    REQUIRE(collect_all(volley.casts(), world.entities(), lists).count != 0);
    const std::vector<Rows> expected = collect_each(volley, world.entities(), {});
    for (std::size_t i = 0; i < volley.size(); ++i)
        REQUIRE(sorted(rows_of(lists)[i]) == expected[i]);

    int verdicts = 0;
    for (int number = 0; number < repeats(60, 11); ++number) {
        const Vec2 at = rounded(polar(random.real(0, 9), number));
        const bool is_view = number % 11 == 10;
        const Spec other =
            is_view ? star(random, 40, at, 3) : random_cast(random, nth_factory(number), at, 3);
        const std::optional<bool> meet = shapes_meet(zone, other);
        if (!meet) continue;
        ++verdicts;
        REQUIRE(intersects(view_of(zone), is_view ? view_of(other) : build(other)) == *meet);
    }
    CHECK(verdicts > 5);
}

TEST_CASE("on tiles, a view's edge is exact") {
    // Stairs, with a vertex at every step, above a diagonal.
    std::vector<Vec2> stairs;
    for (int step = 0; step < 20; ++step) {
        stairs.push_back(position_of({step, step + 1}));
        stairs.push_back(position_of({step, step + 2}));
    }
    stairs.insert(stairs.end(), {{21, 21}, {0, 0}});
    Verdicts verdicts;
    for (int x = -1; x < 23; ++x) {
        for (int y = -1; y < 23; ++y) {
            const bool is_inside = x >= 0 && y >= x && y <= x + 2 && y <= 21;
            (is_inside ? verdicts.hits : verdicts.misses).push_back({position_of({x, y})});
        }
    }
    check_verdicts(polygon_view(stairs), verdicts);
}

TEST_CASE("a view may be a segment or a point, and have edges too short to square") {
    std::vector<Vec2> points(30, {2, 3});
    check_verdicts(polygon_view(points), {{{{2, 3}}, {{2, 4}, 1}}, {{{2, 3.01f}}}});
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] = position_of(Tile{1, 2} * static_cast<int>(i * 7 % 30));
    check_verdicts(polygon_view(points),
                   {{{{29, 58}}, {{0.5f, 1}}}, {{{30, 60}}, {{1, 3}}, {{2, 3}}}});

    points.assign(14, {0, 0});
    points.insert(points.end(), {{1e-30f, 0}, {1, 1e-44f}, {1, 1}, {0, 1}});
    check_verdicts(polygon_view(points),
                   {{{{0.5f, 0.5f}}}, {{{-0.3f, 0}}, {{0, -0.3f}}, {{1.3f, 0}}}});
}

TEST_CASE("a bad view is refused") {
    Random random(1242);
    std::vector<Vec2> points = star(random, max_view_vertices + 1, {}, 9).points;
    const auto status_of = [&](std::size_t count) {
        return polygon_view(std::span(points).first(count)).status();
    };
    CHECK(status_of(max_view_vertices + 1) == Status::too_many_vertices);
    CHECK(status_of(2) == Status::too_few_vertices);
    CHECK(status_of(1020) == Status::ok);
    std::vector<Vec2> one_short(1020);
    CHECK(outline(polygon_view(std::span(points).first(1020)), one_short).status ==
          Status::buffer_too_short);
    CHECK(polygon(std::span(points).first(max_vertices + 1)).status() == Status::too_many_vertices);
    points[900] = points[100];
    CHECK(status_of(1020) == Status::self_intersecting);
    points[900].x = above_limit;
    CHECK(status_of(1020) == Status::too_large);
    points[900].x = not_a_number;
    CHECK(status_of(1020) == Status::not_finite);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
