// What an Index holds.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/index.hpp>
#include <hitmask/parallel.hpp>

#include <cstddef>
#include <cstdint>

#include "base/heap.hpp"
#include "index/tree.hpp"
#include "query/filter.hpp"
#include "query/top_k.hpp"

namespace hitmask::detail {

// An index that is given travel holds a second tree, of discs that each enclose a record's whole
// path during the tick. A fast row is oversized in that tree, and so slows only the searches near
// it. The first tree is the same as without travel.
struct Motion {
    // A disc of the second tree may have to cover a row's radius and all its travel, since far from
    // the origin half a travel is rounded away. This scale brings that 2.5e9 under `max_magnitude`.
    static constexpr float scale = 0.25F;

    [[nodiscard]] bool reserve(std::size_t rows);
    std::size_t bytes() const;

    // Call `reserve` first. `starts` and `discs` are the first tree's records and columns, so a row
    // of the second tree is a slot of the first.
    void build(const Kernels& kernels, const Records& starts, const Entities& discs,
               const ParallelFor& parallel);

    Tree tree;
    Buffer<float> travel_x, travel_y, travel_z;
};

struct Snapshot : OnHeap {
    [[nodiscard]] bool reserve(std::size_t rows, std::size_t tables);
    std::size_t bytes() const;

    bool built = false;
    std::size_t row_count = 0;
    Origins origins;
    Tree tree;
    Entities entities;  // In slot order, with travel if any table has it.
    Motion motion;
    std::size_t table_count = 0;

    Buffer<float> z, height;
    Buffer<std::uint32_t> layers;
    Buffer<std::uint32_t> table_starts;  // The first row of each table.
};

// Null unless the index can be queried.
inline const Snapshot* built_snapshot(const Index& index) {
    const Snapshot* snapshot = Access::data(index);
    return snapshot != nullptr && snapshot->built ? snapshot : nullptr;
}

inline Status check_index(const Index& index, const Filter& filter) {
    const Snapshot* snapshot = built_snapshot(index);
    if (snapshot == nullptr) return Status::index_not_built;
    return drops_rows(filter) ? check_filter(filter, snapshot->entities) : Status::ok;
}

// The tree finds positions by slot, so a `Nearest` with this key must be offered slots.
inline ByDistance by_distance(Vec2 from, const Tree& tree) {
    const Records& records = tree.records;
    return {from, array_data(records.x), array_data(records.y), tree.root().end, records.row};
}

}  // namespace hitmask::detail
