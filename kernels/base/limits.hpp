// The numeric limits that the API promises, and the checks of arguments against them.
#pragma once

#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>
#include <hitmask/vec3.hpp>

#include <bit>
#include <cfloat>
#include <cstdint>
#include <limits>

namespace hitmask::detail {

static_assert(std::numeric_limits<float>::is_iec559 && FLT_EVAL_METHOD == 0,
              "the same bits on every CPU need IEEE floats without excess precision");
#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "hitmask must be compiled without -ffast-math"
#endif

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

// The largest coordinate or size. Squares of sums of such values stay far from overflow.
inline constexpr float max_magnitude = 1e9F;
inline constexpr std::uint64_t max_rows = 0xFFFF'FFFF;
inline constexpr std::uint32_t max_outline_segments = 65'536;

// Culling pads its bounds by these, so that it never rejects a row that the lane test would hit.
// They cover the accuracy band (4e-6 relative, 1e-15 absolute) and culling's own rounding.
inline constexpr float relative_padding = 1e-5F;
inline constexpr float absolute_padding = 4e-15F;
// Culling in world coordinates also pads by this fraction of the coordinates.
inline constexpr float rounding_padding = 4 * FLT_EPSILON;

// Sizes in rows are compared by their bits, so that flush-to-zero cannot change the result.
inline constexpr std::uint32_t max_magnitude_bits = std::bit_cast<std::uint32_t>(max_magnitude);
inline constexpr std::uint32_t max_finite_bits = std::bit_cast<std::uint32_t>(FLT_MAX);
inline constexpr std::uint32_t minus_zero_bits = 0x8000'0000;

namespace {

// Whether `size` lies from -0 to the float with `max_bits`.
constexpr bool is_good_size(float size, std::uint32_t max_bits) {
    const auto bits = std::bit_cast<std::uint32_t>(size);
    return bits <= max_bits || bits == minus_zero_bits;
}

// Not std::isfinite: the linker may keep the copy of that from a game built with -ffast-math.
// A float is tested by its bits, because comparing a NaN can trap.
constexpr bool is_finite(float value) {
    return (std::bit_cast<std::uint32_t>(value) & ~minus_zero_bits) <= max_finite_bits;
}
constexpr bool is_finite(double value) { return value >= -DBL_MAX && value <= DBL_MAX; }

constexpr bool is_good_height(float z, float height) {
    return is_finite(z) && is_good_size(height, max_finite_bits);
}

}  // namespace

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

inline Status check_point(Vec3 point) {
    return first_error(check_point(Vec2{point.x, point.y}), check_coordinate(point.z));
}

inline bool is_in_range(Vec2 point) { return check_point(point) == Status::ok; }
inline bool is_in_range(Vec3 point) { return check_point(point) == Status::ok; }

inline Status check_size(float size) {
    if (is_good_size(size, max_magnitude_bits)) [[likely]]
        return Status::ok;
    if (!is_finite(size)) return Status::not_finite;
    return size > 0 ? Status::too_large : Status::negative_size;
}

}  // namespace hitmask::detail
