// Finds the cells under a shape.
#pragma once

#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/cells.hpp"
#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

// The cells in which a shape could hit something. Its four sides are a lane each, and each is
// measured outward, so that the same arithmetic serves all.
template <Lanes L, class Shape>
HITMASK_FLATTEN void locate(const ShapeData& shape, const Sides& sides, float radius,
                            std::uint32_t* lines) {
    using V = typename L::Floats;
    static constexpr float outward_x[max_width] = {-1, 0, 1, 0};
    static constexpr float outward_y[max_width] = {0, -1, 0, 1};
    const Frame<V> frame(shape.facing);
    const V padding(padding_of(shape) + radius);
    for (std::size_t side = 0; side < 4; side += L::width) {
        const V x = L::load(outward_x + side);
        const V y = L::load(outward_y + side);
        const V extent = Shape::extent(shape, frame.along(x, y), frame.across(x, y)) + padding;
        // Rounding this sum cannot pass over a float, and so cannot lose an entity.
        const V edge = Frame<V>(shape.anchor).along(x, y) + extent;
        const V clipped = min(edge, L::load(sides.covered + side));
        L::store(lines + side, L::truncate(line_of(clipped, L::load(sides.cells_per_unit + side))));
    }
}

}  // namespace
}  // namespace hitmask::detail
