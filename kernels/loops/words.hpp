// Turns a test of one vector of rows into the words of a mask. The test is given a function that
// loads its rows from any column, so that it need not know how a table's end is read.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/rows.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L>
auto vector_at(std::size_t row) {
    return [row](const float* column) HITMASK_INLINE { return L::load(column + row); };
}

// The bits of the `word_rows` rows from `first`.
template <Lanes L, class Test>
HITMASK_INLINE inline std::uint64_t whole_word(std::size_t first, Test test) {
    return L::word([&](std::size_t row) HITMASK_INLINE { return test(vector_at<L>(first + row)); });
}

// The bits of the `count` rows from `first`, which end a table and do not fill a vector. Without
// masked loads, the vector steps back over rows already tested, and the table must have them.
template <Lanes L, class Test>
LaneBits last_vector(std::size_t first, std::size_t count, Test test) {
    HITMASK_ASSERT(count != 0 && count < L::width);
    if constexpr (MasksMemory<L>) {
        const auto load = [&](const float* column) { return L::load_first(column + first, count); };
        return L::bits(test(load)) & static_cast<LaneBits>(low_bits(count));
    } else {
        const std::size_t repeated = L::width - count;
        HITMASK_ASSERT(first >= repeated);
        return L::bits(test(vector_at<L>(first - repeated))) >> repeated;
    }
}

// The bits of the `count` rows from `first`, which end a table and do not fill a word.
template <Lanes L, class Test>
std::uint64_t last_word(std::size_t first, std::size_t count, Test test) {
    HITMASK_ASSERT(count < word_rows);
    std::uint64_t word = 0;
    std::size_t done = 0;
    for (; done + L::width <= count; done += L::width) {
        word |= std::uint64_t{L::bits(test(vector_at<L>(first + done)))} << done;
    }
    if (done == count) return word;
    return word | std::uint64_t{last_vector<L>(first + done, count - done, test)} << done;
}

inline void add_word(Tally& tally, std::size_t index, std::uint64_t word) {
    tally.hits += count_ones(word);
    tally.occupied |= std::uint64_t{word != 0} << (index % 64);
}

}  // namespace
}  // namespace hitmask::detail
