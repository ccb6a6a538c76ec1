// Trigonometry that gives the same bits on every platform, and the twelve facings.
#include <hitmask/angle.hpp>
#include <hitmask/facing12.hpp>

#include <cmath>
#include <cstdint>
#include <numbers>

#include "base/geometry.hpp"

namespace hitmask {
namespace detail {
namespace {

// The arc tangent, in degrees, of a slope from 0 to 1.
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

// The product is exact: 360 is 45 times a power of two, so it takes at most 22 bits.
Vec2 direction16(int heading) noexcept {
    return direction(
        degrees(static_cast<float>(static_cast<std::uint16_t>(heading)) * (360.0F / 65'536)));
}

namespace {

using detail::precise;
using detail::Precise;

Precise unit_vector12(int facing) {
    constexpr double cos30 = std::numbers::sqrt3 / 2;
    static constexpr double cosines[] = {1,  cos30,  0.5,  0, -0.5, -cos30,
                                         -1, -cos30, -0.5, 0, 0.5,  cos30};
    const int wrapped = facing % 12 + 12;
    return {cosines[wrapped % 12], cosines[(wrapped + 3) % 12]};
}

}  // namespace

Vec2 direction12(int facing) noexcept { return rounded(unit_vector12(facing)); }

int facing12(Vec2 from, Vec2 to) noexcept {
    // The tangents of 15.5, 45.5 and 75.5 degrees.
    static constexpr double borders[] = {0.2773245440598385, 1.0176073929721252, 3.866713094898737};
    const Precise offset = precise(to) - precise(from);
    int steps_from_x = 0;
    for (const double border : borders) {
        if (std::fabs(offset.y) >= border * std::fabs(offset.x)) ++steps_from_x;
    }
    const int clockwise = offset.x < 0 ? 6 - steps_from_x : steps_from_x;
    return offset.y < 0 ? clockwise : (12 - clockwise) % 12;
}

Vec2 step12(Vec2 from, int facing, float length) noexcept {
    return rounded(precise(from) + unit_vector12(facing) * length);
}

}  // namespace hitmask
