// Simple shapes around a shape, padded so that they hold all that its lane test can hit.
#pragma once

#include <hitmask/detail/shape_data.hpp>
#include <hitmask/vec2.hpp>

#include "base/geometry.hpp"

namespace hitmask::detail {

// Relative to the anchor, with x along the facing and y to its left.
Box facing_aligned_bounds(const ShapeData& shape);

// The same box, along its longer side. It is the bound of a beam, which its axis-aligned box is
// not.
struct OrientedBox {
    Precise offset;  // Of its center, from the anchor.
    Vec2 axis;
    float half_length, half_width;
};

OrientedBox oriented_bounds(const ShapeData& shape);

// Relative to the anchor, along the world's axes.
Box axis_aligned_bounds(const ShapeData& shape);

}  // namespace hitmask::detail
