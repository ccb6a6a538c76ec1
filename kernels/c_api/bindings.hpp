// Helpers that only language bindings need. The C API and JNI share them.
#pragma once

#include <hitmask/casts.hpp>
#include <hitmask/shape.hpp>

#include <cstdint>
#include <span>

namespace hitmask::detail {

// Calls any factory by its number, so that a binding needs no native code for each. See
// hitmask_flat_shape.
Shape shape_by_number(std::int32_t factory, std::span<const float> numbers);

struct ListEntry {
    std::uint32_t first;
    std::uint32_t count;
    Status status;
};

// Copies out all lists at once, for a language that cannot hold pointers into them. See
// hitmask_hit_lists_copy.
Status copy_lists(const HitLists& lists, std::span<std::uint32_t> rows,
                  std::span<ListEntry> entries);

}  // namespace hitmask::detail
