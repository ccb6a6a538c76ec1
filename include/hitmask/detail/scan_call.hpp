// Not part of the API: how a query on Entities enters the library.
//
// An ECS table takes less time to test than an Entities and a Filter take to fill in and check. So
// its layout is recognized inline, where the compiler knows most of it and need store neither.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/detail/access.hpp>
#include <hitmask/detail/column_data.hpp>
#include <hitmask/detail/table_data.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/shape.hpp>
#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#if defined(__GNUC__) || defined(__clang__)
#define HITMASK_HEADER_INLINE __attribute__((always_inline)) inline
#elif defined(_MSC_VER)
#define HITMASK_HEADER_INLINE __forceinline
#else
#define HITMASK_HEADER_INLINE inline
#endif

namespace hitmask::detail {

// What a filter reads.
struct FilterColumns {
    Column<float> z, height;
    Column<std::uint32_t> layers;
    const Entities* discs = nullptr;  // For sight, which has no short way in.
};

struct Filtering {
    const Filter& filter;
    FilterColumns columns;
};

// Each query on a short table, with null if there is nothing to filter or check; and on any
// entities.
HITMASK_EXPORT Result scan_overlap(const Shape& shape, const Table& table,
                                   const Filtering* filtering,
                                   std::span<std::uint64_t> mask) noexcept;
HITMASK_EXPORT Result scan_overlap(const Shape& shape, const Entities& entities,
                                   const Filter& filter, std::span<std::uint64_t> mask) noexcept;
HITMASK_EXPORT Result scan_collect(const Shape& shape, const Table& table,
                                   const Filtering* filtering,
                                   std::span<std::uint32_t> rows) noexcept;
HITMASK_EXPORT Result scan_collect(const Shape& shape, const Entities& entities,
                                   const Filter& filter, std::span<std::uint32_t> rows) noexcept;
HITMASK_EXPORT Result scan_nearest(const Shape& shape, const Table& table,
                                   const Filtering* filtering, Vec2 from,
                                   std::span<std::uint32_t> rows) noexcept;
HITMASK_EXPORT Result scan_nearest(const Shape& shape, const Entities& entities,
                                   const Filter& filter, Vec2 from,
                                   std::span<std::uint32_t> rows) noexcept;
HITMASK_EXPORT Result scan_nearest(const Entities& entities, Vec2 from,
                                   std::span<std::uint32_t> rows, const Filter& filter) noexcept;

HITMASK_HEADER_INLINE Filtering filtering_of(const Filter& filter,
                                             const Entities& entities) noexcept {
    return {filter, {entities.z, entities.height, entities.layers}};
}

HITMASK_HEADER_INLINE bool tests_layers(const Filter& filter) noexcept {
    return filter.any_of || filter.none_of != 0;
}
HITMASK_HEADER_INLINE bool tests_z(const Filter& filter) noexcept {
    return filter.z_min || filter.z_max;
}

HITMASK_HEADER_INLINE bool tests_sight(const Filter& filter) noexcept {
    return filter.sight.walls != nullptr;
}

// Whether the filter can take away a hit.
HITMASK_HEADER_INLINE bool drops_rows(const Filter& filter) noexcept {
    return tests_layers(filter) || tests_z(filter) || filter.skip_row || !filter.exclude.empty() ||
           tests_sight(filter);
}

// Whether a column holds floats, and is sure to pass the library's checks if they are few.
HITMASK_HEADER_INLINE bool is_plain(const ColumnData<float>& column) noexcept {
    const auto address = reinterpret_cast<std::uintptr_t>(column.first);
    return column.layout == Layout::packed ||
           (column.layout == Layout::strided && address != 0 &&
            (address | column.stride) % alignof(float) == 0 && column.stride - 1 < 0xFFFF);
}

// Whether x, y and the radius are plain, and laid out as a Table can say. If so, they are `table`.
HITMASK_HEADER_INLINE bool find_table(const Entities& entities, bool centers_only,
                                      Table& table) noexcept {
    const ColumnData<float>& x = Access::data(entities.x);
    const ColumnData<float>& y = Access::data(entities.y);
    const ColumnData<float>& radius = Access::data(entities.radius);
    const std::size_t rows = x.size;
    if (!is_plain(x) || y.layout != x.layout || y.size != rows || y.stride != x.stride ||
        (is_in_memory(radius) && (radius.size != rows || !is_plain(radius)))) {
        return false;
    }
    const bool are_arrays = x.layout == Layout::packed;
    const std::uintptr_t gap =
        reinterpret_cast<std::uintptr_t>(y.first) - reinterpret_cast<std::uintptr_t>(x.first);
    table = {.x = static_cast<const std::byte*>(x.first),
             .y = static_cast<const std::byte*>(y.first),
             .stride = x.stride,
             .radius = static_cast<const std::byte*>(radius.first),
             .radius_stride = centers_only ? 0 : radius.stride,
             .count = rows,
             .one_radius = centers_only ? 0 : std::bit_cast<std::uint32_t>(radius.value),
             .packing = are_arrays ? Packing::arrays : static_cast<Packing>(gap / sizeof(float))};
    constexpr auto largest_good_radius = std::bit_cast<std::uint32_t>(1e9F);
    return (are_arrays || gap == sizeof(float) || gap == 2 * sizeof(float)) &&
           table.one_radius <= largest_good_radius;
}

// Likewise, and short enough to be tested with no set-up.
HITMASK_HEADER_INLINE bool find_short_table(const Entities& entities, const Filter& filter,
                                            Table& table) noexcept {
    if (tests_sight(filter)) [[unlikely]]
        return false;
    return Access::data(entities.x).size <= short_rows &&
           find_table(entities, filter.centers_only, table) &&
           (table.count <= very_short_rows || table.radius_stride == 0);
}

// Gives `call` a short table and its filtering.
template <class Call>
HITMASK_HEADER_INLINE Result call_short(const Table& table, const Entities& entities,
                                        const Filter& filter, Call call) noexcept {
    if (!drops_rows(filter) && !is_in_memory(Access::data(entities.z)) &&
        !is_in_memory(Access::data(entities.height)) &&
        !is_in_memory(Access::data(entities.layers))) {
        return call(table, nullptr);
    }
    const Filtering filtering = filtering_of(filter, entities);
    return call(table, &filtering);
}

// Gives `call` the two arguments in which the forms of a query differ.
template <class Call>
HITMASK_HEADER_INLINE Result call_scan(const Entities& entities, const Filter& filter,
                                       Call call) noexcept {
#if defined(__GNUC__) || defined(__clang__)
    // A constant stride means that the view was made here. Asking also gets the query inlined,
    // which cannot be forced: that is an error in a caller with a `target` attribute of its own.
    const std::size_t stride = Access::data(entities.x).stride;
    if (__builtin_constant_p(stride)) {
        if (Table table; find_short_table(entities, filter, table))
            return call_short(table, entities, filter, call);
        // Copies, or the caller's own objects would be stored for the line above too.
        return call(Entities(entities), Filter(filter));
    }
#endif
    return call(entities, filter);
}

}  // namespace hitmask::detail
