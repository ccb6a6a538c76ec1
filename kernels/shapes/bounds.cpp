#include "shapes/bounds.hpp"

#include <hitmask/shape.hpp>

#include <cmath>

#include "base/compiler.hpp"
#include "lanes/scalar.hpp"
#include "shapes/shapes.hpp"

namespace hitmask {
namespace detail {
namespace {

// The padded bounding box in the frame whose x axis is `axis`, a unit vector in the shape's frame.
Box box_along(const ShapeData& shape, Vec2 axis) {
    return visit_kind(shape.kind, [&]<class Shape>(Shape) {
        const Extents<Float> box = bounds_along<Shape>(shape, Float(axis.x), Float(axis.y));
        return Box{{box.min_x.value, box.min_y.value}, {box.max_x.value, box.max_y.value}};
    });
}

// `anchor + offset`, moved `outward` (-1 or 1) by the most that the sum may have been rounded.
float add_outward(float anchor, float offset, float outward) {
    const float sum = anchor + offset;
    return sum + outward * FLT_EPSILON * std::fabs(sum);
}

}  // namespace

Box facing_aligned_bounds(const ShapeData& shape) { return box_along(shape, {1, 0}); }

OrientedBox oriented_bounds(const ShapeData& shape) {
    const auto [low, high] = facing_aligned_bounds(shape);
    const Vec2 facing = shape.facing;
    const Precise offset = turned((precise(low) + precise(high)) * 0.5, precise(facing));
    const Vec2 half = {(high.x - low.x) / 2, (high.y - low.y) / 2};
    if (half.y > half.x) return {offset, {-facing.y, facing.x}, half.y, half.x};
    return {offset, facing, half.x, half.y};
}

HITMASK_FLATTEN Box axis_aligned_bounds(const ShapeData& shape) {
    return box_along(shape, {shape.facing.x, -shape.facing.y});
}

}  // namespace detail

Box bounding_box(const Shape& shape) noexcept {
    using detail::add_outward;
    if (shape.status() != Status::ok) return {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};
    const detail::ShapeData& data = detail::Access::data(shape);
    const Vec2 anchor = data.anchor;
    const Box box = detail::axis_aligned_bounds(data);
    return {{add_outward(anchor.x, box.min.x, -1), add_outward(anchor.y, box.min.y, -1)},
            {add_outward(anchor.x, box.max.x, 1), add_outward(anchor.y, box.max.y, 1)}};
}

}  // namespace hitmask
