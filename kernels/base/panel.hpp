// A wall with a height, and the exact predicates on it.
#pragma once

#include <hitmask/vec2.hpp>
#include <hitmask/vec3.hpp>

namespace hitmask::detail {

// A range of z, ends included. Either may be infinite.
struct Heights {
    float z_min, z_max;
};

// The z of a line's ends. To a line that has none, all walls are endlessly high.
struct Climb {
    float from_z, to_z;
};

// An upright rectangle on the line from `a` to `b`.
struct Panel {
    Vec2 a, b;
    Heights heights;
};

// These take finite points.
bool panel_holds(const Panel& wall, Vec3 point);

// Whether the wall touches the segment from `start` to `end`, its ends excluded.
bool panel_blocks(const Panel& wall, Vec2 start, Vec2 end, Climb climb);

}  // namespace hitmask::detail
