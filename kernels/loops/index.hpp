// The loops of an index: those that build it, and those that search it.
#pragma once

#include <cstddef>
#include <cstring>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "base/tuning.hpp"
#include "lanes/lanes.hpp"
#include "loops/load.hpp"
#include "loops/records.hpp"
#include "loops/row_tests.hpp"
#include "loops/rows.hpp"
#include "shapes/shapes.hpp"

namespace hitmask::detail {
namespace {

// Building: the box around some rows, the cell of each row, and sorted records back into arrays.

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

// The box around `count` positions, which must be finite.
template <Lanes L>
HITMASK_FLATTEN Box box_around(const float* x, const float* y, std::size_t count) {
    Boxes<L> boxes;
    for_each_vector<L>(count, [&](std::size_t row) HITMASK_INLINE {
        boxes.add(L::load(x + row), L::load(y + row));
    });
    return boxes.around_all();
}

// Writes the cell of each row, and returns the bounds of the rows in ordinary cells.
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

    // Radii are compared by their bits, as signed integers: bad ones are negative or too large.
    const Words not_finite = L::as_words(V(infinity));
    const Words too_large = L::as_words(V(smaller(map.radius_limit, max_magnitude))) + Words(1U);
    Boxes<L> centers;
    Words max_radius(0U);
    Words ceiling(0U);

    for_each_vector<L>(rows.count, [&](std::size_t row) HITMASK_INLINE {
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

        // A row with a bad radius is stored as a point, because `centers_only` can still hit it.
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

// `assign_cells` without its result, so that the compiler drops the work on the coverage.
template <Lanes L>
HITMASK_FLATTEN void find_cells(const GridMap& grid, const Run& run, std::uint32_t* cells) {
    assign_cells<L>(grid, run, cells);
}

// Copies the rows whose cells are marked, numbered from `first_row`, and counts them. It takes only
// whole vectors, and writes no further than the rows that it has read, so it can work in place.
template <Lanes L>
HITMASK_FLATTEN std::size_t keep_marked(const Run& run, std::uint32_t first_row,
                                        const std::uint32_t* cells, const std::uint8_t* marks,
                                        const Records& arrays) {
    const Run from = run;
    const Records to = arrays;
    std::size_t count = 0;
    for (std::size_t i = 0; i < from.count; i += L::width) {
        // It uses no gather, which many CPUs lack or run slowly.
        LaneBits marked = 0;
        HITMASK_UNROLL
        for (std::size_t lane = 1; lane <= L::width; ++lane)
            marked = 2 * marked + marks[cells[i + L::width - lane]];
        if (L::width < 8 && marked == 0) continue;  // A narrow vector seldom holds a marked row.
        const auto keep = [&](const float* values, float* kept) HITMASK_INLINE {
            L::compress(L::as_words(L::load(values + i)), marked,
                        reinterpret_cast<std::uint32_t*>(kept + count));
        };
        keep(from.x, to.x);
        keep(from.y, to.y);
        keep(from.radius, to.radius);
        count += L::compress(counting_from<L>(first_row + static_cast<std::uint32_t>(i)), marked,
                             to.row + count);
    }
    return count;
}

// Writes a vector of records, transposed within each quad. Lane `i` lands at
// `to[zipped_place<L>(i)]`.
template <Lanes L>
HITMASK_INLINE inline void zip(const typename L::Floats (&members)[4], float* to) {
    if constexpr (L::width == 1) {
        for (std::size_t i = 0; i < 4; ++i) L::store(to + i, members[i]);
    } else {
        const auto early = L::template shuffle<0, 1, 0, 1>(members[0], members[1]);
        const auto late = L::template shuffle<2, 3, 2, 3>(members[0], members[1]);
        const auto early_rest = L::template shuffle<0, 1, 0, 1>(members[2], members[3]);
        const auto late_rest = L::template shuffle<2, 3, 2, 3>(members[2], members[3]);
        L::store(to, L::template shuffle<0, 2, 0, 2>(early, early_rest));
        L::store(to + L::width, L::template shuffle<1, 3, 1, 3>(early, early_rest));
        L::store(to + 2 * L::width, L::template shuffle<0, 2, 0, 2>(late, late_rest));
        L::store(to + 3 * L::width, L::template shuffle<1, 3, 1, 3>(late, late_rest));
    }
}

template <Lanes L>
constexpr std::size_t zipped_place(std::size_t lane) {
    return lane % 4 * L::width + lane / 4 * 4;
}

// The last pass of a counting sort: moves each row to the `next` slot of its bucket. It takes only
// whole vectors. `rows` has their numbers, or is null if those count up from `first_row`.
template <Lanes L>
HITMASK_FLATTEN void scatter(const Run& run, const std::uint32_t* rows, std::uint32_t first_row,
                             std::uint32_t* buckets, std::uint32_t* next, Record* to) {
    const Run from = run;
    // Slots are claimed and prefetched some rows ahead, so that the cache misses overlap.
    const auto claim = [=](std::size_t i) HITMASK_INLINE {
        buckets[i] = next[buckets[i]]++;
        prefetch(to + buckets[i]);
    };
    static_assert(tuning::sort_lookahead % L::width == 0);
    for (std::size_t i = 0; i < tuning::sort_lookahead && i < from.count; ++i) claim(i);
    for (std::size_t i = 0; i < from.count; i += L::width) {
        const auto numbers = rows != nullptr
                                 ? L::load(rows + i)
                                 : counting_from<L>(first_row + static_cast<std::uint32_t>(i));
        float records[4 * L::width];
        zip<L>({L::load(from.x + i), L::load(from.y + i), L::load(from.radius + i),
                L::as_floats(numbers)},
               records);
        if (i + tuning::sort_lookahead < from.count) {
            HITMASK_UNROLL
            for (std::size_t lane = 0; lane < L::width; ++lane)
                claim(i + tuning::sort_lookahead + lane);
        }
        const float* const zipped = opaque(records);
        HITMASK_UNROLL
        for (std::size_t lane = 0; lane < L::width; ++lane)
            std::memcpy(to + buckets[i + lane], zipped + zipped_place<L>(lane), sizeof(Record));
    }
}

template <Lanes L>
HITMASK_FLATTEN void unzip(const Record* from, std::size_t count, const Records& arrays) {
    const Records to = arrays;
    for_each_vector<L>(count, [&](std::size_t i) HITMASK_INLINE {
        typename L::Floats members[4];
        L::load_structs(&from[i].x, members);
        L::store(to.x + i, members[0]);
        L::store(to.y + i, members[1]);
        L::store(to.radius + i, members[2]);
        L::store(to.row + i, L::as_words(members[3]));
    });
}

// Searching: one loop tests a list of candidates, and another packs the hits. In a single loop,
// each step would be too long a dependency chain for the CPU to overlap many.

// The blocks of a list that a loop takes in one step: one, or as many as fill a vector.
template <Lanes L>
struct Step {
    static constexpr std::uint32_t size = step_size<L>;
    static constexpr std::uint32_t blocks = size / block_size;
    static_assert(max_blocks % blocks == 0);

    // A step that reaches past the list's `count` repeats its first block, with nothing listed.
    Step(const Candidates& list, std::size_t count, std::size_t first_block) {
        HITMASK_ASSERT(first_block < count && count <= max_blocks);
        HITMASK_UNROLL
        for (std::uint32_t i = 0; i < blocks; ++i) {
            const bool is_there = i == 0 || first_block + i < count;
            const std::size_t block = is_there ? first_block + i : first_block;
            firsts[i] = list.firsts[block];
            listed |= (is_there ? LaneBits{list.listed[block]} : 0) << i * block_size;
        }
    }

    // Loads a vector of one member, starting at the step's record number `lane`.
    template <class T>
    auto load(const T* member, std::uint32_t lane) const {
        if constexpr (blocks == 1) {
            return L::load(member + firsts[0] + lane);
        } else {
            const T* parts[blocks];
            for (std::uint32_t i = 0; i < blocks; ++i) parts[i] = member + firsts[i];
            return L::load_parts(parts);
        }
    }

    // The slots of the records that `load` reads.
    typename L::Words slots(std::uint32_t lane) const {
        using Words = typename L::Words;
        auto bases = L::as_floats(Words(firsts[0]));
        for (std::uint32_t i = 1; i < blocks; ++i) {
            const auto is_earlier = L::signed_less(counting_from<L>(0), Words(i * block_size));
            bases = select(is_earlier, bases, L::as_floats(Words(firsts[i] - i * block_size)));
        }
        return L::as_words(bases) + counting_from<L>(lane);
    }

    std::uint32_t firsts[blocks];
    LaneBits listed = 0;
};

// Clears the `listed` bit of each candidate that the shape misses.
template <Lanes L, class Shape>
HITMASK_FLATTEN void test_blocks(const ShapeData& shape, const Records& sorted, bool centers_only,
                                 Candidates& list) {
    using V = typename L::Floats;
    const typename Shape::template Test<V> test(shape);
    const Offset<V> dx(shape.anchor.x);
    const Offset<V> dy(shape.anchor.y);
    const typename L::Words radius_bits(centers_only ? 0U : ~0U);
    const Records records = sorted;
    const std::size_t blocks = list.count;

    for (std::size_t i = 0; i < blocks; i += Step<L>::blocks) {
        const Step<L> step(list, blocks, i);
        LaneBits hits = 0;
        HITMASK_NO_UNROLL
        for (std::uint32_t lane = 0; lane < Step<L>::size; lane += L::width) {
            const V x = step.load(records.x, lane);
            const V y = step.load(records.y, lane);
            const V radius =
                L::as_floats(L::as_words(step.load(records.radius, lane)) & radius_bits);
            hits |= L::bits(test(dx(x), dy(y), radius)) << lane;
            if (L::width < block_size && step.listed >> (lane + L::width) == 0) break;
        }
        for (std::uint32_t k = 0; k < Step<L>::blocks; ++k)
            list.listed[i + k] = static_cast<BlockBits>((hits & step.listed) >> k * block_size);
    }
}

// Writes the rows of the listed records to `to`, or their slots if `rows` is null.
template <Lanes L>
HITMASK_FLATTEN std::size_t list_blocks(const Candidates& list, const std::uint32_t* rows,
                                        std::uint32_t* to) {
    const std::size_t blocks = list.count;
    std::size_t count = 0;
    for (std::size_t i = 0; i < blocks; i += Step<L>::blocks) {
        const Step<L> step(list, blocks, i);
        for (std::uint32_t lane = 0; lane < Step<L>::size; lane += L::width) {
            const auto chosen = static_cast<LaneBits>(step.listed >> lane & low_bits(L::width));
            count += L::compress(rows == nullptr ? step.slots(lane) : step.load(rows, lane), chosen,
                                 to + count);
        }
    }
    return count;
}

// For `nearest`: finds the columns that a circle spans in each of several strips.
template <Lanes L>
HITMASK_FLATTEN void find_chords(const Axis& axis, const Cuts& cuts, Chords& chords) {
    using V = typename L::Floats;
    static_assert(max_cuts % L::width == 0);
    for (std::uint32_t i = 0; i < cuts.count; i += L::width) {
        const V gap = V(cuts.first_gap) + L::to_floats(counting_from<L>(i)) * V(cuts.spacing);
        const V half = L::square_root(half_chord_squared(V(cuts.radius), max(gap, V(0.0F))));
        L::store(chords.first + i, L::truncate(line_of(V(cuts.center) - half, axis)));
        L::store(chords.last + i, L::truncate(line_of(V(cuts.center) + half, axis)));
    }
}

}  // namespace
}  // namespace hitmask::detail
