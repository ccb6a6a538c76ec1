// A crowd's tick: every disc has moved, and all that touch are listed and pushed apart.
#include "cases.hpp"
#include "peers/peers.hpp"
#include "threads.hpp"
#include "tick_world.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <cmath>

namespace hitmask::bench {
namespace {

// A generated world, shrunk to about one pair for each disc.
scenes::Scene shrunk(scenes::World world, std::size_t rows, float factor) {
    scenes::Scene scene = generate(world, rows);
    for (float& x : scene.x) x *= factor;
    for (float& y : scene.y) y *= factor;
    return scene;
}

// Enemies that close in on a player: the nearer, the denser.
scenes::Scene horde(std::size_t rows) {
    scenes::Scene scene = generate(scenes::World::uniform, rows);
    scenes::Random random(7);
    const float range = 1.2f * std::sqrt(static_cast<float>(rows));
    for (std::size_t row = 0; row < rows; ++row) {
        const Vec2 direction = random.direction();
        const float distance = range * random.between(0.05f, 1);
        scene.x[row] = direction.x * distance;
        scene.y[row] = direction.y * distance;
    }
    return scene;
}

PairFinder library_finder(const TickWorld& world, Threads threads) {
    return [entities = to_entities(world.columns()), pairs = std::make_shared<PairList>(),
            pool = std::make_shared<ThreadPool>(threads)] {
        require_ok(collect_pairs(entities, *pairs, 0, {}, pool->parallel_for()).status);
        return std::span<const Pair>(*pairs);
    };
}

// Moving the discs is not timed.
void play(TickWorld& world, std::size_t& tick, Laps& laps, const std::function<void()>& work) {
    while (laps.next()) {
        laps.pause();
        world.move_to(++tick);
        laps.resume();
        work();
    }
}

PairVariant fastest_grid(TickWorld& world) {
    const std::vector<PairVariant> variants = grid_pair_variants(world);
    std::size_t tick = 0;
    return variants.at(fastest_way(variants.size(), [&](std::size_t way, Laps& laps) {
        play(world, tick, laps, variants[way].find);
    }));
}

std::vector<std::uint64_t> sorted_keys(std::span<const Pair> pairs) {
    std::vector<std::uint64_t> keys;
    for (const auto [a, b] : pairs)
        keys.push_back(std::uint64_t{std::min(a, b)} << 32 | std::max(a, b));
    std::ranges::sort(keys);
    return keys;
}

// The grid does the same arithmetic as the library, so the two must agree exactly.
Workload pairs_workload(TickWorld& world, const PairVariant& own, const PairVariant& other) {
    const std::vector<std::uint64_t> found = sorted_keys(own.find());
    if (found != sorted_keys(other.find()))
        throw std::runtime_error("the grid and the library find different pairs");
    const double each =
        static_cast<double>(found.size()) / static_cast<double>(world.columns().rows);
    return {{.unit = "tick", .note = figure(each) + " pairs a disc" + own.settings},
            [&world, own, tick = std::size_t{0}](Laps& laps) mutable {
                play(world, tick, laps, own.find);
            }};
}

// What a game would write, in floats and without checks.
void plain_push(const Columns& table, std::span<const Pair> pairs, std::span<Vec2> push) {
    std::ranges::fill(push, Vec2{});
    for (const auto [a, b] : pairs) {
        const Vec2 apart = {table.x[b] - table.x[a], table.y[b] - table.y[a]};
        const float distance = std::sqrt(apart.x * apart.x + apart.y * apart.y);
        const float half = std::max(table.radius[a] + table.radius[b] - distance, 0.0f) / 2;
        const Vec2 step = distance == 0
                              ? Vec2{half, 0}
                              : Vec2{apart.x * (half / distance), apart.y * (half / distance)};
        push[a] = {push[a].x - step.x, push[a].y - step.y};
        push[b] = {push[b].x + step.x, push[b].y + step.y};
    }
}

Workload push_workload(TickWorld& world, bool is_plain) {
    const Columns table = world.columns();
    const auto pairs = std::make_shared<PairList>();
    require_ok(collect_pairs(to_entities(table), *pairs).status);
    std::vector<Vec2> push(table.rows);
    std::vector<Vec2> expected(table.rows);
    require_ok(push_apart(to_entities(table), *pairs, push));
    plain_push(table, *pairs, expected);
    const auto is_near = [](Vec2 a, Vec2 b) { return std::hypot(a.x - b.x, a.y - b.y) < 1e-4f; };
    if (!std::ranges::equal(push, expected, is_near))
        throw std::runtime_error("the plain loop and the library push differently");
    return {{.unit = "tick"}, [=, &world, tick = std::size_t{0}](Laps& laps) mutable {
                while (laps.next()) {
                    laps.pause();
                    world.move_to(++tick);
                    require_ok(collect_pairs(to_entities(table), *pairs).status);
                    laps.resume();
                    is_plain ? plain_push(table, *pairs, push)
                             : require_ok(push_apart(to_entities(table), *pairs, push));
                    benchmark::DoNotOptimize(push.data());
                }
            }};
}

void add_crowd(Suite& suite, const char* title, std::size_t rows,
               const std::function<scenes::Scene()>& make) {
    const Lazy<TickWorld> world([make] { return TickWorld(make(), {.casts = 1}); });
    const Lazy<PairVariant> grid([world] { return fastest_grid(world()); });
    const auto ours = [world](Threads threads) {
        return PairVariant{"", library_finder(world(), threads)};
    };
    const std::string scene = case_name("pairs", title, rows);
    suite.add(case_name(scene, "collect_pairs"),
              [=] { return pairs_workload(world(), ours(Threads::one), grid()); });
    suite.add(case_name(scene, "grid"),
              [=] { return pairs_workload(world(), grid(), ours(Threads::one)); });
    suite.compare(within(scene, "collect_pairs", {"grid"}));
    if (rows == 20'000) {
        suite.add(case_name(scene, "push_apart"), [=] { return push_workload(world(), false); });
        suite.add(case_name(scene, "plain_push"), [=] { return push_workload(world(), true); });
        suite.compare(within(scene, "push_apart", {"plain_push"}));
    }
    if (rows < 100'000) return;
    const std::string threaded = case_name("pairs2", title, rows, "collect_pairs");
    suite.add(threaded, [=] { return pairs_workload(world(), ours(Threads::two), grid()); });
    suite.compare({threaded, {case_name(scene, "collect_pairs")}});
    suite.compare({case_name(scene, "collect_pairs"),
                   {case_name("pairs", title, rows / 10, "collect_pairs")}});
}

}  // namespace

void add_pair_cases(Suite& suite) {
    using scenes::World;
    for (const std::size_t rows : {2000U, 10'000U, 20'000U, 100'000U, 1'000'000U})
        add_crowd(suite, "uniform", rows, [rows] { return shrunk(World::uniform, rows, 0.52f); });
    for (const std::size_t rows : {20'000U, 100'000U}) {
        add_crowd(suite, "clustered", rows,
                  [rows] { return shrunk(World::clustered, rows, 0.74f); });
        add_crowd(suite, "horde", rows, [rows] { return horde(rows); });
    }
}

}  // namespace hitmask::bench
