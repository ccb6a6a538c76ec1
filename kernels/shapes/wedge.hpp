#pragma once

#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

// The slice of a round shape (`Whole`) that lies within half the opening of the facing.
//
// Mirrored onto the left of the facing, an entity has one straight edge to deal with. If its center
// is on the inner side of that edge, the nearest point lies on its own ray and `Whole` decides;
// otherwise the nearest point is on the edge. That holds for any opening up to a full turn.
//
// "The inner side" is `side <= wedge_limit`. The limit is zero, so that the edge counts, except for
// an opening of nothing: that has no inner side, and zero would let in the ray behind the apex.
template <class Whole>
struct Wedge {
    template <class V>
    struct Test {
        explicit Test(const ShapeData& shape)
            : whole(shape),
              frame(shape.facing),
              edge(shape.edge),
              inner(shape.inner),
              limit(shape.wedge_limit) {}

        auto operator()(V dx, V dy, V radius) const {
            const V ahead = frame.along(dx, dy);
            const V left = abs(frame.across(dx, dy));
            const V side = edge.across(ahead, left);
            const V past_end = overshoot(edge.along(ahead, left), inner, whole.outer);
            return ((side <= limit) & whole(dx, dy, radius)) |
                   (square(past_end) + square(side) <= square(radius));
        }

        typename Whole::template Test<V> whole;
        Frame<V> frame, edge;
        V inner, limit;
    };

    template <class V>
    static V extent(const ShapeData& shape, V x, V y) {
        // The cosine of the angle from (x, y) to the nearest ray of the wedge.
        const V cosine =
            select(x >= V(shape.edge.x), V(1.0F), Frame<V>(shape.edge).along(x, abs(y)));
        return max(V(shape.inner) * cosine, V(shape.outer) * cosine);
    }
};

}  // namespace
}  // namespace hitmask::detail
