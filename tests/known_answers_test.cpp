// The contract's "A hit": mistakes that have shipped in games and libraries, each with the
// numbers that show it and then across its whole kind.
#include "support/checks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hitmask::test {
namespace {

Spec fan(float opening, Vec2 facing = {1, 0}) {
    return {.factory = Factory::sector, .facing = facing, .opening = degrees(opening), .outer = 10};
}

Spec from_points(Factory factory, const std::vector<Vec2>& points) {
    return {.factory = factory, .points = points};
}

Target at(float x, float y, float radius = 0) { return {{x, y}, radius}; }

Target at_bearing(double distance, double bearing, double radius = 0) {
    return {rounded(polar(distance, bearing * pi / 180)), static_cast<float>(radius)};
}

// Calls `body` with headings all round, in degrees, and their facings.
template <class Body>
void for_each_heading(const Body& body) {
    for (int heading = 0; heading < 360; heading += 15)
        body(heading, at_bearing(7, heading).center);
}

// Discs about `center` that reach the shape, `distance` away, and that just fail to.
void add_reaching(Verdicts& verdicts, Vec2 center, double distance) {
    verdicts.hits.push_back({center, static_cast<float>(distance + 0.001)});
    verdicts.misses.push_back({center, static_cast<float>(distance - 0.001)});
}

TEST_SUITE_BEGIN("known answers");

TEST_CASE("sides do not flip above 180 degrees") {
    check_verdicts(fan(270), {{at(-3, 4)}, {at(-5, 0)}});
    for_each_heading([](int heading, Vec2 facing) {
        for (const int opening : {2, 90, 178, 180, 182, 270, 358}) {
            Verdicts verdicts;
            for (int step = -180; step < 180; step += 4) {
                const double bearing = step + 0.5;
                (std::abs(bearing) < opening / 2.0 ? verdicts.hits : verdicts.misses)
                    .push_back(at_bearing(5, heading + bearing));
            }
            check_verdicts(fan(static_cast<float>(opening), facing), verdicts);
        }
    });
}

TEST_CASE("a full turn loses no direction") {
    check_verdicts(fan(360), {{at(-5, 0), at(5, 0)}, {at(-10.5f, 0)}});
    Verdicts verdicts;
    for (int bearing = 0; bearing < 360; bearing += 5) {
        verdicts.hits.push_back(at_bearing(5, bearing));
        verdicts.misses.push_back(at_bearing(10.5, bearing));
    }
    for_each_heading([&](int /*heading*/, Vec2 facing) {
        for (const Angle turn : {degrees(360), radians(static_cast<float>(2 * pi))}) {
            check_verdicts(sector({}, facing, turn, 10), verdicts);
            check_verdicts(ring_sector({}, facing, turn, 2, 10), verdicts);
        }
    });
}

TEST_CASE("a zero opening does not hit behind") {
    check_verdicts(fan(0), {{at(5, 0)}, {at(-5, 0)}});
    for_each_heading([](int heading, Vec2 facing) {
        Verdicts verdicts = {{at_bearing(5, heading, 0.001)}, {at_bearing(5, heading + 180)}};
        add_reaching(verdicts, at_bearing(5, heading + 180).center, 5);
        for (const float opening : {0.0f, 1e-30f, 1e-5f}) {
            check_verdicts(fan(opening, facing), verdicts);
        }
    });
}

TEST_CASE("a half plane keeps its edge") {
    check_verdicts(fan(180), {{at(0, 10), at(0, -10), at(0, 3)}, {at(-0.01f, 5), at(-0.01f, -5)}});
    for_each_heading([](int heading, Vec2 facing) {
        check_verdicts(fan(180, facing),
                       {{at_bearing(5, heading + 89.99), at_bearing(5, heading - 89.99)},
                        {at_bearing(5, heading + 90.01), at_bearing(5, heading - 90.01)}});
    });
}

TEST_CASE("a target on the caster is hit") {
    check_verdicts(fan(90), {{at(0, 0)}});
    for (int number = 0; number < repeats(1000, 100); ++number) {
        Random random(200, number);
        Spec spec = wild_cast(random, nth_factory(number));
        spec.inner = 0;
        if (!spec.placements.empty()) continue;
        const Vec2 anchor = Oracle(spec).anchor();
        // The first point of a hull may lie on an edge, and so inside the band.
        if (spec.factory != Factory::convex_hull)
            check_verdicts(spec, {{{anchor, 0}, {anchor, 1}}});
    }
}

TEST_CASE("a disc reaches over a cone's side") {
    check_verdicts(fan(90), {{at(5, 7, 1.5f)}, {at(5, 7, 1.4f)}});
    for_each_heading([](int heading, Vec2 facing) {
        for (const int opening : {10, 90, 180, 300}) {
            Verdicts verdicts;
            for (const int side :
                 {-1, 1}) {  // 30 degrees outside, so half as far as from the apex.
                add_reaching(verdicts, at_bearing(6, heading + side * (opening / 2.0 + 30)).center,
                             3);
            }
            check_verdicts(fan(static_cast<float>(opening), facing), verdicts);
        }
    });
}

TEST_CASE("range and angle are not tested apart") {
    check_verdicts(fan(90), {{at(7.1f, 8.3f, 1.25f)}, {at(7.1f, 8.3f, 1)}});
    for_each_heading([](int heading, Vec2 facing) {
        for (const int opening : {10, 90, 180, 300}) {
            Verdicts verdicts;
            for (const int side : {-1, 1}) {
                const double edge = heading + side * opening / 2.0;
                const Offset tip = widened(at_bearing(10, edge).center);
                const Offset beyond = widened(at_bearing(2, edge + side * 45).center);
                add_reaching(verdicts, rounded(tip + beyond), 2);
            }
            check_verdicts(fan(static_cast<float>(opening), facing), verdicts);
        }
    });
}

TEST_CASE("corners are round") {
    check_verdicts(rect({}, {1, 0}, 4, 2), {{at(2.7f, 1.7f, 1)}, {at(2.8f, 1.8f, 1)}});
    Verdicts verdicts;
    for (const float x : {-5.0f, 5.0f}) {
        for (const float y : {-5.0f, 5.0f}) add_reaching(verdicts, {x, y}, 5);
    }
    const std::vector<Vec2> corners = {{-2, -1}, {2, -1}, {2, 1}, {-2, 1}};
    for (const Shape& shape :
         {rect({}, {1, 0}, 4, 2), front_rect({-2, 0}, {1, 0}, 4, 2),
          crossed_rects({}, {1, 0}, 4, 2), polygon(corners), convex_hull(corners)}) {
        check_verdicts(shape, verdicts);
    }
}

TEST_CASE("touching counts") {
    check_verdicts(circle({}, 3), {{at(3, 4, 2)}, {at(3, 4, 1.99f)}});
    const std::vector<Vec2> corners = {{0, 0}, {3, -1}, {3, 1}};
    for (const Shape& shape :
         {circle({}, 3), rect({}, {1, 0}, 6, 2), front_rect({}, {1, 0}, 3, 2),
          sector({}, {1, 0}, degrees(90), 3), ring({}, 1, 3),
          ring_sector({}, {1, 0}, degrees(90), 1, 3), crossed_rects({}, {0, 1}, 6, 2),
          capsule({}, {2, 0}, 1), polygon(corners), convex_hull(corners)}) {
        check_verdicts(shape, {{at(5, 0, 2), at(3, 0)}, {at(5, 0, 1.99f), at(3.01f, 0)}});
    }
}

TEST_CASE("a width is the whole width") {
    check_verdicts(front_rect({}, direction12(9), 0.4f, 0.8f),
                   {{at(0.2f, 0.1f), at(-0.2f, 0.1f)}, {at(1.2f, 0.1f), at(0.2f, 1.1f)}});
    for (int facing = 0; facing < 12; ++facing) {
        const auto local = [&](double ahead, double left) {
            const double heading = -facing * pi / 6;
            return Target{rounded(polar(ahead, heading) + polar(left, heading + pi / 2))};
        };
        check_verdicts(front_rect({}, direction12(facing), 4, 8),
                       {{local(3.9, 3.9), local(0.1, -3.9)},
                        {local(4.1, 0), local(-0.1, 0), local(2, 4.1), local(2, -4.1)}});
        check_verdicts(rect({}, direction12(facing), 4, 8),
                       {{local(1.9, 3.9), local(-1.9, -3.9)},
                        {local(2.1, 0), local(-2.1, 0), local(0, 4.1), local(0, -4.1)}});
    }
}

TEST_CASE("zero sizes give a point") {
    check_verdicts(capsule({1, 1}, {1, 1}, 1), {{at(2, 1, 0.5f)}, {at(3, 1, 0.5f)}});
    Verdicts verdicts = {{at(1, 1)}, {at(1.001f, 1), at(0.999f, 1), at(1, 1.001f), at(1, 0.999f)}};
    for (const Vec2 center : {Vec2{4, 5}, {-2, 5}, {-3, -2}}) add_reaching(verdicts, center, 5);
    for (int kind = 0; kind < factory_count; ++kind) {
        for (const float zero : {0.0f, -0.0f}) {
            const Vec2 point = {1, 1};
            check_verdicts(Spec{nth_factory(kind),
                                point,
                                {3, 4},
                                degrees(zero),
                                zero,
                                zero,
                                zero,
                                zero,
                                point,
                                {point, point, point}},
                           verdicts);
        }
    }
}

TEST_CASE("one zero size gives a segment") {
    Verdicts verdicts = {{at(0, 0), at(1, 0), at(4, 0)},
                         {at(-0.01f, 0), at(4.01f, 0), at(9, 0), at(2, 0.01f), at(2, -0.01f)}};
    for (const Vec2 center : {Vec2{2, 5}, {7, -4}, {-3, 4}, {-5, 0}})
        add_reaching(verdicts, center, 5);
    const std::vector<Vec2> in_line = {{1, 0}, {4, 0}, {0, 0}, {2, 0}};
    for (const Shape& shape :
         {rect({2, 0}, {1, 0}, 4, 0), rect({2, 0}, {0, 1}, 0, 4), front_rect({}, {1, 0}, 4, 0),
          sector({}, {1, 0}, degrees(0), 4), ring_sector({-3, 0}, {1, 0}, degrees(0), 3, 7),
          capsule({}, {4, 0}, 0), polygon(in_line), convex_hull(in_line)}) {
        check_verdicts(shape, verdicts);
    }
}

TEST_CASE("neither winding nor the first vertex matters") {
    const Verdicts triangle = {{at(1, 1, 0.1f)}, {at(3, 3, 1)}};
    check_verdicts(from_points(Factory::polygon, {{0, 0}, {4, 0}, {0, 4}}), triangle);
    check_verdicts(from_points(Factory::polygon, {{0, 4}, {4, 0}, {0, 0}}), triangle);

    std::vector<Vec2> u = {{0, 0}, {6, 0}, {6, 6}, {4, 6}, {4, 2}, {2, 2}, {2, 6}, {0, 6}};
    Verdicts verdicts = {{at(1, 5), at(5, 2), at(1, 2), at(3, 1)}, {at(3, 4), at(3, 6), at(-1, 2)}};
    add_reaching(verdicts, {3, 4}, 1);
    for (int order = 0; order < 16; ++order) {
        if (order == 8) std::ranges::reverse(u);
        std::rotate(u.begin(), u.begin() + 1, u.end());
        check_verdicts(polygon(u), verdicts);
    }
}

TEST_CASE("area does not vanish far from the origin") {
    for (const float far : {20000.0f, -20000.0f, 1e6f, -4e6f}) {
        const std::vector<Vec2> square = {
            {far, far}, {far + 1, far}, {far + 1, far + 1}, {far, far + 1}};
        const Verdicts verdicts = {{at(far + 0.5f, far + 0.5f)},
                                   {at(far + 1.5f, far + 0.5f, 0.25f)}};
        check_verdicts(polygon(square), verdicts);
        check_verdicts(convex_hull(square), verdicts);
    }
}

TEST_CASE("corners in any order make no bow tie") {
    const std::array<Vec2, 4> z_order = {{{0, 0}, {4, 0}, {0, 2}, {4, 2}}};
    std::array<std::size_t, 4> order = {0, 1, 2, 3};
    do {
        const std::array corners = {z_order[order[0]], z_order[order[1]], z_order[order[2]],
                                    z_order[order[3]]};
        check_verdicts(
            convex_hull(corners),
            {{at(0.2f, 1), at(4.5f, 1, 0.6f), at(2, 0.1f), at(2, 1.9f)}, {at(5, 1, 0.6f)}});
    } while (std::ranges::next_permutation(order).found);
}

TEST_CASE("a ring's hole heeds the radius") {
    check_verdicts(ring({}, 5, 10), {{at(0, 0, 5), at(4, 0, 1.5f)}, {at(3, 0, 1.5f)}});
    for_each_heading([](int heading, Vec2 facing) {
        Verdicts verdicts = {{at(0, 0, 100)}};
        for (const int depth : {0, 1, 4})
            add_reaching(verdicts, at_bearing(depth, heading).center, 5 - depth);
        check_verdicts(ring({}, 5, 10), verdicts);
        check_verdicts(ring({}, 5, 5), verdicts);
        check_verdicts(ring_sector({}, facing, degrees(40), 5, 10), verdicts);
    });
}

TEST_CASE("no backend fuses a multiply and an add") {
    const Shape disc = circle({}, 0.5f);
    Verdicts verdicts;
    (touches(disc, {0.3f, 0.4f}) ? verdicts.hits : verdicts.misses).assign(70, at(0.3f, 0.4f));
    check_verdicts(disc, verdicts);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
