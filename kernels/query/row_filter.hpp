// Applies a checked Filter to hits. It looks only at them, so a filter on a sparse scan costs next
// to nothing.
#pragma once

#include <hitmask/detail/scan_call.hpp>
#include <hitmask/filter.hpp>

#include <cstdint>
#include <span>

#include "loops/kernels.hpp"
#include "query/source.hpp"

namespace hitmask::detail {

inline FilterColumns filter_columns_of(const Entities& entities) {
    return {entities.z, entities.height, entities.layers, &entities};
}

// Clears the bits that do not pass in a mask of up to 64 words, whose first row is `first`, of a
// table of `rows` rows.
Tally filter_mask(const Kernels& kernels, const Filter& filter, const FilterColumns& columns,
                  std::size_t rows, std::size_t first, std::uint64_t occupied, std::uint64_t* mask);

// Likewise, but only by the tests of `columns`, and from any row on.
Tally filter_mask_by_columns(const Kernels& kernels, const Filter& filter,
                             const FilterColumns& columns, std::size_t rows, std::size_t first,
                             std::uint64_t occupied, std::uint64_t* mask);

inline bool tests_columns(const Filter& filter) {
    return tests_layers(filter) || tests_z(filter) || tests_sight(filter);
}

// These move the hits that pass to the front, and count them. For the first, a hit is a place in
// `columns`. For the second, which is `skip_row` and `exclude`, it is a row or else a place in
// `rows`.
std::size_t filter_by_columns(const Filter& filter, const FilterColumns& columns,
                              std::span<std::uint32_t> hits);
std::size_t filter_by_rows(const Filter& filter, std::span<std::uint32_t> hits,
                           const std::uint32_t* rows = nullptr);

// Both.
inline std::size_t filter_list(const Filter& filter, const FilterColumns& columns,
                               std::span<std::uint32_t> hits, const std::uint32_t* rows = nullptr) {
    if (tests_columns(filter)) hits = hits.first(filter_by_columns(filter, columns, hits));
    return filter.skip_row || !filter.exclude.empty() ? filter_by_rows(filter, hits, rows)
                                                      : hits.size();
}

}  // namespace hitmask::detail
