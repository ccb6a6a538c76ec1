#pragma once

#include <cmath>
#include <cstddef>

#include "shapes/parts.hpp"
#include "shapes/polygon.hpp"

namespace hitmask::detail {
namespace {

// A polygon whose corners stay with the caller, as they were authored: the first stands for the
// anchor, and +x for the facing. So its edges are worked out on the way.
struct PolygonView {
    // Tiny values are rounded to multiples of 2^-57, as a Polygon's are, and for the same reason.
    static Vec2 corner(const Vec2* vertices, std::size_t i) {
        constexpr float lever = 0x1.8p-33F;
        return {(vertices[i].x - vertices[0].x + lever) - lever,
                (vertices[i].y - vertices[0].y + lever) - lever};
    }

    template <class V>
    struct Test {
        explicit Test(const ShapeData& shape)
            : vertices(shape.vertices),
              count(shape.corner_count),
              frame(shape.facing),
              fence(EdgeWalk<V>::fence_of(shape)) {}

        auto operator()(V dx, V dy, V radius) const {
            EdgeWalk<V> walk(frame.along(dx, dy), frame.across(dx, dy), 0, square(dx) + square(dy));
            Vec2 from = {0, 0};
            // Backwards, which ends at the first.
            for (std::size_t i = count; i-- != 0;) {
                const Vec2 to = corner(vertices, i);
                const float length_squared = square(to.x - from.x) + square(to.y - from.y);
                if (length_squared == 0) continue;
                walk.pass(edge_between({from.x, from.y, 1 / ::sqrtf(length_squared)}, to.x, to.y));
                from = to;
            }
            return walk.is_hit(radius, fence);
        }

        const Vec2* vertices;
        std::size_t count;
        Frame<V> frame;
        V fence;
    };

    template <class V>
    static V extent(const ShapeData& shape, V x, V y) {
        V furthest(0.0F);
        for (std::size_t i = 1; i < shape.corner_count; ++i) {
            const Vec2 at = corner(shape.vertices, i);
            furthest = max(furthest, V(at.x) * x + V(at.y) * y);
        }
        return furthest;
    }

    static constexpr unsigned cost = 600;
};

}  // namespace
}  // namespace hitmask::detail
