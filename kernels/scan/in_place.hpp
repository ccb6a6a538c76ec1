// Recognizes the tables that the loops can read where they lie.
//
// An ECS table takes a few nanoseconds to test, less than its columns take to check one by one. But
// a column says whether it is suspect, so finding a table's layout checks it too.
#pragma once

#include <hitmask/entities.hpp>

#include <cstddef>
#include <cstdint>

#include "base/limits.hpp"
#include "loops/rows.hpp"
#include "query/source.hpp"

namespace hitmask::detail {
namespace {

inline constexpr auto uniform_tag = static_cast<std::uint64_t>(Layout::uniform);

// Whether a column is not in memory, or else as long as `x` and no more suspect.
template <class T>
bool suits(const Column<T>& column, const ColumnData<float>& x) {
    const std::uint64_t tag = Access::data(column).tag;
    return tag <= uniform_tag || (tag ^ x.tag) <= ColumnData<T>::layout_bits;
}

inline bool has_sound_floats(const ColumnData<float>& column) {
    const auto layout_or_suspect = static_cast<Layout>(column.tag & 0xFF);
    return layout_or_suspect == Layout::packed || layout_or_suspect == Layout::strided;
}

inline bool find_positions(const ColumnData<float>& x, const ColumnData<float>& y, Table& table) {
    if (x.tag != y.tag || x.stride != y.stride || x.stride == 0 || !has_sound_floats(x)) [[unlikely]]
        return false;
    table.x = static_cast<const std::byte*>(x.first);
    table.y = static_cast<const std::byte*>(y.first);
    table.stride = x.stride;
    const std::uintptr_t floats_apart = (reinterpret_cast<std::uintptr_t>(y.first) -
                                         reinterpret_cast<std::uintptr_t>(x.first)) / sizeof(float);
    const bool are_arrays = x.stride == sizeof(float);
    table.packing = are_arrays ? Packing::arrays : static_cast<Packing>(floats_apart);
    return are_arrays || floats_apart == 1 || floats_apart == 2;
}

inline bool find_radius(const ColumnData<float>& radius, Table& table) {
    table.radius_stride = radius.stride;
    if (radius.tag <= uniform_tag) {
        table.radius = reinterpret_cast<const std::byte*>(&radius.bits);
        return static_cast<std::uint32_t>(radius.bits) <= max_magnitude_bits;
    }
    table.radius = static_cast<const std::byte*>(radius.first);
    return has_sound_floats(radius) && radius.stride != 0;
}

// Whether the entities are sound, have rows, and have such a layout; if so, they are `table`.
inline bool find_table(const Entities& entities, bool centers_only, Table& table) {
    const ColumnData<float>& x = Access::data(entities.x);
    const std::uint64_t others = Access::data(entities.z).tag | Access::data(entities.height).tag |
                                 Access::data(entities.layers).tag;
    if (others > uniform_tag) [[unlikely]] {
        if (!suits(entities.z, x) || !suits(entities.height, x) || !suits(entities.layers, x))
            return false;
    }
    static constexpr ColumnData<float> points;
    table.count = row_count(entities);
    return table.count != 0 && find_positions(x, Access::data(entities.y), table) &&
           suits(entities.radius, x) &&
           find_radius(centers_only ? points : Access::data(entities.radius), table);
}

inline bool is_three_arrays(const Table& table) {
    return table.packing == Packing::arrays && table.radius_stride == sizeof(float);
}

}  // namespace
}  // namespace hitmask::detail
