// What a PairList holds.
#pragma once

#include <hitmask/index.hpp>
#include <hitmask/pairs.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "base/heap.hpp"
#include "index/batch.hpp"
#include "query/output.hpp"

namespace hitmask::detail {

struct PairStore : OnHeap {
    std::span<const Pair> pairs;
    std::optional<std::size_t> rows;  // Among which they were found, unless that call failed.
    Output<Pair> output;

    // Scratch space, kept between calls to avoid allocating.
    Index index;
    Buffer<std::uint32_t> passes;
    Tree view;  // It has only grids of its own.
    Buffer<BatchMemory> batches;
};

}  // namespace hitmask::detail
