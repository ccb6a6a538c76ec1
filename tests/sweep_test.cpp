// `sweep`, against entities that stand or move, and against walls.
#include "support/combat.hpp"
#include "support/heap.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hitmask::test {
namespace {

struct Runner {
    Target target;
    Vec2 travel = {};
};

void add_runner(Traffic& traffic, Random& random, const Runner& runner) {
    traffic.world.add(random, runner.target);
    traffic.travel_x.push_back(runner.travel.x);
    traffic.travel_y.push_back(runner.travel.y);
}

Impacts shoot(const Path& path, std::initializer_list<Runner> runners) {
    Random random(1);
    Traffic traffic;
    for (const Runner& runner : runners) add_runner(traffic, random, runner);
    Impacts impacts = checked_sweep(path, traffic);
    if (std::ranges::all_of(runners, [](const Runner& runner) { return runner.travel == Vec2{}; }))
        REQUIRE((checked_sweep(path, Traffic{traffic.world}) == impacts));
    return impacts;
}

Path random_path(Random& random, double size) {
    const Offset from =
        polar(std::min(size * random.pick({0.0, 1.0, 300.0}), 1e8), random.real(-4, 4));
    const double angle = random.one_in(4) ? random.below(4) * pi / 2 : random.real(-4, 4);
    return {rounded(from), rounded(from + polar(random.one_in(10) ? 0 : size, angle)),
            static_cast<float>(size * random.pick({0.0, 1e-5, 0.01, 1.0}))};
}

// At some time it is just about to touch the projectile, or is well inside or outside it.
Runner near_miss(Random& random, const Path& path, double size, bool moves) {
    const Offset motion = widened(path.to) - widened(path.from);
    const double speed = moves ? size * random.pick({0.0, 0.01, 1.0, 1.0, 5.0}) : 0;
    const Vec2 travel =
        moves && random.one_in(20) ? rounded(motion) : rounded(polar(speed, random.real(-4, 4)));
    const auto radius = static_cast<float>(size * random.pick({0.0, 1e-5, 0.02, 0.02, 3.0}));
    const Offset relative = motion - widened(travel);
    const double time = random.pick({0.0, 1.0, random.real(0, 1), random.real(-3, 4)});
    const double aside = radius + path.radius + random.sign() * size * random.magnitude(1e-8, 1);
    const double angle = angle_of(relative) + random.pick({pi / 2, -pi / 2, random.real(-4, 4)});
    return {{rounded(widened(path.from) + relative * time + polar(aside, angle)), radius}, travel};
}

TEST_SUITE_BEGIN("sweep");

TEST_CASE("the first hit is the first touch, and not the nearest center") {
    CHECK((shoot({{0, 0}, {20, 0}}, {{{{5, 0}, 0.5f}}, {{{8, 0}, 4}}}) ==
           Impacts{{1, 0.2f, {-1, 0}}, {0, 0.225f, {-1, 0}}}));
}

TEST_CASE("a runner that crosses the bullet is hit, and one that has left is not") {
    const Impacts impacts =
        shoot({{0, 0}, {10, 0}, 0.1f}, {{{{5, -2}, 0.5f}, {0, 4}}, {{{9, 0}, 0.5f}, {0, 5}}});
    REQUIRE(impacts.size() == 1);
    CHECK(impacts[0].row == 0);
    CHECK(std::abs(impacts[0].time - 0.4443) < 5e-5);
}

TEST_CASE("what touches at the start is hit at time zero, also if nothing moves") {
    CHECK((shoot({{1, 1}, {1, 1}, 1}, {{{{2, 1}, 0.5f}}, {{{3, 1}, 0.5f}}}) ==
           Impacts{{0, 0, {-1, 0}}}));
    CHECK((shoot({{1, 1}, {9, 1}, 1}, {{{{1, 1}}}, {{{1, 3}, 1}, {8, 0}}, {{{1, 4}, 1}, {8, 0}}}) ==
           Impacts{{0, 0, {1, 0}}, {1, 0, {0, -1}}}));
}

TEST_CASE("a thin bullet on a long path") {
    const Impacts impacts = shoot({{0, 0}, {5000, 0}}, {{{{4000, 0.06f}, 0.1f}}});
    REQUIRE(impacts.size() == 1);
    CHECK(impacts[0].time == 0.799984f);
    CHECK(length_of(widened(impacts[0].normal) - Offset{-0.8, -0.6}) < 1e-6);
}

TEST_CASE("a touch counts: at the side, at the very end, and of two points") {
    CHECK((shoot({{0, 0}, {8, 0}, 1}, {{{{10, 0}, 1}}, {{{4, 2}, 1}}, {{{0, -2}, 1}, {2, 0}}}) ==
           Impacts{{2, 0, {0, 1}}, {1, 0.5f, {0, -1}}, {0, 1, {-1, 0}}}));
    CHECK((shoot({{0, 0}, {0, 8}}, {{{{0, 2}}}, {{{-3, 4}}, {6, 0}}}) ==
           Impacts{{0, 0.25f, {1, 0}}, {1, 0.5f, {1, 0}}}));
}

TEST_CASE("the largest row at the highest speed is found from afar") {
    CHECK(shoot({{-1e9f, -1e9f}, {1e9f, 1e9f}}, {{{{2.7e9f, 2.7e9f}, 1e9f}, {-1e9f, -1e9f}},
                                                 {{{3e9f, 3e9f}, 1e9f}, {-1e9f, -1e9f}},
                                                 {{{3e38f, 0}, 1e9f}, {1, 1}}})
              .size() == 1);
}

TEST_CASE("a runner is found where floats cannot hold the middle of its way") {
    const Vec2 goal = {0x1p24f + 2, 0};
    CHECK((shoot({goal, goal}, {{{{0x1p24f, 0}, 0.5f}, {2, 0}}}) == Impacts{{0, 0.75f, {1, 0}}}));
}

TEST_CASE("more impacts than are sorted at once still come in order") {
    constexpr std::uint32_t count = 1024;
    const std::vector<float> y(count);
    std::vector<float> x;
    x.reserve(count);
    // An odd step puts one row on each whole number, out of order.
    for (std::uint32_t row = 0; row < count; ++row)
        x.push_back(static_cast<float>(row * 77 % count));
    for (const std::size_t room : {511U, 512U, 513U, 1023U, 1024U, 1025U}) {
        CAPTURE(room);
        std::vector<Impact> impacts(room);
        const Result found = sweep({{-1, 0}, {count - 1, 0}, 1}, Entities{x, y}, impacts);
        REQUIRE(found.count == std::min<std::size_t>(room, count));
        for (std::size_t i = 0; i < found.count; ++i) {
            REQUIRE(x[impacts[i].row] == static_cast<float>(i));
            REQUIRE(impacts[i].time == static_cast<float>(i) / count);
            REQUIRE(impacts[i].normal == Vec2{-1, 0});
        }
    }
}

TEST_CASE("sweeps at any scale, through any filter and past bad rows, agree with the oracle") {
    std::size_t total = 0;
    for (int number = 0; number < repeats(240, 16); ++number) {
        CAPTURE(number);
        Random random(1220, number);
        const double size = random.magnitude(1e-9, 1e8);
        const Path path = random_path(random, size);
        const bool moves = number % 3 != 0;
        Traffic traffic;
        const auto rows = random.pick<std::size_t>({1, 7, 17, 70, 70, 300, 513, 1100});
        while (traffic.world.size() < rows)
            add_runner(traffic, random, near_miss(random, path, size, moves));
        traffic.world.spoil(random, 25);
        const Walls walls = walls_of(random_level(random, 9, path.from, size, size));
        Filter filter = random_filter(random, traffic.world);
        if (random.one_in(4)) filter.sight = {&walls, path.from};

        if (moves) {
            traffic.travel_x[random.below(rows)] = random.pick({not_a_number, infinity, 1e9f});
            traffic.travel_y[random.below(rows)] = random.pick({-above_limit, 0.0f});
        }
        const Impacts impacts = checked_sweep(path, traffic, filter);
        total += impacts.size();
        if (moves) continue;
        // No travel is a travel of zero, and hits what the capsule does, inside the band too.
        REQUIRE((checked_sweep(path, Traffic{traffic.world}, filter) == impacts));
        Rows hit;
        for (const Impact& impact : impacts) hit.push_back(impact.row);
        REQUIRE(sorted(hit) ==
                expected_rows(capsule(path.from, path.to, path.radius), traffic.world, filter));
    }
    CHECK(total > 100);
}

TEST_CASE("travel may have any layout, and a table without it stands still") {
    struct Body {
        float x, y, speed_x, speed_y;
        double wide_x, wide_y;
    };
    Random random(1221);
    const Path path = {{-9, 1}, {9, 0}, 0.5f};
    Traffic traffic;
    std::vector<Body> bodies;
    while (bodies.size() < 1300) {
        Runner runner = near_miss(random, path, 18, bodies.size() >= 100);
        runner.target.radius = 1;
        const auto [x, y] = runner.travel;
        add_runner(traffic, random, runner);
        bodies.push_back({runner.target.center.x, runner.target.center.y, x, y, x, y});
    }
    const auto table = [](std::span<const Body> rows, int travel) {
        Entities view = {column(rows, &Body::x), column(rows, &Body::y), uniform(1)};
        if (travel == 0) return view;
        view.travel_x = travel == 1 ? column(rows, &Body::speed_x) : converted(rows, &Body::wide_x);
        view.travel_y = travel == 1 ? column(rows, &Body::speed_y) : converted(rows, &Body::wide_y);
        return view;
    };
    Impacts expected = checked_sweep(path, traffic);
    const auto check = [&](const auto& source) {
        on_every_backend([&] {
            Impacts impacts(bodies.size());
            impacts.resize(sweep(path, source, impacts).count);
            REQUIRE((impacts == expected));
        });
    };
    check(table(bodies, 1));
    check(table(bodies, 2));
    const std::span<const Body> all = bodies;
    Index index;
    REQUIRE(
        index.rebuild_tables(std::array{table(all.first(100), 0), table(all.subspan(100, 600), 1),
                                        table(all.subspan(700), 2)}) == Status::ok);
    check(index);

    Entities drifting = table(bodies, 0);
    drifting.travel_x = uniform(2);
    drifting.travel_y = uniform(-3);
    std::ranges::fill(traffic.travel_x, 2.0f);
    std::ranges::fill(traffic.travel_y, -3.0f);
    expected = checked_sweep(path, traffic);
    check(drifting);
    REQUIRE(index.rebuild(drifting) == Status::ok);
    check(index);

    expected = checked_sweep(path, Traffic{traffic.world});
    REQUIRE(index.rebuild(table(bodies, 0)) == Status::ok);
    check(index);
}

TEST_CASE("travel changes no other query, and only an index that is given it pays for it") {
    Random random(1222);
    Traffic traffic;
    while (traffic.world.size() < 3000)
        add_runner(traffic, random, near_miss(random, {{}, {9, 9}}, 9, true));
    traffic.travel_x[5] = not_a_number;
    Index still;
    Index moving;
    REQUIRE(still.rebuild(traffic.world.entities()) == Status::ok);
    REQUIRE(moving.rebuild(traffic.entities()) == Status::ok);
    CHECK(still.memory_bytes() < 64 * traffic.world.size());
    CHECK(moving.memory_bytes() < 2 * still.memory_bytes());
    const auto rows_of = [&](const auto& source) {
        Rows rows(traffic.world.size());
        rows.resize(collect(circle({}, 50), source, rows).count);
        return rows;
    };
    CHECK(rows_of(moving) == rows_of(still));
    CHECK(rows_of(traffic.entities()) == rows_of(traffic.world.entities()));
    CHECK(find_invalid(traffic.entities()).status == Status::bad_row_travel);
    CHECK(find_invalid(traffic.entities()).row == 5);

    if (!heap_is_visible) return;
    Impacts impacts(9);
    CHECK(heap_use([&] {
              static_cast<void>(moving.rebuild(traffic.entities()));
              static_cast<void>(sweep({{}, {9, 9}}, moving, impacts));
              static_cast<void>(sweep({{}, {9, 9}}, traffic.entities(), impacts));
          }).allocations == 0);
    Status status = Status::ok;
    heap_use([&] { status = still.rebuild(traffic.entities()); }, 3);
    CHECK(status == Status::out_of_memory);
    CHECK(sweep(Path{}, still, impacts).status == Status::index_not_built);
}

TEST_CASE("a bad path or bad travel columns are refused, and nothing is written") {
    const std::vector<float> three(3);
    const std::vector<float> two(2);
    const Entities moving = {.x = three, .y = three, .travel_x = three, .travel_y = three};
    const Walls walls = walls_of({{{0, -1}, {0, 1}}});
    Index index;
    REQUIRE(index.rebuild(moving) == Status::ok);
    const auto check = [](Status status, const Path& path, const auto& source, auto... filter) {
        Impacts impacts(1, {7, 7});
        const Result result = sweep(path, source, impacts, filter...);
        CHECK(result.status == status);
        CHECK(result.count + result.total == 0);
        CHECK((impacts == Impacts{{7, 7}}));
    };
    for (const auto& [path, status] : {std::pair(Path{{not_a_number, 0}}, Status::not_finite),
                                       {{{}, {0, -infinity}}, Status::not_finite},
                                       {{{}, {}, not_a_number}, Status::not_finite},
                                       {{{0, above_limit}}, Status::too_large},
                                       {{{}, {-above_limit, 0}}, Status::too_large},
                                       {{{}, {}, above_limit}, Status::too_large},
                                       {{{}, {}, -1}, Status::negative_size}}) {
        check(status, path, moving);
        check(status, path, Entities{three, three});
        check(status, path, index);
        check(status, path, walls);
    }
    check(Status::missing_layers, {}, moving, Filter{.any_of = 1});
    check(Status::missing_z, {}, index, Filter{.z_min = 1});
    CHECK(sweep(Path{}, Entities{}, {}).status == Status::missing_position);

    for (const auto& [entities, status] :
         {std::pair(Entities{.x = three, .y = three, .travel_x = three}, Status::missing_travel),
          {{.x = three, .y = three, .travel_y = uniform(1)}, Status::missing_travel},
          {{.x = three, .y = three, .travel_x = three, .travel_y = two},
           Status::column_length_mismatch},
          {{.x = three, .y = three, .travel_x = strided<float>(nullptr, 3, 4), .travel_y = three},
           Status::null_pointer}}) {
        check(status, {}, entities);
        CHECK(find_invalid(entities).status == status);
        CHECK(index.rebuild(entities) == status);
        check(Status::index_not_built, {}, index);
        CHECK(collect(circle({}, 1), entities, {}).total == 3);
    }
}

TEST_CASE("a projectile meets a wall's side, with that side's normal, or one of its ends") {
    const Level level = {{{4, -1}, {4, 1}}};
    CHECK((checked_sweep({{0, 0}, {8, 0}, 2}, level) == Impacts{{0, 0.25f, {-1, 0}}}));
    CHECK((checked_sweep({{0, 0}, {8, 2}}, level) == Impacts{{0, 0.5f, {-1, 0}}}));
    CHECK((checked_sweep({{8, 0}, {4, 0}}, level) == Impacts{{0, 1, {1, 0}}}));
    CHECK((checked_sweep({{-4, 4}, {12, 4}, 5}, level) == Impacts{{0, 0.25f, {-0.8f, 0.6f}}}));
    CHECK((checked_sweep({{4, 6}, {4, -2}, 1}, level) == Impacts{{0, 0.5f, {0, 1}}}));
    CHECK((checked_sweep({{4, 5}, {4, -3}}, level) == Impacts{{0, 0.5f, {0, 1}}}));
    CHECK((checked_sweep({{3, 0}, {3.5f, 0}, 2}, level) == Impacts{{0, 0, {-1, 0}}}));
    CHECK((checked_sweep({{4, 0}, {0, 0}}, level) == Impacts{{0, 0, {1, 0}}}));
    CHECK((checked_sweep({{4, 3}, {9, 2}, 5}, level) == Impacts{{0, 0, {0, 1}}}));
    CHECK(checked_sweep({{0, 1.01f}, {8, 1.01f}}, level).empty());
    CHECK(checked_sweep({{3, 0}, {3, 0}, 2}, level).empty());
    CHECK(checked_sweep({{4, 3}, {9, 3}, 5}, level).empty());
    CHECK(checked_sweep({{4, 2}, {4, 9}}, level).empty());
    CHECK((checked_sweep({{0, 3}, {8, 3}, 1}, Level{{{5, 3}, {5, 3}}}) ==
           Impacts{{0, 0.5f, {-1, 0}}}));

    // The band goes by the path, however long the wall.
    Impact impact;
    REQUIRE(
        sweep({{1e-9f, 0}, {0, 3e-9f}}, walls_of({{{-1e9f, -1e9f}, {1e9f, 1e9f}}}), {&impact, 1})
            .count == 1);
    CHECK(std::abs(impact.time - 0.25) < 1e-6);
}

TEST_CASE("sweeps against walls agree with the oracle, and hit all that block the path") {
    std::size_t total = 0;
    for (int number = 0; number < repeats(200, 12); ++number) {
        CAPTURE(number);
        Random random(1223, number);
        const double size = random.magnitude(1e-9, 1e7);
        const Path path = random_path(random, size);
        Level level = random_level(random, random.pick<std::size_t>({0, 5, 40, 300}), path.from,
                                   4 * size, size);
        for (int i = 0; i < 12; ++i) {
            const Vec2 end = near_miss(random, path, size / 100, false).target.center;
            const double along = angle_of(widened(path.to) - widened(path.from));
            const double angle = random.one_in(3) ? along : random.real(-4, 4);
            level.push_back(
                {end, rounded(widened(end) + polar(size * random.magnitude(1e-4, 50), angle))});
        }
        const Stop stop = checked_advance(path, level);
        CHECK(distance_from_touch(path, stop) < (is_in_corner(path, stop, level) ? 30 : 3));
        const Impacts impacts = checked_sweep(path, level);
        total += impacts.size();
        for (std::uint32_t wall = 0; wall < level.size(); ++wall) {
            if (blocked(walls_of({level[wall]}), path.from, path.to))
                REQUIRE(std::ranges::count(impacts, wall, &Impact::row) == 1);
        }
    }
    CHECK(total > 20);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
