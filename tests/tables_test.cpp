// An index of several tables answers as if they had been joined.
#include "support/checks.hpp"
#include "support/heap.hpp"
#include "support/scene.hpp"

#include <algorithm>
#include <array>
#include <deque>

namespace hitmask::test {
namespace {

// Cuts a world into tables of many layouts, and changes it to match those that lack a column.
class Archetypes {
public:
    Archetypes(Random& random, World& world) {
        for (std::size_t first = 0; first < world.size() || random.one_in(2);) {
            const auto most = random.pick<std::size_t>({0, 3, 20, 140, 700});
            const std::size_t rows = std::min(random.below(most + 1), world.size() - first);
            add(random, world, first, rows);
            for (std::uint32_t row = 0; row < rows; ++row) {
                origins.push_back({static_cast<std::uint32_t>(tables.size() - 1), row});
            }
            first += rows;
        }
    }

    std::vector<Entities> tables;
    std::vector<TableRow> origins;  // Of each row of the world.

private:
    void add(Random& random, World& world, std::size_t first, std::size_t rows) {
        const auto part = [&](auto& column) { return std::span(column).subspan(first, rows); };
        Entities table = {part(world.x), part(world.y),      part(world.radius),
                          part(world.z), part(world.height), part(world.layers)};
        const auto shared = [&](Column<float>& column, std::span<float> values) {
            const float value = random.pick({0.0f, 0.5f});
            std::ranges::fill(values, value);
            column = value == 0 ? Column<float>() : uniform(value);
        };
        if (random.one_in(2)) shared(table.radius, part(world.radius));
        if (random.one_in(2)) shared(table.height, part(world.height));
        if (random.one_in(3)) {
            std::ranges::fill(part(world.layers), 2);
            table.layers = uniform(2);
        }
        if (rows == 0) table.z = {};
        if (rows != 0 && random.one_in(2)) {
            const auto stride = random.pick<std::size_t>({3, 8, 10});
            float* const floats = structs_.emplace_back(extent(rows, stride, 3)).data();
            const auto member = [&](std::span<float> values, std::size_t place) {
                return spread_out(std::vector(values.begin(), values.end()), floats + place,
                                  stride);
            };
            table.x = member(part(world.x), 0);
            table.z = member(part(world.z), 1);
            table.y = member(part(world.y), 2);
        }
        tables.push_back(table);
    }

    std::deque<std::vector<float>> structs_;
};

TEST_SUITE_BEGIN("tables");

TEST_CASE("tables of any layouts and lengths give the hits and the order of their join") {
    Index index;
    Index joined;
    std::size_t found = 0;
    for (int number = 0; number < repeats(150, 20); ++number) {
        CAPTURE(number);
        Random random(730, number);
        Scene scene(random, number, random.below(random.pick<std::size_t>({10, 300, 3000})));
        const World& world = scene.world;
        const Archetypes archetypes(random, scene.world);
        {
            const UsingBackend builder(any_backend(random));
            REQUIRE(index.rebuild_tables(archetypes.tables) == Status::ok);
        }
        REQUIRE(index.size() == world.size());
        found += check_queries(scene.shape, index, world, random_filter(random, world));

        REQUIRE(joined.rebuild(world.entities()) == Status::ok);
        Rows rows(world.size());
        Rows expected(world.size());
        CHECK(collect(scene.shape, index, rows).count ==
              collect(scene.shape, joined, expected).count);
        CHECK(rows == expected);
        for (std::uint32_t row = 0; row < world.size(); ++row) {
            REQUIRE((index.table_row(row) == archetypes.origins[row]));
            REQUIRE((joined.table_row(row) == TableRow{0, row}));
        }
    }
    CHECK(found > 1000);
}

TEST_CASE("z and layers count only if every table with rows has them") {
    const std::vector<float> one(1);
    const std::vector<float> none;
    const Entities full = {.x = one, .y = one, .z = one, .layers = uniform(1)};
    const Filter both = {.any_of = 1, .z_min = 0};
    const Shape shape = circle({}, 1);
    Index index;
    REQUIRE(index.rebuild_tables(std::array{full, Entities{none, none}, full}) == Status::ok);
    CHECK(collect(shape, index, {}, both).total == 2);

    REQUIRE(index.rebuild_tables(std::array{full, Entities{one, one}}) == Status::ok);
    check_refused(Status::missing_layers, shape, index, {.any_of = 1});
    check_refused(Status::missing_z, shape, index, {.z_min = 0});

    // A world that has emptied is no error.
    REQUIRE(index.rebuild_tables({}) == Status::ok);
    CHECK(collect(shape, index, {}, both).ok());
}

TEST_CASE("a bad table fails the whole rebuild, and a row past the end is in no table") {
    const std::vector<float> two(2);
    const std::vector<float> three(3);
    const Entities good = {two, two};
    constexpr TableRow nowhere = {UINT32_MAX, UINT32_MAX};
    Index index;
    CHECK((index.table_row(0) == nowhere));
    const auto check = [&](Status status, const Entities& bad) {
        REQUIRE(index.rebuild_tables(std::array{good, good}) == Status::ok);
        CHECK((index.table_row(3) == TableRow{1, 1}));
        CHECK((index.table_row(4) == nowhere));
        CHECK(index.rebuild_tables(std::array{good, bad, good}) == status);
        check_refused(Status::index_not_built, circle({}, 1), index);
        CHECK((index.table_row(0) == nowhere));
    };
    check(Status::missing_position, {});
    check(Status::column_length_mismatch, {two, three});
    const Column<float> never_read = strided(two.data(), UINT32_MAX - 3, 0);
    check(Status::too_many_rows, {never_read, never_read});
}

TEST_CASE("a warm rebuild from tables allocates nothing, and a failed one can be repeated" *
          doctest::skip(!heap_is_visible)) {
    Random random(731);
    Scene scene(random, 0, 2000);
    const Archetypes archetypes(random, scene.world);
    Index index;
    Status status = Status::ok;
    REQUIRE(index.rebuild(scene.world.entities()) == Status::ok);
    heap_use([&] { status = index.rebuild_tables(archetypes.tables); }, 0);
    CHECK(status == Status::out_of_memory);
    REQUIRE(index.rebuild_tables(archetypes.tables) == Status::ok);
    CHECK(heap_use([&] { status = index.rebuild_tables(archetypes.tables); }).allocations == 0);
    CHECK(check_queries(scene.shape, index, scene.world) > 0);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
