// The scalar geometry that the library is built on: boxes, vectors of doubles and exact predicates.
#pragma once

#include <hitmask/angle.hpp>
#include <hitmask/vec2.hpp>
#include <hitmask/vec3.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <span>

#include "base/limits.hpp"

namespace hitmask::detail {

// Axis-aligned boxes. A box includes its edges.

inline bool boxes_meet(const Box& a, const Box& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

inline bool box_holds(const Box& outer, const Box& inner) {
    return outer.min.x <= inner.min.x && inner.max.x <= outer.max.x && outer.min.y <= inner.min.y &&
           inner.max.y <= outer.max.y;
}

inline Box joined(const Box& a, const Box& b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

// Double-precision vectors and trigonometry, for work that is done once per shape. They use only +,
// -, *, / and sqrt, which IEEE 754 rounds alike everywhere; libm's sine varies.

inline constexpr double endless = std::numeric_limits<double>::infinity();

struct Precise {
    double x;
    double y;
};

inline Precise precise(Vec2 v) { return {v.x, v.y}; }
inline Vec2 rounded(Precise v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

inline bool operator==(Precise a, Precise b) { return a.x == b.x && a.y == b.y; }
inline Precise operator+(Precise a, Precise b) { return {a.x + b.x, a.y + b.y}; }
inline Precise operator-(Precise a, Precise b) { return {a.x - b.x, a.y - b.y}; }
inline Precise operator*(Precise v, double scale) { return {v.x * scale, v.y * scale}; }
inline double dot(Precise a, Precise b) { return a.x * b.x + a.y * b.y; }
inline double cross(Precise a, Precise b) { return a.x * b.y - a.y * b.x; }
inline Precise left_of(Precise v) { return {-v.y, v.x}; }
inline double length(Precise v) { return std::sqrt(dot(v, v)); }

// The distance between neighboring floats at the magnitude of `value`.
inline double spacing_at(double value) {
    constexpr std::uint64_t exponent = 0x7FF0'0000'0000'0000;
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) & exponent) * FLT_EPSILON;
}

inline double widened_by_bits(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    const std::uint32_t size = bits & ~minus_zero_bits;
    if (size >= std::bit_cast<std::uint32_t>(FLT_MIN)) return value;
    return size * (size == bits ? 0x1p-149 : -0x1p-149);
}

// Widens a vector whose direction matters however short it is. A plain conversion under
// flush-to-zero would read a denormal component as zero, and so change the direction.
inline Precise precise_direction(Vec2 v) {
    if (dot(precise(v), precise(v)) > 1e-28) [[likely]]
        return precise(v);
    return {widened_by_bits(v.x), widened_by_bits(v.y)};
}

// Divides, rather than multiply by a reciprocal, so that a vector along an axis gives exactly 1.
inline Precise normalized(Precise v) {
    const double size = length(v);
    return {v.x / size, v.y / size};
}

// The unit vector along `v` as floats, or (1, 0) for a zero vector.
inline Vec2 direction_of(Precise v) { return dot(v, v) == 0 ? Vec2{1, 0} : rounded(normalized(v)); }

// `v` reflected on a surface with this normal, of any length but zero.
template <class Vector>
Vector mirrored(Vector v, Vector normal) {
    return v - normal * (2 * dot(v, normal) / dot(normal, normal));
}

// `v` turned by the angle of the unit vector `facing`.
inline Precise turned(Precise v, Precise facing) {
    return {v.x * facing.x - v.y * facing.y, v.x * facing.y + v.y * facing.x};
}

// The same in three dimensions. With a z of zero, each gives the bits of its flat form.
struct Precise3 {
    Precise3() = default;
    Precise3(Precise flat, double up) : ground(flat), z(up) {}

    Precise ground;
    double z;
};

inline Vec2 ground_of(Vec3 v) { return {v.x, v.y}; }
inline Vec3 raised(Vec2 v, float z) { return {v.x, v.y, z}; }

inline Precise3 precise(Vec3 v) { return {precise(ground_of(v)), v.z}; }
inline Precise3 precise_direction(Vec3 v) {
    return {precise_direction(ground_of(v)), widened_by_bits(v.z)};
}
inline Vec3 rounded(Precise3 v) { return raised(rounded(v.ground), static_cast<float>(v.z)); }

inline Precise3 operator+(Precise3 a, Precise3 b) { return {a.ground + b.ground, a.z + b.z}; }
inline Precise3 operator-(Precise3 a, Precise3 b) { return {a.ground - b.ground, a.z - b.z}; }
inline Precise3 operator*(Precise3 v, double scale) { return {v.ground * scale, v.z * scale}; }
inline double dot(Precise3 a, Precise3 b) { return dot(a.ground, b.ground) + a.z * b.z; }
inline double length(Precise3 v) { return std::sqrt(dot(v, v)); }

inline Precise3 normalized(Precise3 v) {
    const double size = length(v);
    return {{v.ground.x / size, v.ground.y / size}, v.z / size};
}

inline Vec3 direction_of(Precise3 v) {
    return dot(v, v) == 0 ? Vec3{1, 0, 0} : rounded(normalized(v));
}

inline constexpr double degrees_per_radian = 180 / std::numbers::pi;
inline constexpr double radians_per_degree = std::numbers::pi / 180;

// Radians that are the nearest float to a multiple of 45 degrees, up to a turn, convert exactly.
inline double in_degrees(Angle angle) {
    const double value = angle.value();
    if (angle.unit() == Angle::Unit::degrees) return value;
    if (std::fabs(value) < 7) {
        const int eighths = static_cast<int>(value * (4 / std::numbers::pi) + 8.5) - 8;
        if (static_cast<float>(eighths * (std::numbers::pi / 4)) == angle.value()) {
            return eighths * 45.0;
        }
    }
    return value * degrees_per_radian;
}

// The cosine and sine of 0 to 180 degrees, within 1e-13. Both come from one Taylor series of the
// sine, so they are equal in size on the diagonals, and zero where they should be.
inline Precise unit_vector_above_x(double degrees) {
    const double to_x_axis = degrees < 180 - degrees ? degrees : 180 - degrees;
    const Precise x = Precise{90 - degrees, to_x_axis} * radians_per_degree;
    const auto times = [](Precise a, Precise b) { return Precise{a.x * b.x, a.y * b.y}; };
    const Precise x2 = times(x, x);
    const Precise x4 = times(x2, x2);
    // Summing two terms at a time halves the chain of dependent operations.
    const auto pair = [&](double first, double second) {
        return Precise{1 / first, 1 / first} - x2 * (1 / second);
    };
    Precise series = pair(6227020800, 1307674368000) + x4 * (1 / 355687428096000.0);
    series = pair(362880, 39916800) + times(x4, series);
    series = pair(120, 5040) + times(x4, series);
    series = pair(1, 6) + times(x4, series);
    return times(x, series);
}

// The cosine and sine of any finite angle, exact on the axes.
Precise unit_vector(double degrees);

// The cosine and sine of `angle`, or NaN if it is not finite.
Precise unit_vector(Angle angle);

// The angle of `v` from +x in degrees, from -180 to 180.
double degrees_from_x(Precise v);

// The exact predicates that polygons and walls are built on. All take finite floats.

// The exact sum, rounded. It overwrites the terms.
double exact_sum(std::span<double> terms);

// Exact terms whose sum is `twice_area`.
std::array<double, 6> area_terms(Vec2 a, Vec2 b, Vec2 c);

// The slow path of `twice_area`, for when too many digits would cancel.
double exact_twice_area(Vec2 a, Vec2 b, Vec2 c);

// Twice the area of a triangle: positive if `c` lies left of the line from `a` to `b`, and zero if
// on it. The sign is exact, and the size within one part in a billion.
inline double twice_area(Vec2 a, Vec2 b, Vec2 c) {
    const double left = (double{b.x} - a.x) * (double{c.y} - a.y);
    const double right = (double{b.y} - a.y) * (double{c.x} - a.x);
    const bool keeps_digits =
        std::fabs(left - right) >= 1e-6 * (std::fabs(left) + std::fabs(right));
    return keeps_digits ? left - right : exact_twice_area(a, b, c);
}

// The sign of `twice_area`: 1, -1 or 0.
int orientation(Vec2 a, Vec2 b, Vec2 c);

// Orders points by x and then by y, which sorts collinear points along their line.
inline bool precedes(Vec2 a, Vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }

// Whether `point` lies on the wall from `a` to `b`.
bool wall_holds(Vec2 a, Vec2 b, Vec2 point);

// Whether the wall from `a` to `b` touches the segment from `from` to `to`, its ends excluded.
bool wall_blocks(Vec2 a, Vec2 b, Vec2 from, Vec2 to);

}  // namespace hitmask::detail
