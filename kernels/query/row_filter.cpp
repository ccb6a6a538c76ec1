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

namespace hitmask::detail {
namespace {

const std::uint32_t* any_of(const Filter& filter) {
    return filter.any_of ? &*filter.any_of : nullptr;
}
float z_min(const Filter& filter) { return filter.z_min.value_or(-infinity); }
float z_max(const Filter& filter) { return filter.z_max.value_or(infinity); }

template <class RowOf>
std::size_t filter_rows(const Filter& filter, const FilterColumns& columns,
                        std::span<std::uint32_t> hits, RowOf row_of) {
    const auto keep = [&](auto passes) {
        std::size_t kept = 0;
        for (const std::uint32_t hit : hits) {
            hits[kept] = hit;
            kept += passes(row_of(hit));
        }
        hits = hits.first(kept);
    };
    if (tests_layers(filter)) {
        keep([test = LayerTest<Scalar>(any_of(filter), filter.none_of),
              layers = source_of(columns.layers)](std::uint32_t row) {
            return test(Word(layers[row])).bit;
        });
    }
    if (tests_z(filter)) {
        keep([test = BandTest<Scalar>(z_min(filter), z_max(filter)), z = source_of(columns.z),
              height = source_of(columns.height)](std::uint32_t row) {
            return test(Float(z[row]), Float(height[row])).bit;
        });
    }
    if (filter.skip_row) {
        keep([skipped = *filter.skip_row](std::uint32_t row) { return row != skipped ? 1U : 0U; });
    }
    if (!filter.exclude.empty()) {
        keep([exclude = filter.exclude](std::uint32_t row) {
            return mask_test(exclude, row) ? 0U : 1U;
        });
    }
    return hits.size();
}

}  // namespace

Tally filter_mask(const Kernels& kernels, const Filter& filter, const FilterColumns& columns,
                  std::size_t rows, std::size_t first, std::uint64_t occupied,
                  std::uint64_t* mask) {
    HITMASK_ASSERT(first % word_rows == 0);
    const auto words = static_cast<std::size_t>(std::bit_width(occupied));
    const auto keep = [&](auto passing) {
        for (std::uint64_t left = occupied; left != 0; left &= left - 1) {
            const std::size_t word = lowest_one(left);
            const std::size_t row = first + word * word_rows;
            mask[word] &= passing(row, std::min(word_rows, rows - row));
            occupied ^= std::uint64_t{mask[word] == 0} << word;
        }
    };
    if (filter.skip_row && *filter.skip_row / word_rows - first / word_rows < words) {
        const std::size_t word = (*filter.skip_row - first) / word_rows;
        mask[word] &= ~(std::uint64_t{1} << *filter.skip_row % word_rows);
        occupied &= ~(std::uint64_t{mask[word] == 0} << word);
    }
    if (!filter.exclude.empty()) {
        keep([exclude = filter.exclude](std::size_t row, std::size_t /*count*/) {
            return ~(row / word_rows < exclude.size() ? exclude[row / word_rows] : 0);
        });
    }
    if (tests_layers(filter)) {
        keep([&, layers = source_of(columns.layers)](std::size_t row, std::size_t count) {
            std::uint32_t scratch[word_rows];
            return for_rows(kernels, count)
                .in_layers(as_array(kernels, layers, row, count, scratch), count, any_of(filter),
                           filter.none_of);
        });
    }
    if (tests_z(filter)) {
        keep([&, z = source_of(columns.z), height = source_of(columns.height)](std::size_t row,
                                                                               std::size_t count) {
            float scratch[2][word_rows];
            return for_rows(kernels, count)
                .in_band(as_array(kernels, z, row, count, scratch[0]),
                         as_array(kernels, height, row, count, scratch[1]), count, z_min(filter),
                         z_max(filter));
        });
    }
    return {kernels.count_bits(mask, words), occupied};
}

std::size_t filter_list(const Filter& filter, const FilterColumns& columns,
                        std::span<std::uint32_t> hits, const std::uint32_t* rows) {
    if (rows == nullptr) {
        return filter_rows(filter, columns, hits, [](std::uint32_t row) { return row; });
    }
    return filter_rows(filter, columns, hits, [rows](std::uint32_t place) { return rows[place]; });
}

}  // namespace hitmask::detail
