// Gathers a rebuild's tables, of any layouts, into one array for each column.
#pragma once

#include <hitmask/entities.hpp>

#include <span>

#include "index/snapshot.hpp"
#include "loops/kernels.hpp"

namespace hitmask::detail {

// Gives the snapshot its filter columns and the starts of its tables, and returns the rows to sort.
// The arrays of a lone table are used where they lie.
Run join(const Kernels& kernels, std::span<const Entities> tables, Snapshot& snapshot);

}  // namespace hitmask::detail
