#include <hitmask/facing12.hpp>

#include <cmath>
#include <numbers>

#include "base/precise.hpp"

namespace hitmask {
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
