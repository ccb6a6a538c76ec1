// Times hitmask beside its baselines and peers. docs/performance.md has the method.
#include "cases.hpp"
#include "casts.hpp"
#include "harness.hpp"
#include "report.hpp"
#include "scenes/scene_file.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <system_error>

namespace hitmask::bench {
namespace {

constexpr int usage_error = 2;

constexpr const char* help_footer = R"(Google Benchmark's options are passed on, such as:
  --benchmark_filter=REGEX    times the cases that match, and prints all their figures
  --benchmark_list_tests      lists the cases that would run
  --benchmark_repetitions=N, --benchmark_min_time=SECONDS

The cases are named:
  game/GAME/ROWS/PHASE/METHOD       shots/KIND/ROWS/METHOD          views/METHOD
  scan/, structs/, ecs/ or beam/ SHAPE/ROWS/HIT%/METHOD
  tick/WORLD/ROWS[/CASTS]/METHOD    tick2/WORLD/ROWS/collect_all (two threads)
  cast/WORLD/ROWS/METHOD            rebuild/WORLD/ROWS/METHOD
  pairs/WORLD/ROWS/METHOD           pairs2/WORLD/ROWS/collect_pairs (two threads)
  clock/WORLD/ROWS/WAY/BACKEND      large/QUERY/WAY
  enemy/FIELD/ROWS/METHOD           ranked/WAY/HITS/METHOD
  sweep/WAY/LENGTH/METHOD           ray/LEVEL/NEIGHBORS/METHOD
  blast/LEVEL/TARGETS/METHOD        level/LEVEL/CHANGE              changed/LEVEL/QUERY/WAY
  pile/KIND                         hidden/KIND                     apart/KIND
  fog/VIEWERS/METHOD                volume/KIND/METHOD
  build/SHAPE/METHOD                zone/VERTICES/METHOD            pair/METHOD

Without --out, results go to the working directory, and a smoke or filtered run writes none.
The exit status is 1 if two methods find different hits. It never depends on a time.)";

// How the names of a smoke run's cases start. They try every method, in its cheapest scene.
constexpr const char* smoke_cases[] = {"scan/circle/128/",
                                       "scan/rect/128/",
                                       "scan/sector/128/",
                                       "scan/circle/16384/10%/",
                                       "scan/rect/16384/10%/",
                                       "scan/sector/16384/10%/",
                                       "scan/polygon/16384/0",
                                       "structs/sector/20/",
                                       "ecs/sector/20/10%/",
                                       "ecs/circle/mixed/0",
                                       "beam/rect/128/",
                                       "tick/uniform/1000/",
                                       "tick/beam/10000/i",
                                       "tick/beam/10000/grid",
                                       "tick/bosses/10000/grid",
                                       "tick2/uniform/100000/",
                                       "cast/uniform/1000/",
                                       "cast/hub/2000/",
                                       "rebuild/uniform/1000/",
                                       "pairs/uniform/2000/",
                                       "pairs/horde/20000/p",
                                       "clock/",
                                       "game/horde/2000/",
                                       "game/mmo/1000/",
                                       "game/shooter/300/",
                                       "shots/piercing/2000/",
                                       "volume/",
                                       "large/layers/",
                                       "enemy/mixed/",
                                       "ranked/index/400/",
                                       "sweep/index/5/",
                                       "sweep/scan/5/moving",
                                       "sweep/rebuild/",
                                       "ray/generated/16/",
                                       "blast/generated/8/",
                                       "level/small/",
                                       "changed/small/",
                                       "pile/one",
                                       "hidden/room",
                                       "apart/rect",
                                       "build/",
                                       "zone/59/",
                                       "pair/"};

struct Options {
    bool full = false;
    bool smoke = false;
    std::string scene, walls, out;
    std::string backend = name(active_backend());
    std::vector<std::string> passed_on;
};

// Empty once it has printed the help.
std::optional<Options> parse_options(int argc, const char* const* argv) {
    Options options;
    CLI::App app(
        "Times hitmask beside its alternatives, and checks that all find the same hits.\n"
        "It prints one screen of ratios, in under two minutes.",
        "hitmask_bench");
    app.allow_extras()->footer(help_footer)->option_defaults()->take_last();
    CLI::Option* full = app.add_flag("--full", options.full,
                                     "Time every case, for the files; it takes a few minutes");
    app.add_flag("--smoke", options.smoke, "Try every method once; it takes a few seconds")
        ->excludes(full);

    // CLI11 takes whatever follows as the value, even the next option.
    const auto is_path = [](const std::string& text) {
        return text.empty() || text.starts_with("--") ? "needs a path, not \"" + text + '"' : "";
    };
    const auto add_path = [&](const char* flag, std::string& path, const char* help) {
        app.add_option(flag, path, help)->type_name("PATH")->check(is_path);
    };
    add_path("--scene", options.scene, "Also time a tick on the entities of a CSV file");
    add_path("--walls", options.walls, "Also time lines and blasts among the walls of a CSV file");
    add_path("--out", options.out, "The folder for results.md and results.json");

    std::vector<std::string> backends;
    for (const Backend backend : available_backends()) backends.emplace_back(name(backend));
    app.add_option("--backend", options.backend, "Time the library on this backend")
        ->type_name("NAME")
        ->check(CLI::IsMember(backends))
        ->capture_default_str();
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        app.exit(help);
        return std::nullopt;
    }
    options.passed_on = app.remaining();
    return options;
}

// Google Benchmark keeps the address of the program's name, and a later flag overrides an earlier.
void pass_on(std::vector<std::string> flags) {
    static std::string program = "hitmask_bench";
    std::vector<char*> arguments = {program.data()};
    for (std::string& flag : flags) arguments.push_back(flag.data());
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (count > 1) throw std::invalid_argument(std::string("bad option ") + arguments[1]);
}

// A bad path must be refused before minutes of timing, without harm to the last run's results.
void require_writable(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw std::system_error(error, "cannot create the folder " + folder.string());
    for (const std::filesystem::path& file : {folder / "results.md", folder / "results.json"}) {
        if (!std::ofstream(file, std::ios::app))
            throw std::system_error(errno, std::generic_category(),
                                    "cannot write " + file.string());
    }
}

void write_results(const std::filesystem::path& path, const Suite& suite,
                   std::span<const Ratio> ratios) {
    std::ofstream file(path);
    print_tables(file << "# Benchmark results\n", suite, ratios);
    if (!file.flush())
        throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
    std::cerr << "\nAll figures are in " << path.string() << '\n';
}

bool is_of_file(const std::string& name) { return name.find("/file/") != std::string::npos; }

Suite make_suite(const UserFiles& files) {
    Suite suite;
    add_game_cases(suite);
    add_fog_cases(suite);
    add_shot_cases(suite);
    add_volume_cases(suite);
    add_scan_cases(suite);
    add_tick_cases(suite, files);
    add_pair_cases(suite);
    add_nearest_cases(suite);
    add_sweep_cases(suite);
    add_wall_cases(suite, files);
    add_shape_cases(suite);
    for (const Comparison& comparison : screen_comparisons(files)) {
        // The screen would silently lose the line of a case that was renamed.
        const std::string& ours = comparison.ours;
        if (!is_of_file(ours) && std::ranges::count(suite.cases, ours, &Case::name) == 0)
            throw std::logic_error("no case is named " + ours);
        suite.compare(comparison);
    }
    return suite;
}

std::set<std::string> names_on_screen(const UserFiles& files) {
    std::set<std::string> names;
    for (const auto& [ours, rivals] : screen_comparisons(files)) {
        names.insert(ours);
        names.insert(rivals.begin(), rivals.end());
    }
    return names;
}

std::set<std::string> names_in_smoke(const Suite& suite) {
    std::set<std::string> names;
    for (const std::string start : smoke_cases) {
        const std::size_t before = names.size();
        for (const Case& any : suite.cases) {
            if (any.name.starts_with(start)) names.insert(any.name);
        }
        if (names.size() == before) throw std::logic_error("no case starts with " + start);
    }
    for (const Case& any : suite.cases) {
        if (is_of_file(any.name)) names.insert(any.name);
    }
    return names;
}

int report_failures(const Suite& suite) {
    int failures = 0;
    for (const Case& timed : suite.cases) {
        if (timed.state != Case::State::failed && timed.state != Case::State::skipped) continue;
        const bool failed = timed.state == Case::State::failed;
        std::cerr << "hitmask_bench: " << timed.name << (failed ? " FAILED: " : " is skipped: ")
                  << timed.workload.facts.note << '\n';
        failures += failed ? 1 : 0;
    }
    return failures;
}

int run(const Options& options) {
    const auto is_given = [&](const char* flag) {
        return std::ranges::any_of(options.passed_on,
                                   [&](const std::string& own) { return own.starts_with(flag); });
    };
    const bool is_filtered = is_given("--benchmark_filter");
    for (const Backend backend : available_backends()) {
        if (options.backend == name(backend)) require_ok(use_backend(backend));
    }
    UserFiles files;
    if (!options.scene.empty()) files.scene = scenes::read_scene(options.scene);
    if (!options.walls.empty()) files.walls = scenes::read_walls(options.walls);

    // A partial run must not overwrite the results of a whole one by accident.
    std::filesystem::path folder = options.out;
    if (folder.empty() && !options.smoke && !is_filtered) folder = ".";
    if (is_given("--benchmark_list_tests")) folder.clear();

    std::vector<std::string> flags = options.smoke ? timing_flags(1, 1e-4) : timing_flags(5, 0.006);
    if (!folder.empty()) flags.push_back("--benchmark_out=" + (folder / "results.json").string());
    flags.insert(flags.end(), options.passed_on.begin(), options.passed_on.end());
    pass_on(flags);
    if (!folder.empty()) require_writable(folder);
    for (const auto& [part, text] : describe_machine()) benchmark::AddCustomContext(part, text);

    Suite suite = make_suite(files);
    const bool takes_all = options.full || (is_filtered && !options.smoke);
    const std::set names = options.smoke ? names_in_smoke(suite) : names_on_screen(files);
    suite.time_cases([&](const std::string& name) { return takes_all || names.contains(name); });
    if (is_given("--benchmark_list_tests")) return 0;

    const std::vector<Ratio> ratios = suite.time_ratios(options.smoke ? 1 : 15);
    if (is_filtered) {
        print_tables(std::cout, suite, ratios);
    } else {
        print_screen(std::cout, files, ratios);
    }
    if (options.smoke) {
        std::cout << '\n'
                  << std::ranges::count(suite.cases, Case::State::measured, &Case::state)
                  << " cases ran. The times of a smoke run mean nothing.\n";
    }
    if (!folder.empty()) write_results(folder / "results.md", suite, ratios);
    return report_failures(suite) == 0 ? 0 : 1;
}

}  // namespace
}  // namespace hitmask::bench

int main(int argc, char** argv) {
    try {
        const auto options = hitmask::bench::parse_options(argc, argv);
        return options ? hitmask::bench::run(*options) : 0;
    } catch (const std::exception& error) {
        std::cerr << "hitmask_bench: " << error.what() << '\n';
        return hitmask::bench::usage_error;
    }
}
