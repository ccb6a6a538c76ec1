#pragma once

#include <cstddef>

#include "base/limits.hpp"
#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

// Both `polygon` and `convex_hull`. Two corners make a segment.
struct Polygon {
    template <class V>
    struct Test {
        explicit Test(const ShapeData& shape)
            : count(shape.corner_count), fence(shape.reach * 2 + absolute_padding) {
            for (std::size_t i = 0; i < count; ++i) {
                const Corner& from = shape.corners[i];
                const Corner& to = shape.corners[i + 1 == count ? 0 : i + 1];
                const float x = to.x - from.x;
                const float y = to.y - from.y;
                edges[i] = {from, x, y, (x * x + y * y) * from.inverse_length, to.y};
            }
        }

        auto operator()(V dx, V dy, V radius) const {
            const V zero(0.0F);
            V gap_squared(infinity);
            auto inside = gap_squared < zero;
            auto from_above = dy < V(edges[0].from.y);
            for (std::size_t i = 0; i < count; ++i) {
                const Edge& edge = edges[i];
                const V x = dx - V(edge.from.x);
                const V y = dy - V(edge.from.y);
                // Scaled only afterwards, so that a lattice point on the edge gives exactly zero.
                const V cross = y * V(edge.x) - x * V(edge.y);
                const V dot = x * V(edge.x) + y * V(edge.y);
                const V scale(edge.from.inverse_length);
                const V past_end = overshoot(dot * scale, zero, V(edge.length));
                gap_squared = min(gap_squared, square(past_end) + square(cross * scale));

                // A ray towards +x crosses the edges of the polygon an odd number of times.
                const auto to_above = dy < V(edge.to_y);
                inside = inside ^ ((from_above ^ to_above) & ((zero < cross) ^ from_above));
                from_above = to_above;
            }
            // The fence keeps out the rows whose NaN or overflow made nonsense of the above.
            const auto sane = square(dx) + square(dy) <= square(fence + radius + radius);
            return sane & (inside | (gap_squared <= square(radius)));
        }

        struct Edge {
            Corner from;
            float x, y, length, to_y;
        };

        std::size_t count;
        V fence;
        Edge edges[max_corners];
    };

    // The corners are kept along the world's axes; the facing is that of the longest edge.
    template <class V>
    static V extent(const ShapeData& shape, V x, V y) {
        const V world_x = x * V(shape.facing.x) - y * V(shape.facing.y);
        const V world_y = x * V(shape.facing.y) + y * V(shape.facing.x);
        V furthest(-infinity);
        for (std::size_t i = 0; i < shape.corner_count; ++i) {
            furthest =
                max(furthest, V(shape.corners[i].x) * world_x + V(shape.corners[i].y) * world_y);
        }
        return furthest;
    }

    static constexpr unsigned sieve_share = 56;
};

}  // namespace
}  // namespace hitmask::detail
