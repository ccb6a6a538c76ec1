// The one exact predicate that polygons are built on.
#pragma once

#include <hitmask/vec2.hpp>

namespace hitmask::detail {

// 1 if `c` lies left of the line from `a` to `b`, -1 if right, 0 if on it. Exact for finite floats.
int orientation(Vec2 a, Vec2 b, Vec2 c);

}  // namespace hitmask::detail
