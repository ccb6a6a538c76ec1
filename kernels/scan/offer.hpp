// From a chunk's mask to the rows that a query selects.
#pragma once

#include <hitmask/detail/scan_call.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "loops/kernels.hpp"
#include "query/row_filter.hpp"

namespace hitmask::detail {
namespace {

inline constexpr std::size_t list_room = 512;  // The most hits that are listed at a time.

// The hits of up to 64 words of a table.
struct Chunk {
    std::size_t table_rows;
    std::size_t first_row;
    std::uint64_t* mask;
    Tally tally;
};

inline void filter_chunk(const Kernels& kernels, const Filtering* filtering, Chunk& chunk) {
    if (filtering == nullptr || chunk.tally.hits == 0) return;
    chunk.tally = filter_mask(kernels, filtering->filter, filtering->columns, chunk.table_rows,
                              chunk.first_row, chunk.tally.occupied, chunk.mask);
}

// Offers the hits that pass the filter to a Collector or Nearest, ascending, and counts them.
template <class Selection>
std::size_t offer_hits(const Kernels& kernels, const Filtering* filtering, Chunk chunk,
                       Selection& selection) {
    // A filter tests few hits sooner one by one, and many in vectors.
    if (filtering != nullptr &&
        chunk.tally.hits >
            word_rows / 4 * static_cast<std::size_t>(std::bit_width(chunk.tally.occupied))) {
        filter_chunk(kernels, filtering, chunk);
        filtering = nullptr;
    }
    if (filtering == nullptr && !selection.wants_more()) return chunk.tally.hits;

    const auto offer_words = [&](std::uint64_t words) {
        std::uint32_t rows[list_room + max_width];
        const auto first = static_cast<std::uint32_t>(chunk.first_row);
        std::size_t count = kernels.list_rows(chunk.mask, words, chunk.tally, first, rows);
        if (filtering != nullptr)
            count = filter_list(filtering->filter, filtering->columns, {rows, count});
        selection.offer({rows, count});
        return count;
    };
    if (chunk.tally.hits <= list_room) [[likely]]
        return offer_words(chunk.tally.occupied);
    std::size_t total = 0;
    for (std::uint64_t words = low_bits(list_room / word_rows); words != 0;
         words <<= list_room / word_rows) {
        total += offer_words(chunk.tally.occupied & words);
    }
    return total;
}

}  // namespace
}  // namespace hitmask::detail
