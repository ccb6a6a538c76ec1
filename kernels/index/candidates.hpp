// Lists the records that a shape could hit, for one loop to test afterwards: a loop for each run of
// records would end, unpredictably, every two or three vectors.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "index/reach.hpp"
#include "index/tree.hpp"

namespace hitmask::detail {
namespace {

inline constexpr std::uint32_t short_run_blocks = 8;
inline constexpr std::uint32_t short_run = short_run_blocks * block_size;

inline bool is_full(const Candidates& list) { return list.count > max_blocks - short_run_blocks; }

// Adds up to `short_run` records to a list that is not full. It writes the blocks of the longest
// such run and keeps the right number, so as not to branch.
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

// The start of a run, so that the cache misses of all runs overlap.
inline void prefetch_run(const Records& records, std::uint32_t first) {
    HITMASK_UNROLL
    for (std::size_t bytes = 0; bytes < 2 * cache_line; bytes += cache_line) {
        prefetch(records.x + first, bytes);
        prefetch(records.y + first, bytes);
        prefetch(records.radius + first, bytes);
        prefetch(records.row + first, bytes);
    }
}

// The way for nearly every cast: a few strips of a few grids, and few enough records for one list.
class NearbyLister {
public:
    NearbyLister(const Tree& tree, Candidates& list) : tree_(tree), list_(list) {}

    // If the shape is not like that, it returns false and the list is of no use.
    bool list(const Reach& reach) {
        list_.count = 0;
        for (const Grid* grid = &tree_.root();; grid = waiting_[--waiting_count_]) {
            if (!add_cells(*grid, reach.box(reach.padding(*grid)))) return false;
            if (grid->giants != grid->end && !add(*grid, {grid->giants, grid->end})) return false;
            if (waiting_count_ == 0) return true;
        }
    }

private:
    static constexpr std::uint32_t few_strips = 8;
    static constexpr std::uint32_t few_records = 4 * short_run;

    bool add_cells(const Grid& grid, const Box& box) {
        if (!boxes_meet(box, grid.centers)) return true;
        const CellWindow window = window_under(box, grid.map);
        if (window.strips.count() > few_strips) return false;
        for (std::uint32_t strip = window.strips.first; strip <= window.strips.last; ++strip) {
            if (!add(grid, slots_of(grid, window.columns, strip))) return false;
        }
        return true;
    }

    bool add(const Grid& grid, Slots run) {
        static_assert(short_run <= crowd, "a short run holds no child");
        if (run.count() > short_run) return add_long_run(grid, run);
        if (is_full(list_)) return false;
        prefetch_run(tree_.records, run.first);
        add_short_run(list_, run.first, run.count());
        return true;
    }

    HITMASK_NOINLINE bool add_long_run(const Grid& grid, Slots whole) {
        bool fits = true;
        const auto add_run = [&](Slots run) {
            fits = fits && run.count() <= few_records;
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
}  // namespace hitmask::detail
