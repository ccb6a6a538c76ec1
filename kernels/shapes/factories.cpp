// The factories of every shape but the polygons.
#include <hitmask/shape.hpp>

#include <algorithm>

#include "shapes/build.hpp"

namespace hitmask {

using namespace detail;

namespace {

Status check_radii(float inner, float outer) {
    return first_error(check_size(inner), check_size(outer),
                       inner > outer ? Status::inner_exceeds_outer : Status::ok);
}

Status check_opening(Angle opening, double in_degrees, double widest = 360) {
    if (in_degrees >= 0 && in_degrees <= widest) [[likely]]
        return Status::ok;
    return is_finite(opening.value()) ? Status::opening_out_of_range : Status::not_finite;
}

void set_pose(ShapeData& shape, Kind kind, Vec2 anchor, Precise facing) {
    shape.kind = kind;
    shape.anchor = anchor;
    shape.facing = rounded(normalized(facing));
}

void set_radii(ShapeData& shape, float inner, float outer) {
    shape.inner = inner;
    shape.outer = outer;
    shape.reach = outer;
}

Status check_rect(Vec2 anchor, Precise facing, float length, float width) {
    return first_error(check_pose(anchor, facing), check_size(length), check_size(width));
}

Shape round_shape(Kind kind, Vec2 center, float inner, float outer) {
    return build(first_error(check_point(center), check_radii(inner, outer)),
                 [&](ShapeData& shape) {
                     shape.kind = kind;
                     shape.anchor = center;
                     set_radii(shape, inner, outer);
                 });
}

Shape wedge_shape(Kind kind, Vec2 apex, Precise facing, Angle opening, float inner, float outer) {
    // An opening below this is a ray to within the accuracy band, and its sine could underflow.
    constexpr double no_opening = 1e-6;
    const double degrees = in_degrees(opening);
    const Status status = first_error(check_pose(apex, facing), check_opening(opening, degrees),
                                      check_radii(inner, outer));
    return build(status, [&](ShapeData& shape) {
        set_pose(shape, kind, apex, facing);
        set_radii(shape, inner, outer);
        shape.edge = rounded(unit_vector_above_x(degrees / 2));
        shape.wedge_limit = degrees < no_opening ? -FLT_MAX : 0;
    });
}

void set_volume(ShapeData& shape, Kind footprint, Vec3 anchor) {
    shape.kind = footprint;
    shape.is_volume = 1;
    shape.anchor = ground_of(anchor);
    shape.volume = {};
    shape.volume.z = anchor.z;
}

}  // namespace

HITMASK_FLATTEN Shape circle(Vec2 center, float radius) noexcept {
    return round_shape(Kind::circle, center, 0, radius);
}

Shape ring(Vec2 center, float inner, float outer) noexcept {
    return round_shape(Kind::ring, center, inner, outer);
}

HITMASK_FLATTEN Shape sector(Vec2 apex, Vec2 facing, Angle opening, float range) noexcept {
    return wedge_shape(Kind::sector, apex, precise_direction(facing), opening, 0, range);
}

Shape ring_sector(Vec2 apex, Vec2 facing, Angle opening, float inner, float outer) noexcept {
    return wedge_shape(Kind::ring_sector, apex, precise_direction(facing), opening, inner, outer);
}

HITMASK_FLATTEN Shape rect(Vec2 center, Vec2 facing, float length, float width) noexcept {
    const Precise ahead = precise_direction(facing);
    return build(check_rect(center, ahead, length, width), [&](ShapeData& shape) {
        set_pose(shape, Kind::rect, center, ahead);
        set_box(shape, -length / 2, length / 2, width / 2);
    });
}

HITMASK_FLATTEN Shape front_rect(Vec2 origin, Vec2 facing, float length, float width) noexcept {
    const Precise ahead = precise_direction(facing);
    return build(check_rect(origin, ahead, length, width), [&](ShapeData& shape) {
        set_pose(shape, Kind::rect, origin, ahead);
        set_box(shape, 0, length, width / 2);
    });
}

Shape crossed_rects(Vec2 center, Vec2 facing, float length, float width) noexcept {
    const Precise ahead = precise_direction(facing);
    return build(check_rect(center, ahead, length, width), [&](ShapeData& shape) {
        const float arm = std::max(length, width) / 2;
        set_pose(shape, Kind::crossed_rects, center, ahead);
        set_box(shape, -arm, arm, std::min(length, width) / 2);
    });
}

Shape capsule(Vec2 from, Vec2 to, float radius) noexcept {
    const Status status = first_error(check_point(from), check_point(to), check_size(radius));
    return build(status, [&](ShapeData& shape) {
        const Precise path = precise(to) - precise(from);
        shape.kind = Kind::capsule;
        shape.anchor = from;
        shape.facing = direction_of(path);
        shape.front = static_cast<float>(length(path));
        shape.outer = radius;
        shape.reach = shape.front + radius;
    });
}

Shape sphere(Vec3 center, float radius) noexcept {
    return build(first_error(check_point(center), check_size(radius)), [&](ShapeData& shape) {
        set_volume(shape, Kind::circle, center);
        set_radii(shape, 0, radius);
    });
}

Shape cone(Vec3 apex, Vec3 facing, Angle opening, float range) noexcept {
    const Precise3 ahead = precise_direction(facing);
    const double degrees = in_degrees(opening);
    const Status status = first_error(check_pose(apex, ahead), check_opening(opening, degrees, 180),
                                      check_size(range));
    return build(status, [&](ShapeData& shape) {
        const Vec2 half = rounded(unit_vector_above_x(degrees / 2));
        set_volume(shape, Kind::sector, apex);
        shape.volume.length = range;
        shape.volume.cos_half = half.x;
        shape.volume.sin_half = half.y;
        aim(shape, ahead);
    });
}

Shape beam(Vec3 from, Vec3 to, float radius) noexcept {
    const Status status = first_error(check_point(from), check_point(to), check_size(radius));
    return build(status, [&](ShapeData& shape) {
        set_volume(shape, Kind::capsule, from);
        shape.outer = radius;
        aim(shape, precise(to) - precise(from));
    });
}

}  // namespace hitmask
