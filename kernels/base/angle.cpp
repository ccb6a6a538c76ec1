#include <hitmask/angle.hpp>

#include <cmath>

#include "base/precise.hpp"

namespace hitmask {
namespace detail {
namespace {

// The arc tangent of 0 to 1, in degrees.
double arc_tangent(double slope) {
    if (slope == 1) return 45;
    // Halving the angle twice leaves a slope under 0.2, where the series converges quickly.
    for (int i = 0; i < 2; ++i) slope /= 1 + std::sqrt(1 + slope * slope);
    double series = 0;
    for (int power = 21; power > 0; power -= 2) series = 1.0 / power - slope * slope * series;
    return 4 * slope * series * degrees_per_radian;
}

}  // namespace

Precise unit_vector(double degrees) {
    // fmod is exact, and so the same in every libm.
    double turn = std::fmod(degrees, 360.0);
    if (std::fabs(turn) > 180) turn -= std::copysign(360.0, turn);
    Precise unit = unit_vector_above_x(std::fabs(turn));
    if (unit.x == 0) unit.y = 1;
    if (unit.y == 0) return {std::copysign(1.0, unit.x), 0};
    return {unit.x, std::copysign(unit.y, turn)};
}

Precise unit_vector(Angle angle) {
    if (!is_finite(angle.value())) return {not_a_number, not_a_number};
    return unit_vector(in_degrees(angle));
}

double degrees_from_x(Precise v) {
    const double run = std::fabs(v.x);
    const double rise = std::fabs(v.y);
    if (run == 0 && rise == 0) return 0;
    const double acute = rise <= run ? arc_tangent(rise / run) : 90 - arc_tangent(run / rise);
    const double upper = v.x < 0 ? 180 - acute : acute;
    return v.y < 0 ? -upper : upper;
}

}  // namespace detail

float to_degrees(Angle angle) noexcept { return static_cast<float>(detail::in_degrees(angle)); }

float to_radians(Angle angle) noexcept {
    if (angle.unit() == Angle::Unit::radians) return angle.value();
    return static_cast<float>(detail::in_degrees(angle) * detail::radians_per_degree);
}

Vec2 direction(Angle angle) noexcept { return detail::rounded(detail::unit_vector(angle)); }

}  // namespace hitmask
