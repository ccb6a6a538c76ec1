// How positions map to the cells of a grid. The plane is cut into strips and each strip into
// columns, and the cell at (column, strip) is entry `(strip * pitch + column) % cell_count`.
#pragma once

#include <cstddef>
#include <cstdint>

#include "lanes/lanes.hpp"

namespace hitmask::detail {

// Column and strip numbers stop here, so that they fit an int32.
inline constexpr float last_line = 0x1p30F;

// A row this far out is out of reach of every shape, whatever its radius.
inline constexpr float farthest_position = 8e9F;

// After a grid's cells come two more: rows that it passes on, and rows that nothing can hit.
inline constexpr std::uint32_t extra_cells = 2;

struct GridMap {
    float cells_per_x;
    float cells_per_y;
    std::uint32_t pitch;
    std::uint32_t cell_count;  // A power of two.
    float radius_limit;
};

// What the rows given to a grid's cells span.
struct Coverage {
    float min_x, min_y, max_x, max_y;
    float max_radius;
    bool may_have_bad_radius;
};

// A grid seen from its left, bottom, right and top, each measured outward. Padded to a vector.
struct Sides {
    float covered[max_width];
    float cells_per_unit[max_width];
};

// How a position lies among some points.
struct Gap {
    float squared;  // The distance to the nearest that is not on it; infinite if there is none.
    std::size_t points_on_it;
};

namespace {

// The column or strip of a coordinate, before truncation. It never falls as the coordinate rises,
// so the lines of a box's edges enclose the line of every point in the box, rounding or not.
template <class V>
V line_of(V coordinate, V cells_per_unit) {
    return min(max(coordinate * cells_per_unit, V(-last_line)), V(last_line));
}

}  // namespace
}  // namespace hitmask::detail
