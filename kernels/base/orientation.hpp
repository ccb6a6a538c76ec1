// The exact predicates that polygons and walls are built on. All take finite floats.
#pragma once

#include <hitmask/vec2.hpp>

namespace hitmask::detail {

// Twice the area of a triangle: positive if `c` lies left of the line from `a` to `b`, and zero if
// on it. The sign is exact, and the size within one part in a billion.
double twice_area(Vec2 a, Vec2 b, Vec2 c);

// That sign: 1, -1 or 0.
int orientation(Vec2 a, Vec2 b, Vec2 c);

// By x and then by y, which orders the points of any line.
bool precedes(Vec2 a, Vec2 b);

// Whether the segments from `a` to `b` and from `c` to `d` share a point.
bool segments_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

// Likewise, but `from` and `to` themselves do not count.
bool wall_blocks(Vec2 a, Vec2 b, Vec2 from, Vec2 to);

}  // namespace hitmask::detail
