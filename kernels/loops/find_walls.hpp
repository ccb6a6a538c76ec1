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

// One vector of a bundle: the ends of walls, or the corners of boxes.
template <class V>
struct Ends {
    // The bounding box of each wall.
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

template <class V>
Ends<V> in_every_lane(const Bundle& bundle, std::uint32_t lane) {
    return {V(bundle.ax[lane]), V(bundle.ay[lane]), V(bundle.bx[lane]), V(bundle.by[lane])};
}

// Walks the tree with the slab test, on a node's boxes and on the boxes of a leaf's walls. Each box
// is padded by the radius and by a fraction of its distance from the start, which covers all
// rounding however long the path is.
template <Lanes L>
class PathSearch {
public:
    PathSearch(const WallTree& tree, WallSearch& search)
        : tree_(tree),
          search_(search),
          from_x_(search.from.x),
          from_y_(search.from.y),
          dx_(search.to.x - search.from.x),
          dy_(search.to.y - search.from.y),
          inverse_x_(inverse(search.to.x - search.from.x)),
          inverse_y_(inverse(search.to.y - search.from.y)),
          radius_(search.radius + absolute_padding) {
        const Ends<V> path = in_every_lane<V>(search.from, search.to).sorted();
        const V padding = (abs(dx_) + abs(dy_)) * V(relative_padding) + radius_;
        box_ = {path.ax - padding, path.ay - padding, path.bx + padding, path.by + padding};
    }

    // NOLINTNEXTLINE(misc-no-recursion): as deep as the tree.
    HITMASK_FLATTEN void visit(std::uint32_t bundle, bool is_leaf) {
        const BundleHead head = tree_.heads[bundle];
        float entries[bundle_size] = {};
        LaneBits met = 0;
        for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width) {
            const Ends<V> ends = ends_at<L>(tree_.bundles[bundle], lane);
            // A short path misses most narrow vectors, so on SSE2 this saves a third of the time.
            if (L::width <= 4 && L::bits(boxes_meet(box_, is_leaf ? ends.sorted() : ends)) == 0)
                continue;
            met |= crossed(ends, is_leaf ? tree_.records + bundle : nullptr, lane, entries) << lane;
        }
        const LaneBits about_start = entered_by(entries, 0);
        for (met &= head.live; met != 0;) {
            const LaneBits first = search_.is_ordered ? met & about_start : met;
            const std::uint32_t lane = first != 0 ? lowest_one(first) : earliest(entries, met);
            if (is_leaf) {
                search_.take(search_, bundle, lane);
            } else {
                visit(head.first + lane, (head.leaves >> lane & 1) != 0);
            }
            met &= ~(LaneBits{1} << lane);
            if (search_.is_ordered) met &= entered_by(entries, search_.until);
        }
    }

private:
    using V = typename L::Floats;

    // `1 / step`, with the step lengthened by less than the padding so that it is never zero.
    // Simpler forms raise floating-point exceptions under Clang, which divides ahead of a branch
    // and in a vector's spare lanes.
    static float inverse(float step) {
        const std::uint32_t sign = reinterpret<std::uint32_t>(step) & minus_zero_bits;
        const auto more = reinterpret<float>(reinterpret<std::uint32_t>(1e-16F) | sign);
        return static_cast<float>(1 / (double{step} + double{more}));
    }

    // The lanes whose boxes the path enters by `until`. `entries` gets each box's time of entry.
    // For a node, `leaf` is null.
    LaneBits crossed(const Ends<V>& given, const BundleRecord* leaf, std::uint32_t lane,
                     float* entries) const {
        const Ends<V> ends = {given.ax - from_x_, given.ay - from_y_, given.bx - from_x_,
                              given.by - from_y_};
        const V size = max(max(abs(ends.ax), abs(ends.ay)), max(abs(ends.bx), abs(ends.by)));
        const V padding = size * V(relative_padding) + radius_;
        const Ends<V> times = Ends<V>{ends.ax * inverse_x_, ends.ay * inverse_y_,
                                      ends.bx * inverse_x_, ends.by * inverse_y_}
                                  .sorted();
        const V early_x = padding * abs(inverse_x_);
        const V early_y = padding * abs(inverse_y_);
        const V entry = max(max(times.ax - early_x, times.ay - early_y), V(0.0F));
        const V exit = min(min(times.bx + early_x, times.by + early_y), V(search_.until));
        L::store(entries + lane, entry);
        LaneBits entered = L::bits(entry <= exit);
        if (leaf == nullptr) return entered;
        entered &= L::bits(is_astride(ends, padding));
        if (search_.climb == nullptr) return entered;

        const V from_z(search_.climb->from_z);
        const V rise = V(search_.climb->to_z) - from_z;
        const V first = from_z + rise * min(entry, V(1.0F));
        const V last = from_z + rise * max(exit, V(0.0F));
        const V slack = abs(rise) * V(relative_padding) + padding;
        return entered & L::bits((min(first, last) - slack <= L::load(leaf->top + lane)) &
                                 (L::load(leaf->bottom + lane) <= max(first, last) + slack));
    }

    // Whether walls are not wholly to one side of the path.
    auto is_astride(const Ends<V>& walls, V padding) const {
        const V left_a = walls.ay * dx_ - walls.ax * dy_;
        const V left_b = walls.by * dx_ - walls.bx * dy_;
        const V width = padding * (abs(dx_) + abs(dy_)) + V(absolute_padding);
        return max(min(left_a, left_b), V(0.0F) - max(left_a, left_b)) <= width;
    }

    static LaneBits entered_by(const float* entries, float time) {
        LaneBits bits = 0;
        for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width)
            bits |= L::bits(L::load(entries + lane) <= V(time)) << lane;
        return bits;
    }

    static std::uint32_t earliest(const float* entries, LaneBits lanes) {
        std::uint32_t least = ~0U;
        for (; lanes != 0; lanes &= lanes - 1) {
            const std::uint32_t lane = lowest_one(lanes);
            const std::uint32_t key =
                (reinterpret<std::uint32_t>(entries[lane]) & ~(bundle_size - 1)) | lane;
            least = key < least ? key : least;
        }
        return least % bundle_size;
    }

    const WallTree& tree_;
    WallSearch& search_;
    const V from_x_, from_y_, dx_, dy_, inverse_x_, inverse_y_, radius_;
    Ends<V> box_;  // Around the whole path.
};

// Calls `search.take` with each shut wall near the path, and perhaps with some others.
template <Lanes L>
HITMASK_FLATTEN void find_walls(const WallTree& tree, WallSearch& search) {
    PathSearch<L>(tree, search).visit(0, false);
}

}  // namespace
}  // namespace hitmask::detail
