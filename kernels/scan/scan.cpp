#include "scan/scan.hpp"

#include <hitmask/detail/scan_call.hpp>
#include <hitmask/mask.hpp>

#include <algorithm>

#include "base/assert.hpp"
#include "query/arrays.hpp"
#include "scan/fence.hpp"
#include "scan/skimming.hpp"

namespace hitmask::detail {
namespace {

// After its probe, the sieve goes so many times as far each time.
constexpr std::size_t probe_growth = 6;

// About half of the rows near a shape are hits.
constexpr std::size_t near_rows_per_hit = 2;

// Where one row in so many is inside the square, a beam's own fence saves more than it costs.
constexpr std::size_t rows_per_near_for_beam = 160;

}  // namespace

Scan::Scan(const Kernels& kernels, const Shape& shape, const Entities& entities, bool centers_only)
    : stage_(kernels, entities, centers_only),
      kernels_(kernels),
      shape_(shape),
      row_count_(row_count(entities)),
      sieve_share_(sieve_share(kernels, Access::data(shape))),
      skims_(Access::data(entities.x).layout != Layout::packed &&
             is_one_good_radius(stage_.radius())),
      is_in_place_(skims_ && find_table(entities, centers_only, table_)),
      sieves_(sieve_share_ != 0 &&
              !is_too_short_to_sieve(kernels, Access::data(shape), row_count_)),
      square_(sieves_ || skims_ ? square_around(shape) : Square{}),
      fence_(fence_of(square_)),
      survivors_(kernels, Access::data(shape)) {}

Tally Scan::test_chunk(std::size_t first, std::uint64_t* mask) {
    Tally tally = start_chunk(first, mask);
    add(tally, survivors_.settle());
    return tally;
}

std::size_t Scan::test_all(std::uint64_t* mask) {
    std::size_t hits = 0;
    for (std::size_t word = 0; word < mask_words(row_count_); word += chunk_words) {
        hits += start_chunk(word * word_rows, mask + word).hits;
    }
    return hits + survivors_.settle().hits;
}

Tally Scan::start_chunk(std::size_t first, std::uint64_t* mask) {
    const std::size_t count = std::min(chunk_rows, row_count_ - first);
    Tally tally = {0, 0};
    for (std::size_t done = 0; done < count;) {
        const std::size_t rows = std::min(stage_.longest_run(), count - done);
        const std::size_t word = done / word_rows;
        add(tally,
            skims_ ? start_skim(first + done, rows, mask, word)
                   : start_run(stage_.with_radius(stage_.load(first + done, rows)), mask, word));
        done += rows;
    }
    return tally;
}

// Structs are dear to load. With one radius and few rows near, they are not worth a pass of the
// sieve.
Tally Scan::start_skim(std::size_t first, std::size_t count, std::uint64_t* mask,
                       std::size_t first_word) {
    const ShapeData& shape = Access::data(shape_);
    const Run staged = is_in_place_ ? Run{} : stage_.load(first, count);
    const Table part =
        is_in_place_ ? part_of(table_, first, count) : table_of(staged, stage_.radius()[0]);
    Tally tally = {0, 0};
    if (shape.kind == Kind::circle) {
        add(tally, skim_circle(kernels_, shape, part, mask + first_word), first_word);
        return tally;
    }
    std::uint64_t near_mask[chunk_words];
    const std::optional<Tally> near =
        skim_unless_crowded(kernels_, shape, square_, part, near_mask);
    skims_ = near.has_value();
    if (!near) {
        const Run run = is_in_place_ ? stage_.load(first, count) : staged;
        return start_run(stage_.with_radius(run), mask, first_word);
    }
    std::fill_n(mask + first_word, mask_words(count), 0);
    survivors_.take(part, near_mask, near->occupied, mask, first_word);
    return tally;
}

// Where few rows are near the shape, the sieve rejects the rest at the speed of memory. Where many
// are, that would be work done twice.
Tally Scan::start_run(const Run& run, std::uint64_t* mask, std::size_t first_word) {
    HITMASK_ASSERT(first_word + mask_words(run.count) <= chunk_words);
    std::uint64_t near_mask[chunk_words];
    Sieved sieved = sieve_while_it_pays(run, near_mask);
    if (sieved.rows != 0 &&
        Survivors::pay(kernels_, Access::data(shape_), sieved.near.hits, sieved.rows)) {
        std::fill_n(mask + first_word, sieved.rows / word_rows, 0);
        survivors_.take(table_of(run), near_mask, sieved.near.occupied, mask, first_word);
    } else {
        sieved = {};
    }
    const Tally tally = test_from(sieved.rows, run, mask, first_word);
    density_ = density_after(run, sieved, tally.hits);
    return tally;
}

inline Scan::Sieved Scan::sieve_while_it_pays(const Run& run, std::uint64_t* near_mask) {
    if (!sieves_ || density_ == Density::crowded) return {};
    const std::size_t whole = run.count / word_rows * word_rows;
    Sieved sieved = {};
    while (sieved.rows < whole && sieve_pays(sieved.near.hits, sieved.rows)) {
        const std::size_t done = sieved.rows;
        const std::size_t probe_end = std::max(probe_rows, probe_growth * done);
        sieved.rows = density_ == Density::sparse ? whole : std::min(whole, probe_end);
        const SieveRows sieve = fence_.is_beam ? kernels_.sieve_beam : kernels_.sieve_square;
        const float* const along = fence_.is_steep ? run.y : run.x;
        const float* const across = fence_.is_steep ? run.x : run.y;
        add(sieved.near,
            sieve(fence_, along + done, across + done, run.radius + done, sieved.rows - done,
                  near_mask + done / word_rows),
            done / word_rows);
        if (tighten_fence(sieved) && !sieve_pays(sieved.near.hits, sieved.rows)) sieved = {};
    }
    return sieved;
}

// A beam's square holds far more than the beam. Returns whether the fence has changed.
inline bool Scan::tighten_fence(const Sieved& sieved) {
    if (!may_tighten_ || sieved.near.hits * rows_per_near_for_beam <= sieved.rows) return false;
    may_tighten_ = false;
    const std::optional<Fence> beam = beam_around(shape_);
    if (beam) fence_ = *beam;
    return beam.has_value();
}

// The lane test on the rows of a run from `first` on.
inline Tally Scan::test_from(std::size_t first, const Run& run, std::uint64_t* mask,
                             std::size_t first_word) const {
    Tally tally = {0, 0};
    if (first == run.count) return tally;
    HITMASK_ASSERT(first % word_rows == 0);
    const std::size_t word = first_word + first / word_rows;
    const Run rest = part_of(run, first, run.count - first);
    add(tally, test_rows(kernels_, Access::data(shape_), rest, mask + word), word);
    return tally;
}

inline Scan::Density Scan::density_after(const Run& run, const Sieved& sieved,
                                         std::size_t tested_hits) const {
    if (sieved.rows != 0 && sieve_pays(sieved.near.hits, sieved.rows)) return Density::sparse;
    const std::size_t near = sieved.near.hits + near_rows_per_hit * tested_hits;
    return sieve_pays(near, run.count) ? Density::unknown : Density::crowded;
}

}  // namespace hitmask::detail
