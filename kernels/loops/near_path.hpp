// Rejects the moving rows that cannot come near a path.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/prefetch.hpp"
#include "loops/rows.hpp"
#include "loops/words.hpp"
#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

// Sets the bit of each row that its radius and its travel could take into the box about a capsule.
template <Lanes L>
HITMASK_FLATTEN Tally near_path(const ShapeData& capsule, const Run& discs, const float* travel_x,
                                const float* travel_y, std::uint64_t* mask) {
    using V = typename L::Floats;
    const Run run = discs;
    const Offset<V> offset_x(capsule.anchor.x);
    const Offset<V> offset_y(capsule.anchor.y);
    const Frame<V> frame(capsule.facing);
    const V half_length(capsule.front / 2);
    const V thickness(capsule.outer + padding_of(capsule));
    const auto is_near = [&](std::size_t row) HITMASK_INLINE {
        const V dx = offset_x(L::load(run.x + row));
        const V dy = offset_y(L::load(run.y + row));
        const V past_end = abs(frame.along(dx, dy) - half_length) - half_length;
        const V reach =
            L::load(run.radius + row) + abs(L::load(travel_x + row)) + abs(L::load(travel_y + row));
        return max(past_end, abs(frame.across(dx, dy))) <=
               reach * V(1 + relative_padding) + thickness;
    };
    const float* const columns[] = {run.x, run.y, run.radius, travel_x, travel_y};
    Tally tally = {0, 0};
    for (std::size_t first = 0; first < run.count; first += word_rows) {
        HITMASK_UNROLL
        for (const float* column : columns) prefetch_ahead<word_rows>(column + first);
        mask[first / word_rows] = any_word<L>(first, run.count, is_near);
        add_word(tally, first / word_rows, mask[first / word_rows]);
    }
    return tally;
}

}  // namespace
}  // namespace hitmask::detail
