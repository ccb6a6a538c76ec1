#pragma once

#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

// Both `rect` and `front_rect`: they differ in where the anchor lies between back and front.
struct Rect {
    template <class V>
    struct Test {
        explicit Test(const ShapeData& shape)
            : frame(shape.facing),
              back(shape.back),
              front(shape.front),
              half_width(shape.half_width) {}

        auto operator()(V dx, V dy, V radius) const {
            const V past_end = overshoot(frame.along(dx, dy), back, front);
            const V past_side = overshoot(abs(frame.across(dx, dy)), half_width);
            return square(past_end) + square(past_side) <= square(radius);
        }

        Frame<V> frame;
        V back, front, half_width;
    };

    template <class V>
    static V extent(const ShapeData& shape, V x, V y) {
        return max(V(shape.back) * x, V(shape.front) * x) + V(shape.half_width) * abs(y);
    }

    static constexpr unsigned cost = 20;
};

}  // namespace
}  // namespace hitmask::detail
