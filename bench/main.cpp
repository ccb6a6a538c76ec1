#include "combat/cases.hpp"
#include "harness/options.hpp"
#include "harness/runner.hpp"
#include "report/report.hpp"
#include "report/targets.hpp"
#include "scan/cases.hpp"
#include "scenes/scene_file.hpp"
#include "tick/cases.hpp"
#include "tick/large_casts.hpp"
#include "tick/nearest.hpp"

#include <benchmark/benchmark.h>

#include <exception>
#include <iostream>

namespace hitmask::bench {
namespace {

constexpr int usage_error = 2;

// Our defaults come first, so that the user's flags override them.
bool initialize_google_benchmark(char* program, const Options& options) {
    std::vector<std::string> flags =
        options.mode == Mode::smoke ? timing_flags(1, 0.0001) : timing_flags(5, 0.006);
    flags.insert(flags.end(), options.other_arguments.begin(), options.other_arguments.end());
    std::vector<char*> arguments(1, program);
    for (std::string& flag : flags) arguments.push_back(flag.data());

    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data(), print_usage);
    return !benchmark::ReportUnrecognizedArguments(count, arguments.data());
}

bool is_whole_run(const Options& options) {
    return options.mode != Mode::smoke && benchmark::GetBenchmarkFilter().empty();
}

// A partial run must not overwrite the report of a whole one by accident.
std::optional<std::filesystem::path> report_folder(const Options& options) {
    if (options.out) return options.out;
    return is_whole_run(options) ? std::optional(std::filesystem::current_path()) : std::nullopt;
}

int count_failures(const Results& results) {
    int failures = 0;
    for (const Outcome& outcome : results.outcomes) {
        if (outcome.state != Outcome::State::failed) continue;
        std::cerr << "hitmask_bench: " << outcome.name << ": " << outcome.facts.note << '\n';
        ++failures;
    }
    return failures;
}

int run(std::span<char* const> arguments) {
    const Options options = parse_options(arguments.subspan(1));
    if (!initialize_google_benchmark(arguments[0], options)) return usage_error;

    // A bad path should be refused now, and not after minutes of timing.
    std::optional<scenes::Scene> own_scene;
    if (options.scene) own_scene = scenes::read_scene(*options.scene);
    const std::vector own_walls =
        options.walls ? scenes::read_walls(*options.walls) : std::vector<Segment>();
    const std::optional<std::filesystem::path> folder = report_folder(options);
    if (folder) require_writable(*folder);

    Cases cases;
    add_scan_cases(cases, options.mode);
    add_build_cases(cases);
    add_tick_cases(cases, options.mode, own_scene);
    add_large_cast_cases(cases, options.mode);
    add_nearest_cases(cases, options.mode);
    add_sweep_cases(cases);
    add_wall_cases(cases, own_walls, own_scene);
    add_odd_shape_cases(cases);
    const Results results = run_cases(cases);
    if (results.outcomes.empty()) return 0;

    const Table targets =
        target_table(results, is_whole_run(options) ? Unmeasured::list : Unmeasured::omit,
                     own_scene ? own_scene->size() : 0, options.mode == Mode::smoke ? 1 : 15);
    print_report(std::cout, results, targets);
    if (folder) {
        write_report(*folder, results, targets);
        std::cerr << "Wrote results.md and the charts to " << folder->string() << '\n';
    }
    return count_failures(results) == 0 ? 0 : 1;
}

}  // namespace
}  // namespace hitmask::bench

int main(int argc, char** argv) {
    try {
        return hitmask::bench::run({argv, static_cast<std::size_t>(argc)});
    } catch (const std::exception& error) {
        std::cerr << "hitmask_bench: " << error.what() << '\n';
        return hitmask::bench::usage_error;
    }
}
