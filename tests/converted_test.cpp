// Columns of doubles and integers act as the floats `value - origin`.
#include "support/checks.hpp"
#include "support/guarded_memory.hpp"
#include "support/scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace hitmask::test {
namespace {

using Side = GuardedMemory::Side;

struct Actor {
    double x, y;
    std::int32_t tile;
    float scale;
};

template <class Range>
concept Converts = requires { converted(std::declval<Range>()); };
template <class Range, auto Member>
concept ConvertsMember = requires { converted(std::declval<Range>(), Member); };

static_assert(Converts<std::vector<double>&> && Converts<std::span<const std::int32_t>>);
static_assert(!Converts<std::vector<double>> && !Converts<std::vector<std::uint32_t>&>);
static_assert(!Converts<std::vector<float>&> && !Converts<std::vector<std::int64_t>&>);
static_assert(ConvertsMember<std::vector<Actor>&, &Actor::x> &&
              ConvertsMember<std::span<const Actor>, &Actor::tile>);
static_assert(!ConvertsMember<std::vector<Actor>, &Actor::x> &&
              !ConvertsMember<std::vector<Actor>&, &Actor::scale>);

// Stores about `values + origin` as T, at any stride, and makes `values` what that stands for.
template <class T>
Column<float> stored_as(Random& random, std::vector<float>& values, T origin,
                        const GuardedMemory& memory) {
    const auto stride = values.size() > 1024 ? 1 + random.below(std::size_t{2})
                                             : random.pick<std::size_t>({1, 1, 2, 3, 7});
    const Side side = random.pick({Side::front, Side::back});
    const std::span<T> stored = memory.against<T>(side, extent(values.size(), stride));
    for (std::size_t row = 0; row < values.size(); ++row) {
        T& value = stored[row * stride];
        if constexpr (std::is_same_v<T, double>) {
            value = origin + values[row] * (1 + random.real(-1e-7, 1e-7));
            values[row] = static_cast<float>(value - origin);
        } else {
            value = origin + (std::abs(values[row]) < 1000 ? static_cast<T>(values[row]) : 1000);
            values[row] = static_cast<float>(std::int64_t{value} - origin);
        }
    }
    return converted(stored.data(), values.size(), stride * sizeof(T), origin);
}

TEST_SUITE_BEGIN("converted");

TEST_CASE("any mix of doubles, integers and floats, against guard pages, scanned or indexed") {
    const std::array<GuardedMemory, 5> memory;
    Index index;
    std::size_t found = 0;
    for (int number = 0; number < repeats(420, 70); ++number) {
        CAPTURE(number);
        Random random(720, number);
        const int rows = number % 14 == 13 ? random.pick({256, 257, 1024, 2100}) : number % 70;
        Scene scene(random, random.below(factory_count), static_cast<std::size_t>(rows));
        World& world = scene.world;
        const auto any_type = [&](std::vector<float>& values, std::size_t i) -> Column<float> {
            if (random.one_in(4)) return values;
            return random.one_in(3)
                       ? stored_as(random, values, random.pick({0, -70'000, 2'000'000'000}),
                                   memory[i])
                       : stored_as(random, values, random.pick({0.0, 5e6, -1e9 / 3}), memory[i]);
        };
        const Entities entities = {any_type(world.x, 0),      any_type(world.y, 1),
                                   any_type(world.radius, 2), any_type(world.z, 3),
                                   any_type(world.height, 4), world.layers};
        const Filter filter = random_filter(random, world);
        found += check_queries(scene.shape, entities, world, filter);
        const UsingBackend builder(any_backend(random));
        REQUIRE(index.rebuild(entities) == Status::ok);
        check_queries(scene.shape, index, world, filter);
        CHECK(find_invalid(entities).status == find_invalid(world.entities()).status);
        CHECK(find_invalid(entities).row == find_invalid(world.entities()).row);
    }
    CHECK(found > 500);
}

TEST_CASE("structs of doubles or of integers, in every arrangement, against guard pages") {
    const GuardedMemory memory;
    Index index;
    std::size_t found = 0;
    for (int number = 0; number < repeats(200, 40); ++number) {
        CAPTURE(number);
        Random random(722, number);
        Scene scene(random, number, random.pick<std::size_t>({9, 17, 257, 264, 1025, 1040}));
        World& world = scene.world;
        const auto stride = random.pick<std::size_t>({2, 3, 4, 5});
        std::array<std::size_t, 3> places = {random.below(stride), random.below(stride),
                                             random.below(stride)};
        const auto [low, high] = std::ranges::minmax(places);
        const auto lay_out = [&, first = low, last = high]<class T>(T origin) {
            const std::span<T> stored =
                memory.against<T>(random.pick({Side::front, Side::back}),
                                  extent(world.size(), stride, last - first + 1));
            const std::array columns = {&world.x, &world.y, &world.radius};
            std::array<Column<float>, 3> views;
            const auto at = [&](std::size_t i, std::size_t row) -> T& {
                return stored[row * stride + places[i] - first];
            };
            const auto origin_of = [&](std::size_t i) {
                return origin + static_cast<T>(100 * places[i]);
            };
            for (std::size_t i = 0; i < 3 * world.size(); ++i) {
                const float value = (*columns[i % 3])[i / 3];
                at(i % 3, i / 3) =
                    origin_of(i % 3) + (std::abs(value) < 1000 ? static_cast<T>(value) : 1000);
            }
            // Read back, since two columns may be one member.
            for (std::size_t i = 0; i < 3; ++i) {
                for (std::size_t row = 0; row < world.size(); ++row)
                    (*columns[i])[row] = static_cast<float>(at(i, row) - origin_of(i));
                views[i] = converted(&at(i, 0), world.size(), stride * sizeof(T), origin_of(i));
            }
            return Entities{views[0], views[1], views[2]};
        };
        Entities entities = random.one_in(2) ? lay_out(5e6) : lay_out(-70'000);
        if (random.one_in(2)) {
            world.radius.assign(world.size(), 0.5f);
            entities.radius = uniform(0.5f);
        }
        found += check_queries(scene.shape, entities, world);
        const UsingBackend builder(any_backend(random));
        REQUIRE(index.rebuild(entities) == Status::ok);
        check_queries(scene.shape, index, world);
    }
    CHECK(found > 500);
}

TEST_CASE("a large world is not rounded before the subtraction") {
    for (const double origin : {5e6, -5e6, 1e12}) {
        for (const std::size_t rows : {2U, 40U, 2000U}) {
            std::vector<Actor> actors(rows,
                                      {.x = origin + 3.5, .y = -origin, .tile = 0, .scale = 1});
            actors.back().x = origin + 3.3;
            const Entities entities = {converted(actors, &Actor::x, origin),
                                       converted(actors, &Actor::y, -origin)};
            const Shape shape = circle({0.2f, 0}, 3.2f);
            on_every_backend([&] {
                Index index;
                REQUIRE(index.rebuild(entities) == Status::ok);
                std::array<std::uint32_t, 2> found = {};
                CHECK(collect(shape, entities, std::span(found).first(1)).total == 1);
                CHECK(collect(shape, index, std::span(found).last(1)).total == 1);
                CHECK(found[0] == rows - 1);
                CHECK(found[1] == rows - 1);
            });
        }
    }
}

// A z band of no thickness passes only the very float.
TEST_CASE("the difference of two integers is rounded once, and does not overflow") {
    Random random(721);
    const auto any_integer = [&] {
        return random.pick({INT32_MIN, INT32_MAX, -1, 0, 65'535, 65'536, (1 << 24) + 1,
                            static_cast<std::int32_t>(random.bits()),
                            static_cast<std::int32_t>(random.bits())});
    };
    const std::vector<float> zeros(19);
    for (int number = 0; number < repeats(500, 100); ++number) {
        const std::vector<std::int32_t> values(zeros.size(), any_integer());
        const std::int32_t origin = any_integer();
        CAPTURE(values[0]);
        CAPTURE(origin);
        const auto expected = static_cast<float>(std::int64_t{values[0]} - origin);
        const Entities entities = {.x = zeros, .y = zeros, .z = converted(values, origin)};
        on_every_backend([&] {
            Mask mask(1);
            CHECK(overlap(circle({}, 1), entities, mask, {.z_min = expected, .z_max = expected})
                      .count == zeros.size());
        });
    }
}

TEST_CASE("a double beyond the floats is a bad row") {
    std::vector<double> x(20);
    x[3] = 1e300;
    x[17] = std::numeric_limits<double>::quiet_NaN();
    const std::vector<double> y(20);
    const Entities entities = {converted(x), converted(y)};
    on_every_backend([&] { CHECK(collect(circle({}, 1), entities, {}).total == 18); });
    CHECK(find_invalid(entities).status == Status::bad_row_position);
    CHECK(find_invalid(entities).row == 3);
}

TEST_CASE("a converted column's length, pointer, stride and origin are checked") {
    const std::vector<double> doubles(8);
    const std::vector<float> floats(3);
    const auto* const bytes = reinterpret_cast<const std::byte*>(doubles.data());
    const auto check = [&](Status status, const Column<float>& column) {
        for (const auto member :
             {&Entities::y, &Entities::radius, &Entities::z, &Entities::height}) {
            Entities entities = {floats, floats};
            entities.*member = column;
            check_refused(status, circle({}, 1), entities);
            CHECK(Index().rebuild(entities) == status);
        }
    };
    check(Status::column_length_mismatch, converted(doubles));
    check(Status::misaligned_column, converted(doubles.data(), 3, alignof(double) * 5 / 2));
    check(Status::misaligned_column,
          converted(reinterpret_cast<const std::int32_t*>(bytes + 2), 3, 4));
    check(Status::null_pointer, converted(static_cast<const double*>(nullptr), 3, 8));
    check(Status::stride_too_large, converted(doubles.data(), 3, SIZE_MAX - 7));
    check(Status::not_finite, converted(doubles.data(), 3, 8, HUGE_VAL));
    check(Status::not_finite, converted(doubles.data(), 3, 8, std::nan("")));
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
