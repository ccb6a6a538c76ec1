// The factories of polygons. Simplicity and hulls are decided exactly, on the caller's floats.
#include <hitmask/shape.hpp>

#include <algorithm>
#include <array>

#include "base/geometry.hpp"
#include "shapes/build.hpp"

namespace hitmask {

using namespace detail;

namespace {

// A closed loop of points. The default capacity holds both chains of a hull under construction.
template <std::size_t Capacity = 2 * max_corners>
class Loop {
public:
    void push(Vec2 point) { points_[size_++] = point; }
    void pop() { --size_; }
    std::size_t size() const { return size_; }
    // Index `size()` is the first point again.
    Vec2 operator[](std::size_t i) const { return points_[i == size_ ? 0 : i]; }

    // Takes `points` without those that repeat their neighbor.
    static Loop without_repeats(std::span<const Vec2> points) {
        Loop loop;
        for (const Vec2 point : points) {
            if (loop.size_ == 0 || !same(point, loop[loop.size_ - 1])) loop.push(point);
        }
        if (loop.size_ > 1 && same(loop[0], loop[loop.size_ - 1])) loop.pop();
        return loop;
    }

private:
    static bool same(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }

    std::array<Vec2, Capacity> points_;
    std::size_t size_ = 0;
};

bool segments_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    if (precedes(b, a)) std::swap(a, b);
    if (precedes(d, c)) std::swap(c, d);
    // This also settles segments on one line, which the orientations below cannot tell apart.
    if (precedes(b, c) || precedes(d, a)) return false;
    return orientation(a, b, c) * orientation(a, b, d) <= 0 &&
           orientation(c, d, a) * orientation(c, d, b) <= 0;
}

template <std::size_t Capacity>
bool is_flat(const Loop<Capacity>& loop) {
    for (std::size_t i = 2; i < loop.size(); ++i) {
        if (orientation(loop[0], loop[1], loop[i]) != 0) return false;
    }
    return true;
}

// Adjacent edges need no test: an edge that folds back also touches a non-adjacent one.
template <std::size_t Capacity>
bool meets_itself(const Loop<Capacity>& loop) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const std::size_t end = i == 0 ? loop.size() - 1 : loop.size();
        for (std::size_t j = i + 2; j < end; ++j) {
            if (segments_meet(loop[i], loop[i + 1], loop[j], loop[j + 1])) return true;
        }
    }
    return false;
}

// Andrew's monotone chain: the lower hull from left to right, and then the upper hull back.
Loop<> hull_of(std::span<const Vec2> points) {
    std::array<Vec2, max_corners> storage;
    const std::span<Vec2> sorted = std::span(storage).first(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        std::size_t at = i;
        for (; at > 0 && precedes(points[i], sorted[at - 1]); --at) sorted[at] = sorted[at - 1];
        sorted[at] = points[i];
    }
    Loop<> hull;
    for (int chain = 0; chain < 2; ++chain) {
        const std::size_t start = hull.size();
        for (const Vec2 point : sorted) {
            while (hull.size() >= start + 2 &&
                   orientation(hull[hull.size() - 2], hull[hull.size() - 1], point) <= 0) {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();  // The last point is the first of the other chain.
        std::ranges::reverse(sorted);
    }
    if (hull.size() == 0) hull.push(points[0]);
    return hull;
}

Status check_points(std::span<const Vec2> points, std::size_t fewest,
                    std::size_t most = max_corners) {
    if (points.size() < fewest) return Status::too_few_vertices;
    if (points.size() > most) return Status::too_many_vertices;
    Status status = Status::ok;
    for (const Vec2 point : points) status = first_error(status, check_point(point));
    return status;
}

void set_loop(ShapeData& shape, Vec2 anchor, const Loop<>& loop) {
    std::array<Precise, max_corners> corners = {};
    for (std::size_t i = 0; i < loop.size(); ++i) corners[i] = precise(loop[i]) - precise(anchor);
    shape.anchor = anchor;
    set_corners(shape, std::span(corners).first(loop.size()));
}

// Rounds to a multiple of 2^-56, far inside the accuracy band, so that an edge either has zero
// length or is long enough for the lane test's products not to underflow.
Precise snapped(Precise v) {
    constexpr Precise bias = {0x1.8p-4, 0x1.8p-4};
    return (v + bias) - bias;
}

}  // namespace

void detail::set_corners(ShapeData& shape, std::span<const Precise> corners) {
    std::array<Vec2, max_corners> points;
    for (std::size_t i = 0; i < corners.size(); ++i) points[i] = rounded(snapped(corners[i]));
    const auto loop = Loop<>::without_repeats(std::span(points).first(corners.size()));

    if (loop.size() == 1) {  // All corners coincide with the anchor.
        shape.kind = Kind::circle;
        shape.reach = 0;
        return;
    }
    shape.kind = Kind::polygon;
    shape.corner_count = static_cast<std::uint16_t>(loop.size());
    Precise longest = {0, 0};
    double reach_squared = 0;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Precise corner = precise(loop[i]);
        const Precise edge = precise(loop[i + 1]) - corner;
        shape.corners[i] = {loop[i].x, loop[i].y, static_cast<float>(1 / length(edge))};
        if (dot(edge, edge) > dot(longest, longest)) longest = edge;
        reach_squared = std::max(reach_squared, dot(corner, corner));
    }
    // Facing along the longest edge makes the oriented bounds of a thin polygon tight.
    shape.facing = rounded(normalized(longest));
    shape.reach = static_cast<float>(std::sqrt(reach_squared));
}

Shape polygon(std::span<const Vec2> vertices) noexcept {
    return build(check_points(vertices, 3), [&](ShapeData& shape) {
        const auto loop = Loop<>::without_repeats(vertices);
        if (is_flat(loop)) {
            set_loop(shape, vertices[0], hull_of(vertices));
        } else if (meets_itself(loop)) {
            shape.status = Status::self_intersecting;
        } else {
            set_loop(shape, vertices[0], loop);
        }
    });
}

Shape polygon_view(std::span<const Vec2> vertices) noexcept {
    if (vertices.size() <= max_corners) return polygon(vertices);  // It is faster to test.
    return build(check_points(vertices, 3, max_view_vertices), [&](ShapeData& shape) {
        const auto loop = Loop<max_view_vertices>::without_repeats(vertices);
        if (!is_flat(loop) && meets_itself(loop)) shape.status = Status::self_intersecting;
        shape.kind = Kind::polygon_view;
        shape.corner_count = static_cast<std::uint16_t>(vertices.size());
        shape.vertices = vertices.data();
        shape.view_scale = 1;
        shape.anchor = vertices[0];
        for (const Vec2 vertex : vertices) {
            const double distance = length(precise(vertex) - precise(shape.anchor));
            shape.reach = std::max(shape.reach, static_cast<float>(distance));
        }
    });
}

Shape convex_hull(std::span<const Vec2> points) noexcept {
    return build(check_points(points, 1),
                 [&](ShapeData& shape) { set_loop(shape, points[0], hull_of(points)); });
}

}  // namespace hitmask
