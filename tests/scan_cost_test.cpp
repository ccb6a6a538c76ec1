// A scan runs its lane test only on what is near the shape. Counted in rows, not timed.
#include "backends/dispatch.hpp"
#include "support/checks.hpp"
#include "support/scene.hpp"

#include <array>

namespace hitmask::test {
namespace {

constexpr std::size_t long_rows = 16'384;

const detail::Kernels* real_kernels = nullptr;
std::size_t counted_rows = 0;

// Runs the scan on the active backend, and counts the rows that reach its lane tests.
std::size_t rows_tested(const Shape& shape, const Entities& entities) {
    using namespace detail;
    const Implementation& real = active_implementation();
    Implementation counting = real;
    for (TestRows& test : counting.kernels.test) {
        test = [](const ShapeData& data, const float* x, const float* y, const float* radius,
                  std::size_t count, std::uint64_t* mask) {
            counted_rows += count;
            return test_rows(*real_kernels, data, {x, y, radius, count}, mask);
        };
    }
    real_kernels = &real.kernels;
    counted_rows = 0;
    chosen_implementation.store(&counting);
    const Result result = collect(shape, entities, {});
    chosen_implementation.store(&real);
    REQUIRE(result.total > 0);
    return counted_rows;
}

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

TEST_CASE("dead rows do not defeat the sieve") {
    const std::array<Vec2, 4> dart = {{{-5, -5}, {8, 0}, {-5, 5}, {-1, 0}}};
    std::vector<float> floats;
    for (const float dead :
         {not_a_number, -not_a_number, infinity, -infinity, largest_float, above_limit, -20.0f}) {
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

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
