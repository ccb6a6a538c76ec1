// Rejects most rows where hits are rare, for less than even a circle's lane test costs.
#pragma once

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/prefetch.hpp"
#include "loops/rows.hpp"
#include "loops/window.hpp"
#include "loops/words.hpp"

namespace hitmask::detail {
namespace {

// In each lane, the largest of `Bias` and of the radii's bits plus that, as signed integers.
template <Lanes L, std::size_t Rows, std::uint32_t Bias>
HITMASK_INLINE inline typename L::Words widest_plus(const float* radii) {
    using Words = typename L::Words;
    Words widest(Bias);
    HITMASK_UNROLL
    for (std::size_t row = 0; row < Rows; row += L::width) {
        widest = L::signed_max(widest, L::as_words(L::load(radii + row)) + Words(Bias));
    }
    return widest;
}

// In each lane, a radius that bounds the good ones of its rows, padded by the accuracy band.
template <Lanes L, std::size_t Rows>
HITMASK_INLINE inline typename L::Floats margin_of(const float* radii, bool& has_dead_rows) {
    using Words = typename L::Words;
    const auto padded = [](Words bits) {
        return L::as_floats(bits) * typename L::Floats(1 + relative_padding);
    };
    // As signed integers, good radii sort as floats do and bad ones fall to either side.
    if (!has_dead_rows) [[likely]] {
        const Words widest = widest_plus<L, Rows, 0>(radii);
        has_dead_rows = L::bits(L::signed_less(Words(max_magnitude_bits), widest)) != 0;
        if (!has_dead_rows) [[likely]]
            return padded(widest);
    }
    // Adding this makes the radii that are too large overflow, so that they fall below as well.
    constexpr std::uint32_t bias = INT32_MAX - max_magnitude_bits;
    reload(radii);
    return padded(widest_plus<L, Rows, bias>(radii) - Words(bias));
}

template <Lanes L, class V>
Window<L> widened(Interval interval, V margin) {
    return {V(-interval.high) - margin, V(-interval.size) - margin - margin};
}

// Sets the bit of every row whose disc may reach into the fence, and of some others.
template <Lanes L, bool IsBeam>
HITMASK_FLATTEN Tally sieve(const Fence& given, const float* x, const float* y, const float* radius,
                            std::size_t count, std::uint64_t* mask) {
    HITMASK_ASSERT(count != 0 && count % word_rows == 0);
    using V = typename L::Floats;
    const Fence fence = given;  // A copy, which stores to the mask cannot alias.

    Tally tally = {0, 0};
    bool has_dead_rows = false;
    std::size_t word = 0;
    const auto sieve_words = [&](V margin, std::size_t words) HITMASK_INLINE {
        const Window<L> along = widened<L>(fence.along, margin);
        const Window<L> across =
            widened<L>(fence.across, IsBeam ? margin * V(fence.stretch) : margin);
        const auto is_inside = [&](std::size_t row) HITMASK_INLINE {
            const V u = L::load(x + row);
            const V v = L::load(y + row);
            if constexpr (IsBeam) return along.holds(u) & across.holds(v - V(fence.slope) * u);
            return is_in_square(along, across, u, v);
        };
        HITMASK_UNROLL
        for (std::size_t i = 0; i < words; ++i, ++word) {
            prefetch_ahead<word_rows>(x);
            prefetch_ahead<word_rows>(y);
            prefetch_ahead<word_rows>(radius);
            mask[word] = L::word(is_inside);
            add_word(tally, word, mask[word]);
            x += word_rows;
            y += word_rows;
            radius += word_rows;
        }
    };
    // Where the instructions that make a margin would be a tenth of all, two words share one. It is
    // made a step ahead, or every test would queue up behind it.
    constexpr std::size_t step = (IsBeam || L::width < 8 ? 1 : 2) * word_rows;
    V next = count >= step ? margin_of<L, step>(radius, has_dead_rows) : V(0.0F);
    for (std::size_t steps = count / step; steps != 0; --steps) {
        const V margin = next;
        if (steps != 1) next = margin_of<L, step>(radius + step, has_dead_rows);
        sieve_words(margin, step / word_rows);
    }
    if (step != word_rows && count % step != 0) {
        sieve_words(margin_of<L, word_rows>(radius, has_dead_rows), 1);
    }
    return tally;
}

}  // namespace
}  // namespace hitmask::detail
