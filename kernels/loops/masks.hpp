// Packs the answers of lane tests into a mask, and lists a mask's rows.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/tuning.hpp"
#include "lanes/lanes.hpp"
#include "loops/load.hpp"
#include "loops/rows.hpp"

namespace hitmask::detail {
namespace {

// How much code is spent on a whole word.
enum class Unroll : std::uint8_t {
    none,  // It shares the loop of a partial word.
    loop,  // It has a loop of its own.
    all,
};

// The bits of the word that starts at row `first`. `test(row, offset)` answers for the vector at
// their sum. A last, partial vector steps back over rows already tested, so nothing is read past
// the end; the chunk has at least one whole vector.
template <Lanes L, Unroll How, class Test>
HITMASK_INLINE inline std::uint64_t test_word(std::size_t first, std::size_t chunk_end, Test test) {
    const std::size_t count = chunk_end - first < word_rows ? chunk_end - first : word_rows;
    std::uint64_t word = 0;
    if constexpr (How == Unroll::all) {
        if (count == word_rows)
            return L::word([&](std::size_t offset) HITMASK_INLINE { return test(first, offset); });
    } else if constexpr (How == Unroll::loop) {
        if (count == word_rows) {
            HITMASK_NO_UNROLL
            for (std::size_t offset = 0; offset < word_rows; offset += L::width)
                word |= std::uint64_t{L::bits(test(first, offset))} << offset;
            return word;
        }
    }
    const std::size_t last = first + count - L::width;
    std::size_t row = first;
    HITMASK_NO_UNROLL
    do {
        // Rows of the word before this one are rotated to the top, and masked off below.
        const std::size_t start = row < last ? row : last;
        word |= rotate_left(L::bits(test(start, 0)), start - first);
        row += L::width;
    } while (row < first + count);
    return word & low_bits(count);
}

// Writes `word_at(first, chunk_end)` to each word of a chunk's mask. After each, `gives_up` is told
// how many bits it had.
template <class WordAt, class GivesUp>
HITMASK_INLINE inline Tally fill_mask(const Chunk& chunk, WordAt word_at, GivesUp gives_up) {
    HITMASK_ASSERT(chunk.count != 0 && chunk.count <= chunk_rows);
    const std::size_t end = chunk.first + chunk.count;
    std::uint64_t* const mask = chunk.mask;
    Tally tally = {0, 0};
    std::size_t i = 0;
    std::size_t row = chunk.first;
    do {
        const std::uint64_t word = word_at(row, end);
        mask[i] = word;
        add_word(tally, i++, word);
        if (gives_up(count_ones(word))) return {too_many, 0};
        row += word_rows;
    } while (row < end);
    return tally;
}

template <class WordAt>
HITMASK_INLINE inline Tally fill_mask(const Chunk& chunk, WordAt word_at) {
    return fill_mask(chunk, word_at, [](std::size_t /*bits*/) { return false; });
}

// Clears the bits of the rows that fail `test`, which takes a vector of each column. It looks only
// at the `occupied` words.
template <Lanes L, class Test, class... T>
HITMASK_INLINE inline Tally keep_rows(const Chunk& chunk, std::uint64_t occupied, Test test,
                                      const ColumnData<T>&... columns) {
    HITMASK_ASSERT(chunk.count >= L::width);
    const auto of_arrays = [&](std::size_t row, std::size_t offset) HITMASK_INLINE {
        return test(L::load(static_cast<const T*>(columns.first) + row + offset)...);
    };
    const auto of_any = [&](std::size_t row, std::size_t /*offset*/)
                            HITMASK_INLINE { return test(load_values<L>(columns, row)...); };
    const bool are_arrays = (is_array(columns) && ...);
    const auto [first, count, mask] = chunk;
    Tally tally = {0, 0};
    for (; occupied != 0; occupied &= occupied - 1) {
        const std::size_t i = lowest_one(occupied);
        const std::size_t row = first + i * word_rows;
        mask[i] &= are_arrays ? test_word<L, Unroll::all>(row, first + count, of_arrays)
                              : test_word<L, Unroll::none>(row, first + count, of_any);
        add_word(tally, i, mask[i]);
    }
    return tally;
}

inline std::size_t count_bits(const std::uint64_t* mask, std::size_t words) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < words; ++i) count += count_ones(mask[i]);
    return count;
}

// Writes the row of each chosen lane, and counts them. `start` holds the first lane's row in every
// lane.
template <Lanes L>
std::size_t list_lanes(typename L::Words start, LaneBits chosen, std::uint32_t* to) {
    if constexpr (requires { L::lanes_of(chosen); }) {
        L::store(to, start + L::lanes_of(chosen));
        return count_ones(chosen);
    } else {
        return L::compress(start + counting_from<L>(0), chosen, to);
    }
}

// Writes the rows of the chosen `words` of a chunk, by vectors where the chunk has many hits and
// otherwise one by one. Neither way branches on a single bit.
template <Lanes L>
HITMASK_FLATTEN std::size_t list_rows(const Chunk& chunk, Tally tally, std::uint64_t words,
                                      std::uint32_t* rows) {
    const bool dense = tally.hits > tuning::sparse_word_hits * count_ones(tally.occupied);
    const std::uint64_t* const mask = chunk.mask;
    const auto first_row = static_cast<std::uint32_t>(chunk.first);
    std::size_t count = 0;
    for (; words != 0; words &= words - 1) {
        std::uint64_t word = mask[lowest_one(words)];
        const std::uint32_t first = first_row + lowest_one(words) * std::uint32_t{word_rows};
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
