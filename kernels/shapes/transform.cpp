// `scaled` and `placed`.
#include <hitmask/shape.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "lanes/scalar.hpp"
#include "shapes/build.hpp"
#include "shapes/pose.hpp"

namespace hitmask {
namespace detail {
namespace {

using Double = Scalar::Doubles;

Point<Double> in_lane(Precise v) { return {Double(v.x), Double(v.y)}; }
Precise from_lane(Point<Double> v) { return {v.x.value, v.y.value}; }

template <class Move>
void move_corners(ShapeData& polygon, Move move) {
    std::array<Precise, max_corners> corners = {};
    for (std::size_t i = 0; i < polygon.corner_count; ++i)
        corners[i] = move(Precise{polygon.corners[i].x, polygon.corners[i].y});
    set_corners(polygon, std::span(corners).first(polygon.corner_count));
}

// The largest of the sizes that a factory takes. A polygon has none, so its reach stands in.
float largest_size(const ShapeData& shape) {
    return shape.corner_count != 0
               ? shape.reach
               : std::max({shape.outer, shape.front - shape.back, 2 * shape.half_width});
}

}  // namespace

bool is_round(const ShapeData& authored) {
    if (authored.anchor != Vec2{}) return false;
    switch (authored.kind) {
        case Kind::circle:
        case Kind::ring: return true;
        case Kind::sector:
        case Kind::ring_sector: return authored.edge == Vec2{-1, 0};
        case Kind::capsule: return authored.front == 0;
        default: return false;
    }
}

void scale(ShapeData& shape, float factor) {
    shape.status = first_error(shape.status, check_size(factor));
    if (shape.status != Status::ok) return;
    factor = std::fabs(factor);  // Minus zero is a good size too.
    for (float* const number :
         {&shape.anchor.x, &shape.anchor.y, &shape.reach, &shape.back, &shape.front,
          &shape.half_width, &shape.inner, &shape.outer, &shape.view_scale}) {
        *number *= factor;
    }
    // A capsule or polygon may be longer than the limit already, from one end of the world to the
    // other, and may stay so.
    const bool has_outgrown = factor > 1 && largest_size(shape) > max_magnitude;
    if (has_outgrown || !is_in_range(shape.anchor) || !is_finite(shape.view_scale)) {
        shape.status = Status::too_large;
    } else if (shape.kind == Kind::polygon) {
        move_corners(shape, [factor](Precise corner) { return corner * factor; });
    }
}

HITMASK_FLATTEN void place(ShapeData& shape, Vec2 origin, Vec2 facing) {
    if (shape.status != Status::ok) return;
    Precise ahead = precise_direction(facing);
    if (dot(ahead, ahead) == 0 && is_round(shape)) ahead = {1, 0};
    shape.status = check_pose(origin, ahead);
    if (shape.status != Status::ok) return;

    const Placement<Scalar> placement(in_lane(precise(origin)), in_lane(ahead));
    const Pose<Double> pose =
        placement.placed({in_lane(precise(shape.anchor)), in_lane(precise(shape.facing))});
    shape.anchor = rounded(from_lane(pose.anchor));
    shape.facing = rounded(from_lane(pose.facing));
    shape.status = check_point(shape.anchor);
    if (shape.kind == Kind::polygon) {
        move_corners(shape,
                     [&](Precise corner) { return from_lane(placement.turned(in_lane(corner))); });
    }
}

}  // namespace detail

using namespace detail;

Shape scaled(const Shape& authored, float factor) noexcept {
    Shape shape = authored;
    scale(Access::data(shape), factor);
    return shape;
}

Shape placed(const Shape& shape, Vec2 origin, Vec2 facing) noexcept {
    Shape cast = shape;
    place(Access::data(cast), origin, facing);
    return cast;
}

}  // namespace hitmask
