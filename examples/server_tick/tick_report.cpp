#include "tick_report.hpp"

#include "battle.hpp"
#include "combat.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <vector>

namespace game {
namespace {

struct Tally {
    std::vector<double> milliseconds;
    std::size_t hits = 0;
    std::size_t entered = 0;
    std::size_t left = 0;
};

void run_tick(Battle& battle, Combat& combat, Tally& tally) {
    battle.advance();
    const auto start = std::chrono::steady_clock::now();
    const hitmask::Result result =
        combat.resolve(battle.units, battle.skills, battle.casts, battle.zones);
    const auto end = std::chrono::steady_clock::now();
    if (!result.ok()) throw std::runtime_error(hitmask::describe(result.status));

    tally.milliseconds.push_back(std::chrono::duration<double, std::milli>(end - start).count());
    tally.hits += result.count;
    for (const Zone& zone : battle.zones) {
        tally.entered += zone.inside.entered().size();
        tally.left += zone.inside.left().size();
    }
}

// The least value that `percent` of the sorted values do not exceed.
double percentile(const std::vector<double>& sorted, std::size_t percent) {
    return sorted[(sorted.size() * percent + 99) / 100 - 1];
}

}  // namespace

void report_ticks(const hitmask::scenes::Scene& spawns, float range) {
    Battle battle(spawns, range);
    Combat combat;
    Tally tally;
    run_tick(battle, combat, tally);
    tally.milliseconds.clear();  // The first tick allocates.

    const std::size_t units = battle.units.id.size();
    const std::size_t ticks =
        std::clamp<std::size_t>(20'000'000 / (units + tally.hits + 1), 5, 200);
    for (std::size_t tick = 1; tick < ticks; ++tick) run_tick(battle, combat, tally);
    std::ranges::sort(tally.milliseconds);

    std::printf("Server tick: answer all casts, update a zone, deal damage; one thread\n");
    std::printf("  load     %zu moving units, %zu casts a tick, %zu ticks\n", units,
                battle.casts.size(), ticks);
    std::printf("  outcome  %zu hits a tick, %zu deaths; %zu entered the zone and %zu left\n",
                tally.hits / ticks, battle.deaths, tally.entered, tally.left);
    std::printf("  time     p50 %.3f ms, p90 %.3f ms, p99 %.3f ms, max %.3f ms\n",
                percentile(tally.milliseconds, 50), percentile(tally.milliseconds, 90),
                percentile(tally.milliseconds, 99), tally.milliseconds.back());
}

}  // namespace game
