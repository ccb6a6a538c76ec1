// `collect_pairs` lists what a double loop finds, and `push_apart` parts those discs.
#include "support/checks.hpp"
#include "support/crowd.hpp"
#include "support/heap.hpp"
#include "support/terrains.hpp"
#include "support/volley.hpp"

#include <array>
#include <cmath>
#include <ranges>
#include <utility>

namespace hitmask::test {
namespace {

static_assert(std::ranges::contiguous_range<const PairList> && std::ranges::sized_range<PairList>);

Entities view_of(const World& world, bool has_z) {
    Entities entities = world.entities();
    if (!has_z) entities.z = {};
    return entities;
}

// Returns the number of pairs, which have one order whatever finds them.
std::size_t check_pairs(const World& world, bool has_z, float margin, const Filter& filter,
                        PairList& list) {
    const Entities entities = view_of(world, has_z);
    PairList fresh;
    const Result result = collect_pairs(entities, fresh, margin, filter);
    REQUIRE(result.status == Status::ok);
    REQUIRE((result.count == fresh.size() && result.total == fresh.size()));
    const Pairs found = pairs_of(fresh);
    REQUIRE((ascending(found) == expected_pairs(world, has_z, margin, filter)));

    Index index;
    REQUIRE(index.rebuild(entities) == Status::ok);
    std::size_t pieces = 0;
    on_every_backend([&] {
        REQUIRE(collect_pairs(index, list, margin, filter).ok());
        REQUIRE((pairs_of(list) == found));
        REQUIRE(collect_pairs(entities, list, margin, filter, backwards(&pieces)).ok());
        REQUIRE((pairs_of(list) == found));
    });
    return found.size();
}

std::vector<Vec2> pushes_of(const Entities& entities, float margin = 0) {
    PairList list;
    std::vector<Vec2> push(detail::Access::data(entities.x).size, {9, 9});
    REQUIRE(collect_pairs(entities, list, margin).ok());
    REQUIRE(push_apart(entities, list, push) == Status::ok);
    return push;
}

TEST_SUITE_BEGIN("pairs");

TEST_CASE("collect_pairs equals a double loop on every hard world") {
    PairList list;  // Reused, so that nothing may be left over from the last tick.
    std::size_t found = 0;
    for (int number = 0; number < repeats(3) * terrain_count; ++number) {
        CAPTURE(number);
        Random random(1400, number);
        const World world = make_world(random, static_cast<Terrain>(number % terrain_count),
                                       random.pick({0U, 1U, 2U, 70U, 500U, 500U, 700U}));
        const auto margin =
            static_cast<float>(random.pick({0.0, 0.0, 3.0, random.magnitude(1e-15, 1e9)}));
        const Filter filter = random_filter(random, world);
        found += check_pairs(world, filter.z_min || filter.z_max || random.one_in(2), margin,
                             filter, list);
    }
    CHECK(found > 10'000);
}

TEST_CASE("collect_pairs equals a double loop in worlds of many grids and pieces") {
    constexpr std::array terrains = {Terrain::towns,
                                     Terrain::boss_in_a_hub,
                                     Terrain::bad_rows,
                                     Terrain::floors,
                                     Terrain::every_scale,
                                     Terrain::bosses,
                                     Terrain::city_in_the_wild,
                                     Terrain::nested_crowds};
    PairList list;
    for (int number = 0; number < repeats(8); ++number) {
        CAPTURE(number);
        Random random(1401, number);
        const Terrain terrain = terrains.at(static_cast<std::size_t>(number) % terrains.size());
        World world = make_world(random, terrain, 4500);
        if (terrain == Terrain::every_scale || terrain == Terrain::nested_crowds) {
            for (std::size_t row = 0; row < world.size(); ++row)
                world.radius[row] = std::abs(world.x[row]) / 50;
        }
        CHECK(check_pairs(world, number % 2 == 1, terrain == Terrain::floors ? 1e-3f : 0, {},
                          list) > 100);
    }
}

TEST_CASE("both rows of a pair pass every combination of filters") {
    Random random(1402);
    World world = make_world(random, Terrain::even, 200);
    world.spoil(random, 9);
    PairList list;
    std::size_t found = 0;
    for (int parts = 0; parts < filter_combinations; ++parts) {
        CAPTURE(parts);
        found += check_pairs(world, true, 6, make_filter(random, world, parts), list);
    }
    CHECK(found > 1000);
}

TEST_CASE("discs that nearly touch are a pair by the oracle's verdict, in either order") {
    for (int number = 0; number < repeats(300, 20); ++number) {
        CAPTURE(number);
        Random random(1403, number);
        const double size = random.magnitude(1e-6, 1e6);
        const std::array radius = {static_cast<float>(size),
                                   static_cast<float>(size * random.real(0, 3))};
        const auto margin = static_cast<float>(random.pick({0.0, size * random.real(0, 2)}));
        const double reach = double{radius[0]} + radius[1] + margin;
        const double sign = random.sign();
        const Vec2 other = rounded(polar(reach * (1 + sign * 5e-6), random.real(0, 7)));
        const std::array swapped = {radius[1], radius[0]};
        const std::array x = {0.0f, other.x};
        const std::array y = {0.0f, other.y};
        PairList list;
        CHECK(collect_pairs({x, y, radius}, list, margin).count == (sign < 0 ? 1U : 0U));
        CHECK(collect_pairs({x, y, swapped}, list, margin).count == (sign < 0 ? 1U : 0U));
    }
}

TEST_CASE("units do not rest inside each other, nor move together from one point") {
    using Pushes = std::vector<Vec2>;
    on_every_backend([] {
        const std::array zeros = {0.0f, 0.0f};
        const std::array inside = {0.0f, 1.5f};
        const std::array above = {1.5f, 0.0f};
        const std::array beside = {0.0f, 2.5f};
        const std::array threes = {3.0f, 3.0f};
        CHECK((pushes_of({inside, zeros, uniform(1)}) == Pushes{{-0.25f, 0}, {0.25f, 0}}));
        CHECK((pushes_of({zeros, above, uniform(1)}) == Pushes{{0, 0.25f}, {0, -0.25f}}));
        CHECK((pushes_of({threes, threes, uniform(1)}) == Pushes{{-1, 0}, {1, 0}}));
        // A pair that is only within the margin, and two points.
        CHECK((pushes_of({beside, zeros, uniform(1)}, 1) == Pushes(2)));
        CHECK((pushes_of({threes, threes}) == Pushes(2)));
    });
}

TEST_CASE("a push is the sum over the pairs, where the rows stand now") {
    for (int number = 0; number < repeats(terrain_count, 4); ++number) {
        CAPTURE(number);
        Random random(1404, number);
        World world = make_world(random, static_cast<Terrain>(number % terrain_count), 300);
        PairList list;
        REQUIRE(collect_pairs(view_of(world, false), list, 0.5f).ok());
        for (float& x : world.x) x += number % 2 == 0 ? 0 : static_cast<float>(random.real(-1, 1));
        world.spoil(random, 20);

        std::vector<Offset> expected(world.size());
        std::vector<double> scales(world.size());
        const Rows good = passing_rows(world, {});
        for (const auto [a, b] : list) {
            if (!std::ranges::binary_search(good, a) || !std::ranges::binary_search(good, b))
                continue;
            const Offset apart = widened(world.position(b)) - widened(world.position(a));
            const double reach = double{world.radius[a]} + world.radius[b];
            const Offset step = polar(std::max(reach - length_of(apart), 0.0) / 2,
                                      length_of(apart) < 1e-15 ? 0 : angle_of(apart));
            expected[a] = expected[a] - step;
            expected[b] = expected[b] + step;
            scales[a] += reach;
            scales[b] += reach;
        }
        std::vector<Vec2> first;
        on_every_backend([&] {
            std::vector<Vec2> push(world.size() + 3, {9, 9});
            REQUIRE(push_apart(world.entities(), list, push) == Status::ok);
            if (first.empty()) first = push;
            REQUIRE((push == first));
        });
        CHECK(first.back() == Vec2{});
        for (std::size_t row = 0; row < world.size(); ++row)
            REQUIRE(length_of(widened(first[row]) - expected[row]) <= 1e-5 * scales[row]);
    }
}

TEST_CASE("pairs and pushes come from any layout, and from an index of several tables") {
    struct Unit {
        double x, y;
    };
    Random random(1405);
    const World world = make_world(random, Terrain::board, 400);
    std::vector<Unit> units(world.size());
    for (std::size_t row = 0; row < world.size(); ++row)
        units[row] = {world.x[row] + 5e6, world.y[row]};
    const auto table_of = [](std::span<const Unit> some) {
        return Entities{converted(some, &Unit::x, 5e6), converted(some, &Unit::y), uniform(0.5f)};
    };
    const std::vector<Vec2> expected = pushes_of({world.x, world.y, world.radius});
    CHECK((pushes_of(table_of(units)) == expected));
    CHECK(std::ranges::count(expected, Vec2{}) < 300);

    Index index;
    PairList list;
    std::vector<Vec2> push(world.size());
    const std::span all(units);
    REQUIRE(index.rebuild_tables(std::array{table_of(all.first(33)), table_of(all.subspan(33))}) ==
            Status::ok);
    REQUIRE(collect_pairs(index, list).ok());
    REQUIRE(push_apart(table_of(units), list, push) == Status::ok);
    CHECK((push == expected));
}

TEST_CASE("a bad margin, filter or table fails the call, and leaves no pairs") {
    const std::vector<float> two(2);
    const std::vector<float> three(3);
    const Entities entities = {two, two};
    const auto check_one = [&](Status status, const auto& source, float margin = 0,
                               const Filter& filter = {}) {
        PairList list;
        REQUIRE(collect_pairs(entities, list).count == 1);
        const Result result = collect_pairs(source, list, margin, filter);
        CHECK(result.status == status);
        CHECK(
            (result.count == 0 && result.total == 0 && list.empty() && list.begin() == list.end()));
    };
    Index index;
    check_one(Status::index_not_built, index);
    check_one(Status::missing_position, Entities{});
    check_one(Status::column_length_mismatch, Entities{two, three});
    REQUIRE(index.rebuild(entities) == Status::ok);
    const auto check = [&](Status status, float margin, const Filter& filter = {}) {
        check_one(status, entities, margin, filter);
        check_one(status, index, margin, filter);
    };
    const Walls walls;
    check(Status::negative_size, -1e-30f);
    check(Status::not_finite, not_a_number);
    check(Status::not_finite, infinity);
    check(Status::too_large, above_limit);
    check(Status::unsupported_sight, 0, {.sight = {&walls}});
    check(Status::unsupported_sight, 0, {.sight = {&walls, {1, 1}}});
    check(Status::missing_layers, 0, {.any_of = 1});
    check(Status::missing_z, 0, {.z_max = 1});
    check(Status::invalid_z_bounds, 0, {.z_min = 1, .z_max = 0});
}

TEST_CASE("a short push, or pairs of other entities, are refused and push nobody") {
    const std::vector<float> three(3);
    const Entities entities = {three, three, uniform(1)};
    PairList list;
    const auto check = [&](Status status, const Entities& pushed, std::size_t room) {
        std::vector<Vec2> push(room, {9, 9});
        CHECK(push_apart(pushed, list, push) == status);
        CHECK((push == std::vector<Vec2>(room)));
    };
    check(Status::ok, entities, 3);
    REQUIRE(collect_pairs(entities, list).count == 3);
    check(Status::buffer_too_short, entities, 2);
    check(Status::missing_position, {}, 3);
    for (const std::size_t rows : {0U, 2U, 4U}) {
        const std::vector<float> other(rows);
        check(Status::pairs_mismatch, {other, other, uniform(1)}, 4);
    }
    REQUIRE(!collect_pairs(entities, list, -1).ok());
    check(Status::ok, entities, 3);
}

TEST_CASE("a list moves, and keeps its pairs where they were") {
    const std::vector<float> two(2);
    std::array<PairList, 2> lists;
    for (PairList& each : lists) REQUIRE(collect_pairs({two, two}, each).count == 1);
    const Pair* const pairs = lists[0].data();
    lists[1] = std::move(lists[0]);
    const PairList last(std::move(lists[1]));
    CHECK((last.data() == pairs && last[0] == Pair{0, 1}));
    for (PairList& each : lists) {
        CHECK((each.empty() && each.memory_bytes() == 0));
        CHECK(collect_pairs({two, two}, each).count == 1);
    }
}

TEST_CASE("a warm list allocates nothing, survives a failure of any allocation, and leaks nothing" *
          doctest::skip(!heap_is_visible)) {
    Random random(1406);
    const World world = make_world(random, Terrain::even, 300);
    const Filter filter = {.none_of = 1};
    Status status = Status::out_of_memory;
    std::size_t allowed = 0;
    for (; status == Status::out_of_memory; ++allowed) {
        PairList list;
        const auto tick = [&] { status = collect_pairs(world.entities(), list, 2, filter).status; };
        const HeapUse cold = heap_use(tick, allowed);
        if (status == Status::ok) {
            CHECK(cold.bytes == list.memory_bytes());
            CHECK(heap_use(tick).allocations == 0);
        } else {
            CHECK((list.empty() && list.memory_bytes() == 0 && cold.releases == cold.allocations));
        }
        CHECK(check_pairs(world, true, 2, filter, list) > 0);
    }
    CHECK(status == Status::ok);
    CHECK(allowed > 3);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
