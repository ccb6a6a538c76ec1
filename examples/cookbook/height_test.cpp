// Runs the code of docs/height.md.
#include "height.inc"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>

namespace {

using hitmask::Status;

TEST_CASE("height page: a burst spares who is far below or above it, with y up") {
    const std::vector<Position> feet = {{0, 4, 5}, {0, 10, 0}, {5, 0, 0}, {0, -2, 0}};
    std::vector<std::uint64_t> mask;
    CHECK(burst(feet, {0, 4.5f, 0}, mask) == Status::ok);
    CHECK(mask == std::vector<std::uint64_t>{0b1001});
    CHECK(burst(feet, {0, 2e9f, 0}, mask) == Status::too_large);
}

TEST_CASE("height page: each stomp stays on its own floor") {
    constexpr std::array<float, 2> ground = {1, 1};
    constexpr std::array<float, 2> floors = {0, 4};
    hitmask::Index index;
    hitmask::HitLists lists;
    REQUIRE(index.rebuild({.x = ground, .y = ground, .z = floors}) == Status::ok);
    REQUIRE(stomp({{0, 4, 0}, {0, 0, 4}}, index, lists) == Status::ok);
    CHECK(std::ranges::equal(lists[0], std::array{1U}));
    CHECK(std::ranges::equal(lists[1], std::array{0U}));
    REQUIRE(index.rebuild({ground, ground}) == Status::ok);
    CHECK(stomp({{0, 0, 0}}, index, lists) == Status::missing_z);
}

TEST_CASE("height page: a parapet hides who crouches, and not who stands") {
    hitmask::Walls walls;
    CHECK(lower_parapet(walls) == Status::walls_not_built);
    REQUIRE(walls.add({{-1, 5}, {1, 5}}).status == Status::ok);
    CHECK(!can_spot(walls, {0, 1.6f, 0}, {0, 1.6f, 6}));
    REQUIRE(lower_parapet(walls) == Status::ok);
    CHECK(can_spot(walls, {0, 1.6f, 0}, {0, 1.6f, 6}));
    CHECK(!can_spot(walls, {0, 1.6f, 0}, {0, 0.9f, 6}));
}

}  // namespace
