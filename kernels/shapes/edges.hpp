// A shape's boundary as closed loops of segments and arcs, and whether two such curves cross.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include "base/geometry.hpp"

namespace hitmask::detail {

// Receives a boundary from `trace`, relative to the anchor, in the frame whose x axis is
// `trace_axis`. Segments join each point or arc to the next, and the last to the first.
class Pen {
public:
    virtual void point(Precise at) = 0;
    // The angles `from` and `to` are in degrees.
    virtual void arc(Precise center, double radius, double from, double to) = 0;
    virtual void close() = 0;
    // A full circle about the anchor, which is a closed loop by itself.
    virtual void circle(double radius) = 0;

protected:
    ~Pen() = default;
};

// A polygon's corners are kept along the world's axes.
inline Precise trace_axis(const ShapeData& shape) {
    return shape.kind == Kind::polygon ? Precise{1, 0} : precise(shape.facing);
}

void trace(const ShapeData& shape, Pen& pen);

// An arc, or a straight segment if `radius` is zero.
struct Curve {
    Precise from, to;

    Precise center;
    double radius;
    Precise middle;  // The unit vector from the center to the middle of the arc.
    double cosine;   // The cosine of half the arc's angle.
};

// Whether two curves cross, or an arc passes within `slack` of the other curve. If an end of one
// lies on the other, the answer may be either.
bool curves_cross(const Curve& a, const Curve& b, double slack);

}  // namespace hitmask::detail
