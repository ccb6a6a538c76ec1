/// A game's own exact tests against upright capsules, in scalar floats.
#pragma once

#include "peers/game_grid.hpp"

namespace hitmask::bench {

/// Later than any shot ends.
inline constexpr float no_touch = 2;

/// Everything within `radius` of an axis, which reaches `half` above and below `middle`.
struct Upright {
    float x, y, middle, half, radius;
    std::uint32_t row, team;
};

/// A row of a game's bodies, each of which is at least as tall as it is wide.
inline auto uprights_of(const auto& state) {
    return
        [x = state.x.data(), y = state.y.data(), z = state.z.data(), radius = state.radius.data(),
         height = state.height.data(), team = state.team.data()](std::uint32_t row) {
            const float half = height[row] / 2;
            return Upright{x[row],      y[row], z[row] + half, half - radius[row],
                           radius[row], row,    team[row]};
        };
}

inline float inner(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

inline Vec3 point_along(Vec3 from, Vec3 travel, float time) {
    return {from.x + travel.x * time, from.y + travel.y * time, from.z + travel.z * time};
}

inline bool is_in_sphere(const Upright& body, Vec3 center, float radius) {
    return squared(body.x - center.x) + squared(body.y - center.y) +
               squared(excess(std::abs(body.middle - center.z) - body.half)) <=
           squared(radius + body.radius);
}

/// When a point that moves by `travel` first comes within `radius` of the z axis between `low` and
/// `high`; above 1 if it does not.
inline float time_to_axis(Vec3 from, Vec3 travel, float low, float high, float radius) {
    const auto time_to_origin = [radius](Vec3 start, Vec3 motion) {
        if (inner(start, start) <= squared(radius)) return 0.0f;
        const float per_speed = 1 / inner(motion, motion);
        const float nearest = -inner(start, motion) * per_speed;
        const Vec3 gap = point_along(start, motion, nearest);
        const float room = squared(radius) - inner(gap, gap);
        return nearest > 0 && room >= 0 ? nearest - std::sqrt(room * per_speed) : no_touch;
    };
    // A point that enters the endless cylinder beyond an end can only go on to meet that end's cap.
    const float time = time_to_origin({from.x, from.y, 0}, {travel.x, travel.y, 0});
    const float z = from.z + travel.z * time;
    if (time > 1 || (z >= low && z <= high)) return time;
    return time_to_origin({from.x, from.y, from.z - (z < low ? low : high)}, travel);
}

/// A slice of a ball, with an opening of under 180 degrees.
struct PlainCone {
    Vec3 apex, facing;  ///< The facing is a unit vector.
    float range;
    Vec2 edge;  ///< The cosine and sine of half the opening.

    /// The least and the greatest offset from the apex along an axis, given the facing's part in
    /// it.
    [[nodiscard]] std::pair<float, float> extent(float part) const {
        const float rim = std::sqrt(excess(1 - part * part)) * edge.y;
        return {-range * (-part > edge.x ? 1 : excess(rim - part * edge.x)),
                range * (part > edge.x ? 1 : excess(rim + part * edge.x))};
    }

    /// A quick test of the ball about a body, with no branch and no square root.
    [[nodiscard]] bool is_near(const Upright& body) const {
        const Vec3 offset = {body.x - apex.x, body.y - apex.y, body.middle - apex.z};
        const float bound = body.half + body.radius;
        const float along = inner(offset, facing);
        const float square = inner(offset, offset);
        const float width = bound + along * edge.y;
        return both(square <= squared(range + bound),
                    (square - along * along) * squared(edge.x) <= width * std::abs(width));
    }

    /// Likewise, but true only for a hit: the middle of the body is within its radius of the side.
    [[nodiscard]] bool is_sure(const Upright& body) const {
        const Vec3 offset = {body.x - apex.x, body.y - apex.y, body.middle - apex.z};
        const float along = inner(offset, facing);
        const float square = inner(offset, offset);
        return both(
            both(along >= 0, square <= squared(range)),
            (square - along * along) * squared(edge.x) <= squared(body.radius + along * edge.y));
    }

    /// The distance is convex along the body's axis, so each tangent bounds it from below. The
    /// middle decides most bodies, and the nearer end nearly all the rest.
    [[nodiscard]] bool hits(const Upright& body) const {
        const auto probe = [&](float up) {
            return gap_at({body.x - apex.x, body.y - apex.y, body.middle + up - apex.z}, up);
        };
        Gap a = probe(0);
        if (a.distance <= body.radius) return true;
        if (a.distance - std::abs(a.slope) * body.half > body.radius) return false;
        Gap b = probe(std::copysign(body.half, -a.slope));
        if (b.distance <= body.radius) return true;
        for (int step = 0; step < 16 && a.slope * b.slope < 0; ++step) {
            const float up =
                (b.distance - a.distance + a.slope * a.up - b.slope * b.up) / (a.slope - b.slope);
            if (a.distance + a.slope * (up - a.up) > body.radius) return false;
            const Gap between = probe(up);
            if (between.distance <= body.radius) return true;
            (between.slope * a.slope > 0 ? a : b) = between;
        }
        return false;
    }

    /// The distance from a point of a body's axis, and how fast it grows upwards.
    struct Gap {
        float up, distance, slope;
    };

    [[nodiscard]] Gap gap_at(Vec3 offset, float up) const {
        const float square = inner(offset, offset);
        const float along = inner(offset, facing);
        const float across = std::sqrt(excess(square - along * along)) + 1e-20f;
        if (across * edge.x <= along * edge.y) {
            if (square <= squared(range)) return {up, 0, 0};
            const float length = std::sqrt(square);
            return {up, length - range, offset.z / length};
        }
        const float side = std::clamp(along * edge.x + across * edge.y, 0.0f, range);
        const Vec2 gap = {along - side * edge.x, across - side * edge.y};
        const float distance = std::sqrt(gap.x * gap.x + gap.y * gap.y);
        return {up, distance,
                (gap.x * facing.z + gap.y * (offset.z - along * facing.z) / across) / distance};
    }
};

}  // namespace hitmask::bench
