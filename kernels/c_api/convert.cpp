#include "c_api/convert.hpp"

#include <cstdint>

#include "base/compiler.hpp"
#include "c_api/targets.hpp"

namespace hitmask::c_api {
namespace {

template <class Struct>
Status check_struct(const Struct* given) {
    if (given == nullptr) return Status::null_pointer;
    return given->struct_size == sizeof(Struct) ? Status::ok : Status::bad_struct_size;
}

// A missing column must be all zeros, or a forgotten layout would silently turn discs into points.
template <class CColumn>
bool has_plain_layout(const CColumn& column) {
    if (column.layout != HITMASK_LAYOUT_MISSING) {
        return column.layout == HITMASK_LAYOUT_STRIDED || column.layout == HITMASK_LAYOUT_UNIFORM;
    }
    return column.first == nullptr && column.count == 0 && column.stride == 0 && column.value == 0;
}

bool has_layout(const hitmask_layer_column& column) { return has_plain_layout(column); }

bool is_relative(const hitmask_column& column) {
    return column.layout == (HITMASK_LAYOUT_RELATIVE | HITMASK_LAYOUT_STRIDED) ||
           column.layout == (HITMASK_LAYOUT_RELATIVE | HITMASK_LAYOUT_UNIFORM);
}

// An origin is refused if the layout cannot apply it: ignoring it would shift every position.
bool has_layout(const hitmask_column& column, double origin = 0) {
    if (column.layout < HITMASK_LAYOUT_INTEGERS) [[likely]]
        return origin == 0 && has_plain_layout(column);
    if (column.layout != HITMASK_LAYOUT_INTEGERS)
        return column.layout == HITMASK_LAYOUT_DOUBLES || is_relative(column);
    return origin >= INT32_MIN && origin <= INT32_MAX &&
           origin == static_cast<std::int32_t>(origin);
}

// `others` are the table's columns that have no origin.
template <class Table, class... CColumns>
bool have_layouts(const Table& table, const CColumns&... others) {
    return has_layout(table.x, table.origin_x) && has_layout(table.y, table.origin_y) &&
           has_layout(table.z, table.origin_z) && (has_layout(others) && ...);
}

// A field that is set without its flag is refused, or a skill could hit its caster's allies.
bool has_flags(const hitmask_filter& filter) {
    constexpr std::uint32_t always = HITMASK_FILTER_ANY_OF | HITMASK_FILTER_Z_MIN |
                                     HITMASK_FILTER_Z_MAX | HITMASK_FILTER_SKIP_ROW |
                                     HITMASK_FILTER_CENTERS_ONLY;
    constexpr std::uint32_t with_walls =
        HITMASK_FILTER_SIGHT_SIDES | HITMASK_FILTER_SIGHT_FROM | HITMASK_FILTER_SIGHT_Z;
    const bool has_walls = filter.walls != nullptr;
    if ((filter.flags & ~(has_walls ? always | with_walls : always)) != 0) return false;
    if (!has_walls && from_c(filter.sight_from) != Vec2{}) return false;
    const auto flagged = [&](auto field, std::uint32_t flag) {
        return field == 0 || (filter.flags & flag) != 0;
    };
    return flagged(filter.any_of, HITMASK_FILTER_ANY_OF) &&
           flagged(filter.z_min, HITMASK_FILTER_Z_MIN) &&
           flagged(filter.z_max, HITMASK_FILTER_Z_MAX) &&
           flagged(filter.skip_row, HITMASK_FILTER_SKIP_ROW) &&
           flagged(filter.sight_z, HITMASK_FILTER_SIGHT_Z);
}

template <class CColumn>
Column<decltype(CColumn::value)> plain_column(const CColumn& column) {
    if ((column.layout & HITMASK_LAYOUT_STRIDED) != 0)
        return strided(column.first, column.count, column.stride);
    if ((column.layout & HITMASK_LAYOUT_UNIFORM) != 0) return uniform(column.value);
    return {};
}

Column<std::uint32_t> column_of(const hitmask_layer_column& column) { return plain_column(column); }

Column<float> column_of(const hitmask_column& column, double origin = 0) {
    if ((column.layout & (HITMASK_LAYOUT_INTEGERS | HITMASK_LAYOUT_DOUBLES)) == 0) [[likely]]
        return plain_column(column);
    const void* const first = column.first;
    if (column.layout == HITMASK_LAYOUT_DOUBLES)
        return converted(static_cast<const double*>(first), column.count, column.stride, origin);
    return converted(static_cast<const std::int32_t*>(first), column.count, column.stride,
                     static_cast<std::int32_t>(origin));
}

}  // namespace

HITMASK_FLATTEN Status check(const hitmask_entities* entities) {
    if (const Status status = check_struct(entities); status != Status::ok) return status;
    const bool known = have_layouts(*entities, entities->radius, entities->height, entities->layers,
                                    entities->travel_x, entities->travel_y, entities->travel_z);
    return known ? Status::ok : Status::bad_enum_value;
}

Status check(const hitmask_filter* filter) {
    if (filter == nullptr) return Status::ok;
    if (const Status status = check_struct(filter); status != Status::ok) return status;
    if (!has_flags(*filter)) return Status::bad_enum_value;
    return check_buffer(filter->exclude, filter->exclude_words);
}

Status check(const hitmask_casts* casts) {
    if (const Status status = check_struct(casts); status != Status::ok) return status;
    const bool known =
        have_layouts(*casts, casts->skill, casts->facing_x, casts->facing_y, casts->any_of,
                     casts->none_of, casts->skip_row, casts->scale, casts->most, casts->facing_z);
    return known ? check_buffer(casts->skills, casts->skill_count) : Status::bad_enum_value;
}

Status check(const hitmask_shots* shots) {
    if (const Status status = check_struct(shots); status != Status::ok) return status;
    const bool known =
        have_layouts(*shots, shots->travel_x, shots->travel_y, shots->radius, shots->most,
                     shots->any_of, shots->none_of, shots->skip_row, shots->travel_z);
    return known ? Status::ok : Status::bad_enum_value;
}

HITMASK_FLATTEN Entities from_c(const hitmask_entities* entities) {
    return {.x = column_of(entities->x, entities->origin_x),
            .y = column_of(entities->y, entities->origin_y),
            .radius = column_of(entities->radius),
            .z = column_of(entities->z, entities->origin_z),
            .height = column_of(entities->height),
            .layers = column_of(entities->layers),
            .travel_x = column_of(entities->travel_x),
            .travel_y = column_of(entities->travel_y),
            .travel_z = column_of(entities->travel_z)};
}

Casts from_c(const hitmask_casts* casts) {
    return {.skill = column_of(casts->skill),
            .x = column_of(casts->x, casts->origin_x),
            .y = column_of(casts->y, casts->origin_y),
            .facing_x = column_of(casts->facing_x),
            .facing_y = column_of(casts->facing_y),
            .any_of = column_of(casts->any_of),
            .none_of = column_of(casts->none_of),
            .skip_row = column_of(casts->skip_row),
            .scale = column_of(casts->scale),
            .most = column_of(casts->most),
            .z = column_of(casts->z, casts->origin_z),
            .facing_z = column_of(casts->facing_z)};
}

Shots from_c(const hitmask_shots* shots) {
    return {.x = column_of(shots->x, shots->origin_x),
            .y = column_of(shots->y, shots->origin_y),
            .travel_x = column_of(shots->travel_x),
            .travel_y = column_of(shots->travel_y),
            .radius = column_of(shots->radius),
            .most = column_of(shots->most),
            .any_of = column_of(shots->any_of),
            .none_of = column_of(shots->none_of),
            .skip_row = column_of(shots->skip_row),
            .walls = shots->walls != nullptr ? &shots->walls->walls : nullptr,
            .z = column_of(shots->z, shots->origin_z),
            .travel_z = column_of(shots->travel_z)};
}

Filter from_c(const hitmask_filter* filter) {
    Filter result;
    if (check_struct(filter) != Status::ok) return result;
    const auto has = [&](std::uint32_t flag) { return (filter->flags & flag) != 0; };
    if (has(HITMASK_FILTER_ANY_OF)) result.any_of = filter->any_of;
    if (has(HITMASK_FILTER_Z_MIN)) result.z_min = filter->z_min;
    if (has(HITMASK_FILTER_Z_MAX)) result.z_max = filter->z_max;
    if (has(HITMASK_FILTER_SKIP_ROW)) result.skip_row = filter->skip_row;
    if (filter->exclude != nullptr) result.exclude = {filter->exclude, filter->exclude_words};
    result.none_of = filter->none_of;
    result.all_of = filter->all_of;
    result.centers_only = has(HITMASK_FILTER_CENTERS_ONLY);
    if (filter->walls != nullptr) {
        result.sight = {.walls = &filter->walls->walls, .sides = has(HITMASK_FILTER_SIGHT_SIDES)};
        const Vec2 from = from_c(filter->sight_from);
        if (has(HITMASK_FILTER_SIGHT_FROM) || from != Vec2{}) result.sight.from = from;
        if (has(HITMASK_FILTER_SIGHT_Z)) result.sight.z = filter->sight_z;
    }
    return result;
}

}  // namespace hitmask::c_api
