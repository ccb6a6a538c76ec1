// What an Index holds.
#pragma once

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
#include "query/check.hpp"
#include "query/source.hpp"

namespace hitmask::detail {

struct Snapshot {
    // Each takes what suits it of what the one before left; the last takes all.
    static constexpr std::size_t max_grids = 8;

    // The table entries that the grids share.
    static constexpr std::size_t cell_budget(std::size_t rows) { return rows + rows / 4; }

    // Sizes every buffer for the worst world of this many rows, so that no later one allocates.
    [[nodiscard]] bool reserve(std::size_t rows);
    std::size_t bytes() const;

    // Takes a snapshot of checked entities, for which room has been reserved.
    void fill(const Entities& entities);

    bool built = false;
    std::size_t row_count = 0;
    std::size_t grid_count = 0;
    std::array<Grid, max_grids> grids = {};
    Offered offered = {};
    FilterColumns filter_columns = {};  // By the caller's rows: filters look only at hits.

    std::size_t capacity = 0;
    Buffer<Record> records;
    Buffer<std::uint32_t> starts;
    Buffer<float> z, height;
    Buffer<std::uint32_t> layers;

    // Only a rebuild uses these.
    Buffer<std::uint32_t> cells;
    Buffer<Record> passed_on;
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
