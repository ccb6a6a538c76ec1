// A query on an index costs by what is near the shape. Counted in records tested, not timed.
#include "backends/dispatch.hpp"
#include "index/search.hpp"
#include "index/snapshot.hpp"
#include "support/checks.hpp"

#include <hitmask/index.hpp>

#include <cmath>

namespace hitmask::test {
namespace {

constexpr std::size_t world_rows = 32768;  // A power of two leaves the fewest spare cells.

// Runs the search with a lane test that only counts.
std::size_t records_tested(const Shape& shape, const Index& index) {
    using namespace detail;
    static std::size_t tested = 0;
    tested = 0;
    Kernels counting = active_kernels();
    counting.width = 1;
    for (std::size_t kind = 0; kind < kind_count; ++kind) {
        counting.test_blocks[kind] = [](const ShapeData&, const Records&, bool, Candidates& list) {
            tested += list.count * block_size;
        };
        counting.test[kind] = [](const ShapeData&, const float*, const float*, const float*,
                                 std::size_t count, std::uint64_t*) {
            tested += count;
            return Tally{};
        };
    }
    const Filter none;
    find_hits({counting, Access::data(index)->tree, {}, Access::data(shape), none, false},
              [](std::span<const std::uint32_t>) {});
    return tested;
}

// One entity to ten square units, about the origin.
World crowd_of(Random& random, std::size_t rows) {
    World world;
    world.scatter(random, rows, {}, std::sqrt(2.5 * static_cast<double>(rows)));
    return world;
}

Index index_of(const World& world) {
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    return index;
}

// A circle of 10 in the crowd hits about 35 entities, whatever fills the rest of the table.
template <class Other>
void check_crowd_among(Other other) {
    for (const std::size_t percent : {5U, 30U, 50U, 70U, 95U}) {
        CAPTURE(percent);
        Random random(920, static_cast<int>(percent));
        const std::size_t crowd = world_rows * percent / 100;
        World world = crowd_of(random, crowd);
        while (world.size() < world_rows) world.add(random, other(random));
        const Index index = index_of(world);

        constexpr std::size_t casts = 200;
        std::size_t tested = 0;
        for (std::size_t cast = 0; cast < casts; ++cast) {
            tested += records_tested(circle(world.position(random.below(crowd)), 10), index);
        }
        CHECK(tested / casts > 30);
        CHECK(tested / casts < 400);
    }
}

Vec2 anywhere(Random& random, double spread) {
    return rounded(Offset{random.real(-spread, spread), random.real(-spread, spread)});
}

TEST_SUITE_BEGIN("index cost");

TEST_CASE("a crowd among wildlife") {
    check_crowd_among([](Random& random) { return Target{anywhere(random, 1e5), 1}; });
}

TEST_CASE("a crowd among far bosses") {
    check_crowd_among([](Random& random) { return Target{anywhere(random, 1e5), 100}; });
}

TEST_CASE("a crowd beside rows parked on one point") {
    check_crowd_among([](Random&) { return Target{{-9999, -9999}, 1}; });
}

TEST_CASE("a crowd before a pool's free slots") {
    check_crowd_among([](Random&) { return Target{{not_a_number, not_a_number}, 0}; });
}

TEST_CASE("a stray row and a boss in the first row cost next to nothing") {
    Random random(921);
    World world = crowd_of(random, 2000);
    while (world.size() < world_rows) world.add(random, {{not_a_number, 0}, 0});
    world.radius[0] = 100;
    world.x[1] = 1e9f;
    CHECK(records_tested(circle({}, 10), index_of(world)) < 300);
}

TEST_CASE("a thin diagonal shape costs by its length, whichever way it faces") {
    Random random(922);
    const Index index = index_of(crowd_of(random, world_rows));
    for (const Shape& shape : {capsule({-280, -280}, {280, 280}, 0.5f), rect({}, {1, 1}, 800, 1),
                               rect({}, {1, -1}, 1, 800), front_rect({}, {-1, -1}, 1, 800)}) {
        CHECK(records_tested(shape, index) < world_rows / 8);
    }
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
