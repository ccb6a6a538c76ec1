// The contract's "Bad arguments" and "Bad rows": one gets a status, and the other is never hit.
#include "support/checks.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace hitmask::test {
namespace {

constexpr std::array not_finite = {not_a_number, infinity, -infinity};

Spec good_spec(Factory factory) {
    return {factory, {1, 2}, {3, 4}, degrees(90), 6, 5, 1, 7, {8, 9}, {{0, 0}, {4, 0}, {0, 4}}};
}

// Rows that all lie at (0, 0).
World huddle(std::size_t rows) {
    Random random(800);
    World world;
    world.scatter(random, rows, {}, 0);
    return world;
}

// A scan and an index both refuse the query.
void check_both_refuse(Status status, const Shape& shape, const Entities& entities,
                       const Filter& filter = {}) {
    check_refused(status, shape, entities, filter);
    Index index;
    REQUIRE(index.rebuild(entities) == Status::ok);
    check_refused(status, shape, index, filter);
}

void check_invalid(Status status, const Shape& shape) {
    REQUIRE(shape.status() == status);
    REQUIRE(placed(shape, {1, 1}, {0, 1}).status() == status);
    REQUIRE(!touches(shape, {}, 1e9f));
    const World world = huddle(3);
    check_both_refuse(status, shape, world.entities());
}

// Everything that takes a table refuses it.
void check_bad_table(Status status, const Entities& entities) {
    const Shape shape = circle({}, 1);
    check_refused(status, shape, entities);
    REQUIRE(find_invalid(entities).status == status);
    REQUIRE(find_invalid(entities).row == 0);

    const World world = huddle(3);
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    REQUIRE(index.rebuild(entities) == status);
    REQUIRE(index.size() == 0);
    check_refused(Status::index_not_built, shape, index);
}

// The arguments of one factory, by kind.
struct Arguments {
    std::vector<float*> coordinates;
    std::vector<float*> sizes;
    bool has_facing = false;
    bool has_opening = false;
};

Arguments arguments_of(Spec& s) {
    const std::vector<float*> at = {&s.at.x, &s.at.y};
    switch (s.factory) {
        case Factory::circle: return {at, {&s.outer}};
        case Factory::rect:
        case Factory::front_rect:
        case Factory::crossed_rects: return {at, {&s.length, &s.width}, true};
        case Factory::sector: return {at, {&s.outer}, true, true};
        case Factory::ring: return {at, {&s.inner, &s.outer}};
        case Factory::ring_sector: return {at, {&s.inner, &s.outer}, true, true};
        case Factory::capsule: return {{at[0], at[1], &s.to.x, &s.to.y}, {&s.outer}};
        case Factory::convex_hull:
        case Factory::polygon: break;
    }
    Arguments arguments;
    for (Vec2& point : s.points)
        arguments.coordinates.insert(arguments.coordinates.end(), {&point.x, &point.y});
    return arguments;
}

// Builds `spec` with `value` for one of its members.
template <class T>
void check_argument(Status status, const Spec& spec, T& member, T value) {
    const T before = member;
    member = value;
    CAPTURE(spec);
    if (status == Status::ok) {
        REQUIRE(build(spec).status() == status);
    } else {
        check_invalid(status, build(spec));
    }
    member = before;
}

void check_magnitudes(const Spec& spec, float& member) {
    for (const float bad : not_finite) check_argument(Status::not_finite, spec, member, bad);
    for (const float bad : {above_limit, largest_float})
        check_argument(Status::too_large, spec, member, bad);
}

void check_facing(const Spec& spec, Vec2& facing) {
    for (const float bad : not_finite) {
        check_argument(Status::not_finite, spec, facing.x, bad);
        check_argument(Status::not_finite, spec, facing.y, bad);
    }
    for (const Vec2 zero : {Vec2{}, {-0.0f, -0.0f}})
        check_argument(Status::zero_facing, spec, facing, zero);
    check_argument(Status::ok, spec, facing, {largest_float, -largest_float});
}

void check_opening(Spec& spec) {
    for (const float bad : not_finite) {
        check_argument(Status::not_finite, spec, spec.opening, degrees(bad));
        check_argument(Status::not_finite, spec, spec.opening, radians(bad));
    }
    for (const Angle bad : {degrees(-1e-30f), degrees(360.00003f), degrees(720), radians(-1e-30f),
                            radians(6.283186f), radians(90)}) {
        check_argument(Status::opening_out_of_range, spec, spec.opening, bad);
    }
    for (const Angle good : {degrees(-0.0f), degrees(360), radians(static_cast<float>(2 * pi))}) {
        check_argument(Status::ok, spec, spec.opening, good);
    }
}

constexpr std::array float_columns = {&Entities::x, &Entities::y, &Entities::radius, &Entities::z,
                                      &Entities::height};

struct BadValue {
    std::vector<float> World::* column;
    float value;
    Status status;
};

std::vector<BadValue> bad_values() {
    std::vector<BadValue> values = {{&World::radius, above_limit, Status::bad_row_radius}};
    for (const float bad : {not_a_number, -not_a_number, infinity, -infinity}) {
        values.insert(values.end(), {{&World::x, bad, Status::bad_row_position},
                                     {&World::y, bad, Status::bad_row_position},
                                     {&World::radius, bad, Status::bad_row_radius},
                                     {&World::z, bad, Status::bad_row_z},
                                     {&World::height, bad, Status::bad_row_height}});
    }
    for (const float negative : {-0x1p-149f, -0.5f, -100.0f}) {
        values.insert(values.end(), {{&World::radius, negative, Status::bad_row_radius},
                                     {&World::height, negative, Status::bad_row_height}});
    }
    return values;
}

TEST_SUITE_BEGIN("bad input");

TEST_CASE("every argument of every factory is checked") {
    check_invalid(Status::empty_shape, Shape());
    for (int kind = 0; kind < factory_count; ++kind) {
        Spec spec = good_spec(nth_factory(kind));
        const Arguments arguments = arguments_of(spec);
        for (float* coordinate : arguments.coordinates) {
            check_magnitudes(spec, *coordinate);
            check_argument(Status::too_large, spec, *coordinate, -above_limit);
            check_argument(Status::ok, spec, *coordinate, -1e9f);
        }
        for (float* size : arguments.sizes) {
            check_magnitudes(spec, *size);
            for (const float bad : {-1.0f, -0x1p-149f})
                check_argument(Status::negative_size, spec, *size, bad);
        }
        if (arguments.has_facing) check_facing(spec, spec.facing);
        if (arguments.has_opening) check_opening(spec);

        Placement& cast = spec.placements.emplace_back();
        check_magnitudes(spec, cast.origin.x);
        check_magnitudes(spec, cast.origin.y);
        check_facing(spec, cast.facing);
    }
}

TEST_CASE("a hole may be as large as its ring, but no larger") {
    for (const Factory factory : {Factory::ring, Factory::ring_sector}) {
        Spec spec = good_spec(factory);
        check_argument(Status::ok, spec, spec.inner, 7.0f);
        check_argument(Status::inner_exceeds_outer, spec, spec.inner, 7.0000005f);
    }
}

TEST_CASE("placing may not move an anchor beyond 1e9") {
    check_invalid(Status::too_large, placed(circle({9e8f, 0}, 1), {9e8f, 0}, {1, 0}));
    CHECK(placed(circle({9e8f, 0}, 1), {9e8f, 0}, {-1, 0}).status() == Status::ok);
}

TEST_CASE("a polygon takes 3 to 16 vertices, and a hull 1 to 16") {
    std::vector<Vec2> parabola;
    for (std::int64_t count = 0; count <= 40; ++count) {
        CAPTURE(count);
        const Status upper = count > 16 ? Status::too_many_vertices : Status::ok;
        CHECK(polygon(parabola).status() == (count < 3 ? Status::too_few_vertices : upper));
        CHECK(convex_hull(parabola).status() == (count < 1 ? Status::too_few_vertices : upper));
        parabola.push_back(position_of({count, count * count}));
    }
}

TEST_CASE("a polygon is refused exactly when it crosses or touches itself") {
    const std::vector<Vec2> bow_tie = {{0, 0}, {4, 0}, {0, 2}, {4, 2}};
    check_invalid(Status::self_intersecting, polygon(bow_tie));

    std::array<int, 2> seen = {};
    for (int number = 0; number < repeats(10000, 500); ++number) {
        Random random(801, number);
        // A small lattice makes repeats, spikes and vertices on edges common.
        const int side = random.pick({2, 4, 10});
        std::vector<Tile> tiles = random_polygon(random, side);
        tiles.resize(std::max<std::size_t>(3, random.below(tiles.size() + 1)));
        tiles[random.below(tiles.size())] = {random.whole(0, side), random.whole(0, side)};
        const Tile shift = Tile{1000000, -3000000} * random.below(2);
        const float scale = random.pick({1.0f, 0x1p-60f, 256.0f});
        Spec spec = {.factory = Factory::polygon};
        for (const Tile tile : tiles) {
            const Vec2 vertex = position_of(tile + shift);
            spec.points.push_back({vertex.x * scale, vertex.y * scale});
        }
        const bool is_valid = is_valid_polygon(tiles);
        ++seen[is_valid ? 1 : 0];
        CAPTURE(spec);
        REQUIRE(build(spec).status() == (is_valid ? Status::ok : Status::self_intersecting));
        if (is_valid && number % 16 == 0) {
            const Oracle oracle(spec);
            Verdicts verdicts;
            for (int i = 0; i < 16; ++i)
                verdicts.judge(oracle, grazing_target(random, oracle, 1000));
            check_verdicts(spec, verdicts);
        }
    }
    CHECK(seen[0] > 100);
    CHECK(seen[1] > 100);
}

TEST_CASE("x and y must be there, and cannot be uniform") {
    const std::vector<float> values(3);
    const std::vector<float> empty;
    check_bad_table(Status::missing_position, {});
    check_bad_table(Status::missing_position, {.x = values});
    check_bad_table(Status::missing_position, {.y = values});
    check_bad_table(Status::missing_position, {.x = empty});
    check_bad_table(Status::uniform_position, {.x = uniform(1), .y = values});
    check_bad_table(Status::uniform_position, {.x = values, .y = uniform(1)});
}

TEST_CASE("every column's length, pointer and stride are checked") {
    const World world = huddle(3);
    const Rows storage(16);
    const auto* const bytes = reinterpret_cast<const std::byte*>(storage.data());
    const auto check_column = [&]<class T>(Column<T> Entities::* member) {
        const auto check = [&](Status status, const std::byte* first, std::size_t count,
                               std::size_t stride) {
            Entities entities = world.entities();
            entities.*member = strided(reinterpret_cast<const T*>(first), count, stride);
            check_bad_table(status, entities);
        };
        for (const std::size_t count : {0U, 2U, 4U}) {  // An empty column is not a missing one.
            check(Status::column_length_mismatch, bytes, count, 4);
            check(Status::column_length_mismatch, bytes, count, 8);
        }
        for (const std::size_t stride : {1U, 2U, 6U, 13U})
            check(Status::misaligned_column, bytes, 3, stride);
        check(Status::misaligned_column, bytes + 2, 3, 4);
        check(Status::null_pointer, nullptr, 3, 4);
        check(Status::stride_too_large, bytes, 3, SIZE_MAX - 3);  // A negative stride, cast.
        check(Status::stride_too_large, bytes, 3, SIZE_MAX / 2 + 1);
    };
    for (const auto member : float_columns) check_column(member);
    check_column(&Entities::layers);
}

TEST_CASE("more than 2^32 - 1 rows are refused" * doctest::skip(sizeof(std::size_t) < 8)) {
    const std::array<float, 2> never_read = {};
    for (const std::size_t stride : {4U, 8U}) {
        const Column<float> huge = strided(never_read.data(), std::size_t{UINT32_MAX} + 1, stride);
        check_bad_table(Status::too_many_rows, {huge, huge});
    }
}

TEST_CASE("a filter needs its columns and sound bounds") {
    const Shape shape = circle({}, 1);
    for (const std::size_t rows : {0U, 3U}) {
        const World world = huddle(rows);
        const Entities bare = {.x = world.x, .y = world.y, .height = world.height};
        check_both_refuse(Status::missing_layers, shape, bare, {.any_of = 0});
        check_both_refuse(Status::missing_layers, shape, bare, {.any_of = ~0U});
        check_both_refuse(Status::missing_layers, shape, bare, {.none_of = 1});
        check_both_refuse(Status::missing_layers, shape, bare, {.all_of = 1});
        check_both_refuse(Status::missing_z, shape, bare, {.z_min = -infinity});
        check_both_refuse(Status::missing_z, shape, bare, {.z_max = 0});
        for (const Filter& filter : {Filter{.z_min = not_a_number},
                                     {.z_max = not_a_number},
                                     {.z_min = 0, .z_max = not_a_number},
                                     {.z_min = 1, .z_max = 0.99f}}) {
            check_both_refuse(Status::invalid_z_bounds, shape, world.entities(), filter);
        }
    }
}

TEST_CASE("a mask that is short, shares memory with exclude, or a bad viewpoint, is refused") {
    const Shape shape = circle({}, 1);
    const World world = huddle(129);
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    const auto check = [&](const auto& source) {
        for (const std::size_t words : {0U, 1U, 2U}) {
            Mask mask(words, 5);
            const Result result = overlap(shape, source, mask);
            REQUIRE(result.status == Status::mask_too_short);
            REQUIRE(result.count + result.total + mask_count(mask) == 0);
        }
        // The mask is words 3 to 6, of which the rows need three.
        for (std::size_t start = 0; start <= 7; ++start) {
            Mask memory(10, 5);
            const std::span all(memory);
            const bool is_shared = start > 0 && start < 7;
            const Filter filter = {.exclude = all.subspan(start, 3)};
            const Result result = overlap(shape, source, all.subspan(3, 4), filter);
            REQUIRE(result.status == (is_shared ? Status::mask_aliases_exclude : Status::ok));
            REQUIRE(result.count == (is_shared ? 0 : 124));
            REQUIRE((memory == Mask(10, 5)) == is_shared);
            // Another error must not clear the caller's exclusions either.
            REQUIRE(!overlap(Shape(), source, all.subspan(3, 4), filter).ok());
            REQUIRE((memory == Mask(10, 5)) == is_shared);
            REQUIRE(
                overlap(shape, source, all.subspan(3, 4), {.exclude = all.subspan(start, 0)}).ok());
        }
        Rows rows(4);
        for (const float bad : not_finite) {
            REQUIRE(nearest(shape, source, {bad, 0}, rows).status == Status::not_finite);
            REQUIRE(nearest(shape, source, {0, bad}, rows).count == 0);
        }
        REQUIRE(nearest(shape, source, {0, -above_limit}, rows).status == Status::too_large);
    };
    on_every_backend([&] {
        check(world.entities());
        check(index);
    });
}

TEST_CASE("each status has a description of its own that names the cause") {
    struct Cause {
        Status status;
        std::string_view word;
    };
    const std::vector<Cause> causes = {
        {Status::ok, ""},
        {Status::truncated, "hits"},
        {Status::empty_shape, "shape"},
        {Status::not_finite, "finite"},
        {Status::too_large, "1e9"},
        {Status::negative_size, "negative"},
        {Status::zero_facing, "facing"},
        {Status::opening_out_of_range, "360"},
        {Status::inner_exceeds_outer, "inner"},
        {Status::too_few_vertices, "3"},
        {Status::too_many_vertices, "16"},
        {Status::self_intersecting, "itself"},
        {Status::no_such_skill, "skill"},
        {Status::missing_facing, "facing_y"},
        {Status::no_such_wall, "last wall"},
        {Status::missing_travel, "travel_y"},
        {Status::missing_skill, "skill column"},
        {Status::origin_mismatch, "different origins"},
        {Status::missing_viewpoint, "no viewpoint"},
        {Status::unused_viewpoint, "its own origin"},
        {Status::walls_not_built, "walls"},
        {Status::bad_row_travel, "row's travel"},
        {Status::too_many_hits, "2^32"},
        {Status::unsupported_sight, "sight"},
        {Status::pairs_mismatch, "other entities"},
        {Status::missing_position, "missing"},
        {Status::uniform_position, "uniform"},
        {Status::column_length_mismatch, "length"},
        {Status::misaligned_column, "align"},
        {Status::stride_too_large, "stride"},
        {Status::too_many_rows, "rows"},
        {Status::null_pointer, "null"},
        {Status::missing_layers, "layers"},
        {Status::missing_z, "z column"},
        {Status::invalid_z_bounds, "z bounds"},
        {Status::mask_too_short, "mask"},
        {Status::mask_aliases_exclude, "exclude"},
        {Status::buffer_too_short, "buffer"},
        {Status::segments_out_of_range, "segment"},
        {Status::row_out_of_range, "row"},
        {Status::index_not_built, "index"},
        {Status::out_of_memory, "memory"},
        {Status::missing_ids, "id column"},
        {Status::repeated_zone_id, "same id"},
        {Status::bad_row_position, "finite"},
        {Status::bad_row_radius, "radius"},
        {Status::bad_row_z, "z"},
        {Status::bad_row_height, "height"},
        {Status::backend_unavailable, "backend"},
        {Status::bad_struct_size, "size"},
        {Status::bad_enum_value, "enum"},
        {Status::bad_argument_count, "numbers"},
    };
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): a status of a later release.
    std::vector<std::string_view> seen = {describe(static_cast<Status>(1000))};
    for (const Cause& cause : causes) {
        CAPTURE(cause.status);
        const std::string_view text = describe(cause.status);
        CHECK(text.find(cause.word) != std::string_view::npos);
        CHECK(std::ranges::count(seen, text) == 0);
        seen.push_back(text);
    }
}

TEST_CASE("a bad row is missed, spares its neighbors, and counts only in a column that is used") {
    constexpr std::size_t rows = 75;
    const std::vector<BadValue> values = bad_values();
    Index index;
    std::size_t row = 0;
    for (int kind = 0; kind < factory_count; ++kind) {
        Spec spec = good_spec(nth_factory(kind));
        spec.at = {};
        spec.inner = 0;
        const Shape shape = build(spec);
        for (const BadValue& bad : values) {
            row = (row + 7) % rows;
            INFO(spec, ": ", bad.value, " in row ", row, ": ", bad.status);
            World world = huddle(rows);
            (world.*bad.column)[row] = bad.value;
            REQUIRE(index.rebuild(world.entities()) == Status::ok);
            const auto check = [&](const Filter& filter, bool is_used) {
                REQUIRE(check_queries(shape, world.entities(), world, filter) ==
                        (is_used ? rows - 1 : rows));
                check_queries(shape, index, world, filter);
            };
            const bool is_position = bad.status == Status::bad_row_position;
            const bool is_radius = bad.status == Status::bad_row_radius;
            check({}, is_position || is_radius);
            check({.centers_only = true}, is_position);
            check(kind % 2 == 0 ? Filter{.z_min = -infinity} : Filter{.z_max = infinity}, true);
        }
    }
}

TEST_CASE("find_invalid names the first bad row and why") {
    for (const BadValue& bad : bad_values()) {
        World world = huddle(70);
        world.radius[1] = -0.0f;
        world.height[2] = -0.0f;
        world.radius[3] = 1e9f;
        world.x[4] = world.z[5] = world.height[6] = largest_float;
        REQUIRE(!find_invalid(world.entities()));
        for (const std::uint32_t row : {69U, 33U, 0U}) {
            (world.*bad.column)[row] = bad.value;
            const InvalidRow found = find_invalid(world.entities());
            REQUIRE(static_cast<bool>(found));
            REQUIRE(found.status == bad.status);
            REQUIRE(found.row == row);
        }
    }
    const World world = huddle(3);
    CHECK(find_invalid({world.x, world.y, uniform(-1)}).status == Status::bad_row_radius);
}

TEST_CASE("the extremes of a good row are hit") {
    check_verdicts(circle({}, 1),
                   {{{{1, 0}, -0.0f}, {{1e9f, 0}, 1e9f}}, {{{}, above_limit}, {{}, -1e-30f}}});
    check_verdicts(circle({1e9f, 0}, 1e9f), {{{{2.9e9f, 0}, 1e9f}}, {{{3.1e9f, 0}, 1e9f}}});

    World world = huddle(3);
    world.z = {largest_float, -largest_float, 0};
    world.height = {largest_float, largest_float, -0.0f};
    CHECK(check_queries(circle({}, 1), world.entities(), world, {.z_min = 0}) == 3);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
