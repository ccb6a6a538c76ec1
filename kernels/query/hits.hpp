// Where hits go: from a chunk's mask to lists of rows, and from those to the caller.
//
// A query hands its hits, a list at a time, to a selection: a Collector, a Nearest or a Sink.
#pragma once

#include <hitmask/mask.hpp>
#include <hitmask/status.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <span>

#include "base/callback.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "loops/kernels.hpp"

namespace hitmask::detail {

using HitSpan = std::span<const std::uint32_t>;

// The most rows of a mask that are listed at a time.
inline constexpr std::size_t list_room = 512;

// Calls `visit` with the rows of a chunk's mask, ascending, in lists of whole words that it may
// change.
template <class Visit>
void for_each_list(const Kernels& kernels, const Chunk& chunk, Tally tally, Visit visit) {
    constexpr std::size_t words_that_fit = list_room / word_rows;
    std::uint32_t rows[list_room + max_width];
    for (std::uint64_t left = tally.occupied; left != 0;) {
        const std::uint64_t words =
            tally.hits <= list_room ? left : left & low_bits(words_that_fit) << lowest_one(left);
        visit(std::span(rows, kernels.list_rows(chunk, tally, words, rows)));
        left ^= words;
    }
}

// Narrows a mask by a test of lists. `passing(rows)` takes up to `word_rows`, and gives a bit for
// each.
template <class Passing>
Tally keep_listed(const Kernels& kernels, const Chunk& chunk, Tally tally, Passing passing) {
    Tally kept = {0, 0};
    for_each_list(kernels, chunk, tally, [&, first = chunk.first, mask = chunk.mask](HitSpan rows) {
        while (!rows.empty()) {
            const HitSpan part = rows.first(std::min(rows.size(), word_rows));
            std::uint64_t passed = passing(part);
            for (const std::uint32_t row : part) {
                const std::size_t bit = row - first;
                mask[bit / word_rows] ^= (~passed & 1) << bit % word_rows;
                kept.occupied |= (passed & 1) << bit / word_rows;
                kept.hits += passed & 1;
                passed >>= 1;
            }
            rows = rows.subspan(part.size());
        }
    });
    return kept;
}

// Likewise for a list. It moves those that pass to the front, and counts them.
template <class Passing>
std::size_t keep_listed(std::span<std::uint32_t> hits, Passing passing) {
    std::size_t kept = 0;
    for (std::size_t first = 0; first < hits.size(); first += word_rows) {
        const HitSpan part = hits.subspan(first, std::min(word_rows, hits.size() - first));
        for (std::uint64_t passed = passing(part); passed != 0; passed &= passed - 1)
            hits[kept++] = part[lowest_one(passed)];
    }
    return kept;
}

// Adds the checks of `overlap`'s mask to those of its other arguments.
inline Status check_mask(Status others, std::span<const std::uint64_t> mask, std::size_t rows,
                         std::span<const std::uint64_t> exclude) {
    const std::less<> before;
    if (!exclude.empty() && !mask.empty() && before(mask.data(), exclude.data() + exclude.size()) &&
        before(exclude.data(), mask.data() + mask.size())) {
        return Status::mask_aliases_exclude;
    }
    return first_error(others,
                       mask.size() < mask_words(rows) ? Status::mask_too_short : Status::ok);
}

// How `overlap` fails. It spares a mask that is also the caller's `exclude`.
inline Result clear_mask_and_fail(Status error, std::span<std::uint64_t> mask) {
    HITMASK_ASSERT(error != Status::ok);
    if (error != Status::mask_aliases_exclude) std::ranges::fill(mask, 0);
    return {error};
}

// Fills the caller's buffer with the first hits.
class Collector {
public:
    explicit Collector(std::span<std::uint32_t> rows) : rows_(rows) {}

    bool wants_more() const { return count_ < rows_.size(); }

    void offer(HitSpan hits) {
        const std::size_t taken = std::min(hits.size(), rows_.size() - count_);
        std::uint32_t* const to = rows_.data() + count_;
        // A cast has a few hits, and memcpy would branch several times on how few. It shows in
        // `cast/uniform/`.
        if (taken == 0 || taken > 40) {
            std::copy_n(hits.data(), taken, to);
        } else if (taken <= 8) {
            copy_pieces<8, 1>(hits.data(), taken, to);
        } else {
            copy_pieces<5, 8>(hits.data(), taken, to);
        }
        count_ += taken;
    }

    Result result(std::size_t total) const {
        return {count_ < total ? Status::truncated : Status::ok, count_, total};
    }

private:
    // Copies `Pieces` pieces of `Size` rows. Those that would pass the end step back.
    template <std::size_t Pieces, std::size_t Size>
    static void copy_pieces(const std::uint32_t* from, std::size_t count, std::uint32_t* to) {
        HITMASK_ASSERT(count >= Size && count <= Pieces * Size);
        HITMASK_UNROLL
        for (std::size_t piece = 0; piece < Pieces; ++piece) {
            const std::size_t first = std::min(piece * Size, count - Size);
            std::memcpy(to + first, from + first, Size * sizeof *to);
        }
    }

    std::span<std::uint32_t> rows_;
    std::size_t count_ = 0;
};

// Hands all hits to a function of any type, which must outlast it.
struct Sink {
    explicit Sink(Callback<HitSpan> take) : offer(take) {}

    static bool wants_more() { return true; }

    Callback<HitSpan> offer;
};

}  // namespace hitmask::detail
