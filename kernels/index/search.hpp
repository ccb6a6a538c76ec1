// Hands the records near a shape to its lane test, and the hits to a visitor.
#pragma once

#include <hitmask/detail/shape_data.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/vec2.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>

#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "base/tuning.hpp"
#include "index/tree.hpp"
#include "index/walk.hpp"
#include "query/filter.hpp"
#include "query/hits.hpp"
#include "query/volume.hpp"

namespace hitmask::detail {

namespace {

// A search lists the candidate records first, and then tests them all in one loop. A loop per run
// of records would end, unpredictably, every two or three vectors.

inline constexpr std::uint32_t short_run_blocks = 8;
inline constexpr std::uint32_t short_run = short_run_blocks * block_size;

inline bool is_full(const Candidates& list) { return list.count > max_blocks - short_run_blocks; }

// Adds up to `short_run` records to a list that is not full. To avoid branches, it always writes
// the blocks of a whole short run, and counts only those that are needed.
inline void add_short_run(Candidates& list, std::uint32_t first, std::uint32_t length) {
    HITMASK_ASSERT(length <= short_run && !is_full(list));
    using RunBits = std::array<BlockBits, short_run_blocks>;
    static constexpr auto bits_by_length = [] {
        std::array<RunBits, short_run + 1> table = {};
        for (std::size_t records = 0; records < table.size(); ++records) {
            for (std::size_t i = 0; i < records; ++i) {
                table[records][i / block_size] |= static_cast<BlockBits>(1U << i % block_size);
            }
        }
        return table;
    }();
    const std::size_t count = list.count;
    std::memcpy(list.listed + count, &bits_by_length[length], sizeof(RunBits));
    HITMASK_UNROLL
    for (std::uint32_t i = 0; i < short_run_blocks; ++i) {
        list.firsts[count + i] = first + i * block_size;
    }
    list.count = count + (length + block_size - 1) / block_size;
}

// Prefetches the start of a run, so that the cache misses of all runs overlap.
inline void prefetch_run(const Records& records, std::uint32_t first) {
    HITMASK_UNROLL
    for (std::size_t bytes = 0; bytes < 2 * cache_line; bytes += cache_line) {
        prefetch(records.x + first, bytes);
        prefetch(records.y + first, bytes);
        prefetch(records.radius + first, bytes);
        prefetch(records.row + first, bytes);
    }
}

// The fast path, for a shape that covers a few strips of a few grids and fits one candidate list.
class NearbyLister {
public:
    NearbyLister(const Tree& tree, Candidates& list) : tree_(tree), list_(list) {}

    // Returns false, and leaves the list unusable, if the shape is too large for this path.
    bool list(const Reach& reach) {
        list_.count = 0;
        for (const Grid* grid = &tree_.root();; grid = waiting_[--waiting_count_]) {
            if (!add_cells(*grid, reach.box(reach.padding(*grid)))) return false;
            if (grid->first_oversized != grid->end &&
                !add(*grid, {grid->first_oversized, grid->end}))
                return false;
            if (waiting_count_ == 0) return true;
        }
    }

private:
    bool add_cells(const Grid& grid, const Box& box) {
        if (!boxes_meet(box, grid.centers)) return true;
        const CellWindow window = window_under(box, grid.map);
        if (window.strips.count() > tuning::few_strips) return false;
        for (std::uint32_t strip = window.strips.first; strip <= window.strips.last; ++strip) {
            if (!add(grid, slots_of(grid, window.columns, strip))) return false;
        }
        return true;
    }

    bool add(const Grid& grid, Slots run) {
        static_assert(short_run <= tuning::crowd, "a short run holds no child");
        if (run.count() > short_run) return add_long_run(grid, run);
        if (is_full(list_)) return false;
        prefetch_run(tree_.records, run.first);
        add_short_run(list_, run.first, run.count());
        return true;
    }

    HITMASK_NOINLINE bool add_long_run(const Grid& grid, Slots whole) {
        bool fits = true;
        const auto add_run = [&](Slots run) {
            fits = fits && run.count() <= tuning::few_records;
            while (fits && run.count() != 0 && (fits = !is_full(list_))) {
                const std::uint32_t length = std::min(run.count(), short_run);
                add_short_run(list_, run.first, length);
                run.first += length;
            }
        };
        split_run(tree_, grid, whole, add_run, [&](const Grid& child) {
            fits = fits && waiting_count_ < waiting_.size();
            if (fits) waiting_[waiting_count_++] = &child;
        });
        return fits;
    }

    const Tree& tree_;
    Candidates& list_;
    std::array<const Grid*, 12> waiting_;
    std::size_t waiting_count_ = 0;
};

}  // namespace

// One checked query.
struct Search {
    const Kernels& kernels;
    const Tree& tree;
    const Entities& columns;  // In slot order.
    const ShapeData& shape;
    const Filter& filter;
    bool by_slot;                             // Whether hits are reported as slots, not rows.
    bool centers_only = filter.centers_only;  // For the shape only. Sight uses the filter's.
};

// Searches for a shape of any size, and returns the number of hits. A horizon must be that of the
// filter's sight.
std::size_t search_widely(const Search& search, Sink sink, const Horizon* horizon = nullptr);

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
    const bool is_volume = search.shape.is_volume != 0;
    const bool needs_slots = search.by_slot || is_volume || tests_columns(search.filter);
    std::span listed(hits, search.kernels.list_blocks(list, needs_slots ? nullptr : rows, hits));
    if (is_volume) [[unlikely]]
        listed =
            listed.first(keep_in_volume(search.shape, search.columns, search.centers_only, listed));
    const std::size_t count =
        filter_list(search.filter, search.columns, listed, needs_slots ? rows : nullptr);
    if (needs_slots && !search.by_slot) {
        for (std::uint32_t& hit : listed.first(count)) hit = rows[hit];
    }
    return count;
}

// Passes the hits that `list_hits` finds to `visit`, and returns their number.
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
