// A moving disc against a stationary one, in doubles of any width. In doubles no float input
// overflows or underflows, and a thin bullet on a long path keeps its precision.
#pragma once

#include "lanes/lanes.hpp"
#include "shapes/pose.hpp"

namespace hitmask::detail {
namespace {

// A divisor is raised to this. One that is so small is zero, and so is what it divides.
inline constexpr double least_divisor = 1e-300;

// The unit vector along `v`, whose length is `size`; (1, 0) for a zero vector.
template <Lanes L, class D = typename L::Doubles>
Point<D> direction_along(Point<D> v, D size) {
    const D divisor = max(size, D(least_divisor));
    const auto is_zero = size == D(0.0);
    return {select(is_zero, D(1.0), L::quotient(v.x, divisor)),
            select(is_zero, D(0.0), L::quotient(v.y, divisor))};
}

template <Lanes L>
struct Approach {
    using D = typename L::Doubles;

    // Whether the centers come within `reach + slack` during the tick.
    auto touches(D slack = D(0.0)) const {
        const D ahead = along(offset, motion);
        const D speed_squared = along(motion, motion);
        const D limit = (reach + slack) * (reach + slack);
        const Point<D> at_end = {offset.x - motion.x, offset.y - motion.y};
        const D at_ends = min(along(offset, offset), along(at_end, at_end));
        const auto passes_by = D(0.0) < min(ahead, speed_squared - ahead);
        return select(passes_by, aside() * aside(), at_ends) <=
               select(passes_by, limit * speed_squared, limit);
    }

    // The time of first contact, from +0 to 1; or of the closest approach, if the discs just miss.
    D time() const {
        const D speed_squared = along(motion, motion);
        const D half_chord =
            L::square_root(max(reach * reach * speed_squared - aside() * aside(), D(0.0)));
        const D entry =
            L::quotient(along(offset, motion) - half_chord, max(speed_squared, D(least_divisor)));
        const auto is_later = (D(0.0) < entry) & (reach * reach < along(offset, offset));
        return select(is_later, min(entry, D(1.0)), D(0.0));
    }

    Point<D> normal_at(D time) const {
        const Point<D> apart = {motion.x * time - offset.x, motion.y * time - offset.y};
        const Point<D> normal = direction_along<L>(apart, L::square_root(along(apart, apart)));
        const auto are_points = reach == D(0.0);
        return {select(are_points, D(1.0), normal.x), select(are_points, D(0.0), normal.y)};
    }

    static D along(Point<D> a, Point<D> b) { return a.x * b.x + a.y * b.y; }
    D aside() const { return offset.x * motion.y - offset.y * motion.x; }

    Point<D> offset;  // From the moving disc's start to the stationary disc.
    Point<D> motion;
    D reach;  // The sum of the radii.
};

}  // namespace
}  // namespace hitmask::detail
