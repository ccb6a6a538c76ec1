// A query on an index costs by what is near the shape. Counted in records tested, not timed.
#include "casts/store.hpp"
#include "index/snapshot.hpp"
#include "support/checks.hpp"
#include "support/combat.hpp"
#include "support/counting.hpp"
#include "support/terrains.hpp"
#include "support/volley.hpp"

#include <hitmask/index.hpp>

#include <cmath>

namespace hitmask::test {
namespace {

constexpr std::size_t world_rows = 32768;

// One entity to ten square units, about the origin.
World crowd_of(Random& random, std::size_t rows) {
    World world;
    world.scatter(random, rows, {}, std::sqrt(2.5 * static_cast<double>(rows)));
    return world;
}

Index index_of(const World& world) {
    Index index;
    REQUIRE(index.rebuild(world.entities()) == Status::ok);
    return index;
}

// A circle of 10 in the crowd hits about 35 entities, whatever fills the rest of the table.
template <class Other>
void check_crowd_among(Other other) {
    for (const std::size_t percent : {5U, 30U, 50U, 70U, 95U}) {
        CAPTURE(percent);
        Random random(920, static_cast<int>(percent));
        const std::size_t crowd = world_rows * percent / 100;
        World world = crowd_of(random, crowd);
        while (world.size() < world_rows) world.add(random, other(random));
        const Index index = index_of(world);

        constexpr std::size_t casts = 200;
        std::size_t tested = 0;
        for (std::size_t cast = 0; cast < casts; ++cast) {
            tested += rows_tested(circle(world.position(random.below(crowd)), 10), index);
        }
        CHECK(tested / casts > 30);
        CHECK(tested / casts < 400);
    }
}

Vec2 anywhere(Random& random, double spread) {
    return rounded(Offset{random.real(-spread, spread), random.real(-spread, spread)});
}

// By `collect_all`; zero if it scans.
std::size_t rows_sorted(const Volley& volley, const World& world) {
    HitLists lists;
    REQUIRE(collect_all(volley.casts(), world.entities(), lists).ok());
    const detail::ListStore& store = *detail::Access::data(lists);
    return store.order.size() == 0 ? 0 : store.tree.root().end;
}

TEST_SUITE_BEGIN("index cost");

TEST_CASE("a crowd among wildlife") {
    check_crowd_among([](Random& random) { return Target{anywhere(random, 1e5), 1}; });
}

TEST_CASE("a crowd among far bosses") {
    check_crowd_among([](Random& random) { return Target{anywhere(random, 1e5), 100}; });
}

TEST_CASE("a crowd beside rows parked on one point") {
    check_crowd_among([](Random&) { return Target{{-9999, -9999}, 1}; });
}

TEST_CASE("a crowd before a pool's free slots") {
    check_crowd_among([](Random&) { return Target{{not_a_number, not_a_number}, 0}; });
}

TEST_CASE("a stray row and a boss in the first row cost next to nothing") {
    Random random(921);
    World world = crowd_of(random, 2000);
    while (world.size() < world_rows) world.add(random, {{not_a_number, 0}, 0});
    world.radius[0] = 100;
    world.x[1] = 1e9f;
    CHECK(rows_tested(circle({}, 10), index_of(world)) < 300);
}

TEST_CASE("a very fast row, and rows with bad travel, cost other sweeps next to nothing") {
    Random random(931);
    Traffic traffic = {crowd_of(random, world_rows), std::vector(world_rows, 0.5f),
                       std::vector(world_rows, -0.5f)};
    const auto tested = [&] {
        Index index;
        REQUIRE(index.rebuild(traffic.entities()) == Status::ok);
        return rows_tested_by([&] { return sweep({{0, 0}, {10, 5}, 0.1f}, index, {}); });
    };
    const std::size_t usual = tested();
    CHECK(usual > 0);
    CHECK(usual < 200);
    traffic.travel_x[0] = 1e9f;
    CHECK(tested() < usual + 50);
    for (std::size_t row = 1; row < world_rows; row += 10)
        (row % 20 == 1 ? traffic.travel_x : traffic.travel_y)[row] =
            random.pick({not_a_number, infinity, -2e9f});
    CHECK(tested() < usual + 50);
}

TEST_CASE("a thin diagonal shape costs by its length, whichever way it faces") {
    Random random(922);
    const Index index = index_of(crowd_of(random, world_rows));
    for (const Shape& shape : {capsule({-280, -280}, {280, 280}, 0.5f), rect({}, {1, 1}, 800, 1),
                               rect({}, {1, -1}, 1, 800), front_rect({}, {-1, -1}, 1, 800)}) {
        CHECK(rows_tested(shape, index) < world_rows / 8);
    }
}

TEST_CASE("at every scale of every world, a cast tests few more records than it hits") {
    for (const Terrain terrain : {Terrain::towns, Terrain::city_in_the_wild, Terrain::parked,
                                  Terrain::floors, Terrain::nearly_all_parked,
                                  Terrain::boss_in_a_hub, Terrain::stray_row, Terrain::diagonal}) {
        CAPTURE(terrain);
        Random random(923);
        const World world = make_world(random, terrain, world_rows);
        const Index index = index_of(world);
        for (const float range : {0.01f, 1.0f, 10.0f, 60.0f, 3000.0f}) {
            CAPTURE(range);
            std::size_t tested = 0;
            std::size_t hits = 0;
            constexpr std::size_t casts = 40;
            for (std::size_t cast = 0; cast < casts; ++cast) {
                const Shape shape = circle(world.position(cast * 400 + cast % 3), range);
                tested += rows_tested(shape, index);
                hits += collect(shape, index, {}).total;
            }
            CHECK(tested < 3 * hits + 200 * casts);
        }
    }
}

TEST_CASE("a cast in the open tests none of a pile, however few stand beside it") {
    Random random(924);
    const World world = make_world(random, Terrain::nearly_all_parked, world_rows);
    const Index index = index_of(world);
    CHECK(rows_tested_by([&] { return collect(circle({-100, -100}, 60), index, {}); }) < 300);
    CHECK(rows_tested(circle({}, 1e6f), index) > world_rows / 2);
}

TEST_CASE("no record is tested twice, even by a shape that covers the world") {
    Random random(925);
    const Index index = index_of(make_world(random, Terrain::towns, world_rows));
    for (const Shape& shape :
         {circle({}, 1e6f), ring({}, 9e4f, 1e5f), crossed_rects({}, {1, 1}, 3e5f, 1)}) {
        const std::size_t tested = rows_tested_by([&] { return collect(shape, index, {}); });
        CHECK(tested > world_rows / 2);
        CHECK(tested < world_rows + world_rows / 50);
    }
}

TEST_CASE("nearest without a shape tests few records, from within a crowd or from far away") {
    for (const Terrain terrain :
         {Terrain::even, Terrain::towns, Terrain::stray_row, Terrain::diagonal}) {
        CAPTURE(terrain);
        Random random(926);
        const World world = make_world(random, terrain, world_rows);
        const Index index = index_of(world);
        for (const double distance : {1.0, 1000.0, 1e5}) {
            CAPTURE(distance);
            std::size_t tested = 0;
            constexpr std::size_t queries = 50;
            for (std::size_t row = 2; row < 2 + queries; ++row) {
                const Vec2 from =
                    rounded(widened(world.position(row)) + polar(distance, random.real(-4, 4)));
                Rows found(1);
                tested += rows_tested_by([&] { return nearest(index, from, found); });
            }
            CHECK(tested / queries <
                  (distance == 1 ? 3 * detail::tuning::crowd / 2 : world_rows / 12));
        }
    }
}

TEST_CASE("nearest without a shape tests few records of piles and of tight clusters") {
    for (const double spread : {0.0, 1e-4}) {
        CAPTURE(spread);
        Random random(932);
        World world;
        while (world.size() < world_rows) {
            const Vec2 pile = position_of({random.whole(0, 1), random.whole(0, 1)});
            world.scatter(random, 1, pile, spread, random.pick({1.0, 1.0, 50.0}));
        }
        const Index index = index_of(world);
        for (int query = 0; query < 20; ++query) {
            Rows found(5);
            const Vec2 from = spread == 0 ? Vec2{} : rounded(polar(100, random.real(-4, 4)));
            CHECK(rows_tested_by([&] { return nearest(index, from, found, {.skip_row = 0}); }) <
                  1000);
        }
    }
}

TEST_CASE("nearest without a shape tests few of the records that walls hide") {
    Random random(933);
    const Index index = index_of(crowd_of(random, world_rows));
    // A small room, with a door to a thin corridor of many walls.
    Level level = {
        {{1, 0.1f}, {1, 1}}, {{1, 1}, {-1, 0}}, {{-1, 0}, {1, -1}}, {{1, -1}, {1, -0.1f}}};
    for (int tile = 1; tile < 300; ++tile) {
        const auto x = static_cast<float>(tile);
        for (const float y : {-0.1f, 0.1f}) level.push_back({{x, y}, {x + 1, y}});
    }
    const Walls walls = walls_of(level);
    for (const bool sides : {false, true}) {
        Rows found(50);
        const Filter filter = {.sight = {&walls, {}, sides}};
        CHECK(rows_tested_by([&] { return nearest(index, {}, found, filter); }) < world_rows / 8);
    }
}

TEST_CASE("collect_all scans for a few casts, sorts what is near some, and sorts all for many") {
    Random random(927);
    const World world = crowd_of(random, world_rows);
    const auto sorted_for = [&](std::size_t casts) {
        Volley volley = random_volley(random, world, casts, 1);
        volley.skills.assign(volley.skills.size(), circle({}, 10));
        return rows_sorted(volley, world);
    };
    CHECK(sorted_for(3) == 0);
    CHECK(sorted_for(30) > 30 * 30);
    CHECK(sorted_for(30) < world_rows / 8);
    CHECK(sorted_for(3000) == world_rows);
}

TEST_CASE("a few large casts do not make collect_all scan for all, nor do long thin ones") {
    Random random(928);
    const World world = crowd_of(random, 9000);
    Volley volley = {.skills = {circle({}, 5), circle({}, 999), rect({}, {1, 1}, 3000, 1)},
                     .skill = Rows(150),
                     .x = std::vector<float>(150),
                     .y = std::vector<float>(150)};
    std::fill_n(volley.skill.begin(), 4, 1);
    CHECK(rows_sorted(volley, world) == world.size());
    volley.skill.assign(150, 2);
    CHECK(rows_sorted(volley, world) == world.size());
}

TEST_CASE("a beam across a corridor tests only where it crosses") {
    Random random(929);
    World world;
    for (std::size_t row = 0; row < world_rows; ++row)
        world.add(random, {rounded(Offset{random.real(-5, 5), random.real(-2e4, 2e4)}), 0.5f});
    const Index index = index_of(world);
    const Shape beam = rect({}, {1, 1}, 6e4f, 1);
    CHECK(check_queries(beam, index, world) > 0);
    CHECK(rows_tested(beam, index) < 200);
}

// Rounding moves the edges of the later strips most, so this needs many, and to know where they
// are.
TEST_CASE("nearest settles a near tie across a whole strip") {
    using detail::Axis;
    using detail::line_at;
    Random random(930);
    World crowd;
    for (std::size_t row = 0; row < 30'000; ++row)
        crowd.add(random, {rounded(Offset{random.real(-300, 300), random.real(-2e5, 2e5)}), 0});
    const Index fitted = index_of(crowd);
    const detail::GridMap map = detail::Access::data(fitted)->tree.root().map;
    const auto start_of = [](const Axis& axis, std::uint32_t line) {
        float low = axis.low;
        float high = axis.high;
        while (std::nextafter(low, high) < high) {
            const float middle = low + (high - low) / 2;
            (line_at(middle, axis) >= line ? high : low) = middle;
        }
        return high;
    };
    const float height = 1 / map.y.lines_per_unit;
    int tried = 0;
    for (std::uint32_t strip = 4; strip < detail::last_line(map.y) && tried < 10; ++strip) {
        const Vec2 target = {start_of(map.x, map.pitch / 2),
                             std::nextafter(start_of(map.y, strip - 1), -1e9f)};
        const Vec2 from = {target.x - 0.01f, start_of(map.y, strip)};
        if (from.y - target.y > height * (1 - 2e-5f)) continue;
        World world = crowd;
        Rows moved;
        for (std::uint32_t row = 0; row < world.size(); ++row) {
            if (std::hypot(world.x[row] - from.x, world.y[row] - from.y) > 1.2f * height) continue;
            world.y[row] += 3 * height;
            moved.push_back(row);
        }
        world.x[moved.at(0)] = target.x;
        world.y[moved.at(0)] = target.y;
        world.x[moved.at(1)] = from.x - (from.y - target.y) * (1 + 2e-6f);
        world.y[moved.at(1)] = from.y;
        Rows found(1);
        REQUIRE(nearest(index_of(world), from, found).ok());
        CHECK(found[0] == moved[0]);
        ++tried;
    }
    CHECK(tried > 0);
}

TEST_SUITE_END();

}  // namespace
}  // namespace hitmask::test
