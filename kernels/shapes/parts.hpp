// What the shapes are made of.
//
// Each shape is a struct with
//   Test<V>     its lane test, for V a vector of any width. It takes an entity's offset from the
//               anchor and its radius, and must miss if either is NaN or the offset is infinite;
//   extent      how far it goes along the unit vector (x, y) of its own frame, which faces +x;
//   cost        about how many vector operations its lane test takes, for a typical shape.
//
// What min and max make of NaN differs from CPU to CPU, so no result may rest on that.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include "base/limits.hpp"

namespace hitmask::detail {

namespace {

template <class V>
V square(V value) {
    return value * value;
}

// How far `value` lies outside [low, high], signed. The subtraction keeps a NaN on every CPU.
template <class V>
V overshoot(V value, V low, V high) {
    return value - min(max(value, low), high);
}

// Likewise outside [-limit, limit], unsigned, for a `size` that is not negative.
template <class V>
V overshoot(V size, V limit) {
    return size - min(size, limit);
}

// Takes the anchor from a position. Adding its negative gives the same bits, and lets x86 take the
// position straight from memory.
template <class V>
struct Offset {
    explicit Offset(float anchor) : negative(0 - anchor) {}

    V operator()(V position) const { return position + negative; }

    V negative;
};

// Measures offsets along and across a unit vector.
template <class V>
struct Frame {
    explicit Frame(const Vec2& facing) : x(facing.x), y(facing.y) {}

    V along(V dx, V dy) const { return dx * x + dy * y; }
    V across(V dx, V dy) const { return dy * x - dx * y; }  // Positive to the left.

    V x, y;
};

// What bounds add to a shape, so as to hold all that its lane test can hit.
inline float padding_of(const ShapeData& shape) {
    return shape.reach * relative_padding + absolute_padding;
}

}  // namespace
}  // namespace hitmask::detail
