// One shape against a long table, a chunk at a time: load, reject early, test.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/shape.hpp>

#include <cstdint>

#include "loops/kernels.hpp"
#include "scan/fence.hpp"
#include "scan/stage.hpp"
#include "scan/survivors.hpp"
#include "shapes/parts.hpp"

namespace hitmask::detail {

// As many words as a Tally has bits for.
inline constexpr std::size_t chunk_words = 64;
inline constexpr std::size_t chunk_rows = chunk_words * word_rows;

class Scan {
public:
    // The arguments have been checked.
    Scan(const Kernels& kernels, const Shape& shape, const Entities& entities, bool centers_only);

    // Writes the words of the chunk that starts at row `first`.
    Tally test_chunk(std::size_t first, std::uint64_t* mask);

    // Writes every word that holds a row, and returns the number of hits. Where few rows are near
    // the shape this is faster than by chunks, since they make one lane test in all.
    std::size_t test_all(std::uint64_t* mask);

private:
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

    // `test_chunk`, but some hits may be left with `survivors_`.
    Tally start_chunk(std::size_t first, std::uint64_t* mask);
    // Likewise for one run of a chunk, whose words start at `first_word`.
    Tally start_run(const Run& run, std::uint64_t* mask, std::size_t first_word);

    // Likewise without the sieve.
    Tally start_skim(std::size_t first, std::size_t count, std::uint64_t* mask,
                     std::size_t first_word);

    // The steps of `start_run`.
    Sieved sieve_while_it_pays(const Run& run, std::uint64_t* near_mask);
    bool tighten_fence(const Sieved& sieved);
    Tally test_from(std::size_t first, const Run& run, std::uint64_t* mask,
                    std::size_t first_word) const;
    Density density_after(const Run& run, const Sieved& sieved, std::size_t tested_hits) const;

    // Whether sieving so many rows and testing the `near` ones costs less than testing all.
    bool sieve_pays(std::size_t near, std::size_t rows) const {
        return near * sieve_share_unit <= rows * sieve_share_;
    }

    Stage stage_;
    const Kernels& kernels_;
    const Shape& shape_;
    const std::size_t row_count_;
    const unsigned sieve_share_;
    bool skims_;
    Table table_;  // Only if it skims in place.
    const bool is_in_place_;
    const bool sieves_;
    const Square square_;  // Only if it skims or sieves.
    Fence fence_;
    bool may_tighten_ = true;
    Density density_ = Density::unknown;
    Survivors survivors_;
};

}  // namespace hitmask::detail
