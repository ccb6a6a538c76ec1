// Lists the records that a shape could hit, for one loop to test afterwards: a loop for each run of
// records would end, unpredictably, every two or three vectors.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "index/snapshot.hpp"
#include "lanes/single.hpp"
#include "loops/kernels.hpp"

namespace hitmask::detail {
namespace {

// Columns or strips, both ends included.
struct Lines {
    bool empty() const { return first > last; }
    std::uint64_t count() const {
        return static_cast<std::uint64_t>(std::int64_t{last} - first + 1);
    }

    std::int32_t first;
    std::int32_t last;
};

// The cells of one grid in which a shape could hit something.
struct Window {
    bool empty() const { return columns.empty() || strips.empty(); }

    // Whether one entry of the table may stand for several of its cells.
    bool is_folded(const Grid& grid) const {
        return columns.count() * strips.count() > grid.distinct_cells;
    }

    Lines columns;
    Lines strips;
};

inline Window locate(const Kernels& kernels, const Grid& grid, const ShapeData& shape,
                     bool centers_only) {
    std::uint32_t sides[max_width];
    kernels.locate[static_cast<std::size_t>(shape.kind)](
        shape, grid.sides, centers_only ? 0 : grid.padded_radius, sides);
    const auto line = [&](std::size_t side) { return static_cast<std::int32_t>(sides[side]); };
    return {{line(0), line(2)}, {line(1), line(3)}};
}

inline std::int32_t line_at(float coordinate, float cells_per_unit) {
    return static_cast<std::int32_t>(line_of(Float(coordinate), Float(cells_per_unit)).value);
}

// The entry of a cell in its grid's table.
inline std::uint32_t entry_of(const GridMap& map, std::int32_t column, std::int32_t strip) {
    return (static_cast<std::uint32_t>(strip) * map.pitch + static_cast<std::uint32_t>(column)) &
           (map.cell_count - 1);
}

// All of a typical run at once, so that its cache misses overlap.
inline void prefetch_run(const Record* first) {
    HITMASK_UNROLL
    for (std::size_t line = 0; line < 8; ++line) prefetch(first, line * cache_line);
}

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

// The way for nearly every cast: a few strips, and few enough records for one list. If the shape is
// not like that, it returns false and the list is of no use.
inline bool list_nearby(const Kernels& kernels, const Snapshot& snapshot, const ShapeData& shape,
                        Candidates& list) {
    constexpr std::uint64_t few_strips = 8;
    for (std::size_t i = 0; i < snapshot.grid_count; ++i) {
        const Grid& grid = snapshot.grids[i];
        const Window window = locate(kernels, grid, shape, list.centers_only);
        if (window.empty()) continue;
        if (window.strips.count() > few_strips || window.is_folded(grid)) return false;

        const GridMap map = grid.map;
        const std::uint32_t* const starts = grid.starts;
        const auto width = static_cast<std::uint32_t>(window.columns.count());
        std::uint32_t entry = entry_of(map, window.columns.first, window.strips.first);
        for (std::uint64_t left = window.strips.count(); left != 0; --left) {
            if (entry + width > map.cell_count) return false;  // It wraps round the table.
            std::uint32_t first = starts[entry];
            std::uint32_t length = starts[entry + width] - first;
            prefetch_run(list.records + first);
            for (; length > short_run; first += short_run, length -= short_run) [[unlikely]] {
                if (is_full(list)) return false;
                add_short_run(list, first, short_run);
            }
            if (is_full(list)) return false;
            add_short_run(list, first, length);
            entry = (entry + map.pitch) & (map.cell_count - 1);
        }
    }
    return true;
}

}  // namespace
}  // namespace hitmask::detail
