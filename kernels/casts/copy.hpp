// Takes all the lists out of HitLists at once, for a language that may hold no pointer into them.
#pragma once

#include <hitmask/casts.hpp>

#include <cstdint>
#include <span>

namespace hitmask::detail {

struct ListEntry {
    std::uint32_t first;
    std::uint32_t count;
    Status status;
};

// See hitmask_hit_lists_copy.
Status copy_lists(const HitLists& lists, std::span<std::uint32_t> rows,
                  std::span<ListEntry> entries);

}  // namespace hitmask::detail
