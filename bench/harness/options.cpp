#include "harness/options.hpp"

#include <benchmark/benchmark.h>

#include <iostream>
#include <stdexcept>

namespace hitmask::bench {
namespace {

// The value of "--flag=VALUE" or of "--flag VALUE", in which case `at` moves on to it.
std::string take_value(std::span<char* const> arguments, std::size_t& at, const std::string& flag) {
    const std::string argument = arguments[at];
    std::string value;
    if (argument != flag) {
        value = argument.substr(flag.size() + 1);
    } else if (at + 1 < arguments.size() && !std::string(arguments[at + 1]).starts_with("--")) {
        value = arguments[++at];
    }
    if (value.empty()) throw std::invalid_argument(flag + " needs a path");
    return value;
}

}  // namespace

Options parse_options(std::span<char* const> arguments) {
    Options options;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        const std::string argument = arguments[at];
        const std::string flag = argument.substr(0, argument.find('='));
        if (argument == "--smoke" || argument == "--full") {
            const Mode mode = argument == "--smoke" ? Mode::smoke : Mode::full;
            if (options.mode != Mode::standard && options.mode != mode) {
                throw std::invalid_argument("--smoke and --full exclude each other");
            }
            options.mode = mode;
        } else if (flag == "--scene") {
            options.scene = take_value(arguments, at, flag);
        } else if (flag == "--walls") {
            options.walls = take_value(arguments, at, flag);
        } else if (flag == "--out") {
            options.out = take_value(arguments, at, flag);
        } else {
            options.other_arguments.push_back(argument);
        }
    }
    return options;
}

void print_usage() {
    std::cout << R"(hitmask_bench [--full | --smoke] [--scene FILE] [--walls FILE] [--out DIR]
              [--benchmark_...]

Times hitmask beside its baselines and peers, checks that all find the same hits, and ends
with a table of target ratios. The exit status tells of the checks, never of a time.

  (no mode)     what the tables and charts need: a few minutes
  --full        every shape, backend, size, world and thread count
  --smoke       every kind of case once, at a small size: a few seconds
  --scene FILE  also time ticks on the entities of a CSV file
  --walls FILE  also time rays and blasts among the walls of a CSV file, on that scene if given
  --out DIR     where results.md and the two charts go; by default the working directory,
                but a smoke or filtered run writes them only if this is given

--benchmark_filter selects among the mode's cases, and --benchmark_list_tests lists them:

  scan/SHAPE/ROWS/HIT%/METHOD    build/SHAPE/METHOD
  ecs/SHAPE/ROWS/HIT%/METHOD     beam/SHAPE/ROWS/HIT%/METHOD
  tick/WORLD/ROWS/METHOD         tick2/WORLD/ROWS/METHOD (two threads)
  rebuild/WORLD/ROWS/METHOD      cast/WORLD/ROWS/METHOD
  game/WORLD/ROWS/METHOD (a tick, and then scalar work)
  sweep/WAY/LENGTH/METHOD        ray/LEVEL/NEIGHBORS/METHOD
  blast/LEVEL/TARGETS/METHOD     shot/LEVEL/NEIGHBORS/METHOD
  zone/VERTICES/METHOD           pair/METHOD

Where the CPU has both AVX2 and AVX-512, METHOD@BACKEND runs on the one that is not the default.

)";
    benchmark::PrintDefaultHelp();
}

}  // namespace hitmask::bench
