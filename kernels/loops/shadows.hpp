// Lines of sight against walls. Floats decide nearly all, under a bound on their error, and exact
// arithmetic the rest; so the answer is the same whichever way it is found. No coordinate is above
// the limit, so nothing overflows.
#pragma once

#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "base/orientation.hpp"
#include "loops/find_walls.hpp"

namespace hitmask::detail {
namespace {

// What a vector of walls hides from a viewpoint: for each, the wedge between the rays through its
// ends, from the wall outwards.
template <Lanes L>
class Shadows {
    using V = typename L::Floats;

public:
    // No line goes further along an axis than `reach`.
    Shadows(const WallTree& tree, std::uint32_t leaf, std::uint32_t lane, Vec2 from, float reach)
        : bundle_(tree.bundles[leaf]),
          lane_(lane),
          shut_(LaneBits{tree.heads[leaf].live} >> lane),
          from_(from) {
        const Ends<V> walls = ends_at<L>(bundle_, lane);
        const V ax = walls.ax - V(from.x);
        const V ay = walls.ay - V(from.y);
        const V bx = walls.bx - V(from.x);
        const V by = walls.by - V(from.y);
        const V area = ax * by - ay * bx;
        const auto flips = area < V(0.0F);
        ends_ = {select(flips, bx, ax), select(flips, by, ay), select(flips, ax, bx),
                 select(flips, ay, by)};
        area_ = abs(area);

        // `depth` is off by at most (40 reach + 10 size) size / 2^24, even if `flips` is wrong;
        // unless the viewpoint is all but on the wall, and so could be on either side of it.
        const V size = max(max(abs(ax), abs(ay)), max(abs(bx), abs(by)));
        const V error = (size + V(reach)) * size * V(0x1p-18F) + V(absolute_padding);
        const auto is_on_wall = (area_ <= error) & (ax * bx + ay * by <= V(absolute_padding));
        error_ = select(is_on_wall, V(FLT_MAX), error);
    }

    bool hide(Vec2 to) const {
        const V depth = depth_of(V(to.x) - V(from_.x), V(to.y) - V(from_.y));
        const LaneBits unsure = L::bits(abs(depth) <= error_) & shut_;
        if (unsure != 0 && hide_exactly(bundle_, unsure << lane_, from_, to)) [[unlikely]]
            return true;
        return (L::bits(error_ < depth) & shut_) != 0;
    }

private:
    // Positive inside a shadow, and negative outside.
    V depth_of(V x, V y) const {
        const V past_a = ends_.ax * y - ends_.ay * x;
        const V before_b = x * ends_.by - y * ends_.bx;
        return min(min(past_a, before_b), past_a + before_b - area_);
    }

    HITMASK_NOINLINE static bool hide_exactly(const Bundle& walls, LaneBits lanes, Vec2 from,
                                              Vec2 to) {
        for (; lanes != 0; lanes &= lanes - 1) {
            const std::uint32_t i = lowest_one(lanes);
            if (wall_blocks({walls.ax[i], walls.ay[i]}, {walls.bx[i], walls.by[i]}, from, to))
                return true;
        }
        return false;
    }

    const Bundle& bundle_;
    std::uint32_t lane_;
    LaneBits shut_;
    Vec2 from_;
    Ends<V> ends_;  // From the viewpoint, and counter-clockwise.
    V area_, error_;
};

template <Lanes L>
HITMASK_NOINLINE HITMASK_FLATTEN bool is_blocked(const WallTree& tree, Vec2 from, Vec2 to) {
    const float reach = larger(::fabsf(to.x - from.x), ::fabsf(to.y - from.y));
    return any_leaf<L>(tree, MeetsPath<typename L::Floats>(from, to, 0), [&](std::uint32_t leaf) {
        for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width) {
            if (Shadows<L>(tree, leaf, lane, from, reach).hide(to)) return true;
        }
        return false;
    });
}

// Keeps the `lines` that are not blocked, in order, and counts them. Each names one of `ends`.
template <Lanes L>
HITMASK_FLATTEN std::size_t keep_clear(const WallTree& tree, Vec2 from, const Vec2* ends,
                                       std::uint8_t* lines, std::size_t count) {
    const auto drop = [&](auto is_hidden) HITMASK_INLINE {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint8_t line = lines[i];
            lines[kept] = line;
            kept += is_hidden(ends[line]) ? 0U : 1U;
        }
        count = kept;
    };
    Box box = {from, from};
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 end = ends[lines[i]];
        box = {{smaller(box.min.x, end.x), smaller(box.min.y, end.y)},
               {larger(box.max.x, end.x), larger(box.max.y, end.y)}};
    }

    // Among more leaves than these, each line is quicker to find its own.
    constexpr std::size_t most_leaves = 32;
    std::uint32_t leaves[most_leaves];
    std::size_t found = 0;
    const bool are_many =
        any_leaf<L>(tree, MeetsBox<typename L::Floats>(box), [&](std::uint32_t leaf) {
            leaves[found++] = leaf;
            return found == most_leaves || found > 4 * count;
        });
    if (are_many) {
        drop([&](Vec2 to) { return is_blocked<L>(tree, from, to); });
        return count;
    }

    const float reach = larger(box.max.x - box.min.x, box.max.y - box.min.y);
    for (std::size_t i = 0; i < found && count != 0; ++i) {
        for (std::uint32_t lane = 0; lane < bundle_size; lane += L::width) {
            const Shadows<L> shadows(tree, leaves[i], lane, from, reach);
            drop([&](Vec2 to) HITMASK_INLINE { return shadows.hide(to); });
        }
    }
    return count;
}

}  // namespace
}  // namespace hitmask::detail
