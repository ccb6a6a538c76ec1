/// The command line.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hitmask::bench {

/// How much of the matrix is registered.
enum class Mode { smoke, standard, full };

struct Options {
    Mode mode = Mode::standard;
    std::optional<std::filesystem::path> scene;
    std::optional<std::filesystem::path> walls;
    std::optional<std::filesystem::path> out;
    std::vector<std::string> other_arguments;  ///< For Google Benchmark.
};

/// Throws `std::invalid_argument` with the cause. `arguments` lacks the program's name.
Options parse_options(std::span<char* const> arguments);

void print_usage();

}  // namespace hitmask::bench
