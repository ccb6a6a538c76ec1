// The small values of the C API, to and from C++.
#pragma once

#include <hitmask/hitmask.h>
#include <hitmask/angle.hpp>
#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>

#include <cstddef>

#include "base/limits.hpp"

namespace hitmask::c_api {

inline Status check_pointer(const void* pointer) {
    return pointer == nullptr ? Status::null_pointer : Status::ok;
}

inline Status check_buffer(const void* first, std::size_t count) {
    return count == 0 ? Status::ok : check_pointer(first);
}

inline Status check_unit(hitmask_angle angle) {
    const bool known = angle.unit == HITMASK_ANGLE_DEGREES || angle.unit == HITMASK_ANGLE_RADIANS;
    return known ? Status::ok : Status::bad_enum_value;
}

inline Vec2 from_c(hitmask_vec2 point) { return {point.x, point.y}; }

inline Angle from_c(hitmask_angle angle) {
    if (check_unit(angle) != Status::ok) return degrees(detail::not_a_number);
    return Angle(angle.value, static_cast<Angle::Unit>(angle.unit));
}

inline hitmask_status to_c(Status status) { return static_cast<hitmask_status>(status); }

inline hitmask_vec2 to_c(Vec2 point) { return {point.x, point.y}; }

inline hitmask_angle to_c(Angle angle) {
    return {angle.value(), static_cast<hitmask_angle_unit>(angle.unit())};
}

inline hitmask_result to_c(const Result& result) {
    return {to_c(result.status), result.count, result.total};
}

}  // namespace hitmask::c_api
