// Cuts a tree's records into stretches that fit a cache. Casts that are taken stretch by stretch
// find their records there.
#pragma once

#include <hitmask/vec2.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "base/limits.hpp"
#include "index/tree.hpp"

namespace hitmask::detail {
namespace {

class Stretches {
public:
    // At most `most` of them, each of at least 2 to the `least_bits` records.
    Stretches(const Tree& tree, std::uint32_t most, unsigned least_bits)
        : tree_(tree),
          shift_(std::max(static_cast<unsigned>(std::bit_width(tree.root().end / most)),
                          least_bits)) {}

    std::uint32_t count() const { return (tree_.root().end >> shift_) + 1; }

    // The one with the records at a point.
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

}  // namespace
}  // namespace hitmask::detail
