// The plain data of the loops that answer a batch of queries on an index.
#pragma once

#include <hitmask/detail/column_data.hpp>
#include <hitmask/detail/shape_data.hpp>

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/tuning.hpp"
#include "lanes/lanes.hpp"
#include "loops/records.hpp"
#include "shapes/pose.hpp"

namespace hitmask::detail {

inline constexpr std::uint32_t batch_size = 64;
static_assert(batch_size % max_width == 0);

using FloatEach = float[batch_size];
using WordEach = std::uint32_t[batch_size];

// The numbers of a shape without corners, under their names in ShapeData. `T` is one float, a
// vector of them, or an array with one for each query.
template <class T>
struct Figure {
    Point<T> anchor, facing;
    T reach, back, front, half_width, inner, outer;
    Point<T> edge;
    T wedge_limit;
};

// A query with this for its `first_slot` finds nothing.
inline constexpr std::uint32_t no_slot = UINT32_MAX;

// Shapes of one kind. The loops read whole vectors, so the entries past `count` must be harmless.
struct alignas(cache_line) Queries {
    Figure<FloatEach> shapes;
    Point<FloatEach> origin, aim;  // Where `place_queries` puts each shape, and its new facing.
    FloatEach origin_z, aim_z;

    Point<FloatEach> low, high;  // The corners of each shape's bounds, relative to its anchor.

    // What each query asks of a row. `Targets` says which of these count.
    WordEach any_of, none_of, skip_row;
    FloatEach z_min, z_max;
    FloatEach limit;  // A row's squared distance from the origin, or its time, must be less.

    // A query tests no slot before this. For pairs, that is the one after its own.
    WordEach first_slot;

    // For pairs, each query is a record, and looks for discs up to `margin` from its own.
    FloatEach radius;
    float margin;

    std::uint32_t count;
    Volume<FloatEach>* volumes;  // Null, unless the shapes are the footprints of these.
};

// The records that queries are tested against, and which parts of their filters to test. The
// columns are in slot order, and go on for `max_width` values past the last record.
struct Targets {
    Records records;
    bool centers_only = false;
    bool tests_any_of = false, tests_skip_row = false, tests_z = false;
    std::uint32_t all_of = 0;
    const ColumnData<std::uint32_t>* layers = nullptr;  // Null if they are not tested.
    const ColumnData<float>* z = nullptr;
    const ColumnData<float>* height = nullptr;
};

// The cells of one grid under a query: some columns from the first cell on, in some strips.
struct Window {
    std::uint32_t grid, first_cell, columns, strips;
};

struct alignas(cache_line) Windows {
    WordEach grid, first_cell, columns, strips;
    // Of each query's grid: how far its `starts` lie after the root's, and three of its members.
    WordEach offset, pitch, first_oversized, end;
};

// The runs of slots under each query: one for each strip, and one for oversized rows. All queries
// have as many as the one that needs most, so some are empty.
struct alignas(cache_line) Runs {
    WordEach first[tuning::few_strips + 1];
    WordEach tag[tuning::few_strips + 1];  // With the number of slots.
    std::size_t count;
};

// A tag holds the number of a query, and above that a count.
inline constexpr unsigned query_bits = 8;
static_assert(batch_size <= 1U << query_bits);

// A bit for each record of an item.
using ItemBits = std::uint16_t;
static_assert(max_width <= 8 * sizeof(ItemBits));

// The most records that are cut into items at a time. A run that is no longer holds no child grid.
inline constexpr std::uint32_t longest_run = tuning::crowd;

// A list of items is full from `max_items` on. It has room for one more query, and for junk.
inline constexpr std::size_t max_items = 384;
inline constexpr std::size_t item_room =
    max_items + (tuning::few_strips + 1) * longest_run / block_size + max_width;

// A run of slots is cut into items, each of a block of records or a vector, whichever is more. The
// count in an item's tag says how many records of the run are left.
struct Items {
    std::size_t count;
    std::uint32_t first[item_room];
    std::uint32_t tag[item_room];
    ItemBits hits[item_room];
};

// Some of a list of items, in which those of one query follow each other.
struct ItemSpan {
    const std::uint32_t* first;
    const std::uint32_t* tag;
    const ItemBits* hits;
    std::size_t count;
};

// So many items are packed at a time into a list of a fixed size.
inline constexpr std::size_t items_at_a_time = 32;
inline constexpr std::size_t room_for_their_hits = (items_at_a_time + 1) * max_width;

namespace {

constexpr std::uint32_t query_of(std::uint32_t tag) { return tag & ((1U << query_bits) - 1); }

// Calls `visit` with each number of one figure or ShapeData, and the same number of another.
template <class Visit>
HITMASK_INLINE inline void for_each_number(auto& a, auto& b, Visit visit) {
    visit(a.anchor.x, b.anchor.x);
    visit(a.anchor.y, b.anchor.y);
    visit(a.facing.x, b.facing.x);
    visit(a.facing.y, b.facing.y);
    visit(a.reach, b.reach);
    visit(a.back, b.back);
    visit(a.front, b.front);
    visit(a.half_width, b.half_width);
    visit(a.inner, b.inner);
    visit(a.outer, b.outer);
    visit(a.edge.x, b.edge.x);
    visit(a.edge.y, b.edge.y);
    visit(a.wedge_limit, b.wedge_limit);
}

// Likewise for two volumes.
template <class Visit>
HITMASK_INLINE inline void for_each_of_volume(auto& a, auto& b, Visit visit) {
    visit(a.z, b.z);
    visit(a.length, b.length);
    visit(a.cos_pitch, b.cos_pitch);
    visit(a.sin_pitch, b.sin_pitch);
    visit(a.cos_half, b.cos_half);
    visit(a.sin_half, b.sin_half);
    visit(a.slope, b.slope);
}

}  // namespace
}  // namespace hitmask::detail
