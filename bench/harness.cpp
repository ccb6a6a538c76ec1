#include "harness.hpp"

#include "casts.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <limits>
#include <map>
#include <thread>

namespace hitmask::bench {
namespace {

// Google Benchmark 1.8 added this call, and a unit to --benchmark_min_time.
template <class State>
constexpr bool since_1_8 = requires(State& state) { state.SkipWithMessage(""); };

Spread spread_of(std::vector<double> samples) {
    std::ranges::sort(samples);
    const std::size_t last = samples.size() - 1;
    const std::size_t tenth = samples.size() / 10;
    return {(samples[last / 2] + samples[(last + 1) / 2]) / 2, samples[tenth],
            samples[last - tenth]};
}

void prepare_once(Case& timed) {
    if (timed.state != Case::State::not_selected) return;
    try {
        timed.workload = timed.prepare();
        timed.state = Case::State::measured;
    } catch (const Skipped& reason) {
        timed.state = Case::State::skipped;
        timed.workload.facts.note = reason.what();
    } catch (const std::exception& fault) {
        timed.state = Case::State::failed;
        timed.workload.facts.note = fault.what();
    }
}

void run_repetition(Case& timed, benchmark::State& state) {
    prepare_once(timed);
    const Facts& facts = timed.workload.facts;
    if (timed.state != Case::State::measured) {
        state.SkipWithError(facts.note.c_str());
        return;
    }
    Laps laps(state);
    timed.workload.run(laps);

    // These go to the JSON file, where charts.py reads them.
    state.SetLabel(facts.note);
    state.counters["units_per_iteration"] = facts.units_per_iteration;
    if (facts.hit_percent) state.counters["hit_percent"] = *facts.hit_percent;
}

// Interleaved cases end in random order, so they are listed afterwards and not as they come.
struct Collector : benchmark::BenchmarkReporter {
    bool ReportContext(const Context& /*context*/) override {
        std::cerr << "Timing. The results follow the last repetition.\n";
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            std::vector<double>& own = samples[run.run_name.function_name];
            // With --benchmark_display_aggregates_only, the median is all that arrives.
            if (run.run_type == Run::RT_Iteration ||
                (run.aggregate_name == "median" && own.empty()))
                own.push_back(run.GetAdjustedRealTime());
        }
    }

    std::map<std::string, std::vector<double>> samples;  // In nanoseconds a lap.
};

const Case* fastest_of(const Suite& suite, const std::vector<std::string>& names) {
    const Case* fastest = nullptr;
    for (const std::string& name : names) {
        const Case* timed = suite.measured(name);
        if (timed == nullptr) continue;
        if (fastest == nullptr || timed->time.median < fastest->time.median) fastest = timed;
    }
    return fastest;
}

constexpr double turn_nanoseconds = 2e6;

double lap_nanoseconds(const Case& timed) {
    return timed.time.median * timed.workload.facts.units_per_iteration;
}

// Returns nanoseconds a unit.
double take_turn(const Case& timed) {
    const auto count = static_cast<std::size_t>(turn_nanoseconds / lap_nanoseconds(timed));
    Laps warm_up(count / 4 + 1);
    if (count != 0) timed.workload.run(warm_up);
    Laps laps(count + 1);
    timed.workload.run(laps);
    return laps.nanoseconds_each() / timed.workload.facts.units_per_iteration;
}

}  // namespace

ForcedBackend::ForcedBackend(Backend backend) { require_ok(use_backend(backend)); }

Workload on_backend(Backend backend, Workload workload) {
    workload.run = [backend, run = workload.run](Laps& laps) {
        const ForcedBackend forced(backend);
        run(laps);
        // A clock that wide vectors have lowered must not slow the next case.
        if (backend == Backend::avx512) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    };
    return workload;
}

std::size_t fastest_way(std::size_t count, const std::function<void(std::size_t, Laps&)>& run) {
    std::size_t best = 0;
    double least = std::numeric_limits<double>::max();
    for (std::size_t i = 0; i < 8 * count; ++i) {
        Laps laps(1);
        run(i % count, laps);
        if (laps.nanoseconds_each() < least) best = i % count;
        least = std::min(least, laps.nanoseconds_each());
    }
    return best;
}

Comparison within(const std::string& scene, const std::string& ours,
                  std::vector<std::string> rivals) {
    for (std::string& rival : rivals) rival = case_name(scene, rival);
    return {case_name(scene, ours), std::move(rivals)};
}

void Suite::add(std::string name, std::function<Workload()> prepare) {
    if (std::ranges::count(cases, name, &Case::name) != 0)
        throw std::logic_error("two cases are named " + name);
    cases.push_back({std::move(name), std::move(prepare)});
}

void Suite::compare(const Comparison& comparison) {
    if (std::ranges::count(comparisons, comparison) == 0) comparisons.push_back(comparison);
}

const Case* Suite::measured(const std::string& name) const {
    const auto found = std::ranges::find(cases, name, &Case::name);
    return found != cases.end() && found->state == Case::State::measured ? &*found : nullptr;
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): Google Benchmark owns what is registered.
void Suite::time_cases(const std::function<bool(const std::string&)>& is_wanted) {
    for (Case& timed : cases) {
        if (!is_wanted(timed.name)) continue;
        benchmark::RegisterBenchmark(timed.name.c_str(), [&timed](benchmark::State& state) {
            run_repetition(timed, state);
        })->Unit(benchmark::kNanosecond);
    }
    Collector collector;
    if (benchmark::RunSpecifiedBenchmarks(&collector) == 0)
        throw std::invalid_argument("no case matches the filter; --help lists their names");
    benchmark::ClearRegisteredBenchmarks();

    for (Case& timed : cases) {
        if (timed.state != Case::State::measured) continue;
        std::vector<double>& samples = collector.samples.at(timed.name);
        for (double& sample : samples) sample /= timed.workload.facts.units_per_iteration;
        timed.time = spread_of(samples);
    }
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

std::vector<Ratio> Suite::time_ratios(std::size_t rounds) const {
    std::vector<Ratio> ratios;
    for (const Comparison& comparison : comparisons) {
        const Case* rival = fastest_of(*this, comparison.rivals);
        const Case* ours = measured(comparison.ours);
        if (ours != nullptr && rival != nullptr) ratios.push_back({comparison, ours, rival});
    }

    // Each round takes every pair, so that a busy moment on the host spoils few samples of each.
    std::vector<std::vector<double>> samples(ratios.size());
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < ratios.size(); ++i) {
            const Case& ours = *ratios[i].ours;
            const Case& rival = *ratios[i].rival;
            const bool is_slow =
                lap_nanoseconds(ours) + lap_nanoseconds(rival) > 20 * turn_nanoseconds;
            if (is_slow && round % 3 != 0) continue;
            const bool rival_starts = round % 2 != 0;
            const double early = take_turn(rival_starts ? rival : ours);
            const double late = take_turn(rival_starts ? ours : rival);
            samples[i].push_back(rival_starts ? early / late : late / early);
        }
    }
    for (std::size_t i = 0; i < ratios.size(); ++i) ratios[i].speedup = spread_of(samples[i]);
    return ratios;
}

std::vector<std::string> timing_flags(int repetitions, double seconds) {
    return {"--benchmark_enable_random_interleaving=true",
            "--benchmark_repetitions=" + std::to_string(repetitions),
            "--benchmark_min_time=" + std::to_string(seconds) +
                (since_1_8<benchmark::State> ? "s" : "")};
}

std::string figure(double value) {
    if (value == 0) return "0";
    const int leading = static_cast<int>(std::floor(std::log10(std::abs(value) * 1.0005)));
    std::ostringstream text;
    text << std::fixed << std::setprecision(std::max(2 - leading, 0)) << value;
    return text.str();
}

std::string duration(double nanoseconds) {
    for (const char* unit : {" ns", " us", " ms"}) {
        if (nanoseconds < 999.5) return figure(nanoseconds) + unit;
        nanoseconds /= 1000;
    }
    return figure(nanoseconds) + " s";
}

}  // namespace hitmask::bench
