// Finds the walls near a path.
#pragma once

#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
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

template <class V>
auto boxes_meet(const Ends<V>& a, const Ends<V>& b) {
    return (a.ax <= b.bx) & (b.ax <= a.bx) & (a.ay <= b.by) & (b.ay <= a.by);
}

template <class V>
Ends<V> in_every_lane(Vec2 a, Vec2 b) {
    return {V(a.x), V(a.y), V(b.x), V(b.y)};
}

// Whether boxes may come within a radius of paths: they meet its box, and lie not wholly to one
// side of it. Where both are in doubt, the products below are no larger than that box's area.
template <class V>
struct MeetsPath {
    MeetsPath() = default;
    MeetsPath(const Ends<V>& path, V radius)
        : box{min(path.ax, path.bx) - radius, min(path.ay, path.by) - radius,
              max(path.ax, path.bx) + radius, max(path.ay, path.by) + radius},
          from_x(path.ax),
          from_y(path.ay),
          dx(path.bx - path.ax),
          dy(path.by - path.ay),
          margin(radius * (abs(dx) + abs(dy)) + abs(dx * dy) * V(relative_padding) +
                 V(absolute_padding)) {}

    auto is_astride(const Ends<V>& boxes) const {
        const V ax = (boxes.ax - from_x) * dy;
        const V bx = (boxes.bx - from_x) * dy;
        const V ay = (boxes.ay - from_y) * dx;
        const V by = (boxes.by - from_y) * dx;
        return max(min(ay, by) - max(ax, bx), min(ax, bx) - max(ay, by)) <= margin;
    }

    auto operator()(const Ends<V>& boxes) const {
        return boxes_meet(box, boxes) & is_astride(boxes);
    }

    Ends<V> box;
    V from_x, from_y, dx, dy, margin;
};

template <Lanes L>
HITMASK_INLINE inline LaneBits children_in(const WallTree& tree, std::uint32_t node,
                                           const Ends<typename L::Floats>& box) {
    const auto meets = [&](const auto& boxes) { return boxes_meet(box, boxes); };
    return lanes_that_pass<L>(tree.bundles[node], meets) & tree.heads[node].live;
}

// Calls `visit` with each leaf whose box `meets`, until it returns true. Returns whether it did.
template <Lanes L, class Visit>
HITMASK_INLINE inline bool any_leaf(const WallTree& tree,
                                    const MeetsPath<typename L::Floats>& meets, Visit visit) {
    std::uint32_t waiting[max_bundle_depth * bundle_size];
    std::size_t count = 0;
    for (std::uint32_t node = 0;; node = waiting[--count]) {
        const BundleHead head = tree.heads[node];
        LaneBits met = children_in<L>(tree, node, meets.box);
        // The next step waits for this one, so a short path does without the longer half of its
        // test.
        if (count_ones(met) > 2) {
            met &= lanes_that_pass<L>(tree.bundles[node],
                                      [&](const auto& boxes) { return meets.is_astride(boxes); });
        }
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
    using V = typename L::Floats;
    const MeetsPath<V> meets(in_every_lane<V>(from, to), V(radius));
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
