// Finds the runs of records that a shape of any size may hit.
#pragma once

#include <hitmask/detail/shape_data.hpp>
#include <hitmask/vec2.hpp>

#include "base/callback.hpp"
#include "index/horizon.hpp"
#include "index/tree.hpp"
#include "shapes/bounds.hpp"

namespace hitmask::detail {

// A shape's axis-aligned bounds, from which a search derives its box in each grid.
struct Reach {
    float padding(const Grid& grid) const { return centers_only ? 0 : grid.padded_radius; }

    // A box around the center of every entity of up to this radius that the shape could hit. The
    // anchor is added last: that rounding cannot skip a float, and so cannot lose an entity.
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

// Calls `add_run` with runs of `grid` and of the grids below it, in slot order. A run may be empty.
// It may leave out records that lie beyond `horizon`.
void walk(const Tree& tree, const Grid& grid, const ShapeData& shape, const Reach& reach,
          Callback<Slots> add_run, const Horizon* horizon = nullptr);

}  // namespace hitmask::detail
