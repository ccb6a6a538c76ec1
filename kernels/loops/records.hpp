// The data of the index's loops: the map from positions to cells, records, and candidate lists.
#pragma once

#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>

#include "base/limits.hpp"
#include "lanes/lanes.hpp"

namespace hitmask::detail {

// How positions map to the cells of a grid. A box is cut into strips and each strip into columns,
// and the cell at (column, strip) is number `strip * pitch + column`. The outermost cells are open
// to the outside, so every position has one.

// No grid's box extends past this coordinate, beyond which a row is out of every shape's reach.
inline constexpr float farthest_position = 8e9F;

// Two extra cells follow a grid's own: one for oversized rows, whose radius is above
// `radius_limit`, and one for tombstones, whose position is not finite.
inline constexpr std::uint32_t extra_cells = 2;

// One axis of a grid. It is cut into lines: columns along x, or strips along y.
struct Axis {
    float low, high;
    float lines_per_unit;
};

struct GridMap {
    Axis x, y;
    std::uint32_t pitch;
    std::uint32_t cell_count;
    std::uint32_t wrap_mask;  // ANDed with a cell's number. All ones, except in a spatial hash.
    float radius_limit;
};

// One grid of a tree. Its records are sorted by cell, so adjacent cells of a strip are one run.
struct Grid {
    GridMap map;
    Box centers;          // Bounds the centers in its cells, without the oversized rows.
    float padded_radius;  // The largest radius in its cells, padded for rounding.

    // The cells hold the slots from `first`, and the oversized rows those from `first_oversized`.
    std::uint32_t first, first_oversized, end;
    // The first slot of each cell, including the `extra_cells`, and then the end of the last.
    std::uint32_t* starts;

    // The children are consecutive in `Tree::grids`, in slot order. Entry `i` is the first child
    // that starts at or after slot `first + i * crowd`. Null if the grid has no children.
    const std::uint32_t* child_from;
    std::uint32_t children_end;
};

// The bounds of the rows in a grid's ordinary cells.
struct Coverage {
    Box centers;
    float max_radius;
    bool may_have_bad_radius;
};

inline constexpr std::uint32_t max_cuts = max_width;

// A circle, and evenly spaced lines parallel to the x axis that may cut it.
struct Cuts {
    float center;  // The circle's x.
    float radius;
    float first_gap;  // From the center to the first line.
    float spacing;
    std::uint32_t count;
};

// The columns that the circle spans on each line of a `Cuts`.
struct Chords {
    std::uint32_t first[max_cuts];
    std::uint32_t last[max_cuts];
};

namespace {

// The squared half chord of a circle at a finite `gap` from its center. It errs on the long side.
template <class V>
V half_chord_squared(V radius, V gap) {
    return max(radius * radius * V(1 + relative_padding) - gap * gap, V(0.0F));
}

// The line of a coordinate, before truncation. It never falls as the coordinate rises, so the lines
// of a box's edges enclose the line of every point in the box, rounding or not.
template <class V>
V line_of(V coordinate, const Axis& axis) {
    return (min(max(coordinate, V(axis.low)), V(axis.high)) - V(axis.low)) * V(axis.lines_per_unit);
}

}  // namespace

// The records of an index, and lists of those to be tested.

// An entity during a sort. It is 16 bytes, so that one store moves it.
struct Record {
    float x;
    float y;
    float radius;
    std::uint32_t row;
};

// Sorted records, as the lane tests read them. A record's place among them is its slot. A bad
// radius is NaN.
struct Records {
    float* x;
    float* y;
    float* radius;
    std::uint32_t* row;
};

// Candidates are listed in blocks of consecutive slots. The size suits a cast's typical runs, at
// any width: a narrow vector takes a block in several steps, and a wide one takes several blocks.
inline constexpr std::uint32_t block_size = 8;
inline constexpr std::size_t max_blocks = 128;

// The records that a loop takes in one step: a block or a vector, whichever is more.
template <class L>
inline constexpr std::uint32_t step_size = L::width > block_size ? L::width : block_size;

// A bit for each record of a block.
using BlockBits = std::uint8_t;
static_assert(block_size <= 8 * sizeof(BlockBits));

// Records to be tested. A block is read whole, also where only some of its records are listed.
struct Candidates {
    std::size_t count;                 // The number of blocks.
    std::uint32_t firsts[max_blocks];  // The slot at which a block starts.
    BlockBits listed[max_blocks];
};

}  // namespace hitmask::detail
