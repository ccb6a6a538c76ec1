// Hands the records near a shape to its lane test, and the hits to a visitor.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>

#include <cstdint>
#include <span>

#include "index/candidates.hpp"
#include "index/tree.hpp"
#include "query/filter.hpp"
#include "query/hits.hpp"

namespace hitmask::detail {

// One checked query.
struct Search {
    const Kernels& kernels;
    const Tree& tree;
    const Entities& columns;  // By slot.
    const ShapeData& shape;
    const Filter& filter;
    bool by_slot;                             // Name a hit by its slot, not by its row.
    bool centers_only = filter.centers_only;  // For the shape; sight goes by the filter's.
};

// For any shape, however large. Returns the total of the hits.
std::size_t search_widely(const Search& search, Sink sink);

// Room for the hits of any list.
inline constexpr std::size_t list_room_for_hits = max_blocks * block_size + max_width;

namespace {

inline void test_list(const Search& search, Candidates& list) {
    search.kernels.test_blocks[static_cast<std::size_t>(search.shape.kind)](
        search.shape, search.tree.records, search.centers_only, list);
}

// Writes the hits of a tested list that pass the filter, and counts them.
inline std::size_t list_hits(const Search& search, const Candidates& list, std::uint32_t* hits) {
    const std::uint32_t* const rows = search.tree.records.row;
    const bool needs_slots = search.by_slot || tests_columns(search.filter);
    const std::span listed(hits,
                           search.kernels.list_blocks(list, needs_slots ? nullptr : rows, hits));
    const std::size_t count =
        filter_list(search.filter, search.columns, listed, needs_slots ? rows : nullptr);
    if (needs_slots && !search.by_slot) {
        for (std::uint32_t& hit : listed.first(count)) hit = rows[hit];
    }
    return count;
}

// Likewise, and hands them to `visit`.
template <class Visit>
std::size_t visit_hits(const Search& search, const Candidates& list, Visit& visit) {
    std::uint32_t hits[list_room_for_hits];
    const std::size_t count = list_hits(search, list, hits);
    visit(std::span<const std::uint32_t>(hits, count));
    return count;
}

// Calls `visit` with spans of the hits, in an order that depends on nothing but the entities and
// the shape. Returns their total.
template <class Visit>
std::size_t find_hits(const Search& search, Visit visit) {
    Candidates list;
    if (!NearbyLister(search.tree, list).list(reach_of(search.shape, search.centers_only)))
        return search_widely(search, Sink(visit));
    test_list(search, list);
    return visit_hits(search, list, visit);
}

}  // namespace
}  // namespace hitmask::detail
