// `scaled` gives the shape that its factory would make of scaled arguments.
#include "support/checks.hpp"

#include <cmath>

namespace hitmask::test {
namespace {

Vec2 times(Vec2 point, float factor) { return {point.x * factor, point.y * factor}; }

Spec times(Spec spec, float factor) {
    for (float* size : {&spec.length, &spec.width, &spec.inner, &spec.outer}) *size *= factor;
    for (Vec2* point : {&spec.at, &spec.to}) *point = times(*point, factor);
    for (Vec2& point : spec.points) point = times(point, factor);
    return spec;
}

void check_against(const Spec& expected, const Shape& shape, Random& random) {
    const Oracle oracle(expected);
    Verdicts verdicts;
    for (int i = 0; i < 60; ++i)
        verdicts.judge(oracle, grazing_target(random, oracle, random.real(1, 3)));
    CHECK(verdicts.hits.size() + verdicts.misses.size() > 10);
    check_verdicts(shape, verdicts);
}

std::vector<Vec2> star_of_24() {
    std::vector<Vec2> vertices(24);
    for (std::size_t i = 0; i < vertices.size(); ++i)
        vertices[i] = rounded(polar(i % 2 == 0 ? 4 : 2, pi * static_cast<double>(i) / 12));
    return vertices;
}

TEST_SUITE_BEGIN("scaled");

TEST_CASE("a scaled shape of any kind agrees with the oracle") {
    for (int number = 0; number < repeats(300, 20); ++number) {
        Random random(1500, number);
        // Off the origin, the rounding of the anchor would move the oracle's own points.
        const bool is_centered = number / factory_count % 2 == 0;
        Spec spec =
            random_spec(random, nth_factory(number), is_centered ? Vec2{} : Vec2{7, -3}, 10);
        const bool is_exact = !is_centered || !spec.points.empty();
        const float factor = is_exact ? std::ldexp(1.0f, random.whole(-20, 20))
                                      : static_cast<float>(random.magnitude(1e-6, 1e6));
        CAPTURE(spec);
        CAPTURE(factor);
        check_against(times(spec, factor), scaled(build(spec), factor), random);
    }
}

TEST_CASE("a polygon and a view scale by any factor, and can be placed and drawn") {
    Random random(1501);
    const std::vector<Vec2> star = star_of_24();
    for (const std::size_t count : {12U, 24U}) {
        const std::span vertices = std::span(star).first(count);
        const Shape shape = scaled(scaled(polygon_view(vertices), 0.5f), 7.4f);
        Spec expected = times(
            {.factory = Factory::polygon, .points = {vertices.begin(), vertices.end()}}, 3.7f);
        check_against(expected, shape, random);

        std::vector<Vec2> points(outline_capacity());
        static_cast<void>(outline(shape, points));
        CHECK(length_of(widened(points[2]) - widened(expected.points[2])) < 1e-4);
        CHECK(std::abs(bounding_box(shape).max.x - 14.8f) < 1e-2f);
        CHECK(intersects(shape, rect({15, 0}, {1, 0}, 1, 1)));
        CHECK(!intersects(shape, rect({16, 0}, {1, 0}, 1, 1)));

        expected.placements = {{{1, 2}, {3, 4}}};
        check_against(expected, placed(shape, {1, 2}, {3, 4}), random);
    }
}

TEST_CASE("a rectangle whose diagonal underflows as authored is hit in full once it is large") {
    const Shape shape = scaled(scaled(rect({}, {1, 0}, 2e-24f, 2e-24f), 1e9f), 1e9f);
    Random random(1503);
    World world;
    world.scatter(random, 200, {9e-7f, 9e-7f}, 5e-8, 0);
    const Entities structs = {strided(world.x.data(), 100, 8), strided(world.x.data() + 1, 100, 8)};
    on_every_backend([&] {
        CHECK(check_queries(shape, world.entities(), world) == world.size());
        CHECK(collect(shape, structs, {}).total == 100);
    });
}

TEST_CASE("a factor of zero gives the point (0, 0)") {
    Random random(1502);
    const std::vector<Vec2> star = star_of_24();
    std::vector<Shape> shapes = {polygon_view(star)};
    for (int number = 0; number < factory_count; ++number)
        shapes.push_back(build(random_spec(random, nth_factory(number), {5, 5}, 10)));
    for (const Shape& shape : shapes) {
        CHECK(placed(scaled(shape, 0), {1, 1}, {0, 0}).status() == Status::ok);
        for (const float zero : {0.0f, -0.0f}) {
            check_verdicts(scaled(shape, zero), {.hits = {{{0, 0}, 0}, {{3, 4}, 5.01f}},
                                                 .misses = {{{1e-9f, 0}, 0}, {{3, 4}, 4.99f}}});
        }
    }
}

TEST_CASE("a bad factor, or one that takes a shape past the limits, gives an invalid shape") {
    const Shape unit = circle({}, 1);
    CHECK(scaled(unit, -1).status() == Status::negative_size);
    CHECK(scaled(unit, not_a_number).status() == Status::not_finite);
    CHECK(scaled(unit, infinity).status() == Status::not_finite);
    CHECK(scaled(unit, above_limit).status() == Status::too_large);
    CHECK(scaled(unit, 1e9f).status() == Status::ok);
    CHECK(scaled(Shape(), -1).status() == Status::empty_shape);
    CHECK(scaled(circle({}, -1), 0).status() == Status::negative_size);

    const std::vector<Vec2> star = star_of_24();
    for (const Shape& shape :
         {circle({}, 4), circle({0, -4}, 0), rect({}, {1, 0}, 4, 1), rect({}, {1, 0}, 1, 4),
          capsule({}, {4, 0}, 0), polygon(std::span(star).first(3)), polygon_view(star)}) {
        CHECK(scaled(shape, 1e8f).status() == Status::ok);
        CHECK(scaled(shape, 3e8f).status() == Status::too_large);
    }
    CHECK(scaled(capsule({-1e9f, 0}, {1e9f, 0}, 1), 1).status() == Status::ok);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
