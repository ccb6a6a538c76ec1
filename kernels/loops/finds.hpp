// The hits of a batch as one flat list, and the loop that ranks each query's own.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/tuning.hpp"
#include "lanes/lanes.hpp"
#include "loops/items.hpp"
#include "loops/queries.hpp"
#include "shapes/pose.hpp"

namespace hitmask::detail {

// A list is full from `max_finds` on. It has room for the items that are packed next.
inline constexpr std::size_t max_finds = 4 * tuning::most_ranked;
inline constexpr std::size_t find_room = max_finds + room_for_their_hits;

// A find is one hit of one query. Those of a query follow each other.
struct alignas(cache_line) Finds {
    std::uint32_t query[find_room];
    std::uint32_t place[find_room];  // In the columns that are searched.
    std::uint32_t row[find_room];
    float measure[find_room];  // A time or a squared distance, from +0 to infinity.
    std::uint32_t biased_row[find_room];
    std::uint32_t rank[find_room];
    WordEach first, end;  // The finds of each query that are to be ranked.
    std::size_t count;
};

namespace {

// Adds the hits of some items. `places` has the place of each slot, or is null if that is the slot.
// A query that has an item gets its `end`.
template <Lanes L>
HITMASK_FLATTEN void pack_finds(ItemSpan items, const std::uint32_t* places, Finds& finds) {
    std::size_t count = finds.count;
    for (std::size_t i = 0; i < items.count; ++i) {
        const std::uint32_t query = query_of(items.tag[i]);
        fill_item<L>(finds.query + count, query);
        count += pack_item<L>(items.first[i], items.hits[i], places, finds.place + count);
        finds.end[query] = static_cast<std::uint32_t>(count);
    }
    finds.count = count;
}

// Like `pack_finds`, for the hits whose squared distance from their query's origin is below its
// limit. It sets their measures and rows too.
template <Lanes L>
HITMASK_FLATTEN void pack_neighbors(ItemSpan items, const Queries& queries, const Records& given,
                                    Finds& finds) {
    using V = typename L::Floats;
    const Records records = given;
    std::size_t count = finds.count;
    for (std::size_t i = 0; i < items.count; ++i) {
        const std::uint32_t query = query_of(items.tag[i]);
        const std::uint32_t first = items.first[i];
        const LaneBits hits = items.hits[i];
        fill_item<L>(finds.query + count, query);
        for (std::uint32_t lane = 0; lane < step_size<L>; lane += L::width) {
            const std::uint32_t slot = first + lane;
            const V distance = square(L::load(records.x + slot) - V(queries.origin.x[query])) +
                               square(L::load(records.y + slot) - V(queries.origin.y[query]));
            const LaneBits near = L::bits(distance < V(queries.limit[query])) & hits >> lane;
            L::compress(L::as_words(distance), near,
                        reinterpret_cast<std::uint32_t*>(finds.measure + count));
            L::compress(L::load(records.row + slot), near, finds.row + count);
            count += L::compress(counting_from<L>(slot), near, finds.place + count);
        }
        finds.end[query] = static_cast<std::uint32_t>(count);
    }
    finds.count = count;
}

// Counts, for each find, those of its query that have a lower measure, or the same and a lower row.
// That is quadratic, but no branch depends on one query, and so for a few dozen finds it is faster
// than any sort. `shots/`, `tick/uniform/10000/most`
template <Lanes L>
HITMASK_FLATTEN void rank_finds(Finds& finds) {
    using Words = typename L::Words;
    const std::size_t count = finds.count;
    const Words zero(0U);
    const Words one(1U);
    for (std::size_t i = 0; i < count; i += L::width)
        L::store(finds.biased_row + i, L::load(finds.row + i) + Words(unsigned_bias));
    for (std::size_t i = 0; i < count; i += L::width) {
        const Words query = L::load(finds.query + i);
        const Words row = L::load(finds.biased_row + i);
        // The bits of measures sort as those do.
        const Words measure = L::as_words(L::load(finds.measure + i));
        const std::size_t last = i + L::width < count ? i + L::width - 1 : count - 1;
        const std::size_t end = finds.end[finds.query[last]];
        Words rank = zero;
        for (std::size_t other = finds.first[finds.query[i]]; other < end; ++other) {
            const auto wins_tie = L::signed_less(Words(finds.biased_row[other]), row);
            const auto is_before = L::signed_less(Words(read<std::uint32_t>(finds.measure + other)),
                                                  choose<L>(wins_tie, measure + one, measure));
            rank = rank +
                   choose<L>(is_before & L::as_mask(Words(finds.query[other]) == query), one, zero);
        }
        L::store(finds.rank + i, rank);
    }
}

}  // namespace
}  // namespace hitmask::detail
