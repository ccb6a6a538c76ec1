// The filter that hides the hits behind walls.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace hitmask::detail {

// Moves the hits that `filter.sight` passes to the front, and counts them. A hit is a place in
// `discs`.
std::size_t filter_by_sight(const Filter& filter, const Entities& discs,
                            std::span<std::uint32_t> hits);

// Likewise for the `occupied` words of a mask that starts at the place `first`. Returns those that
// are left.
std::uint64_t filter_mask_by_sight(const Filter& filter, const Entities& discs, std::size_t first,
                                   std::uint64_t occupied, std::uint64_t* mask);

}  // namespace hitmask::detail
