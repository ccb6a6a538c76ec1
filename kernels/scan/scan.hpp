// One shape against a table, a chunk at a time: load, reject early, test, filter.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/shape.hpp>

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/compiler.hpp"
#include "loops/kernels.hpp"
#include "query/row_filter.hpp"
#include "query/stage.hpp"
#include "scan/survivors.hpp"
#include "shapes/parts.hpp"

namespace hitmask::detail {

class Scan {
public:
    // The arguments have been checked.
    Scan(const Shape& shape, const Entities& entities, const Filter& filter);

    // Writes every word that holds a row, and returns the number of hits.
    std::size_t write_mask(std::uint64_t* mask);

    // Calls `visit` with spans of the hit rows, ascending, until it returns false; from there on
    // the hits are only counted. Returns their total.
    template <class Visit>
    std::size_t list_hits(Visit visit) {
        std::uint64_t mask[chunk_words];
        std::size_t total = 0;
        bool wanted = true;
        for (std::uint64_t first = 0; first < row_count_; first += chunk_rows) {
            const Tally tally = test_chunk(static_cast<std::size_t>(first), mask);
            total += tally.hits;
            if (!wanted) continue;
            list_rows(mask, tally, static_cast<std::uint32_t>(first),
                      [&](std::span<const std::uint32_t> rows) { wanted = visit(rows); });
        }
        return total;
    }

private:
    // As many words as a Tally has bits for.
    static constexpr std::size_t chunk_words = 64;
    static constexpr std::size_t chunk_rows = chunk_words * word_rows;

    // How many rows of the last run were near the shape. The next is taken to be like it.
    enum class Density {
        unknown,  // Probe, and sieve on while it pays.
        sparse,   // Sieve it all.
        crowded,  // Test it all.
    };

    // The first `rows` rows of a run, and those of them that passed the sieve.
    struct Sieved {
        std::size_t rows;
        Tally near;
    };

    // Calls `visit` with the set rows of a chunk, some at a time.
    template <class Visit>
    void list_rows(const std::uint64_t* mask, Tally tally, std::uint32_t first, Visit visit) const {
        constexpr std::size_t room = 512;
        std::uint32_t rows[room + max_width];
        const bool dense = tally.hits > 3 * count_ones(tally.occupied);
        const std::size_t step = tally.hits <= room ? chunk_words : room / word_rows;
        for (std::size_t word = 0; word < chunk_words; word += step) {
            const std::uint64_t words = tally.occupied & low_bits(step) << word;
            if (words != 0) visit({rows, kernels_.list_rows(mask, words, dense, first, rows)});
        }
    }

    // Writes the words of the chunk that starts at row `first`.
    Tally test_chunk(std::size_t first, std::uint64_t* mask);
    // Likewise, but without the filter, and some hits may be left with `survivors_`.
    Tally start_chunk(std::size_t first, std::uint64_t* mask);
    // Likewise for one run of a chunk, whose words start at `first_word`.
    Tally start_run(const Run& run, std::uint64_t* mask, std::size_t first_word);

    // The steps of `start_run`.
    Sieved sieve_while_it_pays(const Run& run, std::uint64_t* near_mask) const;
    Tally test_from(std::size_t first, const Run& run, std::uint64_t* mask,
                    std::size_t first_word) const;
    Density density_after(const Run& run, const Sieved& sieved, std::size_t tested_hits) const;

    // Whether sieving so many rows and testing the `near` ones costs less than testing all.
    bool sieve_pays(std::size_t near, std::size_t rows) const {
        return near * sieve_share_unit <= rows * sieve_share_;
    }

    const Kernels& kernels_;
    const ShapeData& shape_;
    const TestRows test_;
    const std::size_t row_count_;
    const unsigned sieve_share_;
    const bool sieves_;
    const Square square_;  // Only if it sieves.
    Density density_ = Density::unknown;
    RowFilter filter_;
    Survivors survivors_;
    Stage stage_;
};

namespace {

// Whether so few rows are tested sooner as they come than by sieving them first.
inline bool is_too_short_to_sieve(std::size_t rows, unsigned sieve_share) {
    constexpr std::size_t most = 4096;
    // The first bound holds for a share of zero too, and keeps the product from overflowing.
    return rows <= most && rows * sieve_share <= most;
}

}  // namespace
}  // namespace hitmask::detail
