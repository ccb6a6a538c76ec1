// The three queries over a table give the bits of a plain loop over `touches`, whatever the table's
// length and contents, and whatever the filter.
#include "support/checks.hpp"
#include "support/guarded_memory.hpp"
#include "support/scene.hpp"

#include <algorithm>
#include <array>

namespace hitmask::test {
namespace {

using Side = GuardedMemory::Side;

// Stretches in which nothing is near the shape, much is, or all of it grazes.
void add_stretch(Random& random, World& world, std::size_t rows, const Oracle& oracle, int style) {
    if (style == 0) {
        world.graze(random, std::min<std::size_t>(rows, 300), oracle);
        return;
    }
    const std::array spreads = {0.5, 1.5, 5.0, 20.0, 1000.0};
    const double spread = oracle.reach() * spreads[static_cast<std::size_t>(style - 1)];
    world.scatter(random, rows - 1, oracle.anchor(), spread, oracle.reach() / 10);
    world.graze(random, 1, oracle);
}

TEST_SUITE_BEGIN("scan");

TEST_CASE("every length up to 200 at every alignment, in buffers that end with the last row") {
    std::size_t found = 0;
    for (std::size_t rows = 0; rows <= 200; ++rows) {
        Random random(700, static_cast<int>(rows));
        const Scene scene(random, static_cast<int>(rows), rows);
        for (std::size_t offset = 0; offset < 16; ++offset) {
            CAPTURE(rows);
            CAPTURE(offset);
            // Each column is misaligned differently.
            std::array<std::vector<float>, 3> buffers;
            const auto shifted = [&](std::size_t i, const std::vector<float>& values) {
                const std::size_t shift = offset * (2 * i + 1) % 16;
                buffers[i].resize(shift + rows);
                return spread_out(values, buffers[i].data() + shift, 1);
            };
            const Entities entities = {shifted(0, scene.world.x), shifted(1, scene.world.y),
                                       shifted(2, scene.world.radius)};
            found += check_queries(scene.shape, entities, scene.world);
        }
    }
    CHECK(found > 10000);
}

TEST_CASE("long tables that are sparse, dense, and both by turns") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(140, 14); ++number) {
        Random random(701, number);
        const Spec spec = wild_cast(random, nth_factory(number));
        const Oracle oracle(spec);
        const int length =
            (256 << number % 7) + random.pick({-65, -1, 0, 1, 63, random.below(4000)});
        const auto rows = static_cast<std::size_t>(length);
        const int style = random.whole(1, 10);
        World world;
        while (world.size() < rows) {
            const std::size_t stretch = std::min(1 + random.below(rows / 3), rows - world.size());
            add_stretch(random, world, stretch, oracle, style <= 5 ? style : random.below(6));
        }
        world.spoil(random, 500);
        CAPTURE(number);
        // Half of them as {x, radius, y} structs.
        std::vector<float> structs(3 * world.size());
        Entities entities = world.entities();
        if (random.one_in(2)) {
            entities.x = spread_out(world.x, structs.data(), 3);
            entities.y = spread_out(world.y, &structs[2], 3);
            if (random.one_in(2)) entities.radius = spread_out(world.radius, &structs[1], 3);
        }
        const Filter filter = random.one_in(3) ? Filter{} : random_filter(random, world);
        found += check_queries(build(spec), entities, world, filter);
    }
    CHECK(found > 1000);
}

TEST_CASE("early rejection keeps a lone grazing target in an empty world") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(300, 20); ++number) {
        Random random(702, number);
        const Spec spec = wild_cast(random, nth_factory(number));
        CAPTURE(spec);
        const Oracle oracle(spec);
        World world;
        // Tables on both sides of the length from which each shape is culled, and of one chunk.
        const int spacing = random.pick({64, 64, 300, 600});
        for (int targets = random.pick({2, 4, 8, 16}); targets > 0; --targets) {
            for (int gap = spacing + random.below(16); gap > 0; --gap)
                world.add(random, {{-1e12f, 1e12f}, 1});
            world.graze(random, 1, oracle);
        }
        found +=
            check_queries(build(spec), world.entities(), world, {.centers_only = random.one_in(3)});
    }
    CHECK(found > 25);
}

TEST_CASE("a beam keeps the targets that graze it, in a crowd that fills its square") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(200, 24); ++number) {
        Random random(710, number);
        const double length = random.magnitude(1, 1e4);
        const double far = length * random.pick({0.0, 1.0, 1e3, 1e5});
        const Vec2 origin = rounded(Offset{random.real(-far, far), random.real(-far, far)});
        // Along the axes and diagonals too, where the band changes its form.
        const Vec2 step = rounded(
            polar(length, random.one_in(3) ? random.below(8) * pi / 4 : random.real(0, 2 * pi)));
        const auto breadth = static_cast<float>(length * random.pick({0.0, 1e-4, 1e-2}));
        const bool is_wall = random.one_in(4);
        const Spec spec = {
            .factory = random.pick({Factory::rect, Factory::front_rect, Factory::capsule}),
            .at = origin,
            .facing = step,
            .length = is_wall ? breadth : static_cast<float>(length),
            .width = is_wall ? static_cast<float>(length) : breadth,
            .outer = breadth,
            .to = {origin.x + step.x, origin.y + step.y}};
        CAPTURE(spec);
        const Oracle oracle(spec);
        const Shape shape = build(spec);
        World world;
        for (int targets = random.pick({5, 24}); targets > 0; --targets) {
            world.scatter(random, 200, origin, 2 * length, length / 1000);
            world.graze(random, 1, oracle);
        }
        found += check_queries(shape, world.entities(), world, {.centers_only = random.one_in(2)});
    }
    CHECK(found > 100);
}

TEST_CASE("early rejection keeps a hit whatever bad radius lies near it in the table") {
    for (const float bad : {not_a_number, -not_a_number, infinity, -infinity, -5.0f, above_limit}) {
        for (const std::size_t gap : {1U, 4U, 8U, 16U, 48U, 56U}) {
            CAPTURE(bad);
            CAPTURE(gap);
            Random random(705, 0);
            World world;
            while (world.size() < 8192) world.add(random, {{1e12f, 0}, 1});
            constexpr std::size_t target = 5120;
            world.x[target] = world.x[target + gap] = 2;
            world.radius[target + gap] = bad;
            // Costly enough to be culled on every backend.
            const Shape shape = sector({}, {1, 0}, degrees(90), 1);
            CHECK(check_queries(shape, world.entities(), world) == 1);
        }
    }
}

TEST_CASE("results are written up to the end of their buffer and no further") {
    const GuardedMemory memory;
    const Shape everything = circle({}, 100);
    Random random(705);
    World world;
    Index index;
    for (std::size_t rows = 0; rows <= 140; ++rows) {
        REQUIRE(index.rebuild(world.entities()) == Status::ok);
        on_every_backend([&] {
            const auto mask = memory.against<std::uint64_t>(Side::back, mask_words(rows));
            REQUIRE(overlap(everything, world.entities(), mask).count == rows);
            REQUIRE(overlap(everything, index, mask).count == rows);
            for (const std::size_t room : {rows, rows / 2}) {
                const auto out = memory.against<std::uint32_t>(Side::back, room);
                REQUIRE(collect(everything, world.entities(), out).count == room);
                REQUIRE(collect(everything, index, out).count == room);
                REQUIRE(nearest(everything, world.entities(), {}, out).count == room);
                REQUIRE(nearest(everything, index, {}, out).count == room);
            }
        });
        world.scatter(random, 1, {}, 10);
    }
}

TEST_CASE("every combination of a filter's parts") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(5) * filter_combinations; ++number) {
        CAPTURE(number);
        Random random(707, number);
        const Scene scene(random, number, random.below(std::size_t{400}));
        const Filter filter = make_filter(random, scene.world, number % filter_combinations);
        found += check_queries(scene.shape, scene.world.entities(), scene.world, filter);
    }
    CHECK(found > 1000);
}

TEST_CASE("each part of a filter means what it says") {
    const std::vector<float> x = {0, 0, 0, 2};
    const std::vector<float> y = {0, 0, 0, 0};
    const std::vector<float> radius = {0, 0, 0, 1.5f};
    const std::vector<float> z = {0, 2, 4, -2};
    const std::vector<float> height = {2, 1, 0, 1};
    const Rows layers = {0, 1, 3, 4};
    const Mask first_and_third = {0b0101};
    const auto passed = [&](const Filter& filter) {
        Mask mask(1);
        REQUIRE(overlap(circle({}, 1), {x, y, radius, z, height, layers}, mask, filter).ok());
        return mask[0];
    };
    on_every_backend([&] {
        CHECK(passed({}) == 0b1111);
        CHECK(passed({.any_of = 0}) == 0);
        CHECK(passed({.any_of = 6}) == 0b1100);
        CHECK(passed({.none_of = 6}) == 0b0011);
        CHECK(passed({.any_of = 1, .none_of = 2}) == 0b0010);
        CHECK(passed({.all_of = 1}) == 0b0110);
        CHECK(passed({.all_of = 3}) == 0b0100);
        CHECK(passed({.none_of = 2, .all_of = 1}) == 0b0010);
        CHECK(passed({.none_of = 1, .all_of = 1}) == 0);
        CHECK(passed({.z_min = 3}) == 0b0110);
        CHECK(passed({.z_max = 2}) == 0b1011);
        CHECK(passed({.z_min = 1, .z_max = 1}) == 0b0001);
        CHECK(passed({.exclude = first_and_third}) == 0b1010);
        CHECK(passed({.centers_only = true}) == 0b0111);
        CHECK(passed({.skip_row = 0}) == 0b1110);
        CHECK(passed({.skip_row = ~0U}) == 0b1111);
    });
}

TEST_CASE("no radius, a zero radius and centers_only give the same bits inside the band") {
    for (int number = 0; number < repeats(300, 20); ++number) {
        Random random(708, number);
        const Spec spec = wild_cast(random, nth_factory(number));
        CAPTURE(spec);
        const Shape shape = build(spec);
        World world;
        world.graze(random, 100, Oracle(spec));
        check_queries(shape, world.entities(), world);
        check_queries(shape, world.entities(), world, {.centers_only = true});
        world.radius.assign(world.size(), random.pick({0.0f, -0.0f}));
        check_queries(shape, world.entities(), world);
        check_queries(shape, {world.x, world.y, uniform(world.radius[0])}, world);
        check_queries(shape, {world.x, world.y}, world);
    }
}

TEST_CASE("nearest breaks ties by row, for any number wanted") {
    Random random(709);
    World world;
    for (int i = 0; i < 300; ++i)
        world.add(random, {position_of({random.whole(-4, 4), random.whole(-4, 4)})});
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    const Shape shape = circle({}, 4);
    // From far away, distances that differ round to the same float.
    for (const Vec2 from : {Vec2{}, {0.5f, 1}, {1e9f, -1e9f}}) {
        const Rows ranked = nearest_first(expected_rows(shape, world), world, from);
        for (std::size_t wanted = 0; wanted <= ranked.size(); wanted += 1 + wanted / 16) {
            const Rows expected(ranked.data(), ranked.data() + wanted);
            on_every_backend([&] {
                Rows rows(wanted);
                REQUIRE(nearest(shape, world.entities(), from, rows).total == ranked.size());
                REQUIRE(rows == expected);
                rows.assign(wanted, 0);
                REQUIRE(nearest(shape, index, from, rows).total == ranked.size());
                REQUIRE(rows == expected);
            });
        }
    }
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
