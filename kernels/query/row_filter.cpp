#include "query/row_filter.hpp"

#include <hitmask/mask.hpp>

#include <algorithm>
#include <array>
#include <bit>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "query/check.hpp"
#include "query/stage.hpp"

namespace hitmask::detail {
namespace {

std::uint64_t in_layers(const RowFilter& self, const std::uint32_t* layers) {
    const Filter& filter = self.filter;
    return self.kernels.in_layers(layers, filter.any_of ? &*filter.any_of : nullptr,
                                  filter.none_of);
}

std::uint64_t in_band(const RowFilter& self, const float* z, const float* height) {
    return self.kernels.in_band(z, height, self.filter.z_min.value_or(-infinity),
                                self.filter.z_max.value_or(infinity));
}

// Keeps `passing(word)` of each occupied word, and returns the words that still are occupied.
template <class Passing>
std::uint64_t narrow(std::uint64_t* mask, std::uint64_t occupied, Passing passing) {
    for (std::uint64_t left = occupied; left != 0; left &= left - 1) {
        const std::size_t word = lowest_one(left);
        mask[word] &= passing(word);
        occupied ^= std::uint64_t{mask[word] == 0} << word;
    }
    return occupied;
}

}  // namespace

// A pass for each part of the filter, so that no loop asks again which parts there are.
Tally RowFilter::apply(std::size_t first, std::uint64_t occupied, std::uint64_t* mask) const {
    HITMASK_ASSERT(first % word_rows == 0);
    if (occupied == 0) return {0, 0};
    const std::size_t first_word = first / word_rows;
    const auto words = static_cast<std::size_t>(std::bit_width(occupied));
    if (filter.skip_row && *filter.skip_row / word_rows - first_word < words) {
        const std::size_t word = *filter.skip_row / word_rows - first_word;
        mask[word] &= ~(std::uint64_t{1} << *filter.skip_row % word_rows);
        occupied &= ~(std::uint64_t{mask[word] == 0} << word);
    }
    if (first_word < filter.exclude.size()) {
        const std::span<const std::uint64_t> exclude = filter.exclude.subspan(first_word);
        occupied = narrow(mask, occupied, [exclude](std::size_t word) {
            return ~(word < exclude.size() ? exclude[word] : 0);
        });
    }

    // A column's values for the rows of one word, as a plain array.
    const auto fetch = [&]<class T>(std::size_t word, Source<T> column, T* scratch) -> const T* {
        const std::size_t row = first + word * word_rows;
        const std::size_t count = std::min(word_rows, row_count - row);
        if (column.is_packed() && count == word_rows) return column.at(row);
        copy_rows(kernels, {column.first, column.stride}, row_count, row, count,
                  reinterpret_cast<float*>(scratch));
        std::fill(scratch + count, scratch + word_rows, T{});
        return scratch;
    };
    if (tests_layers(filter)) {
        occupied = narrow(mask, occupied, [&](std::size_t word) {
            std::uint32_t layers[word_rows];
            return in_layers(*this, fetch(word, columns.layers, layers));
        });
    }
    if (tests_z(filter)) {
        occupied = narrow(mask, occupied, [&](std::size_t word) {
            float z[word_rows];
            float height[word_rows];
            return in_band(*this, fetch(word, columns.z, z), fetch(word, columns.height, height));
        });
    }
    return {kernels.count_bits(mask, words), occupied};
}

std::uint64_t RowFilter::passing(std::span<const std::uint32_t> rows) const {
    HITMASK_ASSERT(rows.size() <= word_rows);
    std::uint64_t word = low_bits(rows.size());
    if (filter.skip_row || !filter.exclude.empty()) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const bool skipped = rows[i] == filter.skip_row || mask_test(filter.exclude, rows[i]);
            word &= ~(std::uint64_t{skipped} << i);
        }
    }
    const auto gathered = [&]<class T>(Source<T> column) {
        std::array<T, word_rows> values = {};
        for (std::size_t i = 0; i < rows.size(); ++i) values[i] = column[rows[i]];
        return values;
    };
    if (tests_layers(filter)) word &= in_layers(*this, gathered(columns.layers).data());
    if (tests_z(filter)) {
        word &= in_band(*this, gathered(columns.z).data(), gathered(columns.height).data());
    }
    return word;
}

}  // namespace hitmask::detail
