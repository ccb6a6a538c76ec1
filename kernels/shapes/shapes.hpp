// The shapes: the geometry that every backend runs, written once.
//
// Each shape is a struct with
//   Test<V>     its lane test, for V a vector of any width. It takes an entity's offset from the
//               anchor and its radius, and must miss if either is NaN or the offset is infinite;
//   extent      how far it goes along the unit vector (x, y) of its own frame, which faces +x;
//   cost        about how many vector operations its lane test takes, for a typical shape.
//
// A shape without corners reads its numbers from a ShapeData, or from anything else with those
// names, such as a `Figure` that holds another shape in each lane.
//
// min and max treat NaN differently from CPU to CPU, so no result may depend on how.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include <cmath>
#include <cstddef>
#include <type_traits>

#include "base/limits.hpp"

namespace hitmask::detail {

namespace {

template <class V>
V square(V value) {
    return value * value;
}

// How far `value` lies outside [low, high], signed. The subtraction keeps a NaN on every CPU.
template <class V>
V overshoot(V value, V low, V high) {
    return value - min(max(value, low), high);
}

// How far `size`, which is not negative, exceeds `limit`; zero if it does not.
template <class V>
V overshoot(V size, V limit) {
    return size - min(size, limit);
}

// Subtracts the anchor from a position. Adding the negated anchor gives the same bits, and lets x86
// take the position as a memory operand.
template <class V>
struct Offset {
    explicit Offset(float anchor) : negative(0 - anchor) {}

    V operator()(V position) const { return position + negative; }

    V negative;
};

// Measures offsets along and across a unit vector.
template <class V>
struct Frame {
    explicit Frame(const auto& facing) : x(facing.x), y(facing.y) {}

    V along(V dx, V dy) const { return dx * x + dy * y; }
    V across(V dx, V dy) const { return dy * x - dx * y; }  // Positive to the left.

    V x, y;
};

// The padding that makes a shape's bounds hold everything that its lane test can hit.
template <class V = float>
V padding_of(const auto& shape) {
    return V(shape.reach) * V(relative_padding) + V(absolute_padding);
}

template <class T>
struct Extents {
    T min_x, min_y, max_x, max_y;
};

// A shape's padded bounds in the frame whose x axis is (x, y), a unit vector in the shape's own.
template <class Shape, class V>
Extents<V> bounds_along(const auto& shape, V x, V y) {
    const auto extent = [&](V along_x, V along_y) {
        return Shape::extent(shape, along_x, along_y) + padding_of<V>(shape);
    };
    return {-extent(-x, -y), -extent(y, -x), extent(x, y), extent(-y, x)};
}

// A disc of radius `outer` about the anchor.
struct Circle {
    template <class V>
    struct Test {
        explicit Test(const auto& shape) : outer(shape.outer) {}

        auto operator()(V dx, V dy, V radius) const {
            return square(dx) + square(dy) <= square(outer + radius);
        }

        V outer;
    };

    template <class V>
    static V extent(const auto& shape, V /*x*/, V /*y*/) {
        return V(shape.outer);
    }

    static constexpr unsigned cost = 9;
};

// The area between the radii `inner` and `outer` about the anchor.
struct Ring {
    template <class V>
    struct Test {
        explicit Test(const auto& shape) : inner(shape.inner), outer(shape.outer) {}

        auto operator()(V dx, V dy, V radius) const {
            const V distance_squared = square(dx) + square(dy);
            // The hole shrinks by the entity's radius, down to nothing.
            return (distance_squared <= square(outer + radius)) &
                   (distance_squared >= square(overshoot(inner, radius)));
        }

        V inner, outer;
    };

    template <class V>
    static V extent(const auto& shape, V /*x*/, V /*y*/) {
        return V(shape.outer);
    }

    static constexpr unsigned cost = 13;
};

// The slice of a round shape (`Whole`) that lies within half the opening of the facing.
//
// Mirrored onto the left of the facing, an entity has one straight edge to deal with. If its center
// is on the inner side of that edge, the nearest point lies on its own ray and `Whole` decides;
// otherwise the nearest point is on the edge. That holds for any opening up to a full turn.
//
// "The inner side" is `side <= wedge_limit`. The limit is zero, so that the edge counts. A zero
// opening has no inner side and gets -FLT_MAX, since zero would admit the ray behind the apex.
template <class Whole>
struct Wedge {
    template <class V>
    struct Test {
        explicit Test(const auto& shape)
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
    static V extent(const auto& shape, V x, V y) {
        // The cosine of the angle from (x, y) to the nearest ray of the wedge.
        const V cosine =
            select(x >= V(shape.edge.x), V(1.0F), Frame<V>(shape.edge).along(x, abs(y)));
        return max(V(shape.inner) * cosine, V(shape.outer) * cosine);
    }
};

// A slice of a disc, with its apex at the anchor.
struct Sector : Wedge<Circle> {
    static constexpr unsigned cost = 33;
};

// A slice of a ring.
struct RingSector : Wedge<Ring> {
    static constexpr unsigned cost = 38;
};

// A rectangle along the facing, from `back` to `front`. It serves `rect` and `front_rect`.
struct Rect {
    template <class V>
    struct Test {
        explicit Test(const auto& shape)
            : frame(shape.facing),
              back(shape.back),
              front(shape.front),
              half_width(shape.half_width) {}

        auto operator()(V dx, V dy, V radius) const {
            const V past_end = overshoot(frame.along(dx, dy), back, front);
            const V past_side = overshoot(abs(frame.across(dx, dy)), half_width);
            return square(past_end) + square(past_side) <= square(radius);
        }

        Frame<V> frame;
        V back, front, half_width;
    };

    template <class V>
    static V extent(const auto& shape, V x, V y) {
        return max(V(shape.back) * x, V(shape.front) * x) + V(shape.half_width) * abs(y);
    }

    static constexpr unsigned cost = 20;
};

// A cross of two equal rectangles. `front` is their longer half size, and `half_width` the shorter.
struct CrossedRects {
    template <class V>
    struct Test {
        explicit Test(const auto& shape)
            : frame(shape.facing), arm(shape.front), half_width(shape.half_width) {}

        auto operator()(V dx, V dy, V radius) const {
            // Folded into one octant, the entity is nearest to the arm along the larger coordinate.
            // If one coordinate is NaN the other is NaN or infinite, so either choice is a miss.
            const V along = abs(frame.along(dx, dy));
            const V across = abs(frame.across(dx, dy));
            const V past_end = overshoot(max(along, across), arm);
            const V past_side = overshoot(min(along, across), half_width);
            return square(past_end) + square(past_side) <= square(radius);
        }

        Frame<V> frame;
        V arm, half_width;
    };

    template <class V>
    static V extent(const auto& shape, V x, V y) {
        return max(Rect::extent(shape, x, y), Rect::extent(shape, y, x));
    }

    static constexpr unsigned cost = 21;
};

// A segment from the anchor to `front`, thickened by `outer`.
struct Capsule {
    template <class V>
    struct Test {
        explicit Test(const auto& shape)
            : frame(shape.facing), length(shape.front), thickness(shape.outer) {}

        auto operator()(V dx, V dy, V radius) const {
            const V past_end = overshoot(frame.along(dx, dy), V(0.0F), length);
            return square(past_end) + square(frame.across(dx, dy)) <= square(thickness + radius);
        }

        Frame<V> frame;
        V length, thickness;
    };

    template <class V>
    static V extent(const auto& shape, V x, V /*y*/) {
        return max(V(0.0F), V(shape.front) * x) + V(shape.outer);
    }

    static constexpr unsigned cost = 17;
};

// A polygon's edge, from the corner `from` along the vector (x, y).
struct Edge {
    Corner from;
    float x, y, length, to_y;
};

inline Edge edge_between(const Corner& from, float to_x, float to_y) {
    const float x = to_x - from.x;
    const float y = to_y - from.y;
    return {from, x, y, (x * x + y * y) * from.inverse_length, to_y};
}

// Walks a polygon's edges in order, to find an entity's distance and whether it is inside.
template <class V>
class EdgeWalk {
public:
    // `first_y` is the y at which the first edge starts. `gap_squared` is an upper bound on the
    // squared distance from the entity to the polygon.
    EdgeWalk(V dx, V dy, float first_y, V gap_squared)
        : dx_(dx), dy_(dy), gap_squared_(gap_squared), from_above_(dy < V(first_y)) {}

    void pass(const Edge& edge) {
        const V zero(0.0F);
        const V x = dx_ - V(edge.from.x);
        const V y = dy_ - V(edge.from.y);
        // The products are scaled last, so that a lattice point on the edge gives exactly zero.
        const V cross = y * V(edge.x) - x * V(edge.y);
        const V dot = x * V(edge.x) + y * V(edge.y);
        const V scale(edge.from.inverse_length);
        const V past_end = overshoot(dot * scale, zero, V(edge.length));
        gap_squared_ = min(gap_squared_, square(past_end) + square(cross * scale));

        // A point is inside if a ray from it towards +x crosses an odd number of edges.
        const Mask to_above = dy_ < V(edge.to_y);
        inside_ = inside_ ^ ((from_above_ ^ to_above) & ((zero < cross) ^ from_above_));
        from_above_ = to_above;
    }

    // `limit` rejects rows that are NaN or so far away that the edge arithmetic overflowed.
    auto is_hit(V radius, V limit) const {
        const Mask sane = square(dx_) + square(dy_) <= square(limit + radius + radius);
        return sane & (inside_ | (gap_squared_ <= square(radius)));
    }

    static V limit_of(const ShapeData& shape) { return V(shape.reach * 2 + absolute_padding); }

private:
    using Mask = decltype(V() < V());

    V dx_, dy_, gap_squared_;
    Mask from_above_;
    Mask inside_ = V(1.0F) < V(0.0F);
};

// A simple polygon with its corners in the shape, for `polygon` and `convex_hull`. It may have only
// two corners, and is then a segment.
struct Polygon {
    template <class V>
    struct Test {
        explicit Test(const ShapeData& shape)
            : count(shape.corner_count), limit(EdgeWalk<V>::limit_of(shape)) {
            for (std::size_t i = 0; i < count; ++i) {
                const Corner& to = shape.corners[i + 1 == count ? 0 : i + 1];
                edges[i] = edge_between(shape.corners[i], to.x, to.y);
            }
        }

        auto operator()(V dx, V dy, V radius) const {
            EdgeWalk<V> walk(dx, dy, edges[0].from.y, V(infinity));
            for (std::size_t i = 0; i < count; ++i) walk.pass(edges[i]);
            return walk.is_hit(radius, limit);
        }

        std::size_t count;
        V limit;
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

// A polygon whose vertices stay in the caller's memory, as authored: the first maps to the anchor,
// and +x to the facing. Its edges are computed during each test.
struct PolygonView {
    // Tiny values are rounded to multiples of 2^-57 to avoid underflow, like a Polygon's corners.
    static Vec2 corner(const Vec2* vertices, float scale, std::size_t i) {
        constexpr float bias = 0x1.8p-33F;
        return {((vertices[i].x - vertices[0].x) * scale + bias) - bias,
                ((vertices[i].y - vertices[0].y) * scale + bias) - bias};
    }

    template <class V>
    struct Test {
        explicit Test(const ShapeData& shape)
            : vertices(shape.vertices),
              scale(shape.view_scale),
              count(shape.corner_count),
              frame(shape.facing),
              limit(EdgeWalk<V>::limit_of(shape)) {}

        auto operator()(V dx, V dy, V radius) const {
            EdgeWalk<V> walk(frame.along(dx, dy), frame.across(dx, dy), 0, square(dx) + square(dy));
            Vec2 from = {0, 0};
            // Walking backwards ends at vertex 0, which closes the loop.
            for (std::size_t i = count; i-- != 0;) {
                const Vec2 to = corner(vertices, scale, i);
                const float length_squared = square(to.x - from.x) + square(to.y - from.y);
                if (length_squared == 0) continue;
                walk.pass(edge_between({from.x, from.y, 1 / ::sqrtf(length_squared)}, to.x, to.y));
                from = to;
            }
            return walk.is_hit(radius, limit);
        }

        const Vec2* vertices;
        float scale;
        std::size_t count;
        Frame<V> frame;
        V limit;
    };

    template <class V>
    static V extent(const ShapeData& shape, V x, V y) {
        V furthest(0.0F);
        for (std::size_t i = 1; i < shape.corner_count; ++i) {
            const Vec2 at = corner(shape.vertices, shape.view_scale, i);
            furthest = max(furthest, V(at.x) * x + V(at.y) * y);
        }
        return furthest;
    }

    static constexpr unsigned cost = 600;
};

template <class Shape>
inline constexpr bool has_corners =
    std::is_same_v<Shape, Polygon> || std::is_same_v<Shape, PolygonView>;

// Calls `visitor` with the shape struct of `kind`. This is the one list of the shapes.
template <class Visitor>
constexpr auto visit_kind(Kind kind, Visitor visitor) {
    switch (kind) {
        case Kind::circle: break;
        case Kind::rect: return visitor(Rect{});
        case Kind::sector: return visitor(Sector{});
        case Kind::ring: return visitor(Ring{});
        case Kind::ring_sector: return visitor(RingSector{});
        case Kind::crossed_rects: return visitor(CrossedRects{});
        case Kind::capsule: return visitor(Capsule{});
        case Kind::polygon: return visitor(Polygon{});
        case Kind::polygon_view: return visitor(PolygonView{});
    }
    return visitor(Circle{});
}

}  // namespace
}  // namespace hitmask::detail
