// Finds the walls near a box or a path.
#pragma once

#include <hitmask/vec2.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/assign_cells.hpp"
#include "loops/wall_tree.hpp"

namespace hitmask::detail {
namespace {

// A vector of a bundle's lanes.
template <class V>
struct Ends {
    // The boxes around walls.
    Ends sorted() const { return {min(ax, bx), min(ay, by), max(ax, bx), max(ay, by)}; }

    V ax, ay, bx, by;
};

template <Lanes L>
Ends<typename L::Floats> ends_at(const Bundle& bundle, std::uint32_t lane) {
    return {L::load(bundle.ax + lane), L::load(bundle.ay + lane), L::load(bundle.bx + lane),
            L::load(bundle.by + lane)};
}

template <Lanes L, class Test>
HITMASK_INLINE inline LaneBits lanes_that_pass(const Bundle& bundle, const Test& test) {
    LaneBits bits = 0;
    for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width)
        bits |= L::bits(test(ends_at<L>(bundle, lane))) << lane;
    return bits;
}

// Whether boxes meet a box.
template <class V>
struct MeetsBox {
    explicit MeetsBox(const Box& box)
        : own{V(box.min.x), V(box.min.y), V(box.max.x), V(box.max.y)} {}

    auto operator()(const Ends<V>& boxes) const {
        return (boxes.ax <= own.bx) & (own.ax <= boxes.bx) & (boxes.ay <= own.by) &
               (own.ay <= boxes.by);
    }

    Ends<V> own;
};

// Whether boxes may come within a radius of a path: they meet its box, and lie not wholly to one
// side of it. Where both are in doubt, the products below are no larger than that box's area.
template <class V>
struct MeetsPath {
    MeetsPath(Vec2 from, Vec2 to, float radius)
        : in_box({{smaller(from.x, to.x) - radius, smaller(from.y, to.y) - radius},
                  {larger(from.x, to.x) + radius, larger(from.y, to.y) + radius}}),
          from_x(from.x),
          from_y(from.y),
          dx(to.x - from.x),
          dy(to.y - from.y),
          margin(V(radius) * (abs(dx) + abs(dy)) + abs(dx * dy) * V(relative_padding) +
                 V(absolute_padding)) {}

    auto operator()(const Ends<V>& boxes) const {
        const V ax = (boxes.ax - from_x) * dy;
        const V bx = (boxes.bx - from_x) * dy;
        const V ay = (boxes.ay - from_y) * dx;
        const V by = (boxes.by - from_y) * dx;
        const V to_one_side = max(min(ay, by) - max(ax, bx), min(ax, bx) - max(ay, by));
        return in_box(boxes) & (to_one_side <= margin);
    }

    MeetsBox<V> in_box;
    V from_x, from_y, dx, dy, margin;
};

// Calls `visit` with each leaf whose box `meets`, until it returns true. Returns whether it did.
template <Lanes L, class Meets, class Visit>
HITMASK_INLINE inline bool any_leaf(const WallTree& tree, const Meets& meets, Visit visit) {
    std::uint32_t waiting[max_bundle_depth * bundle_size];
    std::size_t count = 0;
    for (std::uint32_t node = 0;; node = waiting[--count]) {
        const BundleHead head = tree.heads[node];
        const LaneBits met = lanes_that_pass<L>(tree.bundles[node], meets) & head.live;
        for (LaneBits left = met & head.leaves; left != 0; left &= left - 1) {
            if (visit(head.first + lowest_one(left))) return true;
        }
        for (LaneBits left = met & ~LaneBits{head.leaves}; left != 0; left &= left - 1)
            waiting[count++] = head.first + lowest_one(left);
        if (count == 0) return false;
    }
}

// Hands on the shut walls that come within a radius of a path, and some others.
template <Lanes L>
HITMASK_FLATTEN void find_walls(const WallTree& tree, Vec2 from, Vec2 to, float radius,
                                WallSink sink) {
    const MeetsPath<typename L::Floats> meets(from, to, radius);
    any_leaf<L>(tree, meets, [&](std::uint32_t leaf) {
        const auto is_near = [&](const auto& walls) { return meets(walls.sorted()); };
        const LaneBits near =
            lanes_that_pass<L>(tree.bundles[leaf], is_near) & tree.heads[leaf].live;
        if (near != 0) sink.take(sink.visitor, leaf, near);
        return false;
    });
}

}  // namespace
}  // namespace hitmask::detail
