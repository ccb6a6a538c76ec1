// The arithmetic of placing a shape, in doubles of any width. `placed` and a batch of casts share
// it, so they give the same bits.
#pragma once

#include "lanes/lanes.hpp"

namespace hitmask::detail {

template <class T>
struct Point {
    T x, y;
};

// Where a shape's anchor is, and where it faces.
template <class T>
struct Pose {
    Point<T> anchor, facing;
};

namespace {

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
