// One piece of a shape's edge, and whether two of them cross.
#pragma once

#include "base/precise.hpp"

namespace hitmask::detail {

// Straight if it has no radius.
struct Curve {
    Precise from, to;

    Precise center;
    double radius;
    Precise middle;  // The unit vector from the center to the middle of the arc.
    double cosine;   // Of half its angle.
};

// Whether they cross, or an arc passes within `slack`. Where an end of one lies on the other, the
// answer may be either.
bool curves_cross(const Curve& a, const Curve& b, double slack);

}  // namespace hitmask::detail
