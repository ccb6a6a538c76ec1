// What HitLists holds.
#pragma once

#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>

#include "base/heap.hpp"
#include "index/batch.hpp"
#include "index/ranking.hpp"
#include "index/tree.hpp"
#include "query/output.hpp"

namespace hitmask::detail {

using HitWriter = Writer<std::uint32_t>;

struct ListStore : OnHeap {
    std::size_t bytes() const;

    std::size_t size = 0;
    std::size_t rows = 0;  // Of the table that was searched.
    Buffer<List> lists;
    Output<std::uint32_t> hits;

    // Scratch space, kept between calls to avoid allocating.
    Buffer<std::uint32_t> order;
    Buffer<BatchMemory> batches;
    Buffer<RankingMemory> rankings;
    Tree tree;
    Buffer<Box> boxes;
    Buffer<std::uint8_t> marks;
};

}  // namespace hitmask::detail
