// The loops that turn a chunk of rows into a mask: by a shape, by its bounds, or by a filter.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "base/tuning.hpp"
#include "lanes/lanes.hpp"
#include "loops/load.hpp"
#include "loops/masks.hpp"
#include "loops/row_tests.hpp"
#include "loops/rows.hpp"
#include "shapes/shapes.hpp"

namespace hitmask::detail {
namespace {

// The scan: loads each vector of the word that starts at row `first`, and packs what `test` says of
// its discs into bits.
template <Lanes L, Unroll How, class Load, class Test>
HITMASK_INLINE inline std::uint64_t scan_word(std::size_t first, std::size_t chunk_end,
                                              const Load& load, const Test& test) {
    return test_word<L, How>(first, chunk_end,
                             [&](std::size_t row, std::size_t offset)
                                 HITMASK_INLINE { return test(load(row, offset)); });
}

template <Lanes L>
HITMASK_NOINLINE HITMASK_FLATTEN Tally keep_good_radii(const ColumnData<float>& radii,
                                                       const Chunk& chunk, std::uint64_t occupied) {
    const auto is_good = [](typename L::Floats radius) HITMASK_INLINE {
        return are_good_sizes<L>(radius, max_magnitude_bits);
    };
    return keep_rows<L>(chunk, occupied, is_good, radii);
}

// Sets the bit of each row that a shape hits.
template <Lanes L, Loader Kind, Unroll How, class Shape>
HITMASK_FLATTEN Tally scan_shape(const ShapeData& shape, const Discs& discs, const Chunk& chunk) {
    using V = typename L::Floats;
    DiscLoader<L, Kind> load(discs);
    const typename Shape::template Test<V> test(shape);
    const Offset<V> dx(shape.anchor.x);
    const Offset<V> dy(shape.anchor.y);
    typename L::Words ceiling(0U);
    const auto is_hit = [&](DiscLanes<L> disc) HITMASK_INLINE {
        ceiling = L::ceiling(ceiling, L::as_words(disc.radius));
        return test(dx(disc.x), dy(disc.y), disc.radius);
    };
    const Tally tally = fill_mask(chunk, [&](std::size_t first, std::size_t end) HITMASK_INLINE {
        return scan_word<L, How>(first, end, load, is_hit);
    });
    return is_good_ceiling<L>(ceiling) ? tally
                                       : keep_good_radii<L>(discs.radius, chunk, tally.occupied);
}

// Sets the bit of each row that may reach into a square or a slab, unless too many do.
template <Lanes L, Loader Kind, Unroll How, bool IsSlab>
HITMASK_FLATTEN Tally scan_bounds(const Bounds& bounds, const Discs& discs, const Chunk& chunk) {
    using V = typename L::Floats;
    DiscLoader<L, Kind> load(discs);
    const V x(bounds.x);
    const V y(bounds.y);
    const V half(bounds.half_size);
    const Frame<V> frame(Vec2{bounds.axis_x, bounds.axis_y});
    const auto is_inside = [&](DiscLanes<L> disc) HITMASK_INLINE {
        const V dx = x - disc.x;
        const V dy = y - disc.y;
        const V distance = IsSlab ? abs(frame.across(dx, dy)) : max(abs(dx), abs(dy));
        return distance <= half + padded_radius<L>(disc.radius);
    };
    const auto word_at = [&](std::size_t first, std::size_t end) HITMASK_INLINE {
        return scan_word<L, How>(first, end, load, is_inside);
    };
    // Each word of 64 rows earns a quarter of the share, which is out of 256. So the allowance is
    // counted in quarters of a row.
    const auto share = static_cast<std::ptrdiff_t>(bounds.most_inside);
    std::ptrdiff_t allowed = std::ptrdiff_t{4} * tuning::cull_grace_rows;
    return fill_mask(chunk, word_at, [&](std::size_t inside) {
        allowed += share - 4 * static_cast<std::ptrdiff_t>(inside);
        return allowed < 0;
    });
}

// Goes from `row` to the first vector that may have a disc within a shape's reach, and returns its
// row; or `count`, if there is none.
template <Lanes L, Loader Kind>
HITMASK_FLATTEN std::size_t next_in_reach(const ShapeData& shape, const Discs& discs,
                                          std::size_t row, std::size_t count) {
    using V = typename L::Floats;
    DiscLoader<L, Kind> load(discs);
    const V x(shape.anchor.x);
    const V y(shape.anchor.y);
    const V reach(shape.reach + padding_of(shape));
    const auto any_from = [&](std::size_t first) HITMASK_INLINE {
        auto disc = load(first, 0);
        return L::bits(square(x - disc.x) + square(y - disc.y) <=
                       square(reach + padded_radius<L>(disc.radius))) != 0;
    };
    const std::size_t last = count - L::width;
    HITMASK_NO_UNROLL
    for (; row < last; row += L::width) {
        if (any_from(row)) return row;
    }
    return row < count && any_from(last) ? row : count;
}

// Sets the bit of each row that its radius and its travel could take into the box about a capsule.
template <Lanes L>
HITMASK_FLATTEN Tally scan_moving(const ShapeData& capsule, const Run& discs, const float* travel_x,
                                  const float* travel_y, std::uint64_t* mask) {
    using V = typename L::Floats;
    const Run run = discs;
    const Offset<V> offset_x(capsule.anchor.x);
    const Offset<V> offset_y(capsule.anchor.y);
    const Frame<V> frame(capsule.facing);
    const V half_length(capsule.front / 2);
    const V thickness(capsule.outer + padding_of(capsule));
    const auto is_near = [&](std::size_t first, std::size_t offset) HITMASK_INLINE {
        const auto load = [=](const float* column) { return L::load(column + first + offset); };
        const V dx = offset_x(load(run.x));
        const V dy = offset_y(load(run.y));
        const V past_end = abs(frame.along(dx, dy) - half_length) - half_length;
        const V reach = load(run.radius) + abs(load(travel_x)) + abs(load(travel_y));
        return max(past_end, abs(frame.across(dx, dy))) <=
               reach * V(1 + relative_padding) + thickness;
    };
    const float* const columns[] = {run.x, run.y, run.radius, travel_x, travel_y};
    return fill_mask({0, run.count, mask}, [&](std::size_t first, std::size_t end) HITMASK_INLINE {
        HITMASK_UNROLL
        for (const float* column : columns) {
            // The hardware's own prefetcher stops at the end of each page.
            HITMASK_UNROLL
            for (std::size_t byte = 0; byte < word_rows * sizeof(float); byte += cache_line)
                prefetch(column + first, tuning::prefetch_bytes + byte);
        }
        return test_word<L, Unroll::all>(first, end, is_near);
    });
}

template <Lanes L>
HITMASK_FLATTEN Tally keep_layers(const LayerBits& bits, const ColumnData<std::uint32_t>& layers,
                                  const Chunk& chunk, std::uint64_t occupied) {
    return keep_rows<L>(chunk, occupied, LayerTest<L>(bits), layers);
}

template <Lanes L>
HITMASK_FLATTEN Tally keep_heights(Heights heights, const ColumnData<float>& z,
                                   const ColumnData<float>& height, const Chunk& chunk,
                                   std::uint64_t occupied) {
    return keep_rows<L>(chunk, occupied, HeightTest<L>(heights), z, height);
}

}  // namespace
}  // namespace hitmask::detail
