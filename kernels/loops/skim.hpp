// The loops that read a Table where it lies. Most such tables are short, so these take next to
// nothing to set up, and they are few: a loop for each shape and layout would make hundreds.
#pragma once

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/rows.hpp"
#include "loops/sizes.hpp"
#include "loops/strided.hpp"
#include "loops/window.hpp"
#include "loops/words.hpp"
#include "shapes/circle.hpp"

namespace hitmask::detail {
namespace {

// Calls `visit(positions, row, start, is_last)` for the vector at each multiple of the width. The
// last has an earlier `start`, over rows already visited, so that nothing is read past the end.
template <Lanes L, Packing P, class Visit>
HITMASK_INLINE inline void for_each_vector(const Table& table, Visit visit) {
    HITMASK_ASSERT(table.count >= L::width);
    const std::byte* const x = table.x;
    const std::byte* const y = table.y;
    const std::size_t stride = P == Packing::arrays ? sizeof(float) : table.stride;
    const auto positions = [=]<Overrun Allowed>(std::size_t row) HITMASK_INLINE -> Pair<L> {
        if constexpr (P == Packing::arrays) {
            return {load_floats<L>(x + row * stride), load_floats<L>(y + row * stride)};
        } else {
            return load_pairs<L, static_cast<int>(P), Allowed>(x + row * stride, stride);
        }
    };
    const std::size_t last = table.count - L::width;
    std::size_t row = 0;
    for (; row < last; row += L::width) {
        visit(positions.template operator()<Overrun::into_next_row>(row), row, row, false);
    }
    visit(positions.template operator()<Overrun::none>(last), row, last, true);
}

// A circle's own test.
template <Lanes L>
struct InCircle {
    using V = typename L::Floats;

    InCircle(float x, float y, float radius) : test(radius), dx(x), dy(y) {}

    auto operator()(V x, V y, V radius) const { return test(dx(x), dy(y), radius); }

    Circle::Test<V> test;
    Offset<V> dx, dy;
};

// Passes every row that may touch a square, or lie within the accuracy band of it.
template <Lanes L>
struct InSquare {
    using V = typename L::Floats;

    InSquare(float x, float y, float half_side)
        : minus_x(-x),
          minus_y(-y),
          reach(V(half_side * (1 + relative_padding) + absolute_padding) +
                (abs(minus_x) + abs(minus_y)) * V(rounding_padding)) {}

    auto operator()(V x, V y, V radius) const {
        const V half = reach + radius * V(1 + relative_padding);
        const V minus_side = half * V(-2.0F);
        return is_in_square<L>({minus_x - half, minus_side}, {minus_y - half, minus_side}, x, y);
    }

    V minus_x, minus_y, reach;
};

template <Lanes L, class Test, Packing P, bool OneRadius>
HITMASK_FLATTEN Tally skim(float x, float y, float size, const Table& table, std::uint64_t* mask) {
    HITMASK_ASSERT(OneRadius == (table.radius_stride == 0));
    using V = typename L::Floats;
    const Test test(x, y, size);
    const V one_radius(reinterpret<float>(table.one_radius));
    const std::byte* const radii = table.radius;
    const std::size_t radius_stride = table.radius_stride;

    Tally tally = {0, 0};
    std::uint64_t word = 0;
    for_each_vector<L, P>(table, [&](Pair<L> at, std::size_t row, std::size_t start,
                                     bool is_last) HITMASK_INLINE {
        const V radius =
            OneRadius ? one_radius : load_strided<L>(radii + start * radius_stride, radius_stride);
        const auto passed = test(at.first, at.second, radius);
        const LaneBits bits =
            L::bits(OneRadius ? passed : passed & are_good_sizes<L>(radius, max_magnitude_bits));
        word |= std::uint64_t{bits >> (row - start)} << row % word_rows;
        if (is_last || (row + L::width) % word_rows == 0) [[unlikely]] {
            mask[row / word_rows] = word;
            add_word(tally, row / word_rows, word);
            word = 0;
        }
    });
    return tally;
}

// Copies the positions, and fills `radius` as if all rows had one.
template <Lanes L, Packing P>
HITMASK_FLATTEN void copy_table(const Table& table, float* x, float* y, float* radius) {
    const typename L::Floats one_radius(reinterpret<float>(table.one_radius));
    for_each_vector<L, P>(table, [=](Pair<L> at, std::size_t /*row*/, std::size_t start,
                                     bool /*is_last*/) HITMASK_INLINE {
        L::store(x + start, at.first);
        L::store(y + start, at.second);
        L::store(radius + start, one_radius);
    });
}

}  // namespace
}  // namespace hitmask::detail
