// Answers many small queries on a tree together. One query meets only a few dozen records, so on
// its own it would spend its time on set-up and mispredicted branches. A batch takes each step for
// all its queries in one flat loop:
//
//   queries -> windows of cells -> runs of slots -> items -> test -> filter -> the caller packs
//
// The list of items is tested and handed on whenever it fills, so a query may be of any size. Its
// hits come in slot order, whatever the width of a vector and whichever queries share its batch.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/callback.hpp"
#include "index/tree.hpp"
#include "index/walk.hpp"
#include "loops/kernels.hpp"
#include "loops/queries.hpp"
#include "query/filter_table.hpp"

namespace hitmask::detail {

// Takes items that have been tested and filtered, and the number of their hits.
using TakeItems = Callback<ItemSpan, std::size_t>;

inline ItemSpan part_from(ItemSpan items, std::size_t first) {
    return {items.first + first, items.tag + first, items.hits + first,
            std::min(items_at_a_time, items.count - first)};
}

inline Reach reach_of(const Queries& queries, std::size_t query, bool centers_only) {
    const auto at = [query](const Point<FloatEach>& points) {
        return Vec2{points.x[query], points.y[query]};
    };
    return {at(queries.shapes.anchor), {at(queries.low), at(queries.high)}, centers_only};
}

// The records of a tree with `columns` in slot order, and what the queries' own filters test.
Targets targets_of(const FilterTable& filters, const Tree& tree, const Entities& columns);

// Gives each query the own filter of the cast or shot that it is.
void set_filters(const FilterTable& filters, std::span<const std::uint32_t> numbers,
                 Queries& queries);

// The lists between the steps. They are on the heap, one set for each piece of a call, because hits
// are handed on from deep within a search, and a filter's sight needs much stack of its own.
struct BatchMemory {
    Windows windows;
    Runs runs;
    Items items;
    alignas(cache_line) Volume<FloatEach> volumes;
};

struct Batch {
    // The queries are placed and bounded shapes of this kind, which has no corners, or the volumes
    // whose footprints those are.
    void find_hits(Kind kind, TakeItems take) const;

    // The queries are discs, each bounded as a circle that is larger by the margin.
    void find_discs(TakeItems take) const;

    const Kernels& kernels;
    const Tree& tree;
    Targets targets;
    BatchMemory& memory;
    Queries queries = {};
};

}  // namespace hitmask::detail
