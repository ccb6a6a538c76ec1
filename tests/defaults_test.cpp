// What is left out, or given twice, gets the right answer or a status, and never wrong hits.
#include "support/combat.hpp"
#include "support/volley.hpp"

#include <array>
#include <utility>

namespace hitmask::test {
namespace {

// Calls `body` with the entities, and with an index of them, on every backend.
template <class Body>
void from_table_and_index(const Entities& entities, const Body& body) {
    Index index;
    REQUIRE(index.rebuild(entities) == Status::ok);
    on_every_backend([&] {
        body(entities);
        body(index);
    });
}

template <class Source>
Rows collected(const Shape& shape, const Source& source, const Filter& filter = {}) {
    Rows rows(8);
    const Result result = collect(shape, source, rows, filter);
    REQUIRE(result.status == Status::ok);
    rows.resize(result.count);
    return sorted(rows);
}

// Of the first cast.
template <class Source>
Rows cast_hits(const Casts& casts, const Source& source, const Filter& filter = {}) {
    HitLists lists;
    REQUIRE(collect_all(casts, source, lists, filter).status == Status::ok);
    REQUIRE(lists.status(0) == Status::ok);
    return sorted(rows_of(lists)[0]);
}

template <class Source>
Status cast_status(const Casts& casts, const Source& source, const Filter& filter = {}) {
    HitLists lists;
    const Result result = collect_all(casts, source, lists, filter);
    CHECK((result.ok() || lists.size() + result.total == 0));
    return result.status;
}

constexpr std::array<float, 1> at_zero = {};

TEST_SUITE_BEGIN("known answers");

TEST_CASE("sight with no viewpoint is refused, and one at (0, 0) is taken") {
    const Walls walls = walls_of({{{105, 0}, {105, 200}}});
    const std::vector<float> x = {102, 108};
    const std::vector<float> y = {100, 100};
    const Shape blast = circle({110, 100}, 20);
    from_table_and_index({x, y}, [&](const auto& source) {
        Filter assigned;
        assigned.sight.walls = &walls;
        for (const Filter& filter : {Filter{.sight = {&walls}}, assigned,
                                     Filter{.sight = {.walls = &walls, .sides = true}}}) {
            check_refused(Status::missing_viewpoint, blast, source, filter);
            CHECK(nearest(source, {}, {}, filter).status == Status::missing_viewpoint);
            CHECK(sweep(Path{}, source, {}, filter).status == Status::missing_viewpoint);
        }
        CHECK(collected(blast, source, {.sight = {&walls, {110, 100}}}) == Rows{1});
        CHECK(collected(blast, source, {.sight = {&walls, {0, 0}}}) == Rows{0});
        CHECK(collected(blast, source, {.sight = {&walls, {}}}) == Rows{0});
    });
}

TEST_CASE("collect_all refuses a viewpoint that it would ignore") {
    const Walls walls = walls_of({{{5, -9}, {5, 9}}});
    const std::vector<float> x = {2, 8};
    const std::vector<float> y = {0, 0};
    const std::array skills = {circle({}, 20)};
    const std::array<float, 1> beyond = {9};
    const Casts casts = {.skills = skills, .x = beyond, .y = at_zero};
    from_table_and_index({x, y}, [&](const auto& source) {
        for (const Vec2 from : {Vec2{6, 0}, Vec2{0, -1}, Vec2{not_a_number, 0}})
            CHECK(cast_status(casts, source, {.sight = {&walls, from}}) ==
                  Status::unused_viewpoint);
        CHECK(cast_hits(casts, source, {.sight = {&walls}}) == Rows{1});
        CHECK(cast_hits(casts, source, {.sight = {&walls, {0, 0}}}) == Rows{1});
        CHECK(cast_hits(casts, source, {.sight = {nullptr, {6, 0}}}) == Rows{0, 1});
    });
}

TEST_CASE("a hit passes both a cast's column and the call's filter") {
    constexpr std::uint32_t red = 1;
    constexpr std::uint32_t blue = 2;
    constexpr std::uint32_t dead = 4;
    const std::vector<float> zeros(4);
    const Rows layers = {red, blue, red | dead, blue | dead};
    const std::array skills = {circle({}, 1)};
    const auto with = [&](Column<std::uint32_t> Casts::* member, std::uint32_t value) {
        Casts casts = {.skills = skills, .x = at_zero, .y = at_zero};
        casts.*member = uniform(value);
        return casts;
    };
    from_table_and_index({.x = zeros, .y = zeros, .layers = layers}, [&](const auto& source) {
        CHECK(cast_hits(with(&Casts::none_of, red), source, {.none_of = dead}) == Rows{1});
        CHECK(cast_hits(with(&Casts::any_of, red), source, {.any_of = dead}) == Rows{2});
        CHECK(cast_hits(with(&Casts::skip_row, 0), source, {.skip_row = 3}) == Rows{1, 2});
        CHECK(cast_hits(with(&Casts::skip_row, ~0U), source, {.skip_row = 3}) == Rows{0, 1, 2});
    });
}

TEST_CASE("several skills need a skill column") {
    const std::vector<float> x = {0, 3};
    const std::vector<float> y = {0, 0};
    const std::array skills = {circle({}, 1), circle({}, 5)};
    from_table_and_index({x, y}, [&](const auto& source) {
        Casts casts = {.skills = skills, .x = at_zero, .y = at_zero};
        CHECK(cast_status(casts, source) == Status::missing_skill);
        casts.skill = uniform(1);
        CHECK(cast_hits(casts, source) == Rows{0, 1});
    });
}

TEST_CASE("a shape that is round about (0, 0) needs no facing, and any other does") {
    const std::vector<float> x = {10, 12, 7, 20};
    const std::vector<float> y = {0, 0, 0, 0};
    const std::array<float, 1> caster = {10};
    const auto cast_of = [&](const Shape& skill) {
        return Casts{.skills = {&skill, 1},
                     .x = caster,
                     .y = at_zero,
                     .facing_x = at_zero,
                     .facing_y = at_zero};
    };
    from_table_and_index({x, y}, [&](const auto& source) {
        for (const auto& [nova, hits] : {std::pair(circle({}, 4), Rows{0, 1, 2}),
                                         {ring({}, 1, 4), {1, 2}},
                                         {sector({}, {0, 1}, degrees(360), 4), {0, 1, 2}},
                                         {ring_sector({}, {1, 0}, degrees(360), 1, 4), {1, 2}},
                                         {capsule({}, {}, 4), {0, 1, 2}}}) {
            CHECK(collected(placed(nova, {10, 0}, {0, 0}), source) == hits);
            CHECK(cast_hits(cast_of(nova), source) == hits);
            CHECK(placed(nova, {infinity, 0}, {0, 0}).status() == Status::not_finite);
            CHECK(placed(nova, {above_limit, 0}, {0, 0}).status() == Status::too_large);
            CHECK(placed(nova, {10, 0}, {not_a_number, 0}).status() == Status::not_finite);
        }
        for (const Shape& aimed : {circle({1, 0}, 4), ring({0, -1}, 1, 4), capsule({}, {1, 0}, 4),
                                   sector({}, {1, 0}, degrees(359), 4), rect({}, {1, 0}, 4, 4)}) {
            CHECK(placed(aimed, {10, 0}, {0, 0}).status() == Status::zero_facing);
            HitLists lists;
            CHECK(collect_all(cast_of(aimed), source, lists).ok());
            CHECK(lists.status(0) == Status::zero_facing);
        }
    });
    CHECK(placed(circle({}, -1), {}, {0, 0}).status() == Status::negative_size);
}

TEST_CASE("converted positions that meet in one call have one origin") {
    const std::array<double, 1> near = {1000};
    const std::array<std::int32_t, 1> far = {5000};
    const std::array<double, 0> nobody = {};
    const Entities base = {
        .x = converted(near, 1000), .y = converted(near, 1000), .z = converted(near, 1000)};
    Index index;
    for (const auto axis : {&Entities::x, &Entities::y, &Entities::z}) {
        Entities other = base;
        for (const std::int32_t origin : {5000, 0}) {
            other.*axis = converted(far, origin);
            CHECK(index.rebuild_tables(std::array{base, other}) == Status::origin_mismatch);
            check_refused(Status::index_not_built, circle({}, 1), index);
        }
        other.*axis = converted(far, 1000);
        CHECK(index.rebuild_tables(std::array{base, other}) == Status::ok);
    }
    // Floats state no origin, and that of a table without rows does not matter.
    const std::array tables = {Entities{at_zero, at_zero}, base,
                               Entities{converted(nobody, 7), converted(nobody)}};
    REQUIRE(index.rebuild_tables(tables) == Status::ok);
    CHECK(collected(circle({}, 1), index) == Rows{0, 1});

    const std::array skills = {circle({}, 1)};
    from_table_and_index(base, [&](const auto& source) {
        CHECK(cast_hits({.skills = skills, .x = base.x, .y = at_zero}, source) == Rows{0});
        CHECK(cast_status({.skills = skills, .x = converted(far, 5000), .y = base.y}, source) ==
              Status::origin_mismatch);
        CHECK(cast_status({.skills = skills, .x = base.x, .y = converted(near)}, source) ==
              Status::origin_mismatch);
    });
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
