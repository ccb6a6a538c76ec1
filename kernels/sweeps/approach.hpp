// A moving disc against a stationary one. It uses doubles, so that no float input overflows or
// underflows, and a thin bullet on a long path keeps its precision.
#pragma once

#include <hitmask/vec2.hpp>

#include <algorithm>
#include <cmath>

#include "base/geometry.hpp"

namespace hitmask::detail {

struct Approach {
    // Whether the centers come within `reach + slack` during the tick.
    bool touches(double slack = 0) const {
        const double ahead = dot(offset, motion);
        const double aside = cross(offset, motion);
        const double speed_squared = dot(motion, motion);
        const double limit = (reach + slack) * (reach + slack);
        const double at_ends = std::min(dot(offset, offset), dot(offset - motion, offset - motion));
        const bool passes_by = std::min(ahead, speed_squared - ahead) > 0;
        return passes_by ? aside * aside <= limit * speed_squared : at_ends <= limit;
    }

    // The time of first contact, from 0 to 1; or of the closest approach, if the discs just miss.
    double time() const {
        const double speed_squared = dot(motion, motion);
        if (dot(offset, offset) <= reach * reach || speed_squared == 0) return 0;
        const double aside = cross(offset, motion);
        const double half_chord =
            std::sqrt(std::max(reach * reach * speed_squared - aside * aside, 0.0));
        return std::min(std::max(0.0, (dot(offset, motion) - half_chord) / speed_squared), 1.0);
    }

    Vec2 normal_at(double time) const {
        return reach == 0 ? Vec2{1, 0} : direction_of(motion * time - offset);
    }

    Precise offset;  // From the moving disc's start to the stationary disc.
    Precise motion;
    double reach;  // The sum of the radii.
};

}  // namespace hitmask::detail
