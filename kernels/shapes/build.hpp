// Builds a shape's data: the factories' helpers, and the placing that `placed` and casts share.
#pragma once

#include <hitmask/detail/shape_data.hpp>
#include <hitmask/shape.hpp>

#include <algorithm>
#include <array>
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

inline Status check_pose(Vec2 anchor, Precise facing) {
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

// Makes `shape` the polygon with these corners, which are relative to its anchor.
void set_corners(ShapeData& shape, std::span<const Precise> corners);

// A checked origin and a normalized facing: the first half of placing. A batch computes several
// poses before it places any shape, so that their slow square roots and divisions overlap.
struct Pose {
    Pose() = default;
    Pose(Vec2 at, Vec2 facing) : origin(at) {
        const Precise ahead = precise_direction(facing);
        status = check_pose(origin, ahead);
        turn = status == Status::ok ? normalized(ahead) : Precise{1, 0};
    }

    Precise turn;
    Vec2 origin;
    Status status;
};

// Whether rotation about (0, 0) leaves the shape unchanged, so that placing it needs no facing.
inline bool is_round(const ShapeData& authored) {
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

// Moves `authored` to `pose`. To save time, it writes only the status after an error, and corners
// only for a polygon.
inline void place(const ShapeData& authored, const Pose& pose, ShapeData& cast) {
    cast.status = first_error(authored.status, pose.status);
    if (cast.status != Status::ok) [[unlikely]] {
        if (authored.status != Status::ok || pose.status != Status::zero_facing ||
            !is_round(authored))
            return;
    }
    const Precise turn = pose.turn;
    std::memcpy(static_cast<void*>(&cast), &authored, offsetof(ShapeData, corners));
    cast.anchor = rounded(precise(pose.origin) + turned(precise(authored.anchor), turn));
    cast.status = check_point(cast.anchor);
    // Normalized again, or placing a placed shape over and over would stretch it.
    cast.facing = rounded(normalized(turned(precise(authored.facing), turn)));
    if (authored.kind != Kind::polygon) return;

    std::array<Precise, max_corners> corners = {};
    for (std::size_t i = 0; i < authored.corner_count; ++i) {
        corners[i] = turned({authored.corners[i].x, authored.corners[i].y}, turn);
    }
    set_corners(cast, std::span(corners).first(authored.corner_count));
}

}  // namespace hitmask::detail
