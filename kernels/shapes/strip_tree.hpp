// Finds the edges of a polygon view that are near a curve, by a strip tree: a binary tree of boxes
// around runs of edges. Each box lies along a long edge of its run, so slanted teeth fit it
// tightly.
#pragma once

#include <hitmask/shape.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>

#include "base/geometry.hpp"
#include "shapes/edges.hpp"

namespace hitmask::detail {

// A box in the frame whose x axis is `axis`.
struct Strip {
    // The box around a segment.
    static Strip along(Precise from, Precise to) {
        const Precise axis = dot(to - from, to - from) == 0 ? Precise{1, 0} : normalized(to - from);
        Strip strip = {axis, {endless, endless}, {-endless, -endless}};
        strip.add(from);
        strip.add(to);
        return strip;
    }

    Precise local(Precise point) const { return {dot(axis, point), cross(axis, point)}; }

    void add(Precise point) {
        const auto [x, y] = local(point);
        low = {std::min(low.x, x), std::min(low.y, y)};
        high = {std::max(high.x, x), std::max(high.y, y)};
    }

    void add(const Strip& other) {
        for (const double x : {other.low.x, other.high.x}) {
            for (const double y : {other.low.y, other.high.y}) add(turned({x, y}, other.axis));
        }
    }

    // Whether a segment meets the box when that is grown by `margin`, by separating axes.
    bool meets(Precise from, Precise to, double margin) const {
        const Precise size = high - low + Precise{2 * margin, 2 * margin};
        const Precise span = local(to - from);
        const Precise twice_apart = local(from + to) - (low + high);
        return std::fabs(twice_apart.y) <= size.y + std::fabs(span.y) &&
               std::fabs(twice_apart.x) <= size.x + std::fabs(span.x) &&
               std::fabs(cross(span, twice_apart)) <=
                   size.x * std::fabs(span.y) + size.y * std::fabs(span.x);
    }

    Precise axis, low, high;
};

// NOLINTBEGIN(misc-no-recursion): as deep as the tree, which has at most eight levels.
class StripTree {
public:
    explicit StripTree(const ViewCurves& edges) : edges_(edges) { build(root()); }

    // Whether `test(i)` is true for an edge within `margin` of the curve. It may try others too.
    template <class Test>
    bool any_near(const Curve& curve, double margin, const Test& test) const {
        if (curve.radius == 0) return search(root(), {curve.from, curve.to, margin}, test);

        // An arc counts as its whole circle. An edge with both ends well inside that is not near.
        const auto is_within = [&](std::size_t i) {
            return length(edges_.corner(i) - curve.center) < curve.radius - margin;
        };
        return search(
            root(), {curve.center, curve.center, curve.radius + margin},
            [&](std::size_t i) { return !(is_within(i) && is_within(i + 1)) && test(i); });
    }

private:
    static constexpr std::size_t leaf_size = 8;

    // The edges from `first` up to `end`. Nodes are numbered as in a binary heap.
    struct Node {
        bool is_leaf() const { return end - first <= leaf_size; }
        Node left() const { return {2 * number, first, (first + end) / 2}; }
        Node right() const { return {2 * number + 1, (first + end) / 2, end}; }

        std::size_t number, first, end;
    };

    struct Probe {
        Precise from, to;
        double margin;
        Strip strip = Strip::along(from, to);
    };

    Node root() const { return {1, 0, edges_.size()}; }

    const Strip& build(const Node& node) {
        Strip& strip = strips_[node.number];
        if (node.is_leaf()) return strip = around(node);
        const Strip& left = build(node.left());
        const Strip& right = build(node.right());
        const bool is_left_longer = left.high.x - left.low.x > right.high.x - right.low.x;
        strip = is_left_longer ? left : right;
        strip.add(is_left_longer ? right : left);
        return strip;
    }

    Strip around(const Node& leaf) const {
        const std::size_t count = leaf.end - leaf.first;
        Precise corners[leaf_size + 1] = {edges_.corner(leaf.first)};
        std::size_t longest = 0;
        double most = 0;
        for (std::size_t i = 0; i < count; ++i) {
            corners[i + 1] = edges_.corner(leaf.first + i + 1);
            const Precise edge = corners[i + 1] - corners[i];
            longest = dot(edge, edge) > most ? i : longest;
            most = std::max(most, dot(edge, edge));
        }
        Strip strip = Strip::along(corners[longest], corners[longest + 1]);
        for (std::size_t i = 0; i <= count; ++i) strip.add(corners[i]);
        return strip;
    }

    template <class Test>
    bool search(const Node& node, const Probe& probe, const Test& test) const {
        if (!strips_[node.number].meets(probe.from, probe.to, probe.margin)) return false;
        if (!node.is_leaf())
            return search(node.left(), probe, test) || search(node.right(), probe, test);
        for (std::size_t i = node.first; i < node.end; ++i) {
            if (probe.strip.meets(edges_.corner(i), edges_.corner(i + 1), probe.margin) && test(i))
                return true;
        }
        return false;
    }

    const ViewCurves edges_;
    Strip strips_[2 * std::bit_ceil(max_view_vertices) / leaf_size];
};
// NOLINTEND(misc-no-recursion)

}  // namespace hitmask::detail
