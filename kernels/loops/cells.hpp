// How positions map to the cells of a grid. A box is cut into strips and each strip into columns,
// and the cell at (column, strip) is number `strip * pitch + column`. The outermost cells are open
// to the outside, so every position has one.
#pragma once

#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>

#include "lanes/lanes.hpp"

namespace hitmask::detail {

// No grid's box goes further out: from here a row is out of every shape's reach.
inline constexpr float farthest_position = 8e9F;

// After a grid's cells come two more: giants, whose radius is above its limit, and tombstones.
inline constexpr std::uint32_t extra_cells = 2;

// The columns or the strips, both called lines.
struct Axis {
    float low, high;
    float lines_per_unit;
};

struct GridMap {
    Axis x, y;
    std::uint32_t pitch;
    std::uint32_t cell_count;
    std::uint32_t wrap_mask;  // Of a cell's number: all ones, unless far-apart cells share numbers.
    float radius_limit;
};

// What the rows given to a grid's own cells span.
struct Coverage {
    Box centers;
    float max_radius;
    bool may_have_bad_radius;
};

namespace {

// The line of a coordinate, before truncation. It never falls as the coordinate rises, so the lines
// of a box's edges enclose the line of every point in the box, rounding or not.
template <class V>
V line_of(V coordinate, const Axis& axis) {
    return (min(max(coordinate, V(axis.low)), V(axis.high)) - V(axis.low)) * V(axis.lines_per_unit);
}

}  // namespace
}  // namespace hitmask::detail
