#pragma once

#include <cstddef>

#include "base/limits.hpp"
#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

struct Edge {
    Corner from;
    float x, y, length, to_y;
};

inline Edge edge_between(const Corner& from, float to_x, float to_y) {
    const float x = to_x - from.x;
    const float y = to_y - from.y;
    return {from, x, y, (x * x + y * y) * from.inverse_length, to_y};
}

// What the edges of a polygon, taken in order, show of an entity.
template <class V>
class EdgeWalk {
public:
    // `first_y` is where the first edge starts. The polygon is known to come within the root of
    // `gap_squared`.
    EdgeWalk(V dx, V dy, float first_y, V gap_squared)
        : dx_(dx), dy_(dy), gap_squared_(gap_squared), from_above_(dy < V(first_y)) {}

    void pass(const Edge& edge) {
        const V zero(0.0F);
        const V x = dx_ - V(edge.from.x);
        const V y = dy_ - V(edge.from.y);
        // Scaled only afterwards, so that a lattice point on the edge gives exactly zero.
        const V cross = y * V(edge.x) - x * V(edge.y);
        const V dot = x * V(edge.x) + y * V(edge.y);
        const V scale(edge.from.inverse_length);
        const V past_end = overshoot(dot * scale, zero, V(edge.length));
        gap_squared_ = min(gap_squared_, square(past_end) + square(cross * scale));

        // A ray towards +x crosses the edges of the polygon an odd number of times.
        const Mask to_above = dy_ < V(edge.to_y);
        inside_ = inside_ ^ ((from_above_ ^ to_above) & ((zero < cross) ^ from_above_));
        from_above_ = to_above;
    }

    // The fence keeps out the rows whose NaN or overflow made nonsense of the edges.
    auto is_hit(V radius, V fence) const {
        const Mask sane = square(dx_) + square(dy_) <= square(fence + radius + radius);
        return sane & (inside_ | (gap_squared_ <= square(radius)));
    }

    static V fence_of(const ShapeData& shape) { return V(shape.reach * 2 + absolute_padding); }

private:
    using Mask = decltype(V() < V());

    V dx_, dy_, gap_squared_;
    Mask from_above_;
    Mask inside_ = V(1.0F) < V(0.0F);
};

// Both `polygon` and `convex_hull`. Two corners make a segment.
struct Polygon {
    template <class V>
    struct Test {
        explicit Test(const ShapeData& shape)
            : count(shape.corner_count), fence(EdgeWalk<V>::fence_of(shape)) {
            for (std::size_t i = 0; i < count; ++i) {
                const Corner& to = shape.corners[i + 1 == count ? 0 : i + 1];
                edges[i] = edge_between(shape.corners[i], to.x, to.y);
            }
        }

        auto operator()(V dx, V dy, V radius) const {
            EdgeWalk<V> walk(dx, dy, edges[0].from.y, V(infinity));
            for (std::size_t i = 0; i < count; ++i) walk.pass(edges[i]);
            return walk.is_hit(radius, fence);
        }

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

    static constexpr unsigned cost = 160;
};

}  // namespace
}  // namespace hitmask::detail
