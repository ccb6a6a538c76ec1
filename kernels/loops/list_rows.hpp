// Counts and lists the set bits of a mask.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/rows.hpp"

namespace hitmask::detail {
namespace {

inline std::size_t count_bits(const std::uint64_t* mask, std::size_t words) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < words; ++i) count += count_ones(mask[i]);
    return count;
}

// Like `compress` of the numbers from `start`, which is the same in every lane.
template <Lanes L>
std::size_t list_lanes(typename L::Words start, LaneBits chosen, std::uint32_t* to) {
    if constexpr (requires { L::lanes_of(chosen); }) {
        L::store(to, start + L::lanes_of(chosen));
        return count_ones(chosen);
    } else {
        return L::compress(start + counting_from<L>(0), chosen, to);
    }
}

// With more hits in a word than this, it is faster to list them by vectors than one by one.
template <Lanes L>
consteval std::size_t sparse_word_hits() {
    if constexpr (requires { L::sparse_word_hits; }) {
        return L::sparse_word_hits;
    } else {
        return 3;
    }
}

// The set rows of the chosen `words` of a mask. Neither way branches on a single bit.
template <Lanes L>
HITMASK_FLATTEN std::size_t list_rows(const std::uint64_t* mask, std::uint64_t words, Tally tally,
                                      std::uint32_t first_row, std::uint32_t* rows) {
    const bool dense = tally.hits > sparse_word_hits<L>() * count_ones(tally.occupied);
    std::size_t count = 0;
    for (; words != 0; words &= words - 1) {
        std::uint64_t word = mask[lowest_one(words)];
        const std::uint32_t first = first_row + lowest_one(words) * 64;
        if (dense) {
            typename L::Words start(first);
            for (std::uint32_t bit = 0; bit < word_rows; bit += L::width) {
                const auto chosen = static_cast<LaneBits>(word >> bit & low_bits(L::width));
                count += list_lanes<L>(start, chosen, rows + count);
                start = start + typename L::Words(static_cast<std::uint32_t>(L::width));
            }
            continue;
        }
        std::uint32_t* next = rows + count;
        count += count_ones(word);
        do {
            HITMASK_UNROLL
            for (int i = 0; i < 4; ++i) {
                *next++ = first + lowest_one(word | std::uint64_t{1} << 63);
                word &= word - 1;
            }
        } while (word != 0);
    }
    return count;
}

}  // namespace
}  // namespace hitmask::detail
