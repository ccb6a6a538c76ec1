// The sieve's bounds of a shape, with room to spare for its own rounding.
#pragma once

#include <hitmask/shape.hpp>

#include <optional>

#include "loops/rows.hpp"

namespace hitmask::detail {

Fence square_around(const Shape& shape);

// The parallelogram along a long shape, if that is far smaller than its square.
std::optional<Fence> band_around(const Shape& shape);

}  // namespace hitmask::detail
