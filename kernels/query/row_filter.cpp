// Both forms make a pass for each part of the filter, so that no loop asks which parts there are.
#include "query/row_filter.hpp"

#include <hitmask/mask.hpp>

#include <algorithm>
#include <bit>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/scalar.hpp"
#include "loops/filters.hpp"
#include "query/arrays.hpp"
#include "query/check.hpp"
#include "query/sight.hpp"

namespace hitmask::detail {
namespace {

const std::uint32_t* any_of(const Filter& filter) {
    return filter.any_of ? &*filter.any_of : nullptr;
}
float z_min(const Filter& filter) { return filter.z_min.value_or(-infinity); }
float z_max(const Filter& filter) { return filter.z_max.value_or(infinity); }

// A short table's columns have none, and a filter with sight is not given those.
const Entities& discs_for_sight(const FilterColumns& columns) {
    HITMASK_ASSERT(columns.discs != nullptr);
    return *columns.discs;
}

template <class Passes>
void keep(std::span<std::uint32_t>& hits, Passes passes) {
    std::size_t kept = 0;
    for (const std::uint32_t hit : hits) {
        hits[kept] = hit;
        kept += passes(hit);
    }
    hits = hits.first(kept);
}

template <class RowOf>
std::size_t drop_named_rows(const Filter& filter, std::span<std::uint32_t> hits, RowOf row_of) {
    if (filter.skip_row) {
        const auto passes = [=, skipped = *filter.skip_row](std::uint32_t hit) {
            return row_of(hit) != skipped ? 1U : 0U;
        };
        // It is seldom among many hits, and the compiler can count them in vectors.
        std::uint32_t passing = 0;
        for (const std::uint32_t hit : hits) passing += passes(hit);
        if (passing != hits.size()) keep(hits, passes);
    }
    if (!filter.exclude.empty()) {
        keep(hits, [=, exclude = filter.exclude](std::uint32_t hit) {
            return mask_test(exclude, row_of(hit)) ? 0U : 1U;
        });
    }
    return hits.size();
}

// `passing(row)` gives the bits that may stay in the word that starts at `row`.
template <class Passing>
void keep_bits(std::size_t first, std::uint64_t& occupied, std::uint64_t* mask, Passing passing) {
    for (std::uint64_t left = occupied; left != 0; left &= left - 1) {
        const std::size_t word = lowest_one(left);
        mask[word] &= passing(first + word * word_rows);
        occupied ^= std::uint64_t{mask[word] == 0} << word;
    }
}

}  // namespace

Tally filter_mask(const Kernels& kernels, const Filter& filter, const FilterColumns& columns,
                  std::size_t rows, std::size_t first, std::uint64_t occupied,
                  std::uint64_t* mask) {
    HITMASK_ASSERT(first % word_rows == 0);
    const auto words = static_cast<std::size_t>(std::bit_width(occupied));
    if (filter.skip_row && *filter.skip_row / word_rows - first / word_rows < words) {
        const std::size_t word = (*filter.skip_row - first) / word_rows;
        mask[word] &= ~(std::uint64_t{1} << *filter.skip_row % word_rows);
        occupied &= ~(std::uint64_t{mask[word] == 0} << word);
    }
    if (!filter.exclude.empty()) {
        keep_bits(first, occupied, mask, [exclude = filter.exclude](std::size_t row) {
            return ~(row / word_rows < exclude.size() ? exclude[row / word_rows] : 0);
        });
    }
    return filter_mask_by_columns(kernels, filter, columns, rows, first, occupied, mask);
}

Tally filter_mask_by_columns(const Kernels& kernels, const Filter& filter,
                             const FilterColumns& columns, std::size_t rows, std::size_t first,
                             std::uint64_t occupied, std::uint64_t* mask) {
    if (tests_layers(filter)) {
        keep_bits(first, occupied, mask, [&, layers = source_of(columns.layers)](std::size_t row) {
            const std::size_t count = std::min(word_rows, rows - row);
            std::uint32_t scratch[word_rows];
            return for_rows(kernels, count)
                .in_layers(as_array(kernels, layers, row, count, scratch), count, any_of(filter),
                           filter.none_of);
        });
    }
    if (tests_z(filter)) {
        keep_bits(
            first, occupied, mask,
            [&, z = source_of(columns.z), height = source_of(columns.height)](std::size_t row) {
                const std::size_t count = std::min(word_rows, rows - row);
                float scratch[2][word_rows];
                return for_rows(kernels, count)
                    .in_band(as_array(kernels, z, row, count, scratch[0]),
                             as_array(kernels, height, row, count, scratch[1]), count,
                             z_min(filter), z_max(filter));
            });
    }
    if (tests_sight(filter))
        occupied = filter_mask_by_sight(filter, discs_for_sight(columns), first, occupied, mask);
    return {kernels.count_bits(mask, static_cast<std::size_t>(std::bit_width(occupied))), occupied};
}

std::size_t filter_by_columns(const Filter& filter, const FilterColumns& columns,
                              std::span<std::uint32_t> hits) {
    if (tests_layers(filter)) {
        keep(hits, [test = LayerTest<Scalar>(any_of(filter), filter.none_of),
                    layers = source_of(columns.layers)](std::uint32_t row) {
            return test(Word(layers[row])).bit;
        });
    }
    if (tests_z(filter)) {
        keep(hits, [test = BandTest<Scalar>(z_min(filter), z_max(filter)), z = source_of(columns.z),
                    height = source_of(columns.height)](std::uint32_t row) {
            return test(Float(z[row]), Float(height[row])).bit;
        });
    }
    return tests_sight(filter) ? filter_by_sight(filter, discs_for_sight(columns), hits)
                               : hits.size();
}

std::size_t filter_by_rows(const Filter& filter, std::span<std::uint32_t> hits,
                           const std::uint32_t* rows) {
    if (rows == nullptr)
        return drop_named_rows(filter, hits, [](std::uint32_t row) { return row; });
    return drop_named_rows(filter, hits, [rows](std::uint32_t place) { return rows[place]; });
}

}  // namespace hitmask::detail
