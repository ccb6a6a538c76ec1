// Tests lines of sight against walls. Floats with an error bound decide nearly all cases and exact
// arithmetic the rest, so the answer is always exact. No coordinate exceeds `max_magnitude`, so
// nothing overflows.
#pragma once

#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "base/limits.hpp"
#include "loops/find_walls.hpp"

namespace hitmask::detail {
namespace {

// Whether a box may meet a path: it meets the path's box, and is not wholly to
// one side of the path. In a close case, the products are no larger than the area of the path's
// box, so the margin covers their rounding.
template <class V>
struct MeetsPath {
    MeetsPath() = default;
    explicit MeetsPath(const Ends<V>& path)
        : box{min(path.ax, path.bx), min(path.ay, path.by), max(path.ax, path.bx),
              max(path.ay, path.by)},
          from_x(path.ax),
          from_y(path.ay),
          dx(path.bx - path.ax),
          dy(path.by - path.ay),
          margin(abs(dx * dy) * V(relative_padding) + V(absolute_padding)) {}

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
        // The descent waits for this result, so a short path skips the costlier side test.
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

inline float reach_of(Vec2 a, Vec2 b) { return larger(magnitude(b.x - a.x), magnitude(b.y - a.y)); }

// What floats can tell of a wall and a line in each lane.
struct Verdict {
    void add(std::uint32_t lane, Verdict some) {
        hidden |= some.hidden << lane;
        unsure |= some.unsure << lane;
    }

    LaneBits hidden, unsure;
};

// The area that a wall hides from a viewpoint: the wedge between the rays through its ends, from
// the wall outwards. A line is given by its end, relative to the viewpoint.
template <Lanes L, class V = typename L::Floats>
class Shadow {
public:
    Shadow() = default;
    // `reach` bounds the length of every line of sight along each axis.
    Shadow(const Ends<V>& walls, Vec2 from, float reach) {
        const V ax = walls.ax - V(from.x);
        const V ay = walls.ay - V(from.y);
        const V bx = walls.bx - V(from.x);
        const V by = walls.by - V(from.y);
        const V signed_area = ax * by - ay * bx;
        const auto flips = signed_area < V(0.0F);
        ends_ = {select(flips, bx, ax), select(flips, by, ay), select(flips, ax, bx),
                 select(flips, ay, by)};
        area_ = abs(signed_area);

        // The error of a depth is at most (40 reach + 10 size) size / 2^24, even if `flips` is
        // wrong. The exception is a viewpoint so near the wall that it could be on either side: it
        // gets an error above any depth.
        const V size = max(max(abs(ax), abs(ay)), max(abs(bx), abs(by)));
        const V bound = (size + V(reach)) * size * V(0x1p-18F) + V(absolute_padding);
        const auto is_on_wall = (area_ <= bound) & (ax * bx + ay * by <= V(absolute_padding));
        error_ = select(is_on_wall, V(1e20F), bound);
    }

    Verdict judge(V x, V y) const {
        const V depth = min(min(past_a(x, y), before_b(x, y)), spread(x, y) - area_);
        return {L::bits(error_ < depth), L::bits(abs(depth) <= error_)};
    }

    // The heights are relative to the viewpoint too. The line meets the wall's plane at the share
    // `area / spread` of its way, and the error bound has room for the products here.
    Verdict judge(V x, V y, V z, V bottom, V top) const {
        struct Sides {
            LaneBits under, over;  // Neither is set if floats cannot tell.
        };
        const auto sides_of = [&](V edge) {
            const V height = min(max(edge, V(-4 * max_magnitude)), V(4 * max_magnitude));
            const V depth = height * spread(x, y) - z * area_;
            const V error = error_ * (abs(height) + abs(z)) + V(absolute_padding);
            return Sides{L::bits(error < depth), L::bits(depth < -error)};
        };
        const Verdict flat = judge(x, y);
        const Sides high = sides_of(top);
        const Sides low = sides_of(bottom);
        const LaneBits hidden = flat.hidden & high.under & low.over;
        return {hidden, flat.unsure | (flat.hidden & ~(hidden | high.over | low.under))};
    }

private:
    V past_a(V x, V y) const { return ends_.ax * y - ends_.ay * x; }
    V before_b(V x, V y) const { return x * ends_.by - y * ends_.bx; }
    V spread(V x, V y) const { return past_a(x, y) + before_b(x, y); }

    Ends<V> ends_;  // In counter-clockwise order.
    V area_, error_;
};

// The exact test of one line against some of a leaf's walls.
HITMASK_NOINLINE inline bool any_blocks(const WallTree& tree, std::uint32_t leaf, LaneBits lanes,
                                        Vec2 from, Vec2 to, const Climb* climb) {
    const Bundle& walls = tree.bundles[leaf];
    for (; lanes != 0; lanes &= lanes - 1) {
        const std::uint32_t i = lowest_one(lanes);
        const Panel wall = {{walls.ax[i], walls.ay[i]},
                            {walls.bx[i], walls.by[i]},
                            {tree.records[leaf].bottom[i], tree.records[leaf].top[i]}};
        if (climb != nullptr ? panel_blocks(wall, from, to, *climb)
                             : wall_blocks(wall.a, wall.b, from, to))
            return true;
    }
    return false;
}

// Whether a leaf's walls block a line that has a z. It is out of line, for the sake of flat lines.
// Given the ends by value, Clang would compute on the junk in the spare lanes of their registers,
// and trap.
template <Lanes L>
HITMASK_NOINLINE HITMASK_FLATTEN bool blocks_climb(const WallTree& tree, std::uint32_t leaf,
                                                   const Vec2& from, const Vec2& to,
                                                   const Climb& climb) {
    using V = typename L::Floats;
    const BundleRecord& record = tree.records[leaf];
    const V eye(climb.from_z);
    Verdict all = {};
    HITMASK_NO_UNROLL
    for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width) {
        const Shadow<L> shadow(ends_at<L>(tree.bundles[leaf], lane), from, reach_of(from, to));
        all.add(lane, shadow.judge(V(to.x - from.x), V(to.y - from.y), V(climb.to_z) - eye,
                                   L::load(record.bottom + lane) - eye,
                                   L::load(record.top + lane) - eye));
    }
    const LaneBits shut = tree.heads[leaf].live;
    if ((all.unsure & shut) != 0 && any_blocks(tree, leaf, all.unsure & shut, from, to, &climb))
        [[unlikely]]
        return true;
    return (all.hidden & shut) != 0;
}

// The shadows of one leaf's walls.
template <Lanes L>
class Shadows {
public:
    Shadows(const WallTree& tree, std::uint32_t leaf, Vec2 from, float reach)
        : tree_(tree), leaf_(leaf), shut_(tree.heads[leaf].live), from_(from) {
        for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width)
            shadows_[lane / L::width] = {ends_at<L>(tree.bundles[leaf], lane), from, reach};
    }

    // Only a line that is hidden from above needs its heights tested.
    bool hide(Vec2 to, const Climb* climb) const {
        Verdict all = {};
        for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width)
            all.add(lane,
                    shadows_[lane / L::width].judge(V(to.x) - V(from_.x), V(to.y) - V(from_.y)));
        if (climb != nullptr)
            return ((all.hidden | all.unsure) & shut_) != 0 &&
                   blocks_climb<L>(tree_, leaf_, from_, to, *climb);
        if ((all.unsure & shut_) != 0 &&
            any_blocks(tree_, leaf_, all.unsure & shut_, from_, to, nullptr)) [[unlikely]]
            return true;
        return (all.hidden & shut_) != 0;
    }

private:
    using V = typename L::Floats;

    const WallTree& tree_;
    std::uint32_t leaf_;
    LaneBits shut_;
    Vec2 from_;
    Shadow<L> shadows_[bundle_size / L::width];
};

template <Lanes L>
HITMASK_FLATTEN bool is_blocked(const WallTree& tree, Vec2 from, Vec2 to, const Climb* climb) {
    using V = typename L::Floats;
    const float reach = reach_of(from, to);
    return any_leaf<L>(tree, MeetsPath<V>(in_every_lane<V>(from, to)), [&](std::uint32_t leaf) {
        return Shadows<L>(tree, leaf, from, reach).hide(to, climb);
    });
}

// Takes a fan of lines down the tree together, so that each node is read and each leaf's shadows
// are cast once. A child is visited by the lines that meet its box and are not yet blocked.
template <Lanes L>
class FanSearch {
public:
    FanSearch(const WallTree& tree, const Fan& fan) : tree_(tree), fan_(fan) {
        for (std::size_t line = 0; line < fan.count; line += L::width) {
            const Ends<V> lines = {V(fan.from.x), V(fan.from.y), L::load(fan.x + line),
                                   L::load(fan.y + line)};
            meets_[line / L::width] = MeetsPath<V>(lines);
        }
    }

    std::uint64_t run(std::uint64_t lines) {
        clear_ = lines;
        visit(0, lines);
        return clear_;
    }

private:
    using V = typename L::Floats;

    // NOLINTNEXTLINE(misc-no-recursion): as deep as the tree.
    HITMASK_NOINLINE HITMASK_FLATTEN void visit(std::uint32_t node, std::uint64_t lines) {
        const BundleHead head = tree_.heads[node];
        const LaneBits near = children_meeting(node, fan_.box);
        // Boxes around the viewpoint go first: all lines meet them, and their walls hide the most.
        const LaneBits about = children_meeting(node, {fan_.from, fan_.from});
        for (LaneBits left = about | (near & ~about) << bundle_size; left != 0; left &= left - 1) {
            const std::uint32_t lane = lowest_one(left) % bundle_size;
            std::uint64_t entering = lines & clear_;
            if (lowest_one(left) >= bundle_size)
                entering &= lines_through(tree_.bundles[node], lane);
            if (entering == 0) continue;
            if ((head.leaves >> lane & 1) != 0) {
                cast_shadows(head.first + lane, entering);
            } else {
                visit(head.first + lane, entering);
            }
        }
    }

    // A function of its own, so that without optimization its vectors are not in every frame of
    // `visit`.
    HITMASK_FLATTEN LaneBits children_meeting(std::uint32_t node, const Box& box) const {
        return children_in<L>(tree_, node, in_every_lane<V>(box.min, box.max));
    }

    std::uint64_t lines_through(const Bundle& node, std::uint32_t lane) const {
        const Ends<V> box = in_every_lane<V>(node, lane);
        std::uint64_t lines = 0;
        for (std::size_t line = 0; line < fan_.count; line += L::width)
            lines |= std::uint64_t{L::bits(meets_[line / L::width](box))} << line;
        return lines;
    }

    HITMASK_NOINLINE HITMASK_FLATTEN void cast_shadows(std::uint32_t leaf, std::uint64_t lines) {
        const Shadows<L> shadows(tree_, leaf, fan_.from, reach_of(fan_.box.min, fan_.box.max));
        const auto hidden_by = [&](const Climb* climbs) {
            std::uint64_t hidden = 0;
            for (; lines != 0; lines &= lines - 1) {
                const std::uint32_t line = lowest_one(lines);
                hidden |= std::uint64_t{shadows.hide({fan_.x[line], fan_.y[line]},
                                                     climbs != nullptr ? climbs + line : nullptr)}
                          << line;
            }
            return hidden;
        };
        // Flat lines get a loop of their own, with no test for a z.
        clear_ &= ~(fan_.climbs == nullptr ? hidden_by(nullptr) : hidden_by(fan_.climbs));
    }

    const WallTree& tree_;
    const Fan& fan_;
    std::uint64_t clear_ = 0;
    MeetsPath<V> meets_[word_rows / L::width];
};

// Returns the bits of `lines` whose lines no wall blocks.
template <Lanes L>
HITMASK_FLATTEN std::uint64_t clear_lines(const WallTree& tree, const Fan& fan,
                                          std::uint64_t lines) {
    return FanSearch<L>(tree, fan).run(lines);
}

}  // namespace
}  // namespace hitmask::detail
