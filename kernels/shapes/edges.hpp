// A shape's edge as closed lines of straight pieces and arcs, and whether two such pieces cross.
#pragma once

#include <hitmask/detail/shape_data.hpp>
#include <hitmask/vec2.hpp>

#include "base/geometry.hpp"

namespace hitmask::detail {

// Takes them relative to the anchor, in the frame whose x axis is `trace_axis`. A straight piece
// joins each point or arc to the next, and the last of a line to its first.
class Pen {
public:
    virtual void point(Precise at) = 0;
    // From one angle to another, in degrees.
    virtual void arc(Precise center, double radius, double from, double to) = 0;
    virtual void close() = 0;
    // About the anchor: a line of its own.
    virtual void circle(double radius) = 0;

protected:
    ~Pen() = default;
};

// A polygon's corners are kept along the world's axes.
inline Precise trace_axis(const ShapeData& shape) {
    return shape.kind == Kind::polygon ? Precise{1, 0} : precise(shape.facing);
}

void trace(const ShapeData& shape, Pen& pen);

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
