/// The names of the cases, and the parameters that the cases and the report must agree on.
#pragma once

#include <array>
#include <cstddef>
#include <sstream>
#include <string>

namespace hitmask::bench {

inline constexpr std::size_t main_rows = 16'384;
inline constexpr std::size_t ecs_chunk_rows = 128;
inline constexpr std::size_t tiny_rows = 16;
inline constexpr std::size_t huge_rows = 1'000'000;
inline constexpr std::array<std::size_t, 6> scan_sizes = {tiny_rows, ecs_chunk_rows, 1024,
                                                          main_rows, 131'072,        huge_rows};

/// Stands for 128 tables of mixed sizes.
inline constexpr std::size_t mixed_rows = 0;
inline constexpr std::array<std::size_t, 6> ecs_sizes = {20,   48,        ecs_chunk_rows,
                                                         1024, main_rows, mixed_rows};

/// Hit rates, in percent.
inline constexpr double sparse = 0.05;
inline constexpr double dense = 10;
inline constexpr double beam_rate = 0.5;
inline constexpr std::array<double, 12> swept_rates = {0.01, sparse, 0.1,   0.2, 0.5, 1,
                                                       2,    5,      dense, 25,  50,  100};

inline constexpr std::size_t small_tick_rows = 10'000;
inline constexpr std::size_t main_tick_rows = 100'000;
inline constexpr std::array<std::size_t, 4> tick_sizes = {1000, small_tick_rows, main_tick_rows,
                                                          huge_rows};

/// Casts a tick, where they are fewer than one for ten entities.
inline constexpr std::array<std::size_t, 7> volley_sizes = {1, 3, 10, 30, 100, 1000, 3000};

inline constexpr std::array large_queries = {"layers",  "z",       "skip_row",
                                             "exclude", "overlap", "nearest_of_none"};

inline constexpr std::size_t army_rows = 50'000;  ///< In both teams together.
inline constexpr std::array<std::size_t, 2> nearest_leaf_sizes = {10, 32};

/// The hits among which `nearest` has room for 500.
inline constexpr std::array<std::size_t, 2> ranked_hits = {400, 2000};

/// Of a shot into the even crowd, which hits one entity for every 8 units.
inline constexpr std::array<std::size_t, 2> shot_lengths = {5, 40};

/// A ray goes from an entity to one of so many nearest others.
inline constexpr std::array<std::size_t, 2> ray_neighbors = {16, 256};

/// About so many entities are in the circle of a blast.
inline constexpr std::array<std::size_t, 3> blast_targets = {8, 32, 128};

inline constexpr std::array<std::size_t, 2> zone_vertices = {59, 1024};

/// The parts, with slashes between them.
template <class First, class... Rest>
std::string case_name(const First& first, const Rest&... rest) {
    std::ostringstream text;
    text << first;
    ((text << '/' << rest), ...);
    return text.str();
}

/// Such as "scan/sector/16384/0.05%/avx2".
inline std::string scan_name(const std::string& shape, std::size_t rows, double hit_percent,
                             const std::string& method, const char* family = "scan") {
    return case_name(family, shape, rows == mixed_rows ? "mixed" : case_name(rows),
                     case_name(hit_percent) + "%", method);
}

}  // namespace hitmask::bench
