// Runs a shape's lane test over plain arrays, and writes a mask.
#pragma once

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/sizes.hpp"
#include "loops/words.hpp"
#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L>
HITMASK_NOINLINE HITMASK_FLATTEN Tally drop_bad_radii(const float* radius, std::size_t count,
                                                      std::uint64_t* mask) {
    const auto is_good = [&](std::size_t row) {
        return are_good_sizes<L>(L::load(radius + row), max_magnitude_bits);
    };
    Tally tally = {0, 0};
    for (std::size_t first = 0; first < count; first += word_rows) {
        std::uint64_t& word = mask[first / word_rows];
        if (word == 0) continue;
        word &= any_word<L>(first, count, is_good);
        add_word(tally, first / word_rows, word);
    }
    return tally;
}

template <Lanes L, class Shape>
HITMASK_FLATTEN Tally test_rows(const ShapeData& shape, const float* x, const float* y,
                                const float* radius, std::size_t count, std::uint64_t* mask) {
    using V = typename L::Floats;
    using Words = typename L::Words;
    const typename Shape::template Test<V> test(shape);
    const Offset<V> dx(shape.anchor.x);
    const Offset<V> dy(shape.anchor.y);

    Words ceiling(0U);
    const auto test_vector = [&](std::size_t row) HITMASK_INLINE {
        const V radii = L::load(radius + row);
        ceiling = L::ceiling(ceiling, L::as_words(radii));
        return test(dx(L::load(x + row)), dy(L::load(y + row)), radii);
    };

    Tally tally = {0, 0};
    const std::size_t words = count / word_rows;
    for (std::size_t i = 0; i < words; ++i) {
        const std::uint64_t word = whole_word<L>(i * word_rows, test_vector);
        mask[i] = word;
        add_word(tally, i, word);
    }
    if (count % word_rows != 0) {
        mask[words] = last_word<L>(words * word_rows, count, test_vector);
        add_word(tally, words, mask[words]);
    }
    return is_good_ceiling<L>(ceiling) ? tally : drop_bad_radii<L>(radius, count, mask);
}

}  // namespace
}  // namespace hitmask::detail
