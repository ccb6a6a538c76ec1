// The known answers of height, and what its calls make of bad arguments and bad rows.
#include "support/flights.hpp"

#include <type_traits>

namespace hitmask::test {
namespace {

World world_of_figures(std::initializer_list<Figure> figures) {
    Random random(2301);
    World world;
    for (const Figure& figure : figures) add_figure(random, world, figure);
    return world;
}

Rows checked_hits(const Shape& shape, const World& world, const Filter& filter = {}) {
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    check_queries(shape, world.entities(), world, filter);
    check_queries(shape, index, world, filter);
    return expected_rows(shape, world, filter);
}

// Calls `body` with the table, and with an index of it.
template <class Use>
void on_table_and_index(const Entities& entities, const Use& body) {
    Index index;
    REQUIRE(index.rebuild(entities) == Status::ok);
    body(entities);
    body(index);
}

const Angle narrow_opening = degrees(30);

// Two numbers in braces still mean a flat call.
static_assert(std::is_same_v<decltype(reflect({1, 2}, {0, 1})), Vec2>);
static_assert(std::is_same_v<decltype(reflect({1, 2, 3}, {0, 1, 0})), Vec3>);

TEST_SUITE_BEGIN("known answers");

TEST_CASE("an air burst is not a cylinder") {
    CHECK(checked_hits(sphere({0, 0, 4}, 5), world_of_figures({{{2, 0, 0}}, {{4, 0, 0}}})) ==
          Rows{0});
}

TEST_CASE("a cone can aim up") {
    CHECK(checked_hits(cone({}, {1, 0, 1}, narrow_opening, 10),
                       world_of_figures({{{5, 0, 5}}, {{5, 0, 0}}})) == Rows{0});
}

TEST_CASE("a rising shot passes under a flyer overhead") {
    const World world = world_of_figures({{{2, 0, 6}, 0.4f, 1.8f}, {{20, 0, 9}, 0.4f, 1.8f}});
    const Impacts impacts = checked_flight({{0, 0, 0}, {20, 0, 10}}, Traffic{world});
    REQUIRE(impacts.size() == 1);
    CHECK(impacts[0].row == 1);
}

TEST_CASE("a low wall does not stop a high shot") {
    const Fences cover = {{{{5, -9}, {5, 9}}, 0, 1.5f}};
    CHECK(!checked_landing({{0, 0, 3}, {10, 0, 1}}, cover).is_blocked);
    CHECK(checked_landing({{0, 0, 2}, {10, 0, 1}}, cover).is_blocked);
    // With two numbers to a point, the calls are flat, and the wall is endless.
    const Walls walls = raised_walls(cover);
    CHECK((!blocked(walls, {0, 0, 3}, {10, 0, 1}) && blocked(walls, {0, 0}, {10, 0})));
    CHECK(advance({{0, 0}, {10, 0}}, walls).is_blocked);
    CHECK(!advance({{0, 0, 3}, {10, 0, 1}}, walls).is_blocked);
    CHECK(sweep({{0, 0}, {10, 0}, 0.1f}, walls, {}).total == 1);
    CHECK(touches(placed(sphere({0, 0, 50}, 1), {3, 4}, {1, 0}), {3, 4}));
}

TEST_CASE("one call serves two floors") {
    const World world = world_of_figures({{{1, 0, 0}}, {{1, 0, 4}}});
    const Volley volley = {.skills = {circle({}, 5)}, .x = {0, 0}, .y = {0, 0}, .z = {0, 4}};
    on_table_and_index(world.entities(), [&](const auto& source) {
        HitLists lists;
        REQUIRE(collect_all(volley.casts(), source, lists, {.z_min = 0, .z_max = 3}).ok());
        CHECK((rows_of(lists) == std::vector<Rows>{{0}, {1}}));
    });
}

TEST_CASE("a body is a capsule that stands on z, or else a ball about its middle") {
    const World world = world_of_figures({{{0, 0, 0}, 1, 4}, {{0, 0, 0}, 1, 1}, {{0, 0, 0}, 1, 0}});
    const auto at = [&](float x, float z, const Filter& filter = {}) {
        return checked_hits(sphere({x, 0, z}, 0.01f), world, filter);
    };
    CHECK(at(0, -0.9f) == Rows{2});
    CHECK(at(0, -0.4f) == Rows{1, 2});
    CHECK(at(0.9f, 0.1f) == Rows{1, 2});
    CHECK(at(0, 1.4f) == Rows{0, 1});
    CHECK(at(0.9f, 3) == Rows{0});
    CHECK(at(0.9f, 3.9f).empty());
    CHECK(at(0, 0.9f, {.centers_only = true}) == Rows{0, 1});
    CHECK(at(0.5f, 0.9f, {.centers_only = true}).empty());
}

TEST_SUITE_END();

TEST_SUITE_BEGIN("bad heights");

TEST_CASE("a volume names its bad argument, and hits nobody") {
    const World world = world_of_figures({{{0, 0, 0}, 1e9f, 1}});
    const auto refused = [&](Status status, const Shape& shape) {
        CHECK(shape.status() == status);
        CHECK(placed(shape, {1, 2, 3}, {1, 0, 1}).status() == status);
        CHECK(scaled(shape, 2).status() == status);
        CHECK(!touches(shape, {0, 0, 0}, 1e9f, 1));
        CHECK(bounding_box(shape).min.x > bounding_box(shape).max.x);
        on_table_and_index(world.entities(),
                           [&](const auto& in) { check_refused(status, shape, in); });
    };
    const Vec3 up = {0, 0, 1};
    const Shape flame = cone({}, up, narrow_opening, 1);
    for (const auto& [bad, status] : {std::pair(not_a_number, Status::not_finite),
                                      {-infinity, Status::not_finite},
                                      {above_limit, Status::too_large}}) {
        for (const Vec3 point : {Vec3{bad, 0, 0}, Vec3{0, bad, 0}, Vec3{1, 0, bad}}) {
            CAPTURE(point);
            refused(status, sphere(point, 1));
            refused(status, cone(point, up, narrow_opening, 1));
            refused(status, beam(point, up, 1));
            refused(status, beam(up, point, 1));
            refused(status, placed(flame, point, up));
            refused(status, placed(circle({}, 1), point, {1, 0, 0}));
            if (status == Status::too_large) continue;
            refused(status, cone({}, point, narrow_opening, 1));
            refused(status, placed(flame, {}, point));
            refused(status, placed(circle({}, 1), {}, point));
        }
    }
    for (const auto& [bad, status] : {std::pair(not_a_number, Status::not_finite),
                                      {infinity, Status::not_finite},
                                      {above_limit, Status::too_large},
                                      {-1e-30f, Status::negative_size}}) {
        CAPTURE(bad);
        refused(status, sphere({}, bad));
        refused(status, cone({}, up, narrow_opening, bad));
        refused(status, beam({}, up, bad));
        refused(status, scaled(flame, bad));
    }
    refused(Status::not_finite, cone({}, up, degrees(not_a_number), 1));
    for (const Angle opening : {degrees(-1e-30f), degrees(180.0001f), degrees(360), radians(3.15f)})
        refused(Status::opening_out_of_range, cone({}, up, opening, 1));
    refused(Status::zero_facing, cone({}, {0, -0.0f, 0}, narrow_opening, 1));
    refused(Status::zero_facing, placed(flame, up, {}));
    refused(Status::zero_facing, placed(sphere({1, 0, 0}, 1), up, {}));
    refused(Status::zero_facing, placed(rect({}, {1, 0}, 1, 1), up, up));
    refused(Status::too_large, placed(sphere({0, 0, 6e8f}, 1), {0, 0, 6e8f}, {1, 0, 0}));
    refused(Status::too_large, scaled(sphere({0, 0, 6e8f}, 1), 2));
    refused(Status::too_large, scaled(cone({}, up, narrow_opening, 6e8f), 2));
}

TEST_CASE("the limits themselves are good, and what is round needs no facing") {
    const auto holds = [](const Shape& shape, Vec3 point) { return touches(shape, point, 0, 0); };
    CHECK(holds(sphere({1e9f, -1e9f, 1e9f}, 1e9f), {1e9f, -1e9f, 1.9e9f}));
    CHECK(holds(beam({-1e9f, -1e9f, -1e9f}, {1e9f, 1e9f, 1e9f}, 1e9f), {0, 0, 1e9f}));
    CHECK(holds(cone({}, {0, 0, -1e-45f}, radians(static_cast<float>(pi)), 1), {0.9f, 0, -0.1f}));
    CHECK(holds(cone({}, {largest_float, largest_float, largest_float}, narrow_opening, 2),
                {1, 1, 1}));
    CHECK(holds(placed(sphere({0, 0, 2}, 0.1f), {1, 1, 1}, {}), {1, 1, 3}));
    CHECK(holds(placed(circle({}, 1), {1, 1, 1}, {0, 0, 1}), {1, 1, 99}));
}

TEST_CASE("whatever needs heights names the missing z column") {
    const std::vector<float> one = {1};
    const Walls walls = walls_of({});
    const Volley volley = {
        .skills = {circle({}, 5), sphere({}, 5)}, .skill = {0, 1}, .x = {0, 0}, .y = {0, 0}};
    Salvo salvo = {{0}, {0}, {1}, {1}};
    on_table_and_index({.x = one, .y = one, .height = one}, [&](const auto& flat) {
        for (const Shape& shape :
             {sphere({}, 5), cone({}, {1, 1, 0}, narrow_opening, 5), beam({}, {1, 1, 0}, 5)})
            check_refused(Status::missing_z, shape, flat);
        CHECK(sweep(Path3{}, flat, {}).status == Status::missing_z);
        const Filter raised = {.sight = {&walls, {0, 0}, false, 1.0f}};
        check_refused(Status::missing_z, circle({}, 5), flat, raised);
        CHECK(nearest(flat, {}, {}, raised).status == Status::missing_z);
        CHECK(sweep(Path{}, flat, {}, raised).status == Status::missing_z);

        HitLists lists;
        Casts casts = volley.casts();
        CHECK(collect_all(casts, flat, lists).status == Status::missing_z);
        CHECK(lists.size() == 0);
        casts.skill = uniform(0U);
        casts.z = uniform(3);
        CHECK(collect_all(casts, flat, lists).count == 2);
        CHECK(collect_all(casts, flat, lists, raised).status == Status::missing_z);

        ImpactLists impacts;
        Shots shots = salvo.shots();
        CHECK(sweep_all(shots, flat, impacts, raised).status == Status::missing_z);
        shots.z = one;
        CHECK(sweep_all(shots, flat, impacts).status == Status::missing_z);
    });
}

TEST_CASE("the new columns are checked like the others") {
    const std::vector<float> one = {1};
    const std::vector<float> two = {1, 2};
    const Entities entities = {.x = one, .y = one, .z = one};
    const Shape skill = sphere({}, 5);
    on_table_and_index(entities, [&](const auto& source) {
        const auto of_casts = [&](Column<float> facing, Column<float> z, Column<float> facing_z) {
            HitLists lists;
            return collect_all({.skills = {&skill, 1},
                                .x = one,
                                .y = one,
                                .facing_x = facing,
                                .facing_y = facing,
                                .z = z,
                                .facing_z = facing_z},
                               source, lists)
                .status;
        };
        CHECK(of_casts(one, {}, one) == Status::ok);
        CHECK(of_casts({}, one, one) == Status::missing_facing);
        CHECK(of_casts(one, two, one) == Status::column_length_mismatch);
        CHECK(of_casts(one, one, two) == Status::column_length_mismatch);
        const auto of_shots = [&](Column<float> z, Column<float> travel_z) {
            ImpactLists lists;
            return sweep_all({.x = one,
                              .y = one,
                              .travel_x = one,
                              .travel_y = one,
                              .z = z,
                              .travel_z = travel_z},
                             source, lists)
                .status;
        };
        CHECK(of_shots(uniform(1), uniform(1)) == Status::ok);
        CHECK(of_shots({}, one) == Status::missing_z);
        CHECK(of_shots(two, one) == Status::column_length_mismatch);
        CHECK(of_shots(one, two) == Status::column_length_mismatch);
    });
    const auto refused = [](Status status, const Entities& moving) {
        CHECK(sweep(Path3{}, moving, {}).status == status);
        CHECK(Index().rebuild(moving) == status);
        CHECK(find_invalid(moving).status == status);
    };
    refused(Status::missing_travel, {.x = one, .y = one, .z = one, .travel_z = one});
    refused(Status::column_length_mismatch,
            {.x = one, .y = one, .z = one, .travel_x = one, .travel_y = one, .travel_z = two});
}

TEST_CASE("a bad path or viewpoint is refused, and fails safe") {
    const World world = world_of_figures({{{0, 0, 0}, 1, 1}});
    const Walls walls = walls_of({});
    const auto refused = [&](Status status, const Path3& path) {
        on_table_and_index(world.entities(),
                           [&](const auto& in) { CHECK(sweep(path, in, {}).status == status); });
        CHECK(sweep(path, walls, {}).status == status);
        const Stop stop = advance(path, walls);
        CHECK((stop.status == status && stop.is_blocked && stop.impact == Impact{}));
        if (!std::isnan(path.from.z)) CHECK(place_of(stop) == path.from);
    };
    for (const auto& [bad, status] : {std::pair(not_a_number, Status::not_finite),
                                      {infinity, Status::not_finite},
                                      {-above_limit, Status::too_large}}) {
        CAPTURE(bad);
        refused(status, {{1, 2, bad}, {}});
        refused(status, {{1, 2, 3}, {0, 0, bad}});
        refused(status, {{1, 2, 3}, {bad, 0, 0}});
        CHECK(blocked(walls, {0, 0, bad}, {1, 1, 1}) == (status == Status::not_finite));
        CHECK(blocked(walls, {1, 1, 1}, {0, 0, bad}) == (status == Status::not_finite));
        check_refused(status, circle({}, 1), world.entities(),
                      {.sight = {&walls, {0, 0}, false, bad}});
    }
    refused(Status::negative_size, {{1, 2, 3}, {}, -1});
    CHECK(blocked(Walls(), {0, 0, 0}, {1, 1, 1}));
    CHECK(advance(Path3{}, Walls()).status == Status::walls_not_built);
    CHECK(sweep(Path3{}, Walls(), {}).status == Status::walls_not_built);
    CHECK(sweep(Path3{}, Index(), {}).status == Status::index_not_built);
}

TEST_CASE("set_height names what is wrong, and then changes nothing") {
    CHECK(Walls().set_height(0, 0, 1) == Status::walls_not_built);
    Walls walls = raised_walls({{{{5, -9}, {5, 9}}, 1, 1}, {}});
    const auto stops = [&](float z) { return blocked(walls, {1, 0, z}, {9, 0, z}); };
    REQUIRE(walls.remove(1) == Status::ok);
    for (const std::uint32_t wall : {1U, 2U, ~0U})
        CHECK(walls.set_height(wall, 0, 1) == Status::no_such_wall);
    for (const Vec2 bad :
         {Vec2{2, 0}, Vec2{not_a_number, 3}, Vec2{0, not_a_number}, Vec2{infinity, 0}})
        CHECK(walls.set_height(0, bad.x, bad.y) == Status::invalid_z_bounds);
    CHECK((stops(1) && !stops(1.0000001f) && !stops(0.99999994f)));
    for (const float end : {infinity, -infinity}) {
        CHECK(walls.set_height(0, end, end) == Status::ok);
        CHECK((!stops(1) && !advance({{1, 0, 0}, {9, 0, 1}, 2}, walls).is_blocked));
    }
    CHECK(walls.set_height(0, -infinity, infinity) == Status::ok);
    CHECK((stops(-largest_float) && stops(largest_float)));
}

TEST_CASE("a bad z or height hides a row from whatever looks at heights, and from nothing else") {
    const Walls walls = walls_of({});
    const Path3 path = {{-1, 0, 0}, {1, 0, 1}, 1e9f};
    for (const Vec2 bad : {Vec2{not_a_number, 1}, Vec2{infinity, 1}, Vec2{-infinity, infinity},
                           Vec2{0, not_a_number}, Vec2{0, infinity}, Vec2{0, -1e-30f}}) {
        CAPTURE(bad);
        const World world =
            world_of_figures({{{}, 1, 1}, {{0, 0, bad.x}, 1, bad.y}, {{}, 1, -0.0f}});
        for (const Shape& shape :
             {sphere({}, 1e9f), cone({}, {0, 0, 1}, degrees(180), 9), beam(path.from, path.to, 9)})
            CHECK(checked_hits(shape, world) == Rows{0, 2});
        CHECK(checked_flight(path, Traffic{world}).size() == 2);
        CHECK(checked_hits(circle({}, 9), world, {.sight = {&walls, {5, 0}, true, 1.0f}}) ==
              Rows{0, 2});
        CHECK(checked_hits(circle({}, 9), world, {.sight = {&walls, {5, 0}}}).size() == 3);
    }
}

TEST_CASE("a bad travel_z hides a row only from a pitched path") {
    for (const float bad : {not_a_number, -infinity, above_limit}) {
        CAPTURE(bad);
        const Traffic traffic = {
            world_of_figures({{{}, 1, 1}, {{}, 1, 1}}), {0, 0}, {0, 0}, {1e9f, bad}};
        CHECK(checked_flight({{0, 0, 0}, {1, 0, 0}}, traffic).size() == 1);
        CHECK(checked_sweep({{0, 0}, {1, 0}}, traffic).size() == 2);
        on_table_and_index(traffic.entities(), [](const auto& in) {
            CHECK(collect(sphere({}, 1), in, {}).total == 2);
        });
        const InvalidRow found = find_invalid(traffic.entities());
        CHECK((found.status == Status::bad_row_travel && found.row == 1));
    }
}

TEST_CASE("in an index of tables, a missing height or travel_z is zero") {
    const std::vector<float> zero = {0};
    const std::array<Entities, 3> tables = {
        {{.x = zero, .y = zero, .radius = uniform(1), .z = zero},
         {.x = zero, .y = zero, .radius = uniform(1), .z = zero, .height = uniform(6)},
         {.x = zero,
          .y = zero,
          .radius = uniform(1),
          .z = zero,
          .travel_x = zero,
          .travel_y = zero,
          .travel_z = uniform(9)}}};
    Index index;
    REQUIRE(index.rebuild_tables(tables) == Status::ok);
    std::array<Impact, 3> impacts = {};
    REQUIRE(sweep(Path3{{0, 0, 5}, {0, 0, 5}}, index, impacts).count == 2);
    CHECK((impacts[0].row == 1 && impacts[1].row == 2));
    CHECK(collect(sphere({0, 0, 5}, 1), index, {}).total == 1);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
