#include "tick/tuning.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

namespace hitmask::bench {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

double project_tick(Contender& contender) {
    constexpr double sample_seconds = 0.01;
    constexpr std::size_t casts_between_looks = 16;

    std::span<const Cast> casts = contender.next_tick();
    std::vector<std::uint32_t> rows = hit_buffer(contender.world->columns());
    const Clock::time_point rebuild_start = Clock::now();
    casts = contender.method->begin(casts, {});
    const double rebuild_seconds = seconds_since(rebuild_start);
    if (casts.empty()) return rebuild_seconds;

    const Clock::time_point start = Clock::now();
    std::size_t done = 0;
    for (const Cast& cast : casts) {
        benchmark::DoNotOptimize(contender.method->hit(cast, rows));
        if (++done % casts_between_looks == 0 && seconds_since(start) > sample_seconds) break;
    }
    return rebuild_seconds +
           seconds_since(start) * static_cast<double>(casts.size()) / static_cast<double>(done);
}

}  // namespace

Contender fastest_variant(TickWorld& world, const std::vector<Variant>& variants) {
    std::vector<Contender> field;
    for (const Variant& variant : variants) {
        Contender& contender =
            field.emplace_back(Contender{&world, variant.make(), variant.settings});
        while (contender.tick < variant.settling_ticks) {
            contender.method->begin(contender.next_tick(), {});
        }
        contender.seconds_per_tick = project_tick(contender);
    }

    // Each keeps its best time, since noise only adds. Those far behind drop out, and the rounds
    // take turns so that a noisy moment cannot decide.
    const auto by_time = &Contender::seconds_per_tick;
    for (const double leeway : {3.0, 1.5, 1.25, 1.15}) {
        const double best = std::ranges::min_element(field, {}, by_time)->seconds_per_tick;
        std::erase_if(field,
                      [&](const Contender& c) { return c.seconds_per_tick > leeway * best; });
        if (field.size() == 1) break;
        for (Contender& contender : field) {
            contender.seconds_per_tick =
                std::min(contender.seconds_per_tick, project_tick(contender));
        }
    }
    return std::move(*std::ranges::min_element(field, {}, by_time));
}

}  // namespace hitmask::bench
