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

// In each lane, the largest of `Bias` and of the bits of a word's radii plus that, as signed integers.
template <Lanes L, std::uint32_t Bias>
HITMASK_INLINE inline typename L::Words widest_plus(const float* radii) {
    using Words = typename L::Words;
    Words widest(Bias);
    HITMASK_UNROLL
    for (std::size_t row = 0; row < word_rows; row += L::width) {
        widest = L::signed_max(widest, L::as_words(L::load(radii + row)) + Words(Bias));
    }
    return widest;
}

// Gives each lane a radius that bounds the good ones of its rows in a word, padded by the band.
template <Lanes L>
class Margins {
public:
    HITMASK_INLINE typename L::Floats of_word(const float* radii) {
        // As signed integers, good radii sort as floats do and bad ones fall to either side.
        if (!has_dead_rows_) [[likely]] {
            const Words widest = widest_plus<L, 0>(radii);
            if (L::bits(L::signed_less(Words(max_magnitude_bits), widest)) == 0) [[likely]]
                return padded(widest);
            has_dead_rows_ = true;
        }
        // One more operation a vector makes the large ones overflow, and so fall below as well.
        constexpr std::uint32_t bias = INT32_MAX - max_magnitude_bits;
        return padded(widest_plus<L, bias>(radii) - Words(bias));
    }

private:
    using Words = typename L::Words;

    static typename L::Floats padded(Words radius) {
        return L::as_floats(radius) * typename L::Floats(1 + relative_padding);
    }

    bool has_dead_rows_ = false;
};

template <Lanes L, class V>
Window<L> widened(Interval interval, V margin) {
    return {V(-interval.high) - margin, V(-interval.size) - margin - margin};
}

// Sets the bit of every row whose disc may reach into the fence, and of some others.
template <Lanes L, bool IsBand>
HITMASK_FLATTEN Tally sieve(const Fence& given, const float* x, const float* y, const float* radius,
                            std::size_t count, std::uint64_t* mask) {
    HITMASK_ASSERT(count != 0 && count % word_rows == 0);
    using V = typename L::Floats;
    const Fence fence = given;  // A copy, which stores to the mask cannot alias.

    Tally tally = {0, 0};
    const float* const last_radii = radius + count - word_rows;
    Margins<L> margins;
    V margin = margins.of_word(radius);
    for (std::size_t i = 0; i < count / word_rows; ++i) {
        const Window<L> along = widened<L>(fence.along, margin);
        const Window<L> across = widened<L>(fence.across, IsBand ? margin * V(fence.stretch) : margin);
        // One word ahead, or every test below would queue up behind it.
        if (radius != last_radii) margin = margins.of_word(radius += word_rows);
        prefetch_ahead<word_rows>(x);
        prefetch_ahead<word_rows>(y);
        prefetch_ahead<word_rows>(radius);
        mask[i] = L::word([&](std::size_t row) HITMASK_INLINE {
            const V u = L::load(x + row);
            const V v = L::load(y + row);
            if constexpr (IsBand) return along.holds(u) & across.holds(v - V(fence.slope) * u);
            return is_in_square(along, across, u, v);
        });
        add_word(tally, i, mask[i]);
        x += word_rows;
        y += word_rows;
    }
    return tally;
}

}  // namespace
}  // namespace hitmask::detail
