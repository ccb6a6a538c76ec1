// The steps that build a tree: sample the rows, fit a grid to them, and sort them into its cells.
#pragma once

#include <hitmask/column.hpp>
#include <hitmask/parallel.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "base/compiler.hpp"
#include "base/pieces.hpp"
#include "base/tuning.hpp"
#include "index/tree.hpp"
#include "loops/kernels.hpp"
#include "loops/records.hpp"
#include "loops/rows.hpp"
#include "query/columns.hpp"

namespace hitmask::detail {

struct Sample {
    std::span<Record> records;  // A bad radius is zero.
    std::size_t live_rows;      // About how many the table has.
};

// Tries for as many as `room` holds.
Sample take_sample(const Run& discs, std::span<Record> room);

// The cells for so many rows, if they are spread evenly.
constexpr std::size_t cells_for(std::size_t rows) { return rows / tuning::records_per_cell + 1; }

// For the root, from a sample, with at most a cell for each row, and at least one. The two arrays
// are scratch space, with an entry for each row.
GridMap fit_root(const Run& discs, Record* records, std::uint32_t* counts);

// For a child, whose rows are all alive: at most `cells_for` them.
GridMap fit_child(const Kernels& kernels, const Run& discs);

// Whether a grid of so many rows outgrows a core's cache. Only one such may be sorted at a time.
constexpr bool is_large(std::size_t rows) { return rows >= 4 * tuning::piece_rows; }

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

// `to` has room for the tree's records.
template <class T>
HITMASK_NOINLINE Column<T> sorted_column(const ColumnData<T>& by_row, const Tree& tree, T* to,
                                         const ParallelFor& parallel) {
    Pieces(parallel, tree.root().end, 4 * tuning::piece_rows)
        .run([&](std::size_t /*piece*/, std::size_t first, std::size_t end) {
            const ColumnData<T> from = by_row;
            const std::uint32_t* const rows = tree.records.row;
            for (std::size_t slot = first; slot < end; ++slot)
                to[slot] = value_at(from, rows[slot]);
        });
    return strided(to, tree.root().end, sizeof(T));
}

}  // namespace hitmask::detail
