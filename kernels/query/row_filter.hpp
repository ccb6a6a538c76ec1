// Applies a checked Filter to hits. It looks only at them, so a filter on a sparse scan costs next
// to nothing.
#pragma once

#include <hitmask/detail/scan_call.hpp>
#include <hitmask/filter.hpp>

#include <cstdint>
#include <span>

#include "loops/kernels.hpp"
#include "query/source.hpp"

namespace hitmask::detail {

// Clears the bits that do not pass in a mask of up to 64 words, whose first row is `first`, of a
// table of `rows` rows.
Tally filter_mask(const Kernels& kernels, const Filter& filter, const FilterColumns& columns,
                  std::size_t rows, std::size_t first, std::uint64_t occupied, std::uint64_t* mask);

// Moves the hits that pass to the front, and counts them. They are rows, or else places in
// `rows`.
std::size_t filter_list(const Filter& filter, const FilterColumns& columns,
                        std::span<std::uint32_t> hits, const std::uint32_t* rows = nullptr);

}  // namespace hitmask::detail
