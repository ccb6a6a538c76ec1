#include "scan/scan.hpp"

#include <hitmask/mask.hpp>

#include "backends/dispatch.hpp"
#include "base/assert.hpp"
#include "query/check.hpp"

namespace hitmask::detail {
namespace {

// The sieve first tries so many rows, and then each time goes so many times as far.
constexpr std::size_t probe_rows = 2 * word_rows;
constexpr std::size_t probe_growth = 6;

// Once rows have been sieved, the sieve's own cost is spent, and it pays up to this many times its
// usual share.
constexpr std::size_t spent_sieve_leeway = 2;

// About half of the rows near a shape are hits.
constexpr std::size_t near_rows_per_hit = 2;

// Adds a tally of the words from `first_word` on.
void add(Tally& tally, Tally more, std::size_t first_word = 0) {
    tally.hits += more.hits;
    tally.occupied |= more.occupied << first_word;
}

// With room to spare for the sieve's own rounding, which grows with the distance from the origin.
Square square_around(const Shape& shape) {
    const auto [low, high] = bounding_box(shape);
    const float spare = 4 * FLT_EPSILON * std::max({-low.x, -low.y, high.x, high.y});
    return {high.x + spare, high.y + spare, std::max(high.x - low.x, high.y - low.y) + 3 * spare};
}

}  // namespace

Scan::Scan(const Shape& shape, const Entities& entities, const Filter& filter)
    : kernels_(active_kernels()),
      shape_(Access::data(shape)),
      test_(kernels_.test[static_cast<std::size_t>(shape_.kind)]),
      row_count_(row_count(entities)),
      sieve_share_(kernels_.sieve_share[static_cast<std::size_t>(shape_.kind)]),
      sieves_(sieve_share_ != 0 && !is_too_short_to_sieve(row_count_, sieve_share_)),
      square_(sieves_ ? square_around(shape) : Square{}),
      filter_{kernels_, filter, filter_columns_of(entities), row_count_},
      survivors_(shape_, test_),
      stage_(kernels_, discs_of(entities, filter.centers_only)) {}

std::size_t Scan::write_mask(std::uint64_t* mask) {
    // Only a filter needs each chunk finished. Without one, few survivors make one test in all.
    const bool filters = drops_rows(filter_.filter);
    std::size_t hits = 0;
    for (std::size_t word = 0; word < mask_words(row_count_); word += chunk_words) {
        const std::size_t first = word * word_rows;
        hits += (filters ? test_chunk(first, mask + word) : start_chunk(first, mask + word)).hits;
    }
    return hits + survivors_.settle().hits;
}

Tally Scan::test_chunk(std::size_t first, std::uint64_t* mask) {
    Tally tally = start_chunk(first, mask);
    add(tally, survivors_.settle());
    return drops_rows(filter_.filter) ? filter_.apply(first, tally.occupied, mask) : tally;
}

Tally Scan::start_chunk(std::size_t first, std::uint64_t* mask) {
    const std::size_t count = std::min(chunk_rows, row_count_ - first);
    Tally tally = {0, 0};
    for (std::size_t done = 0; done < count; done += stage_.longest_run()) {
        const Run run = stage_.load(first + done, std::min(stage_.longest_run(), count - done));
        add(tally, start_run(run, mask, done / word_rows));
    }
    return tally;
}

// Where few rows are near the shape, the sieve rejects the rest at the speed of memory. Where many
// are, that would be work done twice.
Tally Scan::start_run(const Run& run, std::uint64_t* mask, std::size_t first_word) {
    HITMASK_ASSERT(first_word + mask_words(run.count) <= chunk_words);
    std::uint64_t near_mask[chunk_words];
    Sieved sieved = sieve_while_it_pays(run, near_mask);
    if (sieved.rows != 0 && sieve_pays(sieved.near.hits, spent_sieve_leeway * sieved.rows)) {
        std::fill_n(mask + first_word, sieved.rows / word_rows, 0);
        survivors_.take(run, near_mask, sieved.near.occupied, mask, first_word);
    } else {
        sieved = {};
    }
    const Tally tally = test_from(sieved.rows, run, mask, first_word);
    density_ = density_after(run, sieved, tally.hits);
    return tally;
}

inline Scan::Sieved Scan::sieve_while_it_pays(const Run& run, std::uint64_t* near_mask) const {
    if (!sieves_ || density_ == Density::crowded) return {};
    const std::size_t whole = run.count / word_rows * word_rows;
    Tally near = {0, 0};
    std::size_t done = 0;
    while (done < whole && sieve_pays(near.hits, done)) {
        const std::size_t probe_end = std::max(probe_rows, probe_growth * done);
        const std::size_t end = density_ == Density::sparse ? whole : std::min(whole, probe_end);
        add(near,
            kernels_.sieve(square_, run.x + done, run.y + done, run.radius + done, end - done,
                           near_mask + done / word_rows),
            done / word_rows);
        done = end;
    }
    return {done, near};
}

// The lane test on the rows of a run from `first` on.
inline Tally Scan::test_from(std::size_t first, const Run& run, std::uint64_t* mask,
                             std::size_t first_word) const {
    Tally tally = {0, 0};
    if (first == run.count) return tally;
    HITMASK_ASSERT(first % word_rows == 0);
    const std::size_t word = first_word + first / word_rows;
    add(tally,
        test_(shape_, run.x + first, run.y + first, run.radius + first, run.count - first,
              mask + word),
        word);
    return tally;
}

inline Scan::Density Scan::density_after(const Run& run, const Sieved& sieved,
                                         std::size_t tested_hits) const {
    if (sieved.rows != 0 && sieve_pays(sieved.near.hits, sieved.rows)) return Density::sparse;
    const std::size_t near = sieved.near.hits + near_rows_per_hit * tested_hits;
    return sieve_pays(near, run.count) ? Density::unknown : Density::crowded;
}

}  // namespace hitmask::detail
