// Where in a grid a shape could hit something.
#pragma once

#include <hitmask/detail/shape_data.hpp>
#include <hitmask/vec2.hpp>

#include "base/boxes.hpp"
#include "index/grid.hpp"
#include "shapes/bounds.hpp"

namespace hitmask::detail {

struct Reach {
    float padding(const Grid& grid) const { return centers_only ? 0 : grid.padded_radius; }

    // Around the centers of all that it could hit with up to this radius. Rounding the sum with the
    // anchor cannot pass over a float, and so cannot lose an entity.
    Box box(float radius) const {
        return {{anchor.x + (offsets.min.x - radius), anchor.y + (offsets.min.y - radius)},
                {anchor.x + (offsets.max.x + radius), anchor.y + (offsets.max.y + radius)}};
    }

    Vec2 anchor;
    Box offsets;
    bool centers_only;
};

inline Reach reach_of(const ShapeData& shape, bool centers_only) {
    return {shape.anchor, axis_aligned_bounds(shape), centers_only};
}

}  // namespace hitmask::detail
