// A scan runs its lane test only on what is near the shape. Counted in rows, not timed.
#include "query/columns.hpp"
#include "support/checks.hpp"
#include "support/counting.hpp"
#include "support/scene.hpp"

#include <array>

namespace hitmask::test {
namespace {

constexpr std::size_t long_rows = 16'384;

// Over a square 1,000 wide, with one row in the middle.
World crowd_of(Random& random, std::size_t rows) {
    World world;
    world.scatter(random, rows - 1, {}, 500);
    world.add(random, {{0, 0}, 1});
    return world;
}

// As {x, radius, y} in structs of 40 bytes.
Entities as_structs(const World& world, std::vector<float>& floats) {
    floats.resize(10 * world.size());
    return {spread_out(world.x, floats.data(), 10), spread_out(world.y, &floats[2], 10),
            spread_out(world.radius, &floats[1], 10)};
}

TEST_SUITE_BEGIN("scan cost");

TEST_CASE("dead rows do not defeat culling") {
    const std::array<Vec2, 4> dart = {{{-5, -5}, {8, 0}, {-5, 5}, {-1, 0}}};
    std::vector<float> floats;
    for (const float dead :
         {not_a_number, -not_a_number, infinity, -infinity, largest_float, -20.0f}) {
        CAPTURE(dead);
        Random random(740);
        for (const std::size_t rows : {std::size_t{256}, long_rows}) {
            World world = crowd_of(random, rows);
            for (std::size_t row = 0; row + 1 < rows; ++row) {
                if (random.below(10) < 3) world.radius[row] = dead;
            }
            on_every_backend([&] {
                for (const Shape& shape : {sector({}, {1, 1}, degrees(90), 10), polygon(dart)}) {
                    CHECK(rows_tested(shape, as_structs(world, floats)) <= 16 + rows / 100);
                    if (rows == long_rows)
                        CHECK(rows_tested(shape, world.entities()) <= rows / 100);
                }
            });
        }
    }
}

TEST_CASE("a beam costs by what is near it, whichever way it points") {
    Random random(741);
    std::vector<float> floats;
    for (int heading = 0; heading < 360; heading += 15) {
        CAPTURE(heading);
        const Vec2 end = rounded(polar(400, heading * pi / 180));
        for (const Shape& shape :
             {capsule({-end.x, -end.y}, end, 0.5f), rect({}, end, 800, 1), rect({}, end, 1, 800)}) {
            // Its square holds a third of the rows or more, and it hits one in 600.
            const World world = crowd_of(random, long_rows);
            on_every_backend([&] {
                // AVX-512's lane test is so cheap that a few near rows earn it a whole chunk.
                const std::size_t share = active_backend() == Backend::avx512 ? 3 : 10;
                CHECK(rows_tested(shape, world.entities()) < long_rows / share);
            });
            for (const std::size_t rows : {std::size_t{1024}, long_rows}) {
                const World table = rows == long_rows ? world : crowd_of(random, rows);
                Entities transforms = as_structs(table, floats);
                transforms.radius = uniform(0.5f);
                on_every_backend([&] {
                    // Likewise, it takes a short table whole.
                    if (rows != long_rows && active_backend() == Backend::avx512) return;
                    CHECK(rows_tested(shape, transforms) < rows / 10);
                });
            }
        }
    }
}

TEST_CASE("a short table of structs has only the vectors within reach tested") {
    Random random(742);
    std::vector<float> floats;
    for (const std::size_t rows : {100U, 1000U}) {
        const World world = crowd_of(random, rows);
        const Entities structs = as_structs(world, floats);
        on_every_backend([&] {
            CHECK(rows_tested(sector({}, {1, 0}, degrees(90), 5), structs) <= 32);
            CHECK(rows_tested(sector({}, {1, 0}, degrees(90), 900), structs) >= rows);
            const Shape afar = sector({2000, 0}, {-1, 0}, degrees(90), 5);
            CHECK(rows_tested_by([&] { return collect(afar, structs, {}); }) == 0);
        });
    }
}

TEST_CASE("each usual layout has a loader of its own") {
    using detail::Loader;
    const std::array<float, 64> floats = {};
    const std::array<std::int32_t, 64> integers = {};
    const std::array<double, 64> doubles = {};
    const auto member = [&](std::size_t place, std::size_t stride) {
        return strided(&floats[place], 4, stride * sizeof(float));
    };
    const auto loader = [](const Entities& entities) {
        return detail::discs_of(entities, false).loader;
    };
    CHECK(loader({member(0, 1), member(8, 1), member(16, 1)}) == Loader::arrays);
    CHECK(loader({member(0, 1), member(8, 1)}) == Loader::arrays);
    CHECK(loader({member(0, 2), member(1, 2), member(16, 1)}) == Loader::packed_xy);
    CHECK(loader({member(0, 3), member(1, 3), member(2, 3)}) == Loader::packed_xyr);
    CHECK(loader({member(0, 8), member(1, 8), uniform(1)}) == Loader::xy);
    CHECK(loader({member(0, 8), member(2, 8)}) == Loader::xz);
    CHECK(loader({member(0, 8), member(1, 8), member(2, 8)}) == Loader::xyr);
    CHECK(loader({member(0, 8), member(1, 8), member(3, 8)}) == Loader::xy_r);
    CHECK(loader({member(0, 8), member(2, 8), member(3, 8)}) == Loader::xz_r);
    CHECK(loader({member(0, 8), member(1, 8), member(7, 8)}) == Loader::xy_radii);
    CHECK(loader({member(0, 8), member(2, 8), member(32, 1)}) == Loader::xz_radii);
    CHECK(loader({converted(integers.data(), 4, 32), converted(&integers[1], 4, 32)}) ==
          Loader::integer_xy);
    CHECK(loader({converted(integers.data(), 4, 32), converted(&integers[2], 4, 32)}) ==
          Loader::integer_xz);
    CHECK(loader({converted(doubles.data(), 4, 32), converted(&doubles[1], 4, 32)}) ==
          Loader::double_xy);
    CHECK(loader({member(1, 8), member(0, 8)}) == Loader::any);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
