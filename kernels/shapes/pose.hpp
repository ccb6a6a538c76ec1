// The arithmetic of placing a shape, in doubles of any width. `placed` and a batch of casts share
// it, so they give the same bits.
#pragma once

#include "lanes/lanes.hpp"

namespace hitmask::detail {

template <class T>
struct Point {
    T x, y;
};

template <class T>
struct Point3 {
    T x, y, z;
};

// Where a shape's anchor is, and where it faces.
template <class T>
struct Pose {
    Point<T> anchor, facing;
};

namespace {

// A divisor is raised to this. One that is so small is zero, and so is what it divides.
inline constexpr double least_divisor = 1e-300;

// The unit vector along `v`, whose length is `size`; that along +x for a zero vector.
template <Lanes L, class D = typename L::Doubles>
Point<D> direction_along(Point<D> v, D size) {
    const D divisor = max(size, D(least_divisor));
    const auto is_zero = size == D(0.0);
    return {select(is_zero, D(1.0), L::quotient(v.x, divisor)),
            select(is_zero, D(0.0), L::quotient(v.y, divisor))};
}

// Turns about (0, 0) from +x to a facing of any length but zero, and then moves to an origin.
template <Lanes L>
class Placement {
public:
    using D = typename L::Doubles;

    Placement(Point<D> origin, Point<D> facing) : origin_(origin), turn_(unit(facing)) {}

    Point<D> turned(Point<D> v) const {
        return {v.x * turn_.x - v.y * turn_.y, v.x * turn_.y + v.y * turn_.x};
    }

    Pose<D> placed(Pose<D> authored) const {
        const Point<D> offset = turned(authored.anchor);
        // Normalized again, or placing a placed shape over and over would stretch it.
        return {{origin_.x + offset.x, origin_.y + offset.y}, unit(turned(authored.facing))};
    }

private:
    // It divides, so that a vector along an axis gives exactly 1.
    static Point<D> unit(Point<D> v) {
        const D size = L::square_root(v.x * v.x + v.y * v.y);
        return {L::quotient(v.x, size), L::quotient(v.y, size)};
    }

    Point<D> origin_, turn_;
};

}  // namespace
}  // namespace hitmask::detail
