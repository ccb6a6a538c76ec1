// The two structs of the C API that carry their size, as their C++ counterparts.
#pragma once

#include <hitmask/hitmask.h>
#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>

#include <cstdint>

#include "base/compiler.hpp"
#include "c_api/values.hpp"

namespace hitmask::c_api {

// Only a released size is accepted, so that a wrong one never makes us read past the struct.
template <class Struct>
Status check_struct(const Struct* given) {
    if (given == nullptr) return Status::null_pointer;
    return given->struct_size == sizeof(Struct) ? Status::ok : Status::bad_struct_size;
}

// A forgotten layout would otherwise turn discs into points in silence.
template <class CColumn>
bool has_layout(const CColumn& column) {
    if (column.layout != HITMASK_LAYOUT_MISSING) {
        return column.layout == HITMASK_LAYOUT_STRIDED || column.layout == HITMASK_LAYOUT_UNIFORM;
    }
    return column.first == nullptr && column.count == 0 && column.stride == 0 && column.value == 0;
}

HITMASK_NOINLINE inline Status check(const hitmask_entities* entities) {
    if (const Status status = check_struct(entities); status != Status::ok) return status;
    const auto known = [](const auto&... columns) { return (has_layout(columns) && ...); };
    const auto& [size, x, y, radius, z, height, layers] = *entities;
    return known(x, y, radius, z, height, layers) ? Status::ok : Status::bad_enum_value;
}

// Likewise, a forgotten flag would let a skill hit its caster's friends.
inline bool has_flags(const hitmask_filter& filter) {
    const auto flagged = [&](auto field, std::uint32_t flag) {
        return field == 0 || (filter.flags & flag) != 0;
    };
    return flagged(filter.any_of, HITMASK_FILTER_ANY_OF) &&
           flagged(filter.z_min, HITMASK_FILTER_Z_MIN) &&
           flagged(filter.z_max, HITMASK_FILTER_Z_MAX) &&
           flagged(filter.skip_row, HITMASK_FILTER_SKIP_ROW);
}

inline Status check(const hitmask_filter* filter) {
    constexpr std::uint32_t known_flags = HITMASK_FILTER_ANY_OF | HITMASK_FILTER_Z_MIN |
                                          HITMASK_FILTER_Z_MAX | HITMASK_FILTER_SKIP_ROW |
                                          HITMASK_FILTER_CENTERS_ONLY;
    if (filter == nullptr) return Status::ok;
    if (const Status status = check_struct(filter); status != Status::ok) return status;
    if ((filter->flags & ~known_flags) != 0 || !has_flags(*filter)) return Status::bad_enum_value;
    return check_buffer(filter->exclude, filter->exclude_words);
}

template <class CColumn>
Column<decltype(CColumn::value)> column_of(const CColumn& column) {
    if (column.layout == HITMASK_LAYOUT_STRIDED)
        return strided(column.first, column.count, column.stride);
    if (column.layout == HITMASK_LAYOUT_UNIFORM) return uniform(column.value);
    return {};
}

// Of entities that passed `check`.
HITMASK_NOINLINE inline Entities from_c(const hitmask_entities* entities) {
    return {column_of(entities->x), column_of(entities->y),      column_of(entities->radius),
            column_of(entities->z), column_of(entities->height), column_of(entities->layers)};
}

// Of any filter: as much as can be read, since even a refused query must spare `exclude`.
inline Filter from_c(const hitmask_filter* filter) {
    Filter result;
    if (check_struct(filter) != Status::ok) return result;
    const auto has = [&](std::uint32_t flag) { return (filter->flags & flag) != 0; };
    if (has(HITMASK_FILTER_ANY_OF)) result.any_of = filter->any_of;
    if (has(HITMASK_FILTER_Z_MIN)) result.z_min = filter->z_min;
    if (has(HITMASK_FILTER_Z_MAX)) result.z_max = filter->z_max;
    if (has(HITMASK_FILTER_SKIP_ROW)) result.skip_row = filter->skip_row;
    if (filter->exclude != nullptr) result.exclude = {filter->exclude, filter->exclude_words};
    result.none_of = filter->none_of;
    result.centers_only = has(HITMASK_FILTER_CENTERS_ONLY);
    return result;
}

}  // namespace hitmask::c_api
