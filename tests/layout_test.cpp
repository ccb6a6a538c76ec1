// Every layout gives the bits of a plain loop over `touches`, and is read within its bounds.
#include "support/checks.hpp"
#include "support/guarded_memory.hpp"
#include "support/scene.hpp"

#include <algorithm>
#include <array>

namespace hitmask::test {
namespace {

using Side = GuardedMemory::Side;

// Packed, strided or uniform. A layout with room for one value changes `values` to match.
template <class T>
Column<T> any_layout(Random& random, std::vector<T>& values, const GuardedMemory& memory,
                     bool may_be_uniform) {
    const bool is_uniform = may_be_uniform && random.one_in(4);
    const auto stride = random.one_in(30) ? 0 : random.pick<std::size_t>({1, 1, 2, 3, 4, 5, 11});
    if (!values.empty() && (is_uniform || stride == 0)) {
        const T value = values.front();
        values.assign(values.size(), value);
        if (is_uniform) return uniform(value);
    }
    const Side side = random.pick({Side::front, Side::back});
    return spread_out(values, memory.against<T>(side, extent(values.size(), stride)).data(),
                      stride);
}

// An array of structs of `stride` floats. `radius` may equal `stride`: it is then stored apart.
struct StructLayout {
    std::size_t stride, x, y, radius;

    Entities lay_out(const World& world, const GuardedMemory& memory, Side side) const {
        const std::size_t inner_radius = radius < stride ? radius : x;
        const std::size_t low = std::min({x, y, inner_radius});
        const std::size_t high = std::max({x, y, inner_radius});
        const std::span<float> floats =
            memory.against<float>(side, extent(world.size(), stride, high - low + 1));
        std::ranges::fill(floats, not_a_number);
        const auto member = [&](const std::vector<float>& values, std::size_t place) {
            return spread_out(values, floats.data() + (place - low), stride);
        };
        Entities entities = world.entities();
        entities.x = member(world.x, x);
        entities.y = member(world.y, y);
        if (radius < stride) entities.radius = member(world.radius, radius);
        return entities;
    }
};

std::vector<StructLayout> struct_layouts() {
    std::vector<StructLayout> layouts = {{8, 1, 3, 7}, {16, 12, 14, 0}};
    for (std::size_t stride = 2; stride <= 5; ++stride) {
        for (std::size_t x = 0; x < stride; ++x) {
            for (std::size_t y = 0; y < stride; ++y) {
                for (std::size_t radius = 0; radius <= stride; ++radius) {
                    if (x != y && radius != x && radius != y)
                        layouts.push_back({stride, x, y, radius});
                }
            }
        }
    }
    return layouts;
}

// Structs of `stride` floats with y `gap` floats after x, from the first x to the last y.
Entities transforms(const World& world, std::size_t stride, std::size_t gap,
                    std::span<float> floats) {
    std::ranges::fill(floats, not_a_number);
    Entities entities = world.entities();
    entities.x = spread_out(world.x, floats.data(), stride);
    entities.y = spread_out(world.y, floats.data() + gap, stride);
    return entities;
}

TEST_SUITE_BEGIN("layout");

TEST_CASE("structs in every arrangement are read between their first and last value only") {
    const GuardedMemory memory;
    const std::vector<StructLayout> layouts = struct_layouts();
    std::size_t found = 0;
    for (int number = 0; number < repeats(60, 6); ++number) {
        Random random(703, number);
        // Whole vectors and words, where a wide load of the last row would overrun; and the rest.
        const std::array<std::size_t, 14> whole = {64, 1,   264, 8,   67,   320, 4,
                                                   32, 128, 192, 512, 1024, 256, 16};
        const auto turn = static_cast<std::size_t>(number);
        const std::size_t rows =
            turn < whole.size() ? whole[turn] : 1 + random.below(std::size_t{140});
        const Scene scene(random, number, rows);
        for (const StructLayout& layout : layouts) {
            for (const Side side : {Side::front, Side::back}) {
                INFO(rows, " rows of ", layout.stride, " floats: x ", layout.x, ", y ", layout.y,
                     ", radius ", layout.radius);
                if (layout.stride == 5 && !random.one_in(4)) continue;  // Most of these are alike.
                found += check_queries(scene.shape, layout.lay_out(scene.world, memory, side),
                                       scene.world);
            }
        }
    }
    CHECK(found > 1000);
}

TEST_CASE("any mix of layouts, against guard pages, under any filter, scanned or indexed") {
    const std::array<GuardedMemory, 7> memory;
    Index index;
    std::size_t found = 0;
    for (int number = 0; number < repeats(1005, 67); ++number) {
        CAPTURE(number);
        Random random(704, number);
        Scene scene(
            random, random.below(factory_count),
            static_cast<std::size_t>(number % 67 == 1 ? 1024 : number * 3 % 201 + number / 67 % 3));
        World& world = scene.world;
        Entities entities = {any_layout(random, world.x, memory[0], false),
                             any_layout(random, world.y, memory[1], false),
                             any_layout(random, world.radius, memory[2], true),
                             any_layout(random, world.z, memory[3], true),
                             any_layout(random, world.height, memory[4], true),
                             any_layout(random, world.layers, memory[5], true)};
        if (random.one_in(5)) {
            entities.radius = {};
            world.radius.assign(world.size(), 0);
        }
        if (random.one_in(5)) {
            entities.height = {};
            world.height.assign(world.size(), 0);
        }
        Filter filter = random_filter(random, world);
        const auto exclude = memory[6].against<std::uint64_t>(Side::back, filter.exclude.size());
        std::ranges::copy(filter.exclude, exclude.begin());
        filter.exclude = exclude;

        found += check_queries(scene.shape, entities, world, filter);
        {
            const UsingBackend builder(any_backend(random));
            REQUIRE(index.rebuild(entities) == Status::ok);
        }
        check_queries(scene.shape, index, world, filter);
    }
    CHECK(found > 500);
}

TEST_CASE("column() views members of the caller's structs, as a Y-up game would") {
    struct Body {
        float x, y, z;
    };
    struct Unit : Body {
        std::uint8_t level;
        double health;
        std::uint32_t team;
        float radius, height;
    };
    Random random(706);
    const Scene scene(random, 0, 300);
    const World& world = scene.world;
    std::vector<Unit> units;
    units.reserve(world.size());
    for (std::size_t i = 0; i < world.size(); ++i) {
        units.push_back({{world.x[i], world.z[i], world.y[i]},
                         1,
                         1,
                         world.layers[i],
                         world.radius[i],
                         world.height[i]});
    }
    const Entities entities = {column(units, &Body::x),      column(units, &Body::z),
                               column(units, &Unit::radius), column(units, &Body::y),
                               column(units, &Unit::height), column(units, &Unit::team)};
    CHECK(check_queries(scene.shape, entities, world, {.any_of = 3, .z_min = 0}) > 10);

    World diagonal = world;  // One member may serve as two columns.
    diagonal.y = world.x;
    CHECK(check_queries(circle({30, 30}, 3), {entities.x, entities.x, entities.radius}, diagonal) >
          10);
}

TEST_CASE("column() of a packed struct's misaligned member is refused") {
#pragma pack(push, 1)
    struct Packet {
        std::uint8_t tag;
        float x, y;
    };
#pragma pack(pop)
    const std::vector<Packet> packets(20);
    const Entities entities = {column(packets, &Packet::x), column(packets, &Packet::y)};
    CHECK(collect(circle({}, 1), entities, {}).status == Status::misaligned_column);
}

TEST_CASE("transforms with one radius, at every short length, against guard pages") {
    const GuardedMemory memory;
    Index index;
    std::size_t found = 0;
    for (int number = 0; number < repeats(600, 140); ++number) {
        CAPTURE(number);
        Random random(711, number);
        const auto rows = static_cast<std::size_t>(
            number % 50 == 49 ? random.pick({256, 257, 1023, 1024}) : 1 + number % 140);
        Scene scene(random, random.below(factory_count), rows);
        World& world = scene.world;
        const float radius = random.one_in(10)
                                 ? random.pick({not_a_number, -1.0f, -0.0f, 1e9f, above_limit})
                                 : random.pick({0.0f, 0.5f});
        world.radius.assign(rows, radius);
        const auto stride = random.pick<std::size_t>({2, 3, 4, 8, 10, 16});
        const std::size_t gap = 1 + random.below(stride - 1) % random.pick<std::size_t>({2, 16});
        const Side side = random.pick({Side::front, Side::back, Side::back});
        Entities entities = transforms(world, stride, gap,
                                       memory.against<float>(side, extent(rows, stride, gap + 1)));
        entities.radius = uniform(radius);

        const Filter filter = random.one_in(2) ? Filter{} : random_filter(random, world);
        found += check_queries(scene.shape, entities, world, filter);
        REQUIRE(index.rebuild(entities) == Status::ok);
        check_queries(scene.shape, index, world, filter);
    }
    CHECK(found > 1000);
}

TEST_CASE("transforms keep lone grazing targets, however long the table and far the shape") {
    std::size_t found = 0;
    for (int number = 0; number < repeats(300, 30); ++number) {
        Random random(712, number);
        const Spec spec = wild_cast(random, nth_factory(number));
        CAPTURE(spec);
        const Oracle oracle(spec);
        World grazing;
        grazing.graze(random, 40, oracle);
        // All of the first one's radius, so as to graze also when it is uniform.
        const float radius = grazing.radius[0];
        World world;
        const auto rows = random.pick<std::size_t>({20, 200, 1000, 1025, 5000});
        while (world.size() < rows) world.add(random, {{-1e12f, 1e12f}, radius});
        for (std::size_t i = 0; i < grazing.size() && i < rows / 64 + 1; ++i) {
            const std::size_t row = i == 0 ? rows - 1 : random.below(rows - 1);
            world.x[row] = grazing.x[i];
            world.y[row] = grazing.y[i];
            world.radius[row] = grazing.radius[i];
        }
        // A crowd halfway makes a long scan change its way.
        if (rows == 5000 && random.one_in(2)) {
            std::fill_n(world.x.begin() + 2000, 500, oracle.anchor().x);
            std::fill_n(world.y.begin() + 2000, 500, oracle.anchor().y);
        }
        const std::size_t gap = 1 + random.below(std::size_t{2});
        std::vector<float> floats(extent(rows, 10, gap + 1));
        Entities entities = transforms(world, 10, gap, floats);
        found += check_queries(build(spec), entities, world);
        check_queries(build(spec), entities, world, {.centers_only = true});
        world.radius.assign(rows, radius);
        entities.radius = uniform(radius);
        check_queries(build(spec), entities, world, random_filter(random, world));
    }
    CHECK(found > 100);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
