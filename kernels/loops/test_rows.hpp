// Runs a shape's lane test over plain arrays, and writes a mask.
#pragma once

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/kernels.hpp"
#include "loops/sizes.hpp"
#include "loops/words.hpp"
#include "shapes/parts.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L>
HITMASK_NOINLINE Tally drop_bad_radii(const float* radius, std::size_t count, std::uint64_t* mask) {
    const auto is_good = [&](auto load) {
        return are_good_sizes<L>(load(radius), max_magnitude_bits);
    };
    Tally tally = {0, 0};
    for (std::size_t first = 0; first < count; first += word_rows) {
        std::uint64_t& word = mask[first / word_rows];
        if (word == 0) continue;
        word &= count - first >= word_rows ? whole_word<L>(first, is_good)
                                           : last_word<L>(first, count - first, is_good);
        add_word(tally, first / word_rows, word);
    }
    return tally;
}

// Fewer rows than one vector: the same loop, on a copy padded with tombstones.
template <Lanes L>
HITMASK_NOINLINE Tally test_few_rows(TestRows loop, const ShapeData& shape, const Run& run,
                                     std::uint64_t* mask) {
    if (run.count == 0) return {0, 0};
    float x[L::width];
    float y[L::width] = {};
    float radius[L::width] = {};
    L::store(x, typename L::Floats(not_a_number));
    for (std::size_t row = 0; row < L::width && row < run.count; ++row) {
        x[row] = run.x[row];
        y[row] = run.y[row];
        radius[row] = run.radius[row];
    }
    return loop(shape, x, y, radius, L::width, mask);
}

template <Lanes L, class Shape>
HITMASK_FLATTEN Tally test_rows(const ShapeData& shape, const float* x, const float* y,
                                const float* radius, std::size_t count, std::uint64_t* mask) {
    if constexpr (!MasksMemory<L>) {
        if (count < L::width) [[unlikely]] {
            return test_few_rows<L>(test_rows<L, Shape>, shape, {x, y, radius, count}, mask);
        }
    }
    using V = typename L::Floats;
    using Words = typename L::Words;
    const typename Shape::template Test<V> test(shape);
    const Offset<V> dx(shape.anchor.x);
    const Offset<V> dy(shape.anchor.y);

    Words ceiling(0U);
    const auto test_vector = [&](auto load) HITMASK_INLINE {
        const V radii = load(radius);
        ceiling = L::ceiling(ceiling, L::as_words(radii));
        return test(dx(load(x)), dy(load(y)), radii);
    };

    Tally tally = {0, 0};
    const std::size_t words = count / word_rows;
    for (std::size_t i = 0; i < words; ++i) {
        const std::uint64_t word = whole_word<L>(i * word_rows, test_vector);
        mask[i] = word;
        add_word(tally, i, word);
    }
    if (const std::size_t rest = count % word_rows; rest != 0) {
        mask[words] = last_word<L>(words * word_rows, rest, test_vector);
        add_word(tally, words, mask[words]);
    }
    return is_good_ceiling<L>(ceiling) ? tally : drop_bad_radii<L>(radius, count, mask);
}

}  // namespace
}  // namespace hitmask::detail
