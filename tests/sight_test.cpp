// `Filter::sight`, in every query, against a loop over `blocked`.
#include "support/combat.hpp"
#include "support/heap.hpp"
#include "support/volley.hpp"

namespace hitmask::test {
namespace {

// The rows that a blast of radius 5 at (0, 0) hits, by every way.
Rows blasted(const Level& level, std::initializer_list<Target> targets, Filter filter = {}) {
    Random random(1);
    World world;
    for (const Target target : targets) world.add(random, target);
    const Walls walls = walls_of(level);
    filter.sight = {&walls, {0, 0}, filter.sight.sides};
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    check_queries(circle({}, 5), world.entities(), world, filter);
    check_queries(circle({}, 5), index, world, filter);
    return expected_rows(circle({}, 5), world, filter);
}

template <class Source>
void check_nearest_in_sight(const Source& source, const World& world, const Filter& filter,
                            std::size_t room) {
    Rows expected = nearest_first(passing_rows(world, filter), world, {1, 2});
    expected.resize(std::min(room, expected.size()));
    on_every_backend([&] {
        Rows rows(room);
        rows.resize(nearest(source, {1, 2}, rows, filter).count);
        REQUIRE(rows == expected);
    });
}

TEST_SUITE_BEGIN("walls");

TEST_CASE("a blast goes through no wall and no joint, but hits who stands against one") {
    CHECK(blasted({{{2, -1}, {2, 1}}}, {{{3, 3}}, {{4, 0}}, {{2, 0}}}) == Rows{0, 2});
    CHECK(blasted({{{2, -1}, {2, 0}}, {{2, 0}, {2, 1}}}, {{{4, 0}}}).empty());
}

TEST_CASE("a half-hidden body is hit with `sides`, on either side, unless it is taken as a point") {
    constexpr Sight with_sides = {.sides = true};
    for (const float up : {1.0f, -1.0f}) {
        const Level level = {{{2, -3 * up}, {2, 0.2f * up}}};
        CHECK(blasted(level, {{{4, 0}, 1}, {{4, 0}, 0.3f}}, {.sight = with_sides}) == Rows{0});
        CHECK(blasted(level, {{{4, 0}, 1}}).empty());
        CHECK(blasted(level, {{{4, 0}, 1}}, {.centers_only = true, .sight = with_sides}).empty());
    }
}

TEST_CASE("a side that sticks into or through a wall is not seen, so a sealed room stays dark") {
    constexpr Sight with_sides = {.sides = true};
    // The side at (4, 1) is in plain view, and lies beyond the long wall, on it, or short of it.
    for (const auto& [height, hits] : {std::pair(0.9f, Rows{}), {1.0f, {}}, {1.1f, {0}}}) {
        const Level level = {{{2, -3}, {2, 0.2f}}, {{3.9f, height}, {9, height}}};
        CHECK(blasted(level, {{{4, 0}, 1}}, {.sight = with_sides}) == hits);
    }

    const Walls room =
        walls_of({{{0, 0}, {10, 0}}, {{10, 0}, {10, 10}}, {{10, 10}, {0, 10}}, {{0, 10}, {0, 0}}});
    Random random(1213);
    World world;
    world.add(random, {{5, 0.45f}, 0.5f});
    while (world.size() < 300) {
        const Offset inside = {random.real(0.01, 9.99), random.real(0.01, 9.99)};
        world.add(random, {rounded(inside), static_cast<float>(random.real(0, 4))});
    }
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    for (int number = 0; number < 20; ++number) {
        const Vec2 blast = number == 0
                               ? Vec2{-5, -0.3f}
                               : rounded(Offset{5, 5} + polar(random.real(7.1, 12), number));
        const Filter filter = {.sight = {&room, blast, true}};
        CHECK(check_queries(circle(blast, 30), world.entities(), world, filter) == 0);
        CHECK(check_queries(circle(blast, 30), index, world, filter) == 0);
    }
}

TEST_CASE("sight joins every other filter, in every query") {
    std::size_t seen = 0;
    std::size_t hidden = 0;
    for (int number = 0; number < repeats(90, 10); ++number) {
        CAPTURE(number);
        Random random(1210, number);
        World world;
        const auto rows = random.pick<std::size_t>({7, 70, 250, 900, 5000});
        world.scatter(random, rows - 1, {}, 20);
        world.add(random, {{1e20f, 3}, 1});
        world.spoil(random, 30);
        const Walls walls =
            walls_of(random_level(random, random.pick<std::size_t>({3, 40, 400}), {}, 20, 4));
        Index index;
        REQUIRE(index.rebuild(world.entities()) == Status::ok);

        const Spec spec = random_cast(random, nth_factory(number), {3, -2}, 40);
        Filter filter = random_filter(random, world);
        const std::size_t all = expected_rows(build(spec), world, filter).size();
        filter.sight = {&walls, rounded(polar(random.real(0, 9), number)), random.one_in(2)};
        const std::size_t count = check_queries(build(spec), world.entities(), world, filter);
        check_queries(build(spec), index, world, filter);
        seen += count;
        hidden += all - count;

        const auto room = random.pick<std::size_t>({1, 9, 300});
        check_nearest_in_sight(world.entities(), world, filter, room);
        check_nearest_in_sight(index, world, filter, room);
    }
    CHECK(seen > 0);
    CHECK(hidden > 0);
}

TEST_CASE("in collect_all, each cast looks from its own origin") {
    Random random(1211);
    World world;
    world.scatter(random, static_cast<std::size_t>(repeats(20'000, 2000)), {}, 100);
    const Walls walls = walls_of(random_level(random, 3000, {}, 100, 5));
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    HitLists lists;
    // So many are scanned, answered on what is near them, and on everything.
    for (const std::size_t casts : {3U, 60U, 500U}) {
        const Volley volley = random_volley(random, world, casts, 8);
        const Filter filter = {.sight = {.walls = &walls, .sides = casts != 60}};
        const std::vector<Rows> expected = collect_each(volley, world.entities(), filter);
        if (casts != 3) CHECK(expected != collect_each(volley, world.entities(), {}));
        const auto check = [&](const auto& source) {
            REQUIRE(collect_all(volley.casts(), source, lists, filter).ok());
            const std::vector<Rows> found = rows_of(lists);
            for (std::size_t i = 0; i < casts; ++i) REQUIRE(agrees(volley, found[i], expected[i]));
        };
        on_every_backend([&] {
            check(world.entities());
            check(index);
        });
    }
}

TEST_CASE("a bad viewpoint and walls that are not built are refused; null walls pass all") {
    const Walls built = walls_of({{{1, -9}, {1, 9}}});
    const Walls never;
    for (const std::size_t rows : {0U, 5U, 300U}) {
        Random random(1212);
        World world;
        world.scatter(random, rows, {}, 3);
        Index index;
        REQUIRE(index.rebuild(world.entities()) == Status::ok);
        const auto check = [&](const auto& source) {
            for (const auto& [sight, status] : {std::pair(Sight{&never}, Status::walls_not_built),
                                                {{&built, {0, not_a_number}}, Status::not_finite},
                                                {{&built, {-above_limit, 0}}, Status::too_large}}) {
                check_refused(status, circle({}, 9), source, {.sight = sight});
                CHECK(nearest(source, {}, {}, {.sight = sight}).status == status);
                CHECK(sweep(Path{}, source, {}, {.sight = sight}).status == status);
            }
            HitLists lists;
            CHECK(collect_all({.x = world.x, .y = world.y}, source, lists, {.sight = {&never}})
                      .status == Status::walls_not_built);
            CHECK(collect(circle({}, 9), source, {}, {.sight = {nullptr, {infinity, 0}}}).total ==
                  rows);
            CHECK(heap_use([&] {
                      static_cast<void>(
                          collect(circle({}, 9), source, {}, {.sight = {&built, {}, true}}));
                  }).allocations == 0);
        };
        check(world.entities());
        check(index);
    }
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
