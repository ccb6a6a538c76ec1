// The index is a few grids over one array of sorted records. The first is made for the typical
// entity, and passes on to the next those that are far larger or stand far closer together.
//
// A grid has no bounds: its cells wrap round a table about as long as the entities are many (see
// loops/cells.hpp). So empty land costs nothing, a stray row is like any other, and a strip's
// neighboring cells are one run of records. Far-apart cells may share an entry; the lane test
// rejects the strangers.
#pragma once

#include <cstdint>

#include "base/limits.hpp"
#include "loops/cells.hpp"

namespace hitmask::detail {

// The map of a grid that is one list.
inline constexpr GridMap one_cell = {
    .cells_per_x = 0, .cells_per_y = 0, .pitch = 0, .cell_count = 1, .radius_limit = infinity};

struct Grid {
    GridMap map;
    Sides sides;
    float padded_radius;  // Of its largest record.
    // No two cells share an entry within a box of this many cells.
    std::uint64_t distinct_cells;
    // The slot of the first record of each entry, and then the end of the last.
    const std::uint32_t* starts;
};

}  // namespace hitmask::detail
