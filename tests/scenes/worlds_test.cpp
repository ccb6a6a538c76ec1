#include "scenes/worlds.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace hitmask::scenes {
namespace {

constexpr std::size_t count = 10000;

// The rows in which a world differs from the uniform one.
std::vector<std::size_t> changed_rows(const Scene& scene) {
    const Scene plain = generate(World::uniform, count);
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < count; ++row) {
        if (scene.position(row) != plain.position(row) || scene.radius[row] != plain.radius[row]) {
            rows.push_back(row);
        }
    }
    return rows;
}

// The share of the cells of a 32 by 32 grid over the scene that hold an entity.
double occupancy(const Scene& scene) {
    const float side = std::max(std::ranges::max(scene.x), std::ranges::max(scene.y)) + 1;
    std::set<std::pair<int, int>> cells;
    for (std::size_t row = 0; row < scene.size(); ++row) {
        cells.emplace(static_cast<int>(scene.x[row] / side * 32),
                      static_cast<int>(scene.y[row] / side * 32));
    }
    return static_cast<double>(cells.size()) / (32 * 32);
}

TEST_CASE("the generator gives the published SplitMix64 sequence") {
    Random random(1234567);
    CHECK(random.bits() == 6457827717110365317U);
    CHECK(random.bits() == 3203168211198807973U);
}

TEST_CASE("random values stay in their ranges") {
    Random random(1);
    for (int draw = 0; draw < 1000; ++draw) {
        CHECK(random.below(3) < 3);
        CHECK(std::abs(random.between(4, 6) - 5) <= 1);
        const Vec2 point = random.in_disc({10, 20}, 2);
        CHECK(std::hypot(point.x - 10, point.y - 20) < 2.001f);
        const Vec2 unit = random.direction();
        CHECK(std::hypot(unit.x, unit.y) == doctest::Approx(1));
    }
}

TEST_CASE("every world has its rows at any count") {
    for (const World world : all_worlds) {
        for (const std::size_t rows : {0U, 1U, 300U}) {
            const Scene scene = generate(world, rows);
            CHECK(scene.size() == (world == World::empty ? 0 : rows));
            CHECK(scene.y.size() == scene.size());
            CHECK(scene.radius.size() == scene.size());
        }
    }
}

TEST_CASE("the seed alone decides a world") {
    CHECK(generate(World::clustered, 100, 7).x == generate(World::clustered, 100, 7).x);
    CHECK(generate(World::clustered, 100, 7).x != generate(World::clustered, 100, 8).x);
}

TEST_CASE("the uniform world fills its square, and towns leave the continent empty") {
    const Scene crowd = generate(World::uniform, count);
    CHECK(std::ranges::max(crowd.x) * std::ranges::max(crowd.y) ==
          doctest::Approx(10 * count).epsilon(0.01));
    CHECK(std::ranges::min(crowd.radius) == doctest::Approx(0.3).epsilon(0.01));
    CHECK(std::ranges::max(crowd.radius) == doctest::Approx(1).epsilon(0.01));
    CHECK(occupancy(crowd) > 0.99);
    CHECK(occupancy(generate(World::clustered, count)) < 0.03);
}

TEST_CASE("the stray is one row of the uniform world") {
    const Scene scene = generate(World::stray, count);
    const std::vector<std::size_t> rows = changed_rows(scene);
    REQUIRE(rows.size() == 1);
    CHECK(scene.x[rows[0]] == 1e9f);
}

TEST_CASE("the bosses are eight rows of the uniform world") {
    const Scene scene = generate(World::bosses, count);
    const std::vector<std::size_t> rows = changed_rows(scene);
    CHECK(rows.size() == 8);
    for (const std::size_t row : rows) CHECK(scene.radius[row] >= 30);
}

TEST_CASE("tombstones are three rows in ten of the uniform world") {
    const Scene scene = generate(World::tombstones, count);
    const std::vector<std::size_t> rows = changed_rows(scene);
    CHECK(static_cast<double>(rows.size()) == doctest::Approx(0.3 * count).epsilon(0.05));
    for (const std::size_t row : rows) CHECK(std::isnan(scene.x[row]));
}

TEST_CASE("the point and the line have no area") {
    const Scene point = generate(World::point, 100);
    const Scene line = generate(World::line, 100);
    for (std::size_t row = 0; row < 100; ++row) {
        CHECK(point.position(row) == point.position(0));
        CHECK(line.y[row] == doctest::Approx(0.75 * line.x[row]));
    }
    CHECK(std::ranges::max(line.x) > 30);
}

}  // namespace
}  // namespace hitmask::scenes
