// Bounding boxes of a shape, padded so that they hold everything that its lane test can hit.
#pragma once

#include <hitmask/detail/shape_data.hpp>
#include <hitmask/vec2.hpp>

#include "base/geometry.hpp"

namespace hitmask::detail {

// The box relative to the anchor, with x along the facing and y to its left.
Box facing_aligned_bounds(const ShapeData& shape);

// `facing_aligned_bounds`, with `axis` along its longer side. It fits a diagonal beam tightly,
// which an axis-aligned box does not.
struct OrientedBox {
    Precise offset;  // From the anchor to the box's center.
    Vec2 axis;
    float half_length, half_width;
};

OrientedBox oriented_bounds(const ShapeData& shape);

// The box relative to the anchor, along the world's axes.
Box axis_aligned_bounds(const ShapeData& shape);

}  // namespace hitmask::detail
