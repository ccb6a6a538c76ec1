// An index gives the scan's hits, bit for bit, on the worlds that break grids.
#include "support/checks.hpp"
#include "support/heap.hpp"
#include "support/terrains.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace hitmask::test {
namespace {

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
