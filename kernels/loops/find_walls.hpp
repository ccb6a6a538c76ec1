// Finds the walls near a path.
#pragma once

#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/wall_tree.hpp"
#include "shapes/pose.hpp"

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

// `1 / step`, with the step lengthened by less than the padding so that it is never zero. Simpler
// forms raise floating-point exceptions under Clang, which divides ahead of a branch and in a
// vector's spare lanes.
inline float inverse_of(float step) {
    const std::uint32_t sign = reinterpret<std::uint32_t>(step) & minus_zero_bits;
    const auto more = reinterpret<float>(reinterpret<std::uint32_t>(1e-16F) | sign);
    return static_cast<float>(1 / (double{step} + double{more}));
}

// The numbers of a path that the slab test needs.
struct Slabs {
    Slabs() = default;
    explicit Slabs(const WallPath& path)
        : from{path.from.x, path.from.y},
          step{path.to.x - from.x, path.to.y - from.y},
          inverse{inverse_of(step.x), inverse_of(step.y)},
          radius(path.radius + absolute_padding),
          from_z(path.climb.from_z),
          rise(path.climb.to_z - from_z) {}

    Point<float> from, step, inverse;
    float radius, from_z, rise;
};

// The slab test of a path against a vector of boxes, or of walls. Each is padded by the radius and
// by a fraction of its distance from the start, which covers all rounding however long the path is.
template <Lanes L, class V = typename L::Floats>
class SlabTest {
public:
    SlabTest(const Slabs& path, const Ends<V>& given, float until)
        : path_(path),
          ends_{given.ax - V(path.from.x), given.ay - V(path.from.y), given.bx - V(path.from.x),
                given.by - V(path.from.y)} {
        const V size = max(max(abs(ends_.ax), abs(ends_.ay)), max(abs(ends_.bx), abs(ends_.by)));
        padding_ = size * V(relative_padding) + V(path.radius);
        const V inverse_x(path.inverse.x);
        const V inverse_y(path.inverse.y);
        const Ends<V> times = Ends<V>{ends_.ax * inverse_x, ends_.ay * inverse_y,
                                      ends_.bx * inverse_x, ends_.by * inverse_y}
                                  .sorted();
        const V early_x = padding_ * abs(inverse_x);
        const V early_y = padding_ * abs(inverse_y);
        entry_ = max(max(times.ax - early_x, times.ay - early_y), V(0.0F));
        exit_ = min(min(times.bx + early_x, times.by + early_y), V(until));
    }

    V entry() const { return entry_; }
    LaneBits entered() const { return L::bits(entry_ <= exit_); }

    // The walls whose boxes it enters, unless they are wholly to one side of it, above it or below.
    LaneBits walls(const BundleRecord& leaf, std::uint32_t lane, bool has_z) const {
        const V dx(path_.step.x);
        const V dy(path_.step.y);
        const V left_a = ends_.ay * dx - ends_.ax * dy;
        const V left_b = ends_.by * dx - ends_.bx * dy;
        const V width = padding_ * (abs(dx) + abs(dy)) + V(absolute_padding);
        const LaneBits near =
            entered() & L::bits(max(min(left_a, left_b), V(0.0F) - max(left_a, left_b)) <= width);
        if (!has_z) return near;

        const V rise(path_.rise);
        const V first = V(path_.from_z) + rise * min(entry_, V(1.0F));
        const V last = V(path_.from_z) + rise * max(exit_, V(0.0F));
        const V slack = abs(rise) * V(relative_padding) + padding_;
        return near & L::bits((min(first, last) - slack <= L::load(leaf.top + lane)) &
                              (L::load(leaf.bottom + lane) <= max(first, last) + slack));
    }

private:
    const Slabs& path_;
    Ends<V> ends_;  // Relative to the start.
    V padding_, entry_, exit_;
};

// Takes one path down the tree, depth first.
template <Lanes L>
class PathSearch {
public:
    PathSearch(const WallTree& tree, WallSearch& search)
        : tree_(tree), search_(search), path_(search.path) {
        const Ends<V> box = in_every_lane<V>(search.path.from, search.path.to).sorted();
        const V padding =
            (abs(V(path_.step.x)) + abs(V(path_.step.y))) * V(relative_padding) + V(path_.radius);
        box_ = {box.ax - padding, box.ay - padding, box.bx + padding, box.by + padding};
    }

    // NOLINTNEXTLINE(misc-no-recursion): as deep as the tree.
    HITMASK_NOINLINE HITMASK_FLATTEN void visit(std::uint32_t bundle, bool is_leaf) {
        const BundleHead head = tree_.heads[bundle];
        float entries[bundle_size] = {};
        LaneBits met = 0;
        for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width) {
            const Ends<V> ends = ends_at<L>(tree_.bundles[bundle], lane);
            // A short path misses most narrow vectors, so on SSE2 this saves a third of the time.
            if (L::width <= 4 && L::bits(boxes_meet(box_, is_leaf ? ends.sorted() : ends)) == 0)
                continue;
            const SlabTest<L> test(path_, ends, search_.until);
            L::store(entries + lane, test.entry());
            met |= (is_leaf ? test.walls(tree_.records[bundle], lane, search_.path.has_z)
                            : test.entered())
                   << lane;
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
    const Slabs path_;
    Ends<V> box_;  // Around the whole path.
};

// Calls `search.take` with each shut wall near the path, and perhaps with some others.
template <Lanes L>
HITMASK_FLATTEN void find_walls(const WallTree& tree, WallSearch& search) {
    PathSearch<L>(tree, search).visit(0, false);
}

}  // namespace
}  // namespace hitmask::detail
