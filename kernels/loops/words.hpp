// Turns a test of the vector of rows from any row on into the words of a mask.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/rows.hpp"

namespace hitmask::detail {
namespace {

// The bits of the `word_rows` rows from `first`.
template <Lanes L, class Test>
HITMASK_INLINE inline std::uint64_t whole_word(std::size_t first, Test test) {
    return L::word([&](std::size_t row) HITMASK_INLINE { return test(first + row); });
}

// The bits of the rows from `first` to `end`, which is at most a word and at least a vector from
// row zero. The last vector steps back over rows already tested, so nothing is read past the end.
template <Lanes L, class Test>
std::uint64_t last_word(std::size_t first, std::size_t end, Test test) {
    HITMASK_ASSERT(first < end && end - first <= word_rows && end >= L::width);
    std::uint64_t word = 0;
    std::size_t row = first;
    for (; row + L::width <= end; row += L::width) {
        word |= std::uint64_t{L::bits(test(row))} << (row - first);
    }
    if (row == end) return word;
    const std::size_t last = end - L::width;
    return word | std::uint64_t{L::bits(test(last)) >> (row - last)} << (row - first);
}

// The word from `first` of a table of `count` rows.
template <Lanes L, class Test>
std::uint64_t any_word(std::size_t first, std::size_t count, Test test) {
    return count - first >= word_rows ? whole_word<L>(first, test)
                                      : last_word<L>(first, count, test);
}

inline void add_word(Tally& tally, std::size_t index, std::uint64_t word) {
    tally.hits += count_ones(word);
    tally.occupied |= std::uint64_t{word != 0} << (index % 64);
}

}  // namespace
}  // namespace hitmask::detail
