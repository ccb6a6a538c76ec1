// The most stack that a call takes, which a game's fibers must leave it.
#include "support/stack.hpp"
#include "support/checks.hpp"
#include "support/flights.hpp"
#include "support/terrains.hpp"
#include "support/tour.hpp"
#include "support/volley.hpp"

#include <algorithm>
#include <string_view>

// AddressSanitizer pads every frame, or moves it to the heap.
#ifdef __SANITIZE_ADDRESS__
#define HITMASK_TEST_PADDED_FRAMES
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HITMASK_TEST_PADDED_FRAMES
#endif
#endif

#ifndef HITMASK_TEST_PADDED_FRAMES
namespace hitmask::test {
namespace {

constexpr std::size_t kilobyte = 1024;

std::size_t stack_taken_by(const Body& body) {
    body();  // The first call into a shared library also pays for the dynamic linker.
    paint_stack();
    body();
    return stack_bytes_used();
}

bool is_plain_query(std::string_view call) {
    return (call.starts_with("overlap on") || call.starts_with("collect on")) &&
           !call.ends_with("with sight");
}

TEST_SUITE_BEGIN("stack");

TEST_CASE("no call takes more stack than the contract says") {
    std::size_t deepest = 0;
    std::size_t deepest_plain = 0;
    const auto check = [&](const char* call, const Body& body) {
        const std::size_t bytes = stack_taken_by(body);
        CHECK_MESSAGE(bytes <= 40 * kilobyte, doctest::String(call));
        deepest = std::max(deepest, bytes);
        if (is_plain_query(call)) deepest_plain = std::max(deepest_plain, bytes);
    };
    for (int number = 0; number < repeats(terrain_count, 2); ++number) {
        CAPTURE(number);
        Random random(1303, number);
        tour_shapes(random, number, check);
        const World world = make_world(random, static_cast<Terrain>(number % terrain_count),
                                       random.pick({200U, 1100U, 4000U}));
        on_every_backend([&] { tour_world(random, world, check); });
    }
    for (int number = 0; number < repeats(1, 0); ++number) {
        Random random(1304, number);
        tour_world(random, make_world(random, Terrain::even, rows_of_large_world), check);
    }
    MESSAGE("overlap and collect took ", deepest_plain, " bytes, and the deepest call ", deepest);
    CHECK(deepest > 16 * kilobyte);  // Or the paint is not where the calls go.
}

// A batch hands on its hits from deep within its search of the grids, and they go down the walls.
TEST_CASE("nor do large casts with limits and sight, among nested crowds and many walls") {
    Random random(1307);
    const World world = make_world(random, Terrain::nested_crowds, 3000);
    const Walls walls =
        walls_of(random_level(random, static_cast<std::size_t>(repeats(70'000, 5000)), {}, 1e4, 1));
    Volley volley = random_volley(random, world, 40, 1e6);
    volley.most.assign(volley.size(), 100);
    on_every_backend([&] {
        HitLists lists;
        Result result;
        const std::size_t bytes = stack_taken_by([&] {
            result = collect_all(volley.casts(), world.entities(), lists,
                                 {.sight = {.walls = &walls, .sides = true}});
        });
        CHECK(result.count > 100);
        CHECK(bytes <= 40 * kilobyte);
        MESSAGE("they took ", bytes, " bytes");
    });
}

TEST_CASE("nor do volumes and pitched shots there, among walls with a height") {
    Random random(1309);
    const World world = make_world(random, Terrain::nested_crowds, 3000);
    const Walls walls =
        raised_walls(with_heights(random, random_level(random, 5000, {}, 1e4, 20), 3));
    const Filter filter = {.sight = {.walls = &walls, .sides = true, .z = 1.0f}};
    Volley volley = random_volley(random, world, 12, 1e6);
    add_heights(random, volley, 1e6, 3);
    volley.most.assign(volley.size(), 100);
    Salvo salvo = random_salvo(random, world, 40, 1e4);
    add_heights(random, salvo, 5, 3);
    salvo.walls = &walls;
    salvo.most.assign(salvo.size(), 100);
    on_every_backend([&] {
        HitLists lists;
        ImpactLists impacts;
        std::size_t found = 0;
        const std::size_t bytes = stack_taken_by([&] {
            found = std::min(collect_all(volley.casts(), world.entities(), lists, filter).count,
                             sweep_all(salvo.shots(), world.entities(), impacts, filter).count);
        });
        CHECK(found > 100);
        CHECK(bytes <= 40 * kilobyte);
        MESSAGE("they took ", bytes, " bytes");
    });
}

TEST_CASE("nor does a search with sight that finds nobody, among nested crowds and many walls") {
    Random random(1308);
    const World world = make_world(random, Terrain::nested_crowds, 3000);
    const Walls walls = walls_of(random_level(random, 5000, {}, 1e4, 1));
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    Rows rows(1);
    const Mask everyone(mask_words(world.size()), ~std::uint64_t{0});
    const Filter nobody = {.exclude = everyone, .sight = {&walls, {1, 2}, true}};
    on_every_backend([&] {
        const std::size_t bytes =
            stack_taken_by([&] { CHECK(nearest(index, {}, rows, nobody).ok()); });
        CHECK(bytes <= 40 * kilobyte);
        MESSAGE("it took ", bytes, " bytes");
    });
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
#endif
