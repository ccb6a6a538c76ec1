#pragma once

#include "shapes/parts.hpp"
#include "shapes/rect.hpp"

namespace hitmask::detail {
namespace {

// The factory makes `front` the longer half size and `half_width` the shorter.
struct CrossedRects {
    template <class V>
    struct Test {
        explicit Test(const ShapeData& shape)
            : frame(shape.facing), arm(shape.front), half_width(shape.half_width) {}

        auto operator()(V dx, V dy, V radius) const {
            // Folded into one octant, the entity is nearest to the arm along the larger coordinate.
            // If one coordinate is NaN the other is NaN or infinite, so either choice is a miss.
            const V along = abs(frame.along(dx, dy));
            const V across = abs(frame.across(dx, dy));
            const V past_end = overshoot(max(along, across), arm);
            const V past_side = overshoot(min(along, across), half_width);
            return square(past_end) + square(past_side) <= square(radius);
        }

        Frame<V> frame;
        V arm, half_width;
    };

    template <class V>
    static V extent(const ShapeData& shape, V x, V y) {
        return max(Rect::extent(shape, x, y), Rect::extent(shape, y, x));
    }

    static constexpr unsigned cost = 21;
};

}  // namespace
}  // namespace hitmask::detail
