// Prefetching for the loops that stream through a column.
#pragma once

#include <cstddef>

#include "base/compiler.hpp"

namespace hitmask::detail {
namespace {

// For a loop that takes `Floats` at a step. The hardware's own prefetcher stops at each page's end.
template <std::size_t Floats>
void prefetch_ahead(const float* step) {
    constexpr std::size_t distance = 12 * cache_line;
    HITMASK_UNROLL
    for (std::size_t byte = 0; byte < Floats * sizeof(float); byte += cache_line) {
        prefetch(step, distance + byte);
    }
}

}  // namespace
}  // namespace hitmask::detail
