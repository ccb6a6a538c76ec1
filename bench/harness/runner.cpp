#include "harness/runner.hpp"

#include <algorithm>
#include <deque>
#include <exception>
#include <iostream>
#include <map>

namespace hitmask::bench {
namespace {

// Google Benchmark 1.8 added this call, and a unit to --benchmark_min_time.
template <class State>
constexpr bool since_1_8 = requires(State& state) { state.SkipWithMessage(""); };

struct Entry {
    const Case* source = nullptr;
    Outcome outcome;
};

void prepare(Entry& entry) {
    try {
        Workload workload = entry.source->prepare();
        entry.outcome.state = Outcome::State::measured;
        entry.outcome.facts = std::move(workload.facts);
        entry.outcome.run = std::move(workload.run);
    } catch (const Skipped& reason) {
        entry.outcome.state = Outcome::State::skipped;
        entry.outcome.facts.note = reason.what();
    } catch (const std::exception& fault) {
        entry.outcome.state = Outcome::State::failed;
        entry.outcome.facts.note = fault.what();
    }
}

void repeat_once(Entry& entry, benchmark::State& state) {
    if (entry.outcome.state == Outcome::State::not_selected) prepare(entry);
    const Facts& facts = entry.outcome.facts;
    if (entry.outcome.state != Outcome::State::measured) {
        state.SkipWithError(facts.note.c_str());
        return;
    }
    Laps laps(state);
    entry.outcome.run(laps);

    // For --benchmark_out.
    state.SetLabel(facts.note);
    state.counters["units_per_iteration"] = facts.units_per_iteration;
    if (facts.hit_percent) state.counters["hit_percent"] = *facts.hit_percent;
    if (facts.bytes_per_entity) state.counters["bytes_per_entity"] = *facts.bytes_per_entity;
}

// Interleaved cases end in random order, so they are listed afterwards and not as they come.
class Collector : public benchmark::BenchmarkReporter {
public:
    explicit Collector(const std::map<std::string, Entry*>& entries) : entries_(entries) {}

    bool ReportContext(const Context& /*context*/) override {
        std::cerr << "Timing. The results follow the last repetition; a whole run takes minutes.\n";
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            Outcome& outcome = entries_.at(run.run_name.function_name)->outcome;
            // With --benchmark_display_aggregates_only, the median is all that arrives.
            const bool is_sample = run.run_type == Run::RT_Iteration ||
                                   (run.aggregate_name == "median" && outcome.samples.empty());
            if (outcome.state != Outcome::State::measured || !is_sample) continue;
            outcome.samples.push_back(run.GetAdjustedRealTime() /
                                      outcome.facts.units_per_iteration);
        }
    }

private:
    const std::map<std::string, Entry*>& entries_;
};

}  // namespace

std::vector<std::string> timing_flags(int repetitions, double seconds) {
    return {"--benchmark_enable_random_interleaving=true",
            "--benchmark_repetitions=" + std::to_string(repetitions),
            "--benchmark_min_time=" + std::to_string(seconds) +
                (since_1_8<benchmark::State> ? "s" : "")};
}

std::vector<Ratio> time_in_pairs(std::span<const Pair> pairs, std::size_t rounds) {
    constexpr double turn_nanoseconds = 2e6;
    const auto lap_of = [](const Outcome& outcome) {
        return outcome.median() * outcome.facts.units_per_iteration;
    };
    const auto take_turn = [&](const Outcome& outcome) {
        const auto count = static_cast<std::size_t>(turn_nanoseconds / lap_of(outcome));
        Laps warm_up(count / 4 + 1);
        if (count != 0) outcome.run(warm_up);
        Laps laps(count + 1);
        outcome.run(laps);
        return laps.nanoseconds_each() / outcome.facts.units_per_iteration;
    };

    // A pair's rounds lie seconds apart, so that they meet the host in more than one mood.
    std::vector<std::vector<double>> samples(pairs.size());
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const bool is_slow =
                lap_of(*pairs[i].first) + lap_of(*pairs[i].second) > 20 * turn_nanoseconds;
            if (is_slow && round % 3 != 0) continue;
            const bool swapped = round % 2 != 0;
            const double early = take_turn(swapped ? *pairs[i].second : *pairs[i].first);
            const double late = take_turn(swapped ? *pairs[i].first : *pairs[i].second);
            samples[i].push_back(swapped ? late / early : early / late);
        }
    }
    std::vector<Ratio> ratios;
    for (std::vector<double>& sample : samples) {
        std::ranges::sort(sample);
        const std::size_t tenth = sample.size() / 10;
        ratios.push_back(
            {sample[sample.size() / 2], sample[tenth], sample[sample.size() - 1 - tenth]});
    }
    return ratios;
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): Google Benchmark owns what is registered.
Results run_cases(const Cases& cases) {
    std::deque<Entry> entries;
    std::map<std::string, Entry*> by_name;
    for (const Case& source : cases) {
        if (by_name.contains(source.name)) continue;
        Entry& entry = entries.emplace_back(Entry{&source, {source.name}});
        by_name[source.name] = &entry;
        benchmark::RegisterBenchmark(source.name.c_str(), [&entry](benchmark::State& state) {
            repeat_once(entry, state);
        })->Unit(benchmark::kNanosecond);
    }

    Collector collector(by_name);
    benchmark::RunSpecifiedBenchmarks(&collector);
    benchmark::ClearRegisteredBenchmarks();

    Results results;
    for (Entry& entry : entries) {
        if (entry.outcome.state == Outcome::State::not_selected) continue;
        std::ranges::sort(entry.outcome.samples);
        results.outcomes.push_back(std::move(entry.outcome));
    }
    return results;
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

}  // namespace hitmask::bench
