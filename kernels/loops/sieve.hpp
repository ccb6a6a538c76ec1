// Rejects most rows where hits are rare, for less than even a circle's lane test costs.
#pragma once

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/prefetch.hpp"
#include "loops/rows.hpp"
#include "loops/words.hpp"

namespace hitmask::detail {
namespace {

// In each lane, a radius that bounds those of its rows in one word, padded by the accuracy band.
template <Lanes L>
typename L::Floats widest_radius(const float* radii) {
    using Words = typename L::Words;
    // As signed integers, good radii sort as floats do and bad ones fall to either side.
    Words widest(0U);
    HITMASK_UNROLL
    for (std::size_t row = 0; row < word_rows; row += L::width) {
        widest = L::signed_max(widest, L::as_words(L::load(radii + row)));
    }
    widest = L::signed_min(widest, Words(max_magnitude_bits));
    return L::as_floats(widest) * typename L::Floats(1 + relative_padding);
}

// Sets the bit of every row whose disc may reach into the square, and of some others.
//
// A coordinate less the square's upper edge is a small negative float just when it is inside. Read
// as signed integers those are the least of all floats, so one comparison tests all four edges.
template <Lanes L>
HITMASK_FLATTEN Tally sieve(const Square& square, const float* x, const float* y,
                            const float* radius, std::size_t count, std::uint64_t* mask) {
    HITMASK_ASSERT(count != 0 && count % word_rows == 0);
    using V = typename L::Floats;
    const V minus_right(-square.right);
    const V minus_top(-square.top);
    const V minus_side(-square.side);

    Tally tally = {0, 0};
    const float* const last_radii = radius + count - word_rows;
    V margin = widest_radius<L>(radius);
    for (std::size_t i = 0; i < count / word_rows; ++i) {
        const V shift_x = minus_right - margin;
        const V shift_y = minus_top - margin;
        const auto limit = L::as_words(minus_side - margin - margin);
        // One word ahead, or every test below would queue up behind it.
        if (radius != last_radii) margin = widest_radius<L>(radius += word_rows);
        prefetch_ahead<word_rows>(x);
        prefetch_ahead<word_rows>(y);
        prefetch_ahead<word_rows>(radius);
        mask[i] = L::word([&](std::size_t row) {
            const auto from_right = L::as_words(L::load(x + row) + shift_x);
            const auto from_top = L::as_words(L::load(y + row) + shift_y);
            return L::signed_less(L::signed_max(from_right, from_top), limit);
        });
        add_word(tally, i, mask[i]);
        x += word_rows;
        y += word_rows;
    }
    return tally;
}

}  // namespace
}  // namespace hitmask::detail
