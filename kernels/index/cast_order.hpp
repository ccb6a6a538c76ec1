// Orders a tick's casts so that those that read the same records follow each other, and find them
// in the cache.
#pragma once

#include <hitmask/vec2.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

#include "base/limits.hpp"
#include "index/build.hpp"
#include "index/tree.hpp"

namespace hitmask::detail {
namespace {

// Cuts a tree's records into regions of equally many slots.
class Regions {
public:
    Regions(const Tree& tree, std::uint32_t most)
        : tree_(tree), shift_(static_cast<unsigned>(std::bit_width(tree.root().end / most))) {}

    std::uint32_t count() const { return (tree_.root().end >> shift_) + 1; }

    // The region that holds the records near `point`.
    std::uint32_t at(Vec2 point) const {
        if (count() == 1 || !is_finite(point.x) || !is_finite(point.y)) return 0;
        Slots cell = {};
        for (const Grid* grid = &tree_.root(); grid != nullptr;) {
            const std::uint32_t column = line_at(point.x, grid->map.x);
            cell = slots_of(*grid, {column, column}, line_at(point.y, grid->map.y));
            const Grid& parent = *std::exchange(grid, nullptr);
            if (cell.count() >> shift_ == 0) break;
            split_run(tree_, parent, cell, [](Slots) {}, [&](const Grid& child) { grid = &child; });
        }
        return cell.first >> shift_;
    }

private:
    const Tree& tree_;
    unsigned shift_;
};

inline constexpr std::uint32_t max_regions = 2048;

// A counting sort of the casts' numbers by `key_of(cast)`, which is less than `keys`. It is not
// inlined, or its counts would stay on the stack while the casts are answered.
template <class KeyOf>
HITMASK_NOINLINE void sort_casts(std::span<std::uint32_t> order, std::size_t keys, KeyOf key_of) {
    HITMASK_ASSERT(keys <= max_regions);
    std::uint32_t room[max_regions];
    const std::span next(room, keys);
    std::ranges::fill(next, 0);
    for (std::size_t cast = 0; cast < order.size(); ++cast) ++next[key_of(cast)];
    assign_slots(next, 0);
    // In Java and C#, another thread may move a cast between the passes, so the index is clamped.
    for (std::uint32_t cast = 0; cast < order.size(); ++cast)
        order[std::min<std::size_t>(next[key_of(cast)]++, order.size() - 1)] = cast;
}

}  // namespace
}  // namespace hitmask::detail
