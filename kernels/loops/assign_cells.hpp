// The loops of a rebuild: the spacing of some points, and the cell of each row.
#pragma once

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/cells.hpp"
#include "loops/rows.hpp"
#include "loops/sizes.hpp"
#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

constexpr float larger(float a, float b) { return a > b ? a : b; }
constexpr float smaller(float a, float b) { return a < b ? a : b; }

template <Lanes L, class Choose>
float reduce(typename L::Floats vector, Choose choose) {
    float lanes[L::width];
    L::store(lanes, vector);
    float result = lanes[0];
    for (const float lane : lanes) result = choose(result, lane);
    return result;
}

// Writes each row's cell and widens `coverage`.
template <Lanes L>
HITMASK_FLATTEN void assign_cells(const GridMap& grid, const Run& run, std::uint32_t* cells,
                                  Coverage& coverage) {
    HITMASK_ASSERT(run.count % L::width == 0);
    using V = typename L::Floats;
    using Words = typename L::Words;
    const GridMap map = grid;
    const Run rows = run;
    const auto cell_of = [&](V x, V y) {
        const Words column = L::truncate(line_of(x, V(map.cells_per_x)));
        const Words strip = L::truncate(line_of(y, V(map.cells_per_y)));
        return (strip * Words(map.pitch) + column) & Words(map.cell_count - 1);
    };

    // Sizes are compared by their bits: as signed integers, bad ones fall to either side.
    const Words too_far = L::as_words(V(farthest_position));
    const Words too_large = L::as_words(V(smaller(map.radius_limit, max_magnitude))) + Words(1U);
    V min_x(coverage.min_x);
    V min_y(coverage.min_y);
    V max_x(coverage.max_x);
    V max_y(coverage.max_y);
    Words max_radius = L::as_words(V(coverage.max_radius));
    Words ceiling(0U);

    for (std::size_t row = 0; row < rows.count; row += L::width) {
        const V x = L::load(rows.x + row);
        const V y = L::load(rows.y + row);
        const Words radius = L::as_words(L::load(rows.radius + row));
        ceiling = L::ceiling(ceiling, radius);
        const auto alive =
            L::signed_less(L::signed_max(L::as_words(abs(x)), L::as_words(abs(y))), too_far);
        const auto fits = L::signed_less(radius, too_large);
        if (L::bits(alive & fits) == low_bits(L::width)) [[likely]] {
            min_x = min(min_x, x);
            min_y = min(min_y, y);
            max_x = max(max_x, x);
            max_y = max(max_y, y);
            max_radius = L::signed_max(max_radius, radius);
            L::store(cells + row, cell_of(x, y));
            continue;
        }

        // A row with a bad radius is filed as a point: `centers_only` can still hit it.
        const auto member = alive & (fits | L::signed_less(Words(max_magnitude_bits), radius));
        const V zero(0.0F);
        min_x = select(member, min(min_x, x), min_x);
        min_y = select(member, min(min_y, y), min_y);
        max_x = select(member, max(max_x, x), max_x);
        max_y = select(member, max(max_y, y), max_y);
        max_radius = L::signed_max(max_radius,
                                   L::as_words(select(alive & fits, L::as_floats(radius), zero)));
        const Words cell = cell_of(select(member, x, zero), select(member, y, zero));
        const V extra = select(alive, L::as_floats(Words(map.cell_count)),
                               L::as_floats(Words(map.cell_count + 1)));
        L::store(cells + row, L::as_words(select(member, L::as_floats(cell), extra)));
    }

    coverage = {reduce<L>(min_x, smaller),
                reduce<L>(min_y, smaller),
                reduce<L>(max_x, larger),
                reduce<L>(max_y, larger),
                reduce<L>(L::as_floats(max_radius), larger),
                coverage.may_have_bad_radius || !is_good_ceiling<L>(ceiling)};
}

template <Lanes L>
HITMASK_FLATTEN Gap find_gap(const float* x, const float* y, std::size_t count, const Vec2& from) {
    HITMASK_ASSERT(count % L::width == 0);
    using V = typename L::Floats;
    V least(infinity);
    std::size_t points_on_it = 0;
    for (std::size_t row = 0; row < count; row += L::width) {
        const V distance =
            square(L::load(x + row) - V(from.x)) + square(L::load(y + row) - V(from.y));
        least = min(least, select(V(FLT_MIN) <= distance, distance, V(infinity)));
        points_on_it += count_ones(L::bits(distance < V(FLT_MIN)));
    }
    return {reduce<L>(least, smaller), points_on_it};
}

}  // namespace
}  // namespace hitmask::detail
