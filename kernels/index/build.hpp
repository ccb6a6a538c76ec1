// The steps that build a tree: sample the rows, fit a grid to them, and sort them into its cells.
#pragma once

#include <hitmask/column.hpp>
#include <hitmask/parallel.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "base/pieces.hpp"
#include "base/tuning.hpp"
#include "index/tree.hpp"
#include "loops/kernels.hpp"
#include "loops/records.hpp"
#include "loops/rows.hpp"
#include "query/columns.hpp"

namespace hitmask::detail {

struct Sample {
    std::span<Record> records;  // A bad radius is replaced with zero.
    std::size_t live_rows;      // An estimate for the whole table.
};

// The second largest value of every `step`th record, so that one stray row does not count.
template <class ValueOf>
float second_largest(std::span<const Record> sample, ValueOf value_of, std::size_t step = 1) {
    float largest = -infinity;
    float second = -infinity;
    for (std::size_t i = 0; i < sample.size(); i += step) {
        second = std::max(second, std::min(largest, value_of(sample[i])));
        largest = std::max(largest, value_of(sample[i]));
    }
    return second;
}

// Samples live rows into `room`, as many as it holds if they can be found.
Sample take_sample(const Run& discs, std::span<Record> room);

// The number of cells for `rows` evenly spread rows.
constexpr std::size_t cells_for(std::size_t rows) { return rows / tuning::records_per_cell + 1; }

// Fits the root's grid to a sample. It has at least one cell, and at most one per row. `records`
// and `counts` are scratch space, with an entry for each row.
GridMap fit_root(const Run& discs, Record* records, std::uint32_t* counts);

// Fits a child's grid to its rows, which are all live. It has at most `cells_for(rows)` cells.
GridMap fit_child(const Kernels& kernels, const Run& discs);

// Whether a grid outgrows a core's cache. Large grids share the histograms, so sort one at a time.
constexpr bool is_large(std::size_t rows) { return rows >= 4 * tuning::piece_rows; }

// The number of entries that `Tree::histograms` needs for `rows` rows.
std::size_t histogram_size(std::size_t rows);

// Sorts rows by cell, stably, into the slots from `grid.first` on. The caller sets the grid's `map`
// and allocates its `starts`; this fills in everything else except the children.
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

// Copies a column from row order into slot order. `to` has the tree's padded capacity.
template <class T>
HITMASK_NOINLINE Column<T> sorted_column(const ColumnData<T>& by_row, const Tree& tree, T* to,
                                         const ParallelFor& parallel) {
    Pieces(parallel, tree.root().end, 4 * tuning::piece_rows)
        .run([&](std::size_t /*piece*/, std::size_t first, std::size_t end) {
            gather(by_row, {tree.records.row + first, end - first}, to + first);
        });
    std::fill_n(to + tree.root().end, max_width, T{});
    return strided(to, tree.root().end, sizeof(T));
}

}  // namespace hitmask::detail
