// `nearest` gives the start of a plain sort of all rows, without a shape and with any room.
#include "support/checks.hpp"
#include "support/combat.hpp"
#include "support/heap.hpp"
#include "support/terrains.hpp"

#include <algorithm>
#include <array>

namespace hitmask::test {
namespace {

constexpr std::uint32_t untouched = 0xDEAD;

// Returns how many it finds.
std::size_t check_nearest(const World& world, const Index& index, Vec2 from, std::size_t room,
                          const Filter& filter = {}) {
    INFO("the nearest ", room, " to ", from.x, ", ", from.y);
    Rows expected = nearest_first(passing_rows(world, filter), world, from);
    const std::size_t count = std::min(room, expected.size());
    expected.resize(count);
    expected.resize(room, untouched);
    const auto check = [&](const auto& source) {
        Rows rows(room, untouched);
        const Result result = nearest(source, from, rows, filter);
        REQUIRE(result.status == Status::ok);
        REQUIRE((result.count == count && result.total == count));
        REQUIRE(rows == expected);
    };
    on_every_backend([&] {
        check(world.entities());
        check(index);
    });
    return count;
}

Index index_over(const World& world) {
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    return index;
}

// The sides of square tiles, `half` tiles to each side of the origin, of which a few are missing.
Level maze_of(Random& random, int half, int one_missing_in) {
    Level level;
    for (int x = -half; x <= half; ++x) {
        for (int y = -half; y < half; ++y) {
            if (std::abs(x) < half && random.one_in(2)) continue;
            if (!random.one_in(one_missing_in))
                level.push_back({position_of({x, y}), position_of({x, y + 1})});
            if (!random.one_in(one_missing_in))
                level.push_back({position_of({y + 1, x}), position_of({y, x})});
        }
    }
    return level;
}

TEST_SUITE_BEGIN("nearest");

TEST_CASE("without a shape, it equals a sort on every hard world") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(4) * terrain_count; ++number) {
        INFO("world ", number);
        Random random(1300, number);
        const std::array<std::size_t, 4> sizes = {1500, 3, 6000, 70};
        const World world =
            make_world(random, static_cast<Terrain>(number % terrain_count),
                       sizes.at(static_cast<std::size_t>(number / terrain_count) % 4));
        const Index index = index_over(world);
        for (int query = 0; query < 12; ++query) {
            const Offset away = polar(random.pick({0.0, 1.0, 300.0, random.magnitude(1e-20, 1e9)}),
                                      random.real(-4, 4));
            const Vec2 at = rounded(widened(random_spot(random, world)) + away);
            found += check_nearest(
                world, index, {std::clamp(at.x, -1e9f, 1e9f), std::clamp(at.y, -1e9f, 1e9f)},
                random.pick<std::size_t>({0, 1, 1, 1, 2, 7, 100, world.size() + 1}),
                random_filter(random, world));
        }
    }
    CHECK(found > 1000);
}

TEST_CASE("on a board, ties go to the lower row from near and far") {
    Random random(1301);
    World world;
    for (int tile = 0; tile < 61 * 61; ++tile) {
        const int shuffled = tile * 1000 % (61 * 61);
        world.add(random, {position_of({shuffled % 61, shuffled / 61}), 0});
    }
    const Index index = index_over(world);
    for (int number = 0; number < repeats(100, 10); ++number) {
        const Vec2 twice = position_of({random.whole(-200, 320), random.whole(-200, 320)});
        const float scale = random.pick({0.125f, 0.5f, 1e5f});
        CHECK(check_nearest(world, index, {twice.x * scale, twice.y * scale},
                            random.pick<std::size_t>({1, 3, 9})) > 0);
    }
}

TEST_CASE("a filter that few rows pass, or none") {
    Random random(1305);
    for (const Terrain terrain :
         {Terrain::even, Terrain::towns, Terrain::bad_rows, Terrain::ends_of_the_floats}) {
        World world = make_world(random, terrain, 5000);
        for (std::size_t row = 0; row < world.size(); ++row)
            world.layers[row] = row % 250 == 0 ? 2 : 1;
        const Index index = index_over(world);
        for (const std::size_t room : {1U, 3U, 50U}) {
            CHECK(check_nearest(world, index, random_spot(random, world), room,
                                {.any_of = 2, .skip_row = 250}) > 0);
            CHECK(check_nearest(world, index, {}, room, {.any_of = 4}) == 0);
        }
    }
}

TEST_CASE("in piles and in tight clusters, ties go to the lower row from near and far") {
    for (int number = 0; number < repeats(40, 8); ++number) {
        INFO("world ", number);
        Random random(1306, number);
        const double spread = number % 2 == 0 ? 0 : random.magnitude(1e-7, 1e-3);
        const int side = random.whole(0, 2);
        const bool has_mixed_radii = random.one_in(2);
        World world;
        while (world.size() < 3000) {
            const Vec2 pile = position_of({random.whole(0, side), random.whole(-side, 0)});
            world.scatter(random, 1, pile, random.one_in(50) ? 9 : spread,
                          has_mixed_radii ? random.magnitude(1e-3, 1e3) : 1);
        }
        if (random.one_in(3)) world.spoil(random, 5);
        const Index index = index_over(world);
        for (int query = 0; query < 8; ++query) {
            const Vec2 from = query % 2 == 0
                                  ? rounded(polar(random.magnitude(1, 1e5), random.real(-4, 4)))
                                  : Vec2{0.5f * static_cast<float>(random.whole(-2, 6)), -0.5f};
            check_nearest(world, index, from, random.pick<std::size_t>({1, 1, 5, 70, 400}),
                          random.one_in(2) ? Filter{} : random_filter(random, world));
        }
    }
}

TEST_CASE("among walls that hide nearly everyone, it finds all who are seen") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(40, 6); ++number) {
        INFO("level ", number);
        Random random(1307, number);
        const bool has_tiles = number % 3 != 0;
        const Level level = has_tiles
                                ? maze_of(random, random.whole(1, 6), random.pick({4, 20, 999}))
                                : random_level(random, 300, {}, 8, 4);
        Walls walls = walls_of(level);
        for (int door = random.whole(0, 2); door > 0; --door)
            REQUIRE(walls.set_open(static_cast<std::uint32_t>(random.below(level.size())), true) ==
                    Status::ok);

        // On halves of tiles, many stand on walls, at joints, and in line with them.
        const auto spot = [&](int halves) {
            const Offset tile = widened(
                position_of({random.whole(-halves, halves), random.whole(-halves, halves)}));
            return rounded(tile * 0.5 + polar(random.pick({0.0, 0.3}), random.real(-4, 4)));
        };
        const double radius = random.pick({0.0, 0.3, 3.0});
        World world;
        while (world.size() < 8000) {
            const double size = random.one_in(200) ? 20 : radius;
            world.add(random,
                      {spot(random.pick({14, 40})), static_cast<float>(random.real(0, size))});
        }
        const Index index = index_over(world);
        for (int query = 0; query < 4; ++query) {
            Filter filter = random.one_in(4) ? random_filter(random, world) : Filter{};
            filter.sight = {&walls, spot(2), random.one_in(2)};
            const Vec2 from = random.one_in(4) ? spot(40) : filter.sight.from;
            // The scan is the judge, since the plain loop rounds a side on a wall differently.
            Rows expected(400);
            found += nearest(world.entities(), from, expected, filter).count;
            on_every_backend([&] {
                Rows rows(expected.size());
                REQUIRE(nearest(index, from, rows, filter).ok());
                REQUIRE(rows == expected);
            });
        }
    }
    CHECK(found > 1000);
}

TEST_CASE("it sees through a crack between two walls, however thin") {
    Random random(1308);
    World crowd;
    for (int row = 0; row < 4000; ++row)
        crowd.add(random, {rounded(polar(random.real(9, 60), random.real(-4, 4))), 0});
    for (int number = 0; number < repeats(40, 8); ++number) {
        const Vec2 crack = {4, static_cast<float>(random.whole(-31, 31)) / 8};
        const auto room = [&](Vec2 below, Vec2 above) {
            return walls_of(
                {{{4, -4}, below}, {above, {4, 4}}, {{4, 4}, {-9, 0}}, {{-9, 0}, {4, -4}}});
        };
        World world = crowd;
        world.add(random, {{crack.x * 16, crack.y * 16}, 0});
        const Index index = index_over(world);
        const Walls sealed = room(crack, crack);
        const Walls cracked = room({4, crack.y - 3e-7f}, {4, crack.y + 3e-7f});
        CHECK(check_nearest(world, index, {}, 9, {.sight = {&sealed, {}}}) == 0);
        CHECK(check_nearest(world, index, {}, 9, {.sight = {&cracked, {}}}) == 1);
    }
}

TEST_CASE("it sees giants of whom only a side shows through a door") {
    Random random(1309);
    World world;
    world.scatter(random, 8000, {-40, 0}, 30);
    for (int giant = 0; giant < 200; ++giant) world.add(random, {{40, 0}, 20});
    const Index index = index_over(world);
    const Walls walls = walls_of(
        {{{4, 2.1f}, {4, 4}}, {{4, 4}, {-9, 0}}, {{-9, 0}, {4, -4}}, {{4, -4}, {4, 1.9f}}});
    CHECK(check_nearest(world, index, {}, 3, {.sight = {&walls, {}, false}}) == 0);
    CHECK(check_nearest(world, index, {-40, 0}, 3, {.sight = {&walls, {}, true}}) == 3);
}

TEST_CASE("a row is found however far, also where its distance overflows") {
    Random random(1302);
    World world;
    for (const float x : {largest_float, not_a_number, -1e30f, 1e15f, infinity})
        world.add(random, {{x, 0}, 1});
    Rows rows(5);
    CHECK(nearest(world.entities(), {}, rows).count == 3);
    CHECK(rows == Rows{3, 0, 2, 0, 0});
    CHECK(check_nearest(world, index_over(world), {}, 2) == 2);
}

TEST_CASE("any room is filled in order, with a shape and without") {
    Random random(1303);
    const World world = make_world(random, Terrain::board, 2500);
    const Index index = index_over(world);
    const Rows ranked = nearest_first(passing_rows(world, {}), world, {3, 1});
    for (const std::size_t room : {2U, 4U, 5U, 6U, 21U, 22U, 340U, 341U, 342U, 343U, 1024U, 1025U,
                                   1366U, 2499U, 2500U, 2501U}) {
        const std::size_t count = check_nearest(world, index, {3, 1}, room);
        const auto check = [&](const auto& source) {
            Rows rows(room);
            REQUIRE(nearest(circle({}, 999), source, {3, 1}, rows).total == world.size());
            CHECK(std::ranges::equal(std::span(rows).first(count), std::span(ranked).first(count)));
        };
        check(world.entities());
        check(index);
    }
}

TEST_CASE("without a shape, it reads any layout") {
    const std::vector<Vec2> places = {{5, 0}, {1, 1}, {-2, 0}, {0, 1}};
    const std::vector<double> wide = {1e7 + 5, 1e7 + 1, 1e7 - 2, 1e7};
    Rows rows(3);
    CHECK(nearest({column(places, &Vec2::x), column(places, &Vec2::y)}, {}, rows).ok());
    CHECK(rows == Rows{3, 1, 2});
    CHECK(nearest({converted(wide, 1e7), column(places, &Vec2::y), uniform(2)}, {4, 0}, rows).ok());
    CHECK(rows == Rows{0, 1, 3});
    const Entities all_bad = {column(places, &Vec2::x), column(places, &Vec2::y), uniform(-1)};
    CHECK(nearest(all_bad, {}, rows).count == 0);
    CHECK(nearest(all_bad, {}, rows, {.centers_only = true}).count == 3);
}

TEST_CASE("without a shape, it names a bad argument and writes nothing") {
    const std::vector<float> two(2);
    Rows rows(2, untouched);
    Index index;
    CHECK(nearest(Entities{}, {}, rows).status == Status::missing_position);
    CHECK(nearest(index, {}, rows).status == Status::index_not_built);
    REQUIRE(index.rebuild({two, two}) == Status::ok);
    const auto check = [&](const auto& source) {
        CHECK(nearest(source, {not_a_number, 0}, rows).status == Status::not_finite);
        CHECK(nearest(source, {0, above_limit}, rows).status == Status::too_large);
        CHECK(nearest(source, {}, rows, {.any_of = 1}).status == Status::missing_layers);
        CHECK(nearest(source, {}, {}, {.z_max = 1}).status == Status::missing_z);
    };
    check(index);
    check(Entities{two, two});
    CHECK(rows == Rows(2, untouched));
}

TEST_CASE("without a shape, it allocates nothing" * doctest::skip(!heap_is_visible)) {
    Random random(1304);
    const World world = make_world(random, Terrain::towns, 3000);
    const Index index = index_over(world);
    Rows rows(2000);
    std::size_t found = 0;
    const HeapUse use = heap_use([&] {
        found = nearest(index, {}, rows).count + nearest(world.entities(), {}, rows).count;
    });
    CHECK(found == 4000);
    CHECK(use.allocations == 0);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
