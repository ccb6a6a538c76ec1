// Every factory behind one function, so that a binding needs no native code for each.
#pragma once

#include <hitmask/shape.hpp>

#include <cstdint>
#include <span>

namespace hitmask::detail {

// See hitmask_flat_shape.
Shape shape_by_number(std::int32_t factory, std::span<const float> numbers);

}  // namespace hitmask::detail
