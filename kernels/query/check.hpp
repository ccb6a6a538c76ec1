// The checks of a query's arguments, shared by the scan and the index.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/mask.hpp>

#include <cstdint>
#include <functional>
#include <span>

#include "base/arguments.hpp"
#include "query/source.hpp"

namespace hitmask::detail {

template <class T>
Status check_column(const ColumnData<T>& column, std::size_t rows) {
    if (!is_in_memory(column)) return Status::ok;
    if (column.size != rows) return Status::column_length_mismatch;
    if (column.layout == Layout::packed) return Status::ok;

    const auto address = reinterpret_cast<std::uintptr_t>(column.first);
    if ((address | column.stride) % alignof(T) != 0) return Status::misaligned_column;
    if (rows == 0) return Status::ok;
    if (column.first == nullptr) return Status::null_pointer;
    return column.stride <= PTRDIFF_MAX / rows ? Status::ok : Status::stride_too_large;
}

Status check_entities(const Entities& entities);

// The columns that a filter may need.
struct Offered {
    bool z;
    bool layers;
};

inline Offered offered_by(const Entities& entities) {
    return {Access::data(entities.z).layout != Layout::missing,
            Access::data(entities.layers).layout != Layout::missing};
}

inline bool tests_layers(const Filter& filter) { return filter.any_of || filter.none_of != 0; }
inline bool tests_z(const Filter& filter) { return filter.z_min || filter.z_max; }

// Whether the filter can take away a hit.
inline bool drops_rows(const Filter& filter) {
    return tests_layers(filter) || tests_z(filter) || filter.skip_row || !filter.exclude.empty();
}

Status check_filter(const Filter& filter, Offered columns);

// Adds the checks of `overlap`'s mask to those of its other arguments.
inline Status check_mask(Status others, std::span<const std::uint64_t> mask, std::size_t rows,
                         const Filter& filter) {
    const std::span<const std::uint64_t> exclude = filter.exclude;
    const std::less<> before;
    if (!mask.empty() && !exclude.empty() && before(mask.data(), exclude.data() + exclude.size()) &&
        before(exclude.data(), mask.data() + mask.size())) {
        return Status::mask_aliases_exclude;
    }
    return first_error(others,
                       mask.size() < mask_words(rows) ? Status::mask_too_short : Status::ok);
}

// How `overlap` fails. It spares a mask that is also the caller's `exclude`.
Result clear_mask_and_fail(Status error, std::span<std::uint64_t> mask);

}  // namespace hitmask::detail
