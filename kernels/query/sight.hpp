// Applies a filter's sight.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/limits.hpp"
#include "query/columns.hpp"

namespace hitmask::detail {

// The z at which a line of sight ends. It is NaN for a bad row, and so nobody sees that.
inline float middle_of(const Entities& entities, std::uint32_t place) {
    const float z = value_at(data_of(entities.z), place);
    const float height = value_at(data_of(entities.height), place);
    return is_good_height(z, height) ? z + height * 0.5F : not_a_number;
}

// A hit is a place in `entities`. A list keeps those that are seen at its front, and their number
// is returned.
Tally keep_in_sight(const Filter& filter, const Entities& entities, const Chunk& chunk,
                    Tally tally);
std::size_t keep_in_sight(const Filter& filter, const Entities& entities,
                          std::span<std::uint32_t> hits);

}  // namespace hitmask::detail
