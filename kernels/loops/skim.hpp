// Tests a table against a circle, where it lies.
//
// Structs are dear to load, and most tables of them are short. So they are loaded once, by a loop
// that takes next to nothing to set up. For a circle its mask is the answer. Any other shape is
// taken as the circle of its reach, and the rows are copied to arrays for its own lane test.
#pragma once

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/rows.hpp"
#include "loops/sizes.hpp"
#include "loops/strided.hpp"
#include "loops/words.hpp"
#include "shapes/circle.hpp"

namespace hitmask::detail {
namespace {

// The positions from so many bytes into the columns.
template <Lanes L, Packing P, Overrun Allowed>
HITMASK_INLINE inline Pair<L> positions_at(const Table& table, std::size_t offset) {
    if constexpr (P == Packing::arrays) {
        return {load_floats<L>(table.x + offset), load_floats<L>(table.y + offset)};
    } else {
        return load_pairs<L, static_cast<int>(P), Allowed>(table.x + offset, table.stride);
    }
}

template <Lanes L, Packing P, bool OneRadius, bool Copies>
HITMASK_FLATTEN Tally skim(const ShapeData& shape, const Table& given, Block* copy,
                           std::uint64_t* mask) {
    HITMASK_ASSERT(given.count >= L::width && OneRadius == (given.radius_stride == 0));
    HITMASK_ASSERT(Copies ? given.count <= Block::capacity : shape.kind == Kind::circle);
    using V = typename L::Floats;
    const Table table = given;  // A copy, which the stores cannot alias.
    const Circle::Test<V> test(Copies ? shape.reach + padding_of(shape) : shape.outer);
    const V anchor_x(shape.anchor.x);
    const V anchor_y(shape.anchor.y);
    const V one_radius = OneRadius ? load_one<L>(table.radius) : V(0.0F);

    const auto test_vector = [&](const Pair<L>& position, std::size_t row) HITMASK_INLINE {
        const V radius = OneRadius ? one_radius
                                   : load_strided<L>(table.radius + row * table.radius_stride,
                                                     table.radius_stride);
        if constexpr (Copies) {
            L::store(copy->x + row, position.first);
            L::store(copy->y + row, position.second);
            if constexpr (!OneRadius) L::store(copy->radius + row, radius);
        }
        const auto hit = test(position.first - anchor_x, position.second - anchor_y,
                              Copies ? radius * V(1 + relative_padding) : radius);
        return OneRadius ? hit : hit & are_good_sizes<L>(radius, max_magnitude_bits);
    };

    Tally tally = {0, 0};
    const std::size_t last = table.count - L::width;
    std::uint64_t word = 0;
    std::size_t row = 0;
    while (row < last) {
        const Pair<L> position = positions_at<L, P, Overrun::into_next_row>(table, row * table.stride);
        word |= std::uint64_t{L::bits(test_vector(position, row))} << row % word_rows;
        row += L::width;
        if (row % word_rows == 0) [[unlikely]] {
            mask[row / word_rows - 1] = word;
            add_word(tally, row / word_rows - 1, word);
            word = 0;
        }
    }
    // The last vector steps back over rows already tested.
    const Pair<L> position = positions_at<L, P, Overrun::none>(table, last * table.stride);
    word |= std::uint64_t{L::bits(test_vector(position, last)) >> (row - last)} << row % word_rows;
    mask[row / word_rows] = word;
    add_word(tally, row / word_rows, word);
    return tally;
}

}  // namespace
}  // namespace hitmask::detail
