// `intersects` and `contact`: for targets that are not discs, and for what a hit does to one that
// is.
#include "support/combat.hpp"

#include <array>
#include <cmath>
#include <vector>

namespace hitmask::test {
namespace {

void check_intersects(const Shape& a, const Shape& b, bool expected) {
    on_every_backend([&] {
        REQUIRE(intersects(a, b) == expected);
        REQUIRE(intersects(b, a) == expected);
    });
}

// A jagged band that goes most of the way round the origin, so that other shapes fit inside it.
Spec horseshoe(Random& random, double radius, double thickness) {
    Spec spec = {.factory = Factory::polygon};
    const int steps = random.whole(9, 60);
    for (int i = 0; i < 2 * steps; ++i) {
        const double angle = 5.0 * std::min(i, 2 * steps - 1 - i) / steps;
        const double jag = thickness * random.real(0.1, 0.5);
        spec.points.push_back(rounded(polar(i < steps ? radius + jag : radius - jag, angle)));
    }
    return spec;
}

// Slanted teeth, whose tips are 100 above their roots, on a back at `back`.
std::vector<Vec2> comb(int vertices, int roots, int back) {
    std::vector<Vec2> points;
    const auto add = [&](int x, int y) { points.push_back(position_of({x + y, y})); };
    for (int i = 0; i < vertices - 2; ++i) add(i, roots + i % 2 * 100);
    add(vertices - 3, back);
    add(0, back);
    return points;
}

TEST_SUITE_BEGIN("intersects");

TEST_CASE("a long building is not hit as its bounding disc") {
    const Shape building = rect({0, 0}, {1, 0}, 20, 4);
    check_intersects(building, circle({0, 9}, 2), false);
    check_intersects(building, circle({0, 3.9f}, 2), true);
    check_intersects(building, sector({0, 9}, {0, -1}, degrees(60), 6.9f), false);
    check_intersects(building, sector({0, 9}, {0, -1}, degrees(60), 7), true);
}

TEST_CASE("shapes meet by crossing, by touching and by lying inside, but not in a hole") {
    for (const Vec2 at : {Vec2{0, 0}, Vec2{4e6f, -4e6f}}) {
        const auto check = [&](const Shape& a, const Shape& b, bool expected) {
            check_intersects(placed(a, at, {1, 0}), placed(b, at, {1, 0}), expected);
        };
        const Shape donut = ring({}, 5, 9);
        check(rect({}, {1, 0}, 20, 1), rect({}, {0, 1}, 20, 1), true);
        check(capsule({-1, -1}, {1, 1}, 0), capsule({-1, 1}, {1, -1}, 0), true);
        check(capsule({0, 0}, {1, 3}, 0), capsule({2, 6}, {3, 9}, 0), false);
        check(rect({}, {1, 0}, 2, 2), rect({2, 2}, {1, 0}, 2, 2), true);
        check(rect({}, {1, 1}, 20, 20), ring({1, 1}, 1, 2), true);
        check(donut, rect({}, {1, 0}, 6, 7.9f), false);
        check(donut, rect({}, {1, 0}, 6, 8), true);
        check(donut, ring({}, 1, 4.9f), false);
        check(donut, ring({0, 1}, 1, 4), true);
        check(donut, ring({0, 10}, 1, 1), true);
        check(donut, ring({}, 9.1f, 10), false);
        check(donut, donut, true);
        check(sector({}, {1, 0}, degrees(270), 5), sector({-1, 0}, {-1, 0}, degrees(90), 9), false);
        check(crossed_rects({}, {1, 0}, 20, 2), rect({5, 5}, {1, 0}, 7, 7), false);
    }
}

TEST_CASE("an invalid shape meets nothing") {
    for (const Shape& bad : {Shape(), circle({}, -1), rect({}, {0, 0}, 1, 1)}) {
        check_intersects(bad, circle({}, 9), false);
        check_intersects(bad, ring({}, 0, 9), false);
        check_intersects(bad, bad, false);
    }
}

TEST_CASE("every pair of kinds agrees with the oracle, up to where they part") {
    std::array<int, 2> verdicts = {};
    const int pairs = repeats(400, 30);
    for (int number = 0; number < pairs; ++number) {
        Random random(1230, number);
        const double size = random.magnitude(1e-6, 1e7);
        const Spec fixed = random_cast(random, nth_factory(number), {}, size);
        Spec moved = random_spec(random, nth_factory(number + number / factory_count), {},
                                 size * random.magnitude(0.03, 3));
        moved.placements = {{{}, rounded(polar(1, random.one_in(2) ? 0 : random.real(-4, 4)))}};
        const Offset away = polar(12 * size, random.real(-4, 4));
        const auto meets_at = [&](double share) {
            moved.placements[0].origin = rounded(away * share);
            return intersects(build(fixed), build(moved));
        };
        double near = random.real(0, 0.05);
        double far = 1;
        const double start = near;
        for (int step = 0; step < 26; ++step)
            (meets_at((near + far) / 2) ? near : far) = (near + far) / 2;
        for (const double share :
             {start, near, far, near - 2e-6, far + 2e-6, random.real(0, 0.2)}) {
            const bool meets = meets_at(share);
            INFO(fixed, " and ", moved);
            check_intersects(build(fixed), build(moved), meets);
            if (const std::optional<bool> expected = shapes_meet(fixed, moved)) {
                REQUIRE(meets == *expected);
                ++verdicts.at(meets ? 1 : 0);
            }
        }
    }
    CHECK(verdicts[0] > pairs / 2);
    CHECK(verdicts[1] > pairs / 2);
}

TEST_CASE("a polygon view agrees with the oracle, up to where a shape within it touches it") {
    std::array<int, 2> verdicts = {};
    const int pairs = repeats(200, 24);
    for (int number = 0; number < pairs; ++number) {
        Random random(1232, number);
        const double size = random.magnitude(1e-6, 1e7);
        const Spec fixed = horseshoe(random, size, size * random.magnitude(0.01, 1));
        const Shape view = polygon_view(fixed.points);
        REQUIRE(view.status() == Status::ok);
        Spec moved = number % 2 == 0
                         ? horseshoe(random, size * random.magnitude(0.05, 3), size * 0.04)
                         : random_spec(random, nth_factory(number / 2), {},
                                       size * random.magnitude(0.05, 4));
        moved.placements = {{{}, rounded(polar(1, random.real(-4, 4)))}};
        const Offset away = polar(size, random.real(-4, 4));
        const Shape authored = number % 2 == 0 ? polygon_view(moved.points) : build_unplaced(moved);
        Shape shape;
        const auto meets_at = [&](double share) {
            moved.placements[0].origin = rounded(away * share);
            shape = placed(authored, moved.placements[0].origin, moved.placements[0].facing);
            return intersects(view, shape);
        };
        double near = 0;
        double far = 1;
        for (int step = 0; step < 20; ++step)
            (meets_at((near + far) / 2) ? far : near) = (near + far) / 2;
        for (const double share : {0.0, 1.0, near - 5e-5, far + 5e-5}) {
            const bool meets = meets_at(share);
            INFO(fixed, " and ", moved);
            check_intersects(view, shape, meets);
            if (const std::optional<bool> expected = shapes_meet(fixed, moved)) {
                REQUIRE(meets == *expected);
                ++verdicts.at(meets ? 1 : 0);
            }
        }
    }
    CHECK(verdicts[0] > pairs / 2);
    CHECK(verdicts[1] > pairs / 2);
}

TEST_CASE("interlocking combs meet if any one tooth touches or crosses the other") {
    Random random(1233);
    for (const int vertices : {17, 100, 1023, 1024}) {
        const std::vector<Vec2> lower = comb(vertices, 0, -9);
        const std::vector<Vec2> upper = comb(vertices, 5, 200);
        const Shape above = polygon_view(upper);
        check_intersects(polygon_view(lower), above, false);
        for (int number = 0; number < repeats(6, 2); ++number) {
            const std::size_t tip = 1 + 2 * random.below(lower.size() / 2 - 2);
            for (const float growth : {4.0f, 5.0f, 6.0f}) {
                std::vector<Vec2> grown = lower;
                grown[tip] = {lower[tip].x + growth, lower[tip].y + growth};
                check_intersects(polygon_view(grown), above, growth >= 5);
                check_intersects(polygon_view(grown), rect({0, 106}, {1, 0}, 4000, 2), growth >= 5);
            }
        }
    }
}

TEST_CASE("falloff is measured to a giant's edge") {
    const auto check = [](Contact found, float distance, Vec2 direction) {
        CHECK(found.distance == distance);
        CHECK(found.direction == direction);
    };
    check(contact({0, 0}, {70, 0}, 60), 10, {1, 0});
    check(contact({1, 1}, {-2, 5}), 5, {-0.6f, 0.8f});
    check(contact({1, 1}, {1, -1}, 3), 0, {0, -1});
    check(contact({1, 1}, {1, 1}, 3), 0, {1, 0});
    check(contact({0, 0}, {0, 1e-30f}), 1e-30f, {0, 1});
    check(contact({0, 0}, {-3e38f, 0}), 3e38f, {-1, 0});
    CHECK(std::isnan(contact({not_a_number, 0}, {}).direction.y));
    CHECK(std::isnan(contact({}, {}, not_a_number).distance));
}

TEST_CASE("contact agrees with polar coordinates") {
    Random random(1231);
    for (int number = 0; number < repeats(2000); ++number) {
        const double size = random.magnitude(1e-12, 1e9);
        const Vec2 from = rounded(polar(size, random.real(-4, 4)));
        const Target target = {rounded(polar(size * 2, number)),
                               static_cast<float>(size * random.real(0, 2))};
        const Contact found = contact(from, target.center, target.radius);
        const double gap = Oracle({.at = from}).gap(target);
        const Offset direction = polar(1, angle_of(widened(target.center) - widened(from)));
        REQUIRE(std::abs(found.distance - std::max(gap, 0.0)) <= 2e-7 * size);
        REQUIRE(length_of(widened(found.direction) - direction) < 1e-7);
    }
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
