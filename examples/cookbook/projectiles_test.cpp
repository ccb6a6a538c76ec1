// Runs the code of docs/projectiles.md.
#include <cstdint>
#include <vector>

namespace {

using Rows = std::vector<std::uint32_t>;

// Whom the page's code has hit.
Rows& damaged() {
    static Rows rows;
    return rows;
}

void damage(std::uint32_t row) { damaged().push_back(row); }

}  // namespace

#include "projectiles.inc"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>

namespace {

using hitmask::Status;

constexpr std::array<float, 4> unit_x = {0, 8, 4, -3};
constexpr std::array<float, 4> unit_y = {};

TEST_CASE("projectiles page: a shot hits the first body after the shooter's") {
    damaged().clear();
    hitmask::Index index;
    hitmask::Walls walls;
    REQUIRE(index.rebuild({unit_x, unit_y}) == Status::ok);
    CHECK(shoot(index, walls, 0, {0, 0}, {10, 0}) == Status::walls_not_built);
    REQUIRE(load_level(walls, {}) == Status::ok);
    CHECK(shoot(index, walls, 0, {0, 0}, {0, 10}) == Status::ok);
    CHECK(shoot(index, walls, 0, {0, 0}, {10, 0}) == Status::ok);
    CHECK(shoot(index, walls, 0, {0, 0}, {2e9f, 0}) == Status::too_large);
    CHECK(damaged() == Rows{2});
}

TEST_CASE("projectiles page: bullets end in a body or a wall, or fly on") {
    damaged().clear();
    hitmask::Index index;
    hitmask::Walls walls;
    hitmask::ImpactLists lists;
    REQUIRE(index.rebuild({unit_x, unit_y}) == Status::ok);
    REQUIRE(walls.add({{-1, -1}, {-1, 1}}).status == Status::ok);
    std::vector<Bullet> bullets = {{0, 0, 10, 0, 0}, {0, 0, -10, 0, 0}, {0, 0, 0, 10, 0}};
    CHECK(fly(bullets, index, walls, lists) == Status::ok);
    CHECK(damaged() == Rows{2});
    CHECK((bullets[0].is_spent && bullets[1].is_spent && bullets[1].x == doctest::Approx(-1)));
    CHECK((!bullets[2].is_spent && bullets[2].y == 10));
    bullets = {{0, 0, 2e9f, 0, 0}};
    CHECK(fly(bullets, index, walls, lists) == Status::too_large);
}

// Whether a shot along x hits a body, with a wall across its way.
bool hits_body(float x, float radius, float wall) {
    damaged().clear();
    const std::array<float, 2> xs = {0, x};
    const std::array<float, 2> ys = {};
    hitmask::Index index;
    hitmask::Walls walls;
    REQUIRE(index.rebuild({xs, ys, hitmask::uniform(radius)}) == Status::ok);
    REQUIRE(load_level(walls, std::array{hitmask::Segment{{wall, -1}, {wall, 1}}}) == Status::ok);
    REQUIRE(shoot(index, walls, 0, {0, 0}, {10, 0}) == Status::ok);
    return damaged() == Rows{1};
}

TEST_CASE("projectiles page: a wall beside the shooter, or flush with a body, takes the shot") {
    CHECK(!hits_body(3, 0.5f, 0.6f));
    CHECK(!hits_body(3, 0.5f, 0.8f));
    CHECK(hits_body(0.4f, 0.1f, 0.6f));
    for (int number = 0; number < 700; ++number) {
        const float wall = 2 + static_cast<float>(number) / 100;
        const float radius = 0.1f * static_cast<float>(1 + number % 9);
        CHECK(!hits_body(wall + radius, radius, wall));
        CHECK(hits_body(wall - radius, radius, wall));
    }
}

TEST_CASE("projectiles page: a wall hides who is behind it from a guard and from a blast") {
    damaged().clear();
    hitmask::Walls walls;
    Rows rows;
    hitmask::Index index;
    REQUIRE(index.rebuild({unit_x, unit_y}) == Status::ok);
    CHECK(explode(index, walls, {1, 0}, rows) == Status::walls_not_built);

    REQUIRE(load_level(walls, std::array{hitmask::Segment{{6, -1}, {6, 1}}}) == Status::ok);
    CHECK(can_see(walls, {0, 0}, {4, 0}));
    CHECK(!can_see(walls, {0, 0}, {8, 0}));
    CHECK(explode(index, walls, {1, 0}, rows) == Status::ok);
    std::ranges::sort(damaged());
    CHECK(damaged() == Rows{0, 2, 3});
}

}  // namespace
