// The numbers that trade one cost for another, each with the benchmark case that set it.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hitmask::detail::tuning {

inline constexpr unsigned bounds_cost = 10;
inline constexpr unsigned gather_cost = 32;
inline constexpr int cull_grace_words = 2;
inline constexpr std::uint64_t least_culled_work = 4096;
inline constexpr std::size_t short_table_rows = 128;
inline constexpr float beam_aspect = 6;
inline constexpr std::size_t rows_near_for_band = 32;
inline constexpr std::size_t hits_to_filter_a_word = 16;
#ifdef __wasm__
inline constexpr std::size_t sparse_word_hits = 24;
#else
inline constexpr std::size_t sparse_word_hits = 3;
#endif

}  // namespace hitmask::detail::tuning
