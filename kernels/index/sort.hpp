// Sorts records into the cells of one grid.
#pragma once

#include <hitmask/parallel.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "base/compiler.hpp"
#include "index/tree.hpp"

namespace hitmask::detail {

// So many rows are worth handing to another thread.
inline constexpr std::size_t piece_rows = 8192;

// A large grid of up to so many cells, the extra ones too, is still sorted in one pass.
inline constexpr std::size_t max_buckets = 4096;

// Whether a grid of so many rows outgrows a core's cache. Only one such may be sorted at a time.
constexpr bool is_large(std::size_t rows) { return rows >= 4 * piece_rows; }

// What `Tree::histograms` must hold for so many rows.
std::size_t histogram_size(std::size_t rows);

// A stable sort into the slots from `grid.first` on. The grid has its `map` and room for its
// `starts`, and gets all the rest but its children.
Coverage sort_into(const Kernels& kernels, Tree& tree, Grid& grid, const Unsorted& unsorted,
                   const ParallelFor& parallel);

inline Unsorted rows_in(const Records& records, Slots slots) {
    return {{records.x + slots.first, records.y + slots.first, records.radius + slots.first,
             slots.count()},
            records.row + slots.first};
}

// The middle of a counting sort: turns each bucket's count into its first slot.
inline void assign_slots(std::span<std::uint32_t> counts, std::uint32_t first_slot) {
    HITMASK_UNROLL
    for (std::uint32_t& entry : counts) first_slot += std::exchange(entry, first_slot);
}

}  // namespace hitmask::detail
