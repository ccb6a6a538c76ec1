// Gathers a rebuild's tables, of any layouts, into one array for each column.
#pragma once

#include <hitmask/entities.hpp>

#include <span>

#include "index/snapshot.hpp"
#include "loops/kernels.hpp"

namespace hitmask::detail {

// Gives the snapshot the starts of its tables, and returns the rows to sort. The arrays of a lone
// table are used where they lie.
Unsorted join_discs(const Kernels& kernels, std::span<const Entities> tables, Snapshot& snapshot);

// Gives the snapshot its filter columns, once its tree is built.
void join_filter_columns(const Kernels& kernels, std::span<const Entities> tables,
                         Snapshot& snapshot, const ParallelFor& parallel);

// Whether any row may move.
bool has_travel(std::span<const Entities> tables);

// Then gives the snapshot its travel and its motion, for which room has been reserved.
void join_travel(const Kernels& kernels, std::span<const Entities> tables, Snapshot& snapshot,
                 const ParallelFor& parallel);

}  // namespace hitmask::detail
