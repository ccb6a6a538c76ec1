// Bounds of a shape for rejecting rows early. A Fence has room to spare for the sieve's rounding.
#pragma once

#include <hitmask/shape.hpp>

#include <optional>

#include "loops/rows.hpp"

namespace hitmask::detail {

struct Square {
    Vec2 center;
    float half_side;
};

// The least square along the axes, but for rounding.
Square square_around(const Shape& shape);

Fence fence_of(const Square& square);

// The parallelogram along a long shape, if that is far smaller than its square.
std::optional<Fence> beam_around(const Shape& shape);

}  // namespace hitmask::detail
