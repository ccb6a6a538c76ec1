// Applies a checked Filter to hits. It looks only at words that hold one, so a filter on a sparse
// scan costs next to nothing.
#pragma once

#include <hitmask/filter.hpp>

#include <cstdint>
#include <span>

#include "loops/kernels.hpp"
#include "query/source.hpp"

namespace hitmask::detail {

struct RowFilter {
    // Clears the bits that do not pass in a mask of up to 64 words, whose first row is `first`.
    Tally apply(std::size_t first, std::uint64_t occupied, std::uint64_t* mask) const;

    // A bit for each of up to 64 scattered rows that passes.
    std::uint64_t passing(std::span<const std::uint32_t> rows) const;

    const Kernels& kernels;
    const Filter& filter;
    FilterColumns columns;
    std::size_t row_count;
};

}  // namespace hitmask::detail
