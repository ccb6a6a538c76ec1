// What an Index holds.
#pragma once

#include <hitmask/detail/scan_call.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/index.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "base/buffer.hpp"
#include "base/compiler.hpp"
#include "index/grid.hpp"
#include "loops/records.hpp"

namespace hitmask::detail {

struct Snapshot {
    // Each takes what suits it of what the one before left; the last takes all.
    static constexpr std::size_t max_grids = 8;

    // The table entries that the grids share.
    static constexpr std::size_t cell_budget(std::size_t rows) { return rows + rows / 4; }

    // Sizes every buffer for the worst world of this many rows, so that no later one allocates.
    [[nodiscard]] bool reserve(std::size_t rows, std::size_t tables);
    std::size_t bytes() const;

    // Takes a snapshot of checked tables of so many rows in all, for which room has been reserved.
    void fill(std::span<const Entities> tables, std::size_t rows);

    bool built = false;
    std::size_t row_count = 0;
    std::size_t grid_count = 0;
    std::array<Grid, max_grids> grids = {};
    FilterColumns filter_columns;  // By the caller's rows: filters look only at hits.
    std::size_t table_count = 0;

    std::size_t capacity = 0;
    Buffer<Record> records;
    Buffer<std::uint32_t> starts;
    Buffer<float> z, height;
    Buffer<std::uint32_t> layers;
    Buffer<std::uint32_t> table_starts;  // The first row of each.

    // Only a rebuild uses these.
    Buffer<std::uint32_t> cells;
    Buffer<float> x, y, radius;       // What is left to sort, unless it is read in place.
    Buffer<std::uint32_t> passed_on;  // The caller's rows of that, after the first grid.
    Buffer<float> sample;
};

// Null unless the index can be queried.
inline const Snapshot* built_snapshot(const Index& index) {
    const Snapshot* snapshot = Access::data(index);
    return snapshot != nullptr && snapshot->built ? snapshot : nullptr;
}

// The middle of a counting sort: turns each bucket's count into its first slot.
inline void assign_slots(std::span<std::uint32_t> counts, std::uint32_t first_slot) {
    HITMASK_UNROLL
    for (std::uint32_t& entry : counts) first_slot += std::exchange(entry, first_slot);
}

}  // namespace hitmask::detail
