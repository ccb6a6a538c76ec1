// What HitLists holds.
#pragma once

#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/heap.hpp"
#include "index/batch.hpp"
#include "index/tree.hpp"
#include "query/output.hpp"

namespace hitmask::detail {

using HitWriter = Writer<std::uint32_t>;

// One cast's answer. Its rows start at `first` among those of its piece.
struct List {
    // The list of `count` rows that starts `skipped` rows into a writer's room.
    static List at(const HitWriter& writer, std::size_t skipped, std::size_t count) {
        return {static_cast<std::uint32_t>(writer.total() + skipped),
                static_cast<std::uint32_t>(count), static_cast<std::uint32_t>(writer.piece()),
                Status::ok};
    }

    static List refused(Status error) { return {0, 0, 0, error}; }

    std::uint32_t first, count, piece;
    Status status;
};

struct ListStore : OnHeap {
    std::span<const std::uint32_t> rows_of(std::size_t cast) const {
        const List& list = lists[cast];
        return hits.piece(list.piece).subspan(list.first, list.count);
    }

    std::size_t bytes() const;

    std::size_t size = 0;
    Buffer<List> lists;
    Output<std::uint32_t> hits;

    // Scratch space, kept between calls to avoid allocating.
    Buffer<std::uint32_t> order;
    Buffer<BatchMemory> batches;
    Tree tree;
    Buffer<Box> boxes;
    Buffer<std::uint8_t> marks;
};

}  // namespace hitmask::detail
