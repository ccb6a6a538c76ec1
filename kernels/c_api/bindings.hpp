// What a binding needs, and C++ does not. The C API and JNI share it.
#pragma once

#include <hitmask/casts.hpp>
#include <hitmask/shape.hpp>

#include <cstdint>
#include <span>

namespace hitmask::detail {

// Every factory behind one function, so that a binding needs no native code for each.

// See hitmask_flat_shape.
Shape shape_by_number(std::int32_t factory, std::span<const float> numbers);

// Takes all the lists out of HitLists at once, for a language that may hold no pointer into them.

struct ListEntry {
    std::uint32_t first;
    std::uint32_t count;
    Status status;
};

// See hitmask_hit_lists_copy.
Status copy_lists(const HitLists& lists, std::span<std::uint32_t> rows,
                  std::span<ListEntry> entries);

}  // namespace hitmask::detail
