// Hands the records near a shape to its lane test, and the hits to a visitor.
#pragma once

#include <hitmask/filter.hpp>

#include <cstdint>
#include <span>

#include "backends/dispatch.hpp"
#include "index/candidates.hpp"
#include "index/snapshot.hpp"
#include "query/check.hpp"
#include "query/row_filter.hpp"

namespace hitmask::detail {

// One checked query.
struct Search {
    const Kernels& kernels;
    const Snapshot& snapshot;
    const ShapeData& shape;
    const Filter& filter;
    bool by_slot;  // Name a hit by its slot in `snapshot.records`, not by its row.
};

// A visitor with its type erased.
struct Sink {
    void (*take)(void* visitor, std::span<const std::uint32_t> hits);
    void* visitor;
};

// For any shape, however large. Returns the total of the hits.
std::size_t search_widely(const Search& search, Sink sink);

namespace {

inline void start_list(const Search& search, Candidates& list) {
    list.records = search.snapshot.records.data();
    list.count = 0;
    list.centers_only = search.filter.centers_only;
    list.by_slot = search.by_slot;
}

template <class Visit>
std::size_t test_list(const Search& search, const Candidates& list, Visit& visit) {
    std::uint32_t hits[max_blocks * block_size];
    const auto pick = search.kernels.pick[static_cast<std::size_t>(search.shape.kind)];
    std::size_t count = pick(search.shape, list, hits);
    if (drops_rows(search.filter)) {
        count = filter_list(search.filter, search.snapshot.filter_columns, {hits, count},
                            search.by_slot ? list.records : nullptr);
    }
    visit(std::span<const std::uint32_t>(hits, count));
    return count;
}

template <class Visit>
std::size_t search_widely(const Search& search, Visit& visit) {
    const auto take = [](void* visitor, std::span<const std::uint32_t> hits) {
        (*static_cast<Visit*>(visitor))(hits);
    };
    return detail::search_widely(search, Sink{take, &visit});
}

// Calls `visit` with spans of the hits, in an order that depends on nothing but the entities and
// the shape. Returns their total.
template <class Visit>
std::size_t find_hits(const Search& search, Visit visit) {
    Candidates list;
    start_list(search, list);
    return list_nearby(search.kernels, search.snapshot, search.shape, list)
               ? test_list(search, list, visit)
               : search_widely(search, visit);
}

}  // namespace
}  // namespace hitmask::detail
