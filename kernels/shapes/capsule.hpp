#pragma once

#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

// A segment from the anchor to `front`, thickened by `outer`.
struct Capsule {
    template <class V>
    struct Test {
        explicit Test(const ShapeData& shape)
            : frame(shape.facing), length(shape.front), thickness(shape.outer) {}

        auto operator()(V dx, V dy, V radius) const {
            const V past_end = overshoot(frame.along(dx, dy), V(0.0F), length);
            return square(past_end) + square(frame.across(dx, dy)) <= square(thickness + radius);
        }

        Frame<V> frame;
        V length, thickness;
    };

    template <class V>
    static V extent(const ShapeData& shape, V x, V /*y*/) {
        return max(V(0.0F), V(shape.front) * x) + V(shape.outer);
    }

    static constexpr unsigned cost = 17;
};

}  // namespace
}  // namespace hitmask::detail
