// An index gives the scan's hits, bit for bit, on the worlds that break grids.
#include "support/checks.hpp"
#include "support/heap.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace hitmask::test {
namespace {

enum class Terrain {
    even,
    towns,
    stray_row,
    bosses,
    one_point,
    row_of_tiles,
    column_of_tiles,
    diagonal,
    board,
    tombstones,
    only_tombstones,
    bad_rows,
    far_and_negative,
    ends_of_the_floats,
    every_scale,
    every_radius,
    giants,
    microscopic,
    city_in_the_wild,
    parked,
    free_end,
    points,
};
constexpr int terrain_count = static_cast<int>(Terrain::points) + 1;

// Every terrain starts as an even crowd; this is where one of its rows ends up.
Target reshaped(Random& random, Terrain terrain, Target even, std::size_t row) {
    const auto [x, y] = even.center;
    const float radius = even.radius;
    const auto any_scale = [&](double low, double high) {
        return static_cast<float>(random.sign() * random.magnitude(low, high));
    };
    switch (terrain) {
        case Terrain::towns: {
            Random town(900, static_cast<int>(row % 5));
            const Offset center = {town.real(-1e5, 1e5), town.real(-1e5, 1e5)};
            return {rounded(center + Offset{x / 8, y / 8}), radius};
        }
        case Terrain::stray_row: return row == 1 ? Target{{1e9f, -1e9f}, radius} : even;
        case Terrain::bosses: return {even.center, row % 200 == 1 ? 100 * radius : radius};
        case Terrain::one_point: return {{-7, 11}, radius};
        case Terrain::row_of_tiles: return {{std::round(x), 3}, radius};
        case Terrain::column_of_tiles: return {{-3, std::round(y)}, radius};
        case Terrain::diagonal: return {{x, -x}, radius};
        case Terrain::board: return {{std::round(x / 4), std::round(y / 4)}, 0.5f};
        case Terrain::tombstones: return {{random.one_in(3) ? x : not_a_number, y}, radius};
        case Terrain::only_tombstones: return {{x, not_a_number}, radius};
        case Terrain::far_and_negative: return {{x - 1e6f, y - 9e8f}, radius};
        case Terrain::ends_of_the_floats:
            return {{random.pick({x, x, x, largest_float, -largest_float, 2e9f}),
                     random.pick({y, y, y, largest_float, -largest_float, -2e9f})},
                    random.one_in(50) ? 1e9f : radius};
        case Terrain::every_scale:
            return {{any_scale(1e-40, 1e12), any_scale(1e-40, 1e12)}, radius};
        case Terrain::every_radius: return {even.center, std::abs(any_scale(1e-12, 1e9))};
        case Terrain::giants: return {{x * 1e7f, y * 1e7f}, radius * 1e9f};
        case Terrain::microscopic: return {{x * 1e-16f, y * 1e-16f}, radius * 1e-16f};
        case Terrain::city_in_the_wild: return row % 3 == 0 ? even : Target{{x * 999, y * 999}, 1};
        case Terrain::parked: return row % 3 == 0 ? even : Target{{-9999, -9999}, radius};
        case Terrain::free_end: return row < 150 ? even : Target{{not_a_number, y}, radius};
        case Terrain::points: return {even.center, 0};
        case Terrain::even:
        case Terrain::bad_rows: break;
    }
    return even;
}

World make_world(Random& random, Terrain terrain, std::size_t rows) {
    World even;
    even.scatter(random, rows, {}, std::sqrt(2.5 * static_cast<double>(rows)));
    World world;
    for (std::size_t row = 0; row < rows; ++row) {
        world.add(random, reshaped(random, terrain, {even.position(row), even.radius[row]}, row));
    }
    if (terrain == Terrain::bad_rows) world.spoil(random, 2);
    return world;
}

// Some row's position, as far as a shape may stand there.
Vec2 random_spot(Random& random, const World& world) {
    if (world.size() == 0) return {};
    const Vec2 spot = world.position(random.below(world.size()));
    const auto limited = [](float v) { return std::isnan(v) ? 0 : std::clamp(v, -1e9f, 1e9f); };
    return {limited(spot.x), limited(spot.y)};
}

// Mostly a skill of ordinary size; also tiny ones, ones that cover the world, and long thin beams.
Spec random_skill(Random& random, const World& world, int number) {
    const Vec2 at = random_spot(random, world);
    const Vec2 to = random_spot(random, world);
    const double across = std::clamp(length_of(widened(to) - widened(at)), 1e-15, 1e9);
    if (random.one_in(6)) {
        const float thickness = random.pick({0.0f, static_cast<float>(across / 1000)});
        Spec beam = {
            .factory = random.pick({Factory::capsule, Factory::rect, Factory::crossed_rects}),
            .at = at,
            .facing = rounded(polar(1, angle_of(widened(to) - widened(at)))),
            .length = random.pick({1e9f, static_cast<float>(across)}),
            .width = thickness,
            .outer = thickness,
            .to = to};
        if (random.one_in(3)) std::swap(beam.length, beam.width);  // A wall.
        return beam;
    }
    const double size = random.pick({10.0, 10.0, across, across / 8, random.magnitude(1e-15, 1e9)});
    return random_cast(random, nth_factory(number), at, size);
}

TEST_SUITE_BEGIN("index");

TEST_CASE("an index equals the scan on every hard world") {
    Index index;  // Reused, so that nothing may be left over from the last world.
    for (int number = 0; number < repeats(6) * terrain_count; ++number) {
        const auto terrain = static_cast<Terrain>(number % terrain_count);
        CAPTURE(terrain);
        Random random(901, number);
        const std::array<std::size_t, 6> sizes = {700, 3, 5000, 40, 2000, 3000};
        const World world =
            make_world(random, terrain,
                       sizes[static_cast<std::size_t>(number / terrain_count) % sizes.size()]);
        {
            // Each terrain meets each backend as its builder.
            const std::span<const Backend> backends = tested_backends();
            const int turn = number / terrain_count + number % terrain_count;
            const UsingBackend builder(backends[static_cast<std::size_t>(turn) % backends.size()]);
            REQUIRE(index.rebuild(world.entities()) == Status::ok);
        }
        REQUIRE(index.size() == world.size());
        std::size_t found = 0;
        for (int cast = 0; cast < 20; ++cast) {
            const Spec spec = random_skill(random, world, cast);
            INFO("world ", number, ", ", spec);
            found += check_queries(build(spec), index, world, random_filter(random, world));
        }
        check_queries(circle({}, 1e9f), index, world, {.centers_only = random.one_in(2)});
        if (world.size() > 100) CHECK((found == 0) == (terrain == Terrain::only_tombstones));
    }
}

TEST_CASE("an index keeps every target that grazes a shape") {
    Index index;
    std::size_t found = 0;
    for (int number = 0; number < repeats(400, 20); ++number) {
        Random random(902, number);
        const Spec spec = wild_cast(random, nth_factory(number));
        CAPTURE(spec);
        const Oracle oracle(spec);
        World world;
        world.graze(random, 150, oracle);
        world.scatter(random, 250, oracle.anchor(), oracle.reach() * random.magnitude(1, 30), 0);
        REQUIRE(index.rebuild(world.entities()) == Status::ok);
        found += check_queries(build(spec), index, world);
        found += check_queries(build(spec), index, world, {.centers_only = true});
    }
    CHECK(found > 1000);
}

// Where cells begin is private, but on a full board some border must coincide with the shape's.
TEST_CASE("an index keeps tiles that touch a shape exactly") {
    for (const float radius : {0.0f, 1.0f, 16.0f}) {
        Random random(903);
        World world;
        for (int tile = 0; tile < 65 * 65; ++tile)
            world.add(random, {position_of({tile % 65, tile / 65}), radius});
        Index index;
        REQUIRE(index.rebuild(world.entities()) == Status::ok);
        for (int number = 0; number < repeats(30, 4); ++number) {
            const Vec2 at = position_of({random.whole(0, 64), random.whole(0, 64)});
            const auto size = static_cast<float>(random.whole(0, 8));
            const Shape shape = number % 2 == 0 ? circle(at, size) : rect(at, {0, 1}, 2 * size, 2);
            REQUIRE(check_queries(shape, index, world) > 0);
        }
    }
}

TEST_CASE("collect has one order, whichever backend built the index and whatever it held before") {
    for (int number = 0; number < terrain_count; ++number) {
        Random random(904, number);
        const World world = make_world(random, static_cast<Terrain>(number), 2000);
        const World earlier = make_world(random, Terrain::towns, 2500);
        const auto order_in = [&](Index& index) {
            REQUIRE(index.rebuild(world.entities()) == Status::ok);
            Rows rows(world.size());
            REQUIRE(collect(circle({}, 1e9f), index, rows).ok());
            return rows;
        };
        Index fresh;
        const Rows expected = order_in(fresh);
        on_every_backend([&] {
            Index used;
            REQUIRE(used.rebuild(earlier.entities()) == Status::ok);
            REQUIRE(order_in(used) == expected);
        });
    }
}

TEST_CASE("cast_order names every cast once, wherever it stands, and alike on every backend") {
    for (int number = 0; number < terrain_count; ++number) {
        Random random(911, number);
        const World world = make_world(random, static_cast<Terrain>(number), 300);
        const World casts =
            make_world(random, static_cast<Terrain>(random.below(terrain_count)), 99);
        Rows all(casts.size() + 1);
        std::iota(all.begin(), all.end(), 0U);
        Rows first;
        on_every_backend([&] {
            Index index;
            REQUIRE(index.rebuild(world.entities()) == Status::ok);
            Rows order(all.size(), all.back());  // The spare entry stays as it is.
            REQUIRE(cast_order(index, casts.x, casts.y, order).count == casts.size());
            REQUIRE(sorted(order) == all);
            if (first.empty()) first = order;
            REQUIRE(order == first);
        });
    }
}

TEST_CASE("cast_order brings casts at one place together, and refuses what it cannot order") {
    Random random(912);
    const World world = make_world(random, Terrain::even, 5000);
    const std::vector<float> x = {-50, 50, -50, 50};
    const std::vector<float> y(4, 20);
    Rows order(4);
    Index index;
    CHECK(cast_order(index, x, y, order).status == Status::index_not_built);
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    CHECK(cast_order(index, x, {}, order).status == Status::missing_position);
    CHECK(cast_order(index, x, uniform(1), order).status == Status::uniform_position);
    CHECK(cast_order(index, x, world.y, order).status == Status::column_length_mismatch);
    CHECK(cast_order(index, x, y, std::span(order).first(3)).status == Status::buffer_too_short);
    CHECK(order == Rows(4));
    REQUIRE(cast_order(index, x, y, order).ok());
    CHECK((order == Rows{0, 2, 1, 3} || order == Rows{1, 3, 0, 2}));
}

TEST_CASE("an index is a snapshot") {
    Random random(905);
    const World world = make_world(random, Terrain::even, 500);
    Index index;
    World moving = world;
    REQUIRE(index.rebuild(moving.entities()) == Status::ok);
    moving.spoil(random, 1);
    moving.layers.assign(moving.size(), 0);
    CHECK(check_queries(circle({}, 20), index, world, {.any_of = 1, .z_min = 0}) > 10);
}

TEST_CASE("an index answers with an error until it is built, and after it is moved from") {
    Random random(906);
    const World world = make_world(random, Terrain::even, 100);
    const Shape shape = circle({}, 10);
    std::array<Index, 2> indexes;
    const auto check_empty = [&](const Index& index) {
        check_refused(Status::index_not_built, shape, index);
        CHECK(index.size() == 0);
        CHECK(index.memory_bytes() == 0);
    };
    check_empty(indexes[0]);

    for (Index& index : indexes) REQUIRE(index.rebuild(world.entities()) == Status::ok);
    indexes[1] = std::move(indexes[0]);
    check_empty(indexes[0]);
    const Index last(std::move(indexes[1]));
    check_empty(indexes[1]);
    CHECK(check_queries(shape, last, world) > 10);

    const World nobody;
    REQUIRE(indexes[0].rebuild(nobody.entities()) == Status::ok);
    CHECK(check_queries(shape, indexes[0], nobody) == 0);
}

TEST_CASE("an index holds at most 64 bytes an entity, and a warm rebuild allocates nothing" *
          doctest::skip(!heap_is_visible)) {
    for (const std::size_t rows :
         {std::size_t{1000}, static_cast<std::size_t>(repeats(8193, 2049))}) {
        Random random(907);
        std::vector<World> worlds;
        worlds.reserve(terrain_count);
        for (int number = 0; number < terrain_count; ++number) {
            worlds.push_back(make_world(random, static_cast<Terrain>(number), rows));
        }
        const World smaller = make_world(random, Terrain::bosses, rows / 3);
        for (const World& world : worlds) {
            Index index;
            Status status = Status::ok;
            const HeapUse cold = heap_use([&] { status = index.rebuild(world.entities()); });
            REQUIRE(status == Status::ok);
            REQUIRE(cold.bytes == index.memory_bytes());
            REQUIRE(cold.bytes <= 64 * rows);

            const HeapUse warm = heap_use([&] {
                index.rebuild(smaller.entities());
                index.rebuild(worlds[random.below(worlds.size())].entities());
                status = index.rebuild(worlds.front().entities());
            });
            REQUIRE(status == Status::ok);
            REQUIRE(warm.allocations == 0);
        }
    }
}

TEST_CASE("a rebuild that brings more columns but no more rows allocates nothing" *
          doctest::skip(!heap_is_visible)) {
    Random random(908);
    const World world = make_world(random, Terrain::even, 1000);
    Index index;
    REQUIRE(index.rebuild({world.x, world.y}) == Status::ok);
    CHECK(heap_use([&] { index.rebuild(world.entities()); }).allocations == 0);
    CHECK(check_queries(circle({}, 20), index, world, {.any_of = 1, .z_min = 0}) > 10);
}

TEST_CASE("an index survives a failure of any allocation, and leaks nothing" *
          doctest::skip(!heap_is_visible)) {
    Random random(909);
    const World small = make_world(random, Terrain::even, 10);
    const World large = make_world(random, Terrain::even, 1000);
    const Shape shape = circle({}, 20);
    for (const bool is_warm : {false, true}) {
        Status status = Status::out_of_memory;
        std::size_t allowed = 0;
        for (; status == Status::out_of_memory; ++allowed) {
            Index index;
            if (is_warm) REQUIRE(index.rebuild(small.entities()) == Status::ok);
            heap_use([&] { status = index.rebuild(large.entities()); }, allowed);
            if (status != Status::ok) {
                check_refused(Status::index_not_built, shape, index);
                REQUIRE(index.rebuild(small.entities()) == Status::ok);
            }
            REQUIRE(check_queries(shape, index, status == Status::ok ? large : small) > 0);
        }
        CHECK(status == Status::ok);
        CHECK(allowed > 1);
    }
    const HeapUse life = heap_use([&] {
        std::array<Index, 2> indexes;
        for (Index& index : indexes) index.rebuild(small.entities());
        indexes[0].rebuild(large.entities());
        indexes[0] = std::move(indexes[1]);
    });
    CHECK(life.releases == life.allocations);
}

TEST_CASE("queries and factories allocate nothing" * doctest::skip(!heap_is_visible)) {
    Random random(910);
    const World world = make_world(random, Terrain::bosses, 3000);
    Index index;
    REQUIRE(heap_use([&] { index.rebuild(world.entities()); }).allocations > 0);
    Entities mixed = world.entities();
    mixed.radius = uniform(1);
    Mask mask(mask_words(world.size()));
    Rows rows(world.size());
    std::vector<Vec2> points(outline_capacity());
    for (int number = 0; number < 2 * factory_count; ++number) {
        const Spec spec = random_cast(random, nth_factory(number), {}, 100);
        const Filter filter = random_filter(random, world);
        on_every_backend([&] {
            bool ok = true;
            const HeapUse use = heap_use([&] {
                const Shape shape = build(spec);
                const auto query = [&](const auto& source) {
                    return overlap(shape, source, mask, filter).ok() &&
                           collect(shape, source, rows, filter).ok() &&
                           nearest(shape, source, {}, rows, filter).ok();
                };
                ok = query(world.entities()) && query(mixed) && query(index) &&
                     touches(shape, {}, 1000) && outline(shape, points).ok();
            });
            REQUIRE(ok);
            REQUIRE(use.allocations == 0);
        });
    }
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
