// The loops of a rebuild: the box around some rows, the cell of each, and records back to arrays.
#pragma once

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/cells.hpp"
#include "loops/load.hpp"
#include "loops/records.hpp"
#include "loops/row_tests.hpp"
#include "loops/rows.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L, class Choose>
float reduce(typename L::Floats vector, Choose choose) {
    float lanes[L::width];
    L::store(lanes, vector);
    float result = lanes[0];
    for (const float lane : lanes) result = choose(result, lane);
    return result;
}

// A box for each lane.
template <Lanes L>
struct Boxes {
    using V = typename L::Floats;

    void add(V x, V y) { add(x, y, x, y); }
    void add(V low_x, V low_y, V high_x, V high_y) {
        min_x = min(min_x, low_x);
        min_y = min(min_y, low_y);
        max_x = max(max_x, high_x);
        max_y = max(max_y, high_y);
    }

    Box around_all() const {
        return {{reduce<L>(min_x, smaller), reduce<L>(min_y, smaller)},
                {reduce<L>(max_x, larger), reduce<L>(max_y, larger)}};
    }

    V min_x = V(infinity), min_y = V(infinity), max_x = V(-infinity), max_y = V(-infinity);
};

// Of finite positions.
template <Lanes L>
HITMASK_FLATTEN Box box_around(const float* x, const float* y, std::size_t count) {
    Boxes<L> boxes;
    for_each_vector<L>(0, count, [&](std::size_t row) HITMASK_INLINE {
        boxes.add(L::load(x + row), L::load(y + row));
    });
    return boxes.around_all();
}

// Writes the cell of each row.
template <Lanes L>
HITMASK_FLATTEN Coverage assign_cells(const GridMap& grid, const Run& run, std::uint32_t* cells) {
    using V = typename L::Floats;
    using Words = typename L::Words;
    const GridMap map = grid;
    const Run rows = run;
    const auto cell_of = [&](V x, V y) {
        const Words column = L::truncate(line_of(x, map.x));
        const Words strip = L::truncate(line_of(y, map.y));
        return (strip * Words(map.pitch) + column) & Words(map.wrap_mask);
    };

    // Sizes are compared by their bits: as signed integers, bad ones fall to either side.
    const Words not_finite = L::as_words(V(infinity));
    const Words too_large = L::as_words(V(smaller(map.radius_limit, max_magnitude))) + Words(1U);
    Boxes<L> centers;
    Words max_radius(0U);
    Words ceiling(0U);

    for_each_vector<L>(0, rows.count, [&](std::size_t row) HITMASK_INLINE {
        const V x = L::load(rows.x + row);
        const V y = L::load(rows.y + row);
        const Words radius = L::as_words(L::load(rows.radius + row));
        ceiling = L::ceiling(ceiling, radius);
        const auto alive =
            L::signed_less(L::signed_max(L::as_words(abs(x)), L::as_words(abs(y))), not_finite);
        const auto fits = L::signed_less(radius, too_large);
        if (L::bits(alive & fits) == low_bits(L::width)) [[likely]] {
            centers.add(x, y);
            max_radius = L::signed_max(max_radius, radius);
            L::store(cells + row, cell_of(x, y));
            return;
        }

        // A row with a bad radius is filed as a point: `centers_only` can still hit it.
        const auto member = alive & (fits | L::signed_less(Words(max_magnitude_bits), radius));
        const V zero(0.0F);
        centers.add(select(member, x, V(infinity)), select(member, y, V(infinity)),
                    select(member, x, V(-infinity)), select(member, y, V(-infinity)));
        max_radius = L::signed_max(max_radius,
                                   L::as_words(select(alive & fits, L::as_floats(radius), zero)));
        const Words cell = cell_of(select(member, x, zero), select(member, y, zero));
        const V extra = select(alive, L::as_floats(Words(map.cell_count)),
                               L::as_floats(Words(map.cell_count + 1)));
        L::store(cells + row, L::as_words(select(member, L::as_floats(cell), extra)));
    });
    return {centers.around_all(), reduce<L>(L::as_floats(max_radius), larger),
            !is_good_ceiling<L>(ceiling)};
}

// Likewise, and the compiler leaves out the work on the coverage.
template <Lanes L>
HITMASK_FLATTEN void find_cells(const GridMap& grid, const Run& run, std::uint32_t* cells) {
    assign_cells<L>(grid, run, cells);
}

template <Lanes L>
HITMASK_FLATTEN void unzip(const Record* from, std::size_t count, const Records& arrays) {
    const Records to = arrays;
    for_each_vector<L>(0, count, [&](std::size_t i) HITMASK_INLINE {
        typename L::Floats members[4];
        L::load_structs(&from[i].x, members);
        L::store(to.x + i, members[0]);
        L::store(to.y + i, members[1]);
        L::store(to.radius + i, members[2]);
        L::store(to.row + i, L::as_words(members[3]));
    });
}

}  // namespace
}  // namespace hitmask::detail
