// The plain data that the index's loops take and give.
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

// No grid's box goes further out: from here a row is out of every shape's reach.
inline constexpr float farthest_position = 8e9F;

// After a grid's cells come two more: oversized rows, whose radius is above its limit, and
// tombstones.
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

inline constexpr std::uint32_t max_cuts = max_width;

// Evenly spaced lines along x, through a circle or past it.
struct Cuts {
    float center;  // Its x.
    float radius;
    float first_gap;  // From the center to the first line.
    float spacing;
    std::uint32_t count;
};

// The columns that the circle spans on each.
struct Chords {
    std::uint32_t first[max_cuts];
    std::uint32_t last[max_cuts];
};

namespace {

// Of a circle, at a finite distance from its center. It errs on the long side.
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

// An entity while it is sorted: one store moves it.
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

// Records are listed in blocks of neighbors. The size suits the runs that a cast meets, whatever
// the vector: a narrow one takes a block in several steps, and a wide one takes several blocks.
inline constexpr std::uint32_t block_size = 8;
inline constexpr std::size_t max_blocks = 128;

// A bit for each record of a block.
using BlockBits = std::uint8_t;
static_assert(block_size <= 8 * sizeof(BlockBits));

// Records to be tested. A block is read whole, also where only some of its records are listed.
struct Candidates {
    std::size_t count;                 // Of blocks.
    std::uint32_t firsts[max_blocks];  // The slot at which a block starts.
    BlockBits listed[max_blocks];
};

}  // namespace hitmask::detail
