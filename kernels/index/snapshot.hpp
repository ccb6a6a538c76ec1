// What an Index holds.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/index.hpp>

#include <cstdint>

#include "base/buffer.hpp"
#include "index/motion.hpp"
#include "index/tree.hpp"
#include "query/filter.hpp"
#include "query/top_k.hpp"

namespace hitmask::detail {

struct Snapshot : OnHeap {
    [[nodiscard]] bool reserve(std::size_t rows, std::size_t tables);
    std::size_t bytes() const;

    bool built = false;
    std::size_t row_count = 0;
    Origins origins;
    Tree tree;
    Entities entities;  // By slot, with their travel if any of them may move.
    Motion motion;
    std::size_t table_count = 0;

    Buffer<float> z, height;
    Buffer<std::uint32_t> layers;
    Buffer<std::uint32_t> table_starts;  // The first row of each.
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

// Only a slot leads to a position, so `Nearest` is offered slots.
inline ByDistance by_distance(Vec2 from, const Tree& tree) {
    const Records& records = tree.records;
    return {from, array_data(records.x), array_data(records.y), tree.root().end, records.row};
}

}  // namespace hitmask::detail
