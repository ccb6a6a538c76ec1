// Builds a shape's data: the factories' helpers, and the scaling and placing that casts use too.
#pragma once

#include <hitmask/detail/shape_data.hpp>
#include <hitmask/shape.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <span>

#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "base/limits.hpp"

namespace hitmask::detail {

// Zeroes the shape 16 bytes at a time. GCC would clear the whole struct with `rep stos`, which
// takes longer to start than a factory takes to run.
inline void clear(ShapeData& shape) {
    constexpr std::size_t piece = 16;
    HITMASK_UNROLL
    for (std::size_t at = 0; at < sizeof shape; at += piece) {
        std::memset(reinterpret_cast<std::byte*>(&shape) + at, 0,
                    std::min(piece, sizeof shape - at));
    }
}

// In two dimensions or in three.
Status check_pose(auto anchor, auto facing) {
    const double size = dot(facing, facing);
    if (size > 0 && size <= DBL_MAX) [[likely]]
        return check_point(anchor);
    return size == 0 ? Status::zero_facing : Status::not_finite;
}

// Returns a shape with this status. If the status is ok, `fill` writes the shape's data.
template <class Fill>
HITMASK_FLATTEN HITMASK_INLINE inline Shape build(Status status, Fill fill) {
    auto shape = Access::make<Shape>(Unfilled());
    ShapeData& data = Access::data(shape);
    clear(data);
    data.status = status;
    data.facing = {1, 0};
    if (status == Status::ok) [[likely]]
        fill(data);
    return shape;
}

HITMASK_NOINLINE inline Shape refused(Status error) {
    return build(error, [](ShapeData& /*shape*/) {});
}

inline void set_box(ShapeData& shape, float back, float front, float half_width) {
    shape.back = back;
    shape.front = front;
    shape.half_width = half_width;
    shape.reach = std::sqrt(front * front + half_width * half_width);
}

// Makes `shape` the polygon with these corners, which are relative to its anchor.
void set_corners(ShapeData& shape, std::span<const Precise> corners);

// Gives a cone or beam this axis, and the footprint that goes with it.
void aim(ShapeData& shape, Precise3 axis);

// These do the work of `scaled` and `placed`, and `to` may be `from`. To save time, they write
// only the status after an error, and corners only for a polygon.
void scale(const ShapeData& from, float factor, ShapeData& to);
void place(const ShapeData& from, Vec2 origin, Vec2 facing, ShapeData& to);
void place(const ShapeData& from, Vec3 origin, Vec3 facing, ShapeData& to);

}  // namespace hitmask::detail
