// Tests lines of sight against walls. Floats with an error bound decide nearly all cases and exact
// arithmetic the rest, so the answer is always exact. No coordinate exceeds `max_magnitude`, so
// nothing overflows.
#pragma once

#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>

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

// What floats can tell of a wall and a line in each lane.
struct Verdict {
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
        const auto under = [&](V edge) {
            const V height = min(max(edge, V(-4 * max_magnitude)), V(4 * max_magnitude));
            const V depth = height * spread(x, y) - z * area_;
            const V error = error_ * (abs(height) + abs(z)) + V(absolute_padding);
            return Point<LaneBits>{L::bits(error < depth), L::bits(depth < -error)};
        };
        const Verdict flat = judge(x, y);
        const auto [is_under_top, is_over_top] = under(top);
        const auto [is_under_bottom, is_over_bottom] = under(bottom);
        const LaneBits hidden = flat.hidden & is_under_top & is_over_bottom;
        return {hidden, flat.unsure | (flat.hidden & ~(hidden | is_over_top | is_under_bottom))};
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

// The shadows of one leaf's walls.
template <Lanes L>
class Shadows {
public:
    Shadows(const WallTree& tree, std::uint32_t leaf, Vec2 from, float reach)
        : tree_(tree), leaf_(leaf), shut_(tree.heads[leaf].live), from_(from) {
        for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width)
            shadows_[lane / L::width] = {ends_at<L>(tree.bundles[leaf], lane), from, reach};
    }

    bool hide(Vec2 to, const Climb* climb) const {
        const V x = V(to.x) - V(from_.x);
        const V y = V(to.y) - V(from_.y);
        Verdict all = {};
        for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width) {
            const Shadow<L>& shadow = shadows_[lane / L::width];
            const auto above = [&](const float* z) { return L::load(z + lane) - V(climb->from_z); };
            const Verdict some = climb == nullptr
                                     ? shadow.judge(x, y)
                                     : shadow.judge(x, y, V(climb->to_z - climb->from_z),
                                                    above(tree_.records[leaf_].bottom),
                                                    above(tree_.records[leaf_].top));
            all = {all.hidden | some.hidden << lane, all.unsure | some.unsure << lane};
        }
        if ((all.unsure & shut_) != 0 &&
            any_blocks(tree_, leaf_, all.unsure & shut_, from_, to, climb)) [[unlikely]]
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
    const float reach = larger(magnitude(to.x - from.x), magnitude(to.y - from.y));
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
    HITMASK_FLATTEN void visit(std::uint32_t node, std::uint64_t lines) {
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

    // The lanes take either the walls or the lines, whichever needs fewer vectors.
    void cast_shadows(std::uint32_t leaf, std::uint64_t lines) {
        const LaneBits walls = walls_near(leaf);
        if (count_ones(walls) * (fan_.count + L::width) <= count_ones(lines) * bundle_size * 2) {
            for (LaneBits left = walls; left != 0; left &= left - 1)
                cast_shadow(leaf, lowest_one(left));
            return;
        }
        const Shadows<L> shadows(tree_, leaf, fan_.from, reach());
        std::uint64_t hidden = 0;
        for (; lines != 0; lines &= lines - 1) {
            const std::uint32_t line = lowest_one(lines);
            const Climb climb = {fan_.from_z, fan_.z[line]};
            hidden |= std::uint64_t{shadows.hide({fan_.x[line], fan_.y[line]},
                                                 fan_.has_z ? &climb : nullptr)}
                      << line;
        }
        clear_ &= ~hidden;
    }

    LaneBits walls_near(std::uint32_t leaf) const {
        const Ends<V> box = in_every_lane<V>(fan_.box.min, fan_.box.max);
        LaneBits near = lanes_that_pass<L>(tree_.bundles[leaf], [&](const Ends<V>& walls) {
            return boxes_meet(box, walls.sorted());
        });
        const BundleRecord& record = tree_.records[leaf];
        for (std::uint32_t lane = 0; fan_.has_z && lane < bundle_size; lane += L::width) {
            near &= ~(L::bits((L::load(record.top + lane) < V(fan_.heights.z_min)) |
                              (V(fan_.heights.z_max) < L::load(record.bottom + lane)))
                      << lane);
        }
        return near & tree_.heads[leaf].live;
    }

    void cast_shadow(std::uint32_t leaf, std::uint32_t wall) {
        const Shadow<L> shadow(in_every_lane<V>(tree_.bundles[leaf], wall), fan_.from, reach());
        std::uint64_t hidden = 0;
        std::uint64_t unsure = 0;
        for (std::size_t line = 0; line < fan_.count; line += L::width) {
            const V x = L::load(fan_.x + line) - V(fan_.from.x);
            const V y = L::load(fan_.y + line) - V(fan_.from.y);
            const V eye(fan_.from_z);
            const BundleRecord& record = tree_.records[leaf];
            const Verdict some =
                fan_.has_z ? shadow.judge(x, y, L::load(fan_.z + line) - eye,
                                          V(record.bottom[wall]) - eye, V(record.top[wall]) - eye)
                           : shadow.judge(x, y);
            hidden |= std::uint64_t{some.hidden} << line;
            unsure |= std::uint64_t{some.unsure} << line;
        }
        for (unsure &= clear_; unsure != 0; unsure &= unsure - 1) [[unlikely]] {
            const std::uint32_t line = lowest_one(unsure);
            const Climb climb = {fan_.from_z, fan_.z[line]};
            hidden |= std::uint64_t{any_blocks(tree_, leaf, LaneBits{1} << wall, fan_.from,
                                               {fan_.x[line], fan_.y[line]},
                                               fan_.has_z ? &climb : nullptr)}
                      << line;
        }
        clear_ &= ~hidden;
    }

    float reach() const {
        return larger(fan_.box.max.x - fan_.box.min.x, fan_.box.max.y - fan_.box.min.y);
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

// Takes unrelated lines down the tree a level at a time, as flat lists of a line and a bundle.
// Alone, each would wait for its nodes one after another, and mispredict its branches. `game/mmo/`
template <Lanes L>
class LineSearch {
public:
    LineSearch(const WallTree& tree, const SightLines& lines) : tree_(tree), lines_(lines) {}

    std::uint64_t run() {
        Visits roots;
        roots.count = lines_.count;
        for (std::size_t line = 0; line < word_rows; ++line) {
            roots.bundle[line] = 0;
            roots.line[line] = static_cast<std::uint8_t>(line);
        }
        for (std::size_t line = 0; line < lines_.count; line += L::width) {
            const Ends<V> box =
                Ends<V>{L::load(lines_.from_x + line), L::load(lines_.from_y + line),
                        L::load(lines_.to_x + line), L::load(lines_.to_y + line)}
                    .sorted();
            L::store(boxes_.ax + line, box.ax);
            L::store(boxes_.ay + line, box.ay);
            L::store(boxes_.bx + line, box.bx);
            L::store(boxes_.by + line, box.by);
            L::store(reaches_ + line, max(box.bx - box.ax, box.by - box.ay));
        }
        leaves_.count = 0;
        descend(roots);
        test_leaves();
        return hidden_;
    }

private:
    using V = typename L::Floats;

    // A list is full from so many visits on.
    static constexpr std::size_t full = 96;

    struct Visits {
        // Writes some of a node's children from `end` on, and returns the new end.
        std::size_t add(std::size_t end, std::uint32_t first, LaneBits children,
                        std::uint8_t own_line) {
            std::memset(line + end, own_line, bundle_size);
            for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width) {
                const auto chosen = static_cast<LaneBits>(children >> lane & low_bits(L::width));
                end += L::compress(counting_from<L>(first + lane), chosen, bundle + end);
            }
            return end;
        }

        std::size_t count;
        std::uint32_t bundle[full + bundle_size];
        std::uint8_t line[full + bundle_size];
    };
    using Children = std::uint16_t[full + bundle_size];

    // NOLINTNEXTLINE(misc-no-recursion): as deep as the tree.
    HITMASK_NOINLINE void descend(const Visits& nodes) {
        Children met;
        test_nodes(nodes, met);
        Visits children;
        for (std::size_t next = 0; next < nodes.count;) {
            next = list_children(nodes, met, next, children);
            if (leaves_.count >= full) test_leaves();
            descend(children);
        }
    }

    // Finds the children that each line may meet. A line that is blocked already meets none.
    HITMASK_NOINLINE HITMASK_FLATTEN void test_nodes(const Visits& nodes, Children& met) const {
        for (std::size_t i = 0, count = nodes.count; i < count; ++i) {
            const std::uint8_t line = nodes.line[i];
            const Ends<V> box = {V(boxes_.ax[line]), V(boxes_.ay[line]), V(boxes_.bx[line]),
                                 V(boxes_.by[line])};
            LaneBits near = children_in<L>(tree_, nodes.bundle[i], box);
            if (count_ones(near) > 4) [[unlikely]] {
                const MeetsPath<V> meets(in_every_lane<V>(from(line), to(line)));
                near &= lanes_that_pass<L>(tree_.bundles[nodes.bundle[i]], meets);
            }
            met[i] = static_cast<std::uint16_t>(near & ((hidden_ >> line & 1) - 1));
        }
    }

    // Lists them for the nodes from `next` on until a list is full, and returns the next node.
    HITMASK_NOINLINE HITMASK_FLATTEN std::size_t list_children(const Visits& nodes,
                                                               const Children& met,
                                                               std::size_t next, Visits& children) {
        const BundleHead* const heads = tree_.heads;
        std::size_t inner = 0;
        std::size_t leaves = leaves_.count;
        for (const std::size_t count = nodes.count; next < count && inner < full && leaves < full;
             ++next) {
            const BundleHead head = heads[nodes.bundle[next]];
            const LaneBits all = met[next];
            const std::uint8_t line = nodes.line[next];
            // Most nodes have children of one kind, and so have their neighbors in the list.
            if ((head.live & ~head.leaves) != 0)
                inner = children.add(inner, head.first, all & ~LaneBits{head.leaves}, line);
            if (head.leaves != 0) leaves = leaves_.add(leaves, head.first, all & head.leaves, line);
        }
        children.count = inner;
        leaves_.count = leaves;
        return next;
    }

    HITMASK_NOINLINE HITMASK_FLATTEN void test_leaves() {
        std::uint64_t hidden = hidden_;
        for (std::size_t i = 0, count = leaves_.count; i < count; ++i) {
            const std::uint8_t line = leaves_.line[i];
            const Shadows<L> shadows(tree_, leaves_.bundle[i], from(line), reaches_[line]);
            hidden |=
                std::uint64_t{shadows.hide(to(line), lines_.has_z ? lines_.climbs + line : nullptr)}
                << line;
        }
        hidden_ = hidden;
        leaves_.count = 0;
    }

    Vec2 from(std::size_t line) const { return {lines_.from_x[line], lines_.from_y[line]}; }
    Vec2 to(std::size_t line) const { return {lines_.to_x[line], lines_.to_y[line]}; }

    const WallTree tree_;
    const SightLines& lines_;
    std::uint64_t hidden_ = 0;
    struct {
        float ax[word_rows], ay[word_rows], bx[word_rows], by[word_rows];
    } boxes_;
    float reaches_[word_rows];
    Visits leaves_;
};

// Returns a bit for each line that a wall blocks.
template <Lanes L>
std::uint64_t blocked_lines(const WallTree& tree, const SightLines& lines) {
    return LineSearch<L>(tree, lines).run();
}

}  // namespace
}  // namespace hitmask::detail
