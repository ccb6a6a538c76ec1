#include "tick_report.hpp"

#include "directors.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

namespace game {
namespace {

constexpr std::size_t ticks = 100;

// The least of the values that `percent` of them do not exceed.
double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[(values.size() * percent + 99) / 100 - 1];
}

template <class Director>
void report(const char* title, std::size_t most_units) {
    Director director(std::min(Director::usual_size, most_units));
    typename Director::Tick tick;
    director.advance();
    play(tick, director.state);  // The first tick allocates.

    constexpr auto phases = Director::Tick::phases;
    std::vector<std::vector<double>> parts(phases.size());
    std::vector<double> wholes(ticks);
    for (double& whole : wholes) {
        director.advance();
        for (std::size_t i = 0; i < phases.size(); ++i) {
            const auto start = std::chrono::steady_clock::now();
            require((tick.*phases[i].second)(director.state));
            const std::chrono::duration<double, std::milli> time =
                std::chrono::steady_clock::now() - start;
            parts[i].push_back(time.count());
            whole += time.count();
        }
    }
    std::printf("%s of %zu: %zu ticks on one thread\n", title, director.state.x.size(), ticks);
    for (std::size_t i = 0; i < phases.size(); ++i)
        std::printf("  %-12s p50 %.3f ms\n", phases[i].first, percentile(parts[i], 50));
    std::printf("  %-12s p50 %.3f ms, p90 %.3f ms, p99 %.3f ms\n", "whole tick",
                percentile(wholes, 50), percentile(wholes, 90), percentile(wholes, 99));
}

}  // namespace

void report_ticks(std::size_t most_units) {
    report<HordeDirector>("A horde", most_units);
    report<MmoDirector>("An MMO zone", most_units);
    report<ShooterDirector>("A shooter", most_units);
}

}  // namespace game
