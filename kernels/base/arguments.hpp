// Checks of arguments that factories and queries share.
#pragma once

#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>

#include <bit>
#include <cstdint>

#include "base/limits.hpp"

namespace hitmask::detail {

// The first status that is not ok, if any.
template <class... Rest>
Status first_error(Status status, Rest... rest) {
    if constexpr (sizeof...(rest) == 0) {
        return status;
    } else {
        return status != Status::ok ? status : first_error(rest...);
    }
}

inline Status check_coordinate(float value) {
    if ((std::bit_cast<std::uint32_t>(value) & ~minus_zero_bits) <= max_magnitude_bits) [[likely]] {
        return Status::ok;
    }
    return is_finite(value) ? Status::too_large : Status::not_finite;
}

inline Status check_point(Vec2 point) {
    return first_error(check_coordinate(point.x), check_coordinate(point.y));
}

inline bool is_in_range(Vec2 point) { return check_point(point) == Status::ok; }

inline Status check_size(float size) {
    if (is_good_size(size, max_magnitude_bits)) [[likely]]
        return Status::ok;
    if (!is_finite(size)) return Status::not_finite;
    return size > 0 ? Status::too_large : Status::negative_size;
}

}  // namespace hitmask::detail
