// `scaled` and `placed`.
#include <hitmask/shape.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstring>

#include "lanes/scalar.hpp"
#include "shapes/build.hpp"
#include "shapes/footprint.hpp"
#include "shapes/pose.hpp"

namespace hitmask {
namespace detail {
namespace {

using Double = Scalar::Doubles;

Point<Double> in_lane(Precise v) { return {Double(v.x), Double(v.y)}; }
Point3<Double> in_lane(Precise3 v) { return {Double(v.ground.x), Double(v.ground.y), Double(v.z)}; }
Precise from_lane(Point<Double> v) { return {v.x.value, v.y.value}; }

void copy_all_but_corners(const ShapeData& from, ShapeData& to) {
    if (&to != &from) std::memcpy(static_cast<void*>(&to), &from, offsetof(ShapeData, corners));
}

template <class Move>
HITMASK_NOINLINE void move_corners(const ShapeData& from, ShapeData& to, Move move) {
    std::array<Precise, max_corners> corners = {};
    for (std::size_t i = 0; i < from.corner_count; ++i)
        corners[i] = move(Precise{from.corners[i].x, from.corners[i].y});
    set_corners(to, std::span(corners).first(from.corner_count));
}

// The largest of the sizes that a factory takes. A polygon has none, so its reach stands in.
float largest_size(const ShapeData& shape) {
    return shape.corner_count != 0
               ? shape.reach
               : std::max({shape.outer, shape.front - shape.back, 2 * shape.half_width,
                           shape.is_volume != 0 ? shape.volume.length : 0});
}

// Whether rotation about (0, 0) leaves the shape unchanged, so that placing it needs no facing.
bool is_round(const ShapeData& authored) {
    if (authored.anchor != Vec2{}) return false;
    if (authored.is_volume != 0) return authored.volume.length == 0;
    if (authored.reach == 0) return true;
    switch (authored.kind) {
        case Kind::circle:
        case Kind::ring: return true;
        case Kind::sector:
        case Kind::ring_sector: return authored.edge == Vec2{-1, 0};
        case Kind::capsule: return authored.front == 0;
        default: return false;
    }
}

HITMASK_NOINLINE HITMASK_FLATTEN void place_volume(const ShapeData& from, Vec3 origin, Vec3 facing,
                                                   ShapeData& to) {
    Precise3 ahead = precise_direction(facing);
    if (dot(ahead, ahead) == 0 && is_round(from)) ahead.ground = {1, 0};
    if (const Status status = check_pose(origin, ahead); status != Status::ok) {
        to.status = status;
        return;
    }
    copy_all_but_corners(from, to);
    to.volume = from.volume;
    VolumeLanes<Scalar>().place(to.kind, in_lane(precise(origin)), Heading<Scalar>(in_lane(ahead)),
                                to, to.volume);
    to.status = check_point(raised(to.anchor, to.volume.z));
}

}  // namespace

HITMASK_FLATTEN void aim(ShapeData& shape, Precise3 axis) {
    VolumeLanes<Scalar>().aim(shape.kind, Heading<Scalar>(in_lane(axis)), shape, shape.volume);
}

void scale(const ShapeData& from, float factor, ShapeData& to) {
    to.status = first_error(from.status, check_size(factor));
    if (to.status != Status::ok) return;
    copy_all_but_corners(from, to);
    factor = std::fabs(factor);  // Minus zero is a good size too.
    for (float* const number : {&to.anchor.x, &to.anchor.y, &to.reach, &to.back, &to.front,
                                &to.half_width, &to.inner, &to.outer, &to.view_scale}) {
        *number *= factor;
    }
    if (to.is_volume != 0) {
        to.volume = from.volume;
        to.volume.z *= factor;
        to.volume.length *= factor;
    }
    // The diagonal of a tiny rectangle underflows, so its reach cannot just be scaled.
    if (to.kind == Kind::rect || to.kind == Kind::crossed_rects)
        set_box(to, to.back, to.front, to.half_width);
    // A capsule or polygon may be longer than the limit already, from one end of the world to the
    // other, and may stay so.
    const bool has_outgrown = factor > 1 && largest_size(to) > max_magnitude;
    const Vec3 anchor = raised(to.anchor, to.is_volume != 0 ? to.volume.z : 0);
    if (has_outgrown || !is_in_range(anchor) || !is_finite(to.view_scale)) {
        to.status = Status::too_large;
    } else if (to.kind == Kind::polygon) {
        move_corners(from, to, [factor](Precise corner) { return corner * factor; });
    }
}

HITMASK_FLATTEN void place(const ShapeData& from, Vec2 origin, Vec2 facing, ShapeData& to) {
    to.status = from.status;
    if (to.status != Status::ok) return;
    if (from.is_volume != 0) [[unlikely]] {
        place_volume(from, raised(origin, 0), raised(facing, 0), to);
        return;
    }
    Precise ahead = precise_direction(facing);
    if (dot(ahead, ahead) == 0 && is_round(from)) [[unlikely]]
        ahead = {1, 0};
    if (const Status status = check_pose(origin, ahead); status != Status::ok) {
        to.status = status;
        return;
    }
    const Placement<Scalar> placement(in_lane(precise(origin)), in_lane(ahead));
    const Pose<Double> pose =
        placement.placed({in_lane(precise(from.anchor)), in_lane(precise(from.facing))});
    copy_all_but_corners(from, to);
    to.anchor = rounded(from_lane(pose.anchor));
    to.facing = rounded(from_lane(pose.facing));
    to.status = check_point(to.anchor);
    if (to.kind == Kind::polygon) {
        move_corners(from, to, [placement](Precise corner) {
            return from_lane(placement.turned(in_lane(corner)));
        });
    }
}

void place(const ShapeData& from, Vec3 origin, Vec3 facing, ShapeData& to) {
    to.status = first_error(from.status, check_coordinate(origin.z),
                            is_finite(facing.z) ? Status::ok : Status::not_finite);
    if (to.status != Status::ok) return;
    if (from.is_volume != 0) {
        place_volume(from, origin, facing, to);
    } else {
        place(from, ground_of(origin), ground_of(facing), to);
    }
}

}  // namespace detail

using namespace detail;

Shape scaled(const Shape& authored, float factor) noexcept {
    return build(Status::ok,
                 [&](ShapeData& shape) { scale(Access::data(authored), factor, shape); });
}

Shape placed(const Shape& shape, Vec2 origin, Vec2 facing) noexcept {
    return build(Status::ok,
                 [&](ShapeData& cast) { place(Access::data(shape), origin, facing, cast); });
}

Shape placed(const Shape& shape, Vec3 origin, Vec3 facing) noexcept {
    return build(Status::ok,
                 [&](ShapeData& cast) { place(Access::data(shape), origin, facing, cast); });
}

}  // namespace hitmask
