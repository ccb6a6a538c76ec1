// A moving disc or ball against a stationary one, in doubles of any width. In doubles no float
// input overflows or underflows, and a thin bullet on a long path keeps its precision.
#pragma once

#include "lanes/lanes.hpp"
#include "shapes/pose.hpp"

namespace hitmask::detail {
namespace {

template <class D>
D along(Point<D> a, Point<D> b) {
    return a.x * b.x + a.y * b.y;
}
template <class D>
D along(Point3<D> a, Point3<D> b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class D>
D cross_squared(Point<D> a, Point<D> b) {
    const D cross = a.x * b.y - a.y * b.x;
    return cross * cross;
}
template <class D>
D cross_squared(Point3<D> a, Point3<D> b) {
    return cross_squared<D>(Point<D>{a.x, a.y}, {b.x, b.y}) +
           cross_squared<D>(Point<D>{a.y, a.z}, {b.y, b.z}) +
           cross_squared<D>(Point<D>{a.z, a.x}, {b.z, b.x});
}

// From `offset` to where `motion` has led by a time.
template <class D>
Point<D> apart_at(D time, Point<D> motion, Point<D> offset) {
    return {motion.x * time - offset.x, motion.y * time - offset.y};
}
template <class D>
Point3<D> apart_at(D time, Point3<D> motion, Point3<D> offset) {
    return {motion.x * time - offset.x, motion.y * time - offset.y, motion.z * time - offset.z};
}

template <Lanes L, class Vector = Point<typename L::Doubles>>
struct Approach {
    using D = typename L::Doubles;

    // Whether the centers come within `reach + slack` during the tick.
    auto touches(D slack = D(0.0)) const {
        const D ahead = along(offset, motion);
        const D speed_squared = along(motion, motion);
        const D limit = (reach + slack) * (reach + slack);
        const Vector at_end = apart_at(D(1.0), motion, offset);
        const D at_ends = min(along(offset, offset), along(at_end, at_end));
        const auto passes_by = D(0.0) < min(ahead, speed_squared - ahead);
        return select(passes_by, cross_squared(offset, motion), at_ends) <=
               select(passes_by, limit * speed_squared, limit);
    }

    // The time of first contact, from +0 to 1; or of the closest approach, if they just miss.
    D time() const {
        const D speed_squared = along(motion, motion);
        const D half_chord = L::square_root(
            max(reach * reach * speed_squared - cross_squared(offset, motion), D(0.0)));
        const D entry =
            L::quotient(along(offset, motion) - half_chord, max(speed_squared, D(least_divisor)));
        const auto is_later = (D(0.0) < entry) & (reach * reach < along(offset, offset));
        return select(is_later, min(entry, D(1.0)), D(0.0));
    }

    Point<D> normal_at(D time) const {
        const Point<D> apart = apart_at(time, motion, offset);
        const Point<D> normal = direction_along<L>(apart, L::square_root(along(apart, apart)));
        const auto are_points = reach == D(0.0);
        return {select(are_points, D(1.0), normal.x), select(are_points, D(0.0), normal.y)};
    }

    Vector offset;  // From the moving one's start to the stationary one.
    Vector motion;
    D reach;  // The sum of the radii.
};

// A ball against an upright capsule. It enters the endless cylinder about the capsule either beside
// it or beyond one end. In the second case, it can touch nothing before the ball at that end.
template <Lanes L>
class CapsuleApproach {
public:
    using D = typename L::Doubles;

    // `low` and `high` are the ends of the capsule's axis, above the ball's start.
    CapsuleApproach(const Approach<L>& ground, D rise, D low, D high)
        : ground_(ground), rise_(rise), low_(low), high_(high), entry_(ground.time()) {}

    auto touches(D slack = D(0.0)) const {
        const auto is_beyond = rise_ * entry_ != nearest_at(entry_);
        return (is_beside() & ground_.touches(slack)) |
               (is_beyond & ball_at(entry_).touches(slack));
    }

    D time() const { return select(is_beside(), entry_, ball_at(entry_).time()); }

    // From the nearest point of the axis to the ball's center.
    Point3<D> outwards_at(D time) const {
        const auto ball = ball_at(time);
        return apart_at(time, ball.motion, ball.offset);
    }

    // A level normal gets +0, since CPUs differ in which of two zeros `min` and `max` give.
    Point3<D> normal_at(D time) const {
        const Point3<D> apart = outwards_at(time);
        const D size = L::square_root(along(apart, apart));
        const auto is_zero = min(size, ground_.reach) == D(0.0);
        const D scale = L::quotient(D(1.0), max(size, D(least_divisor)));
        return {select(is_zero, D(1.0), apart.x * scale), select(is_zero, D(0.0), apart.y * scale),
                select(is_zero | (apart.z == D(0.0)), D(0.0), apart.z * scale)};
    }

private:
    D nearest_at(D time) const { return min(max(rise_ * time, low_), high_); }
    auto is_beside() const { return rise_ * entry_ == nearest_at(entry_); }

    Approach<L, Point3<D>> ball_at(D time) const {
        return {{ground_.offset.x, ground_.offset.y, nearest_at(time)},
                {ground_.motion.x, ground_.motion.y, rise_},
                ground_.reach};
    }

    Approach<L> ground_;
    D rise_, low_, high_, entry_;
};

}  // namespace
}  // namespace hitmask::detail
