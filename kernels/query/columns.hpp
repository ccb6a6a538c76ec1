// The caller's columns: checks them, and views them as the loops read them.
#pragma once

#include <hitmask/entities.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "loops/kernels.hpp"

namespace hitmask::detail {

inline std::size_t row_count(const Entities& entities) { return Access::data(entities.x).size; }

template <class T>
bool is_given(const Column<T>& column) {
    return Access::data(column).layout != Layout::missing;
}

// Of a column that is in memory.
template <class T>
HITMASK_NOINLINE Status check_memory(const ColumnData<T>& column, std::size_t rows) {
    if (column.size != rows) return Status::column_length_mismatch;
    const auto address = reinterpret_cast<std::uintptr_t>(column.first);
    const bool are_doubles = column.layout == Layout::doubles;
    const std::size_t alignment = are_doubles ? alignof(double) : alignof(T);
    if (((address | column.stride) & (alignment - 1)) != 0) return Status::misaligned_column;
    if (are_doubles && !is_finite(column.origin)) return Status::not_finite;
    // Small numbers are spared the division.
    if (address != 0 && (rows | column.stride) < 0x8000) [[likely]]
        return Status::ok;
    if (rows == 0) return Status::ok;
    if (address == 0) return Status::null_pointer;
    return column.stride <= PTRDIFF_MAX / rows ? Status::ok : Status::stride_too_large;
}

// The first fault among columns that should have so many rows, if they are in memory.
template <class... T>
Status check_columns(std::size_t rows, const Column<T>&... columns) {
    Status status = Status::ok;
    const auto is_good = [&](const auto& column) {
        if (!is_in_memory(column) || (column.layout == Layout::range && column.size == rows))
            [[likely]]
            return true;
        status = check_memory(column, rows);
        return status == Status::ok;
    };
    return (is_good(Access::data(columns)) && ...) ? Status::ok : status;
}

inline Status check_entities(const Entities& entities) {
    for (const Column<float>* position : {&entities.x, &entities.y}) {
        if (!is_in_memory(Access::data(*position))) [[unlikely]]
            return is_given(*position) ? Status::uniform_position : Status::missing_position;
    }
    const std::size_t rows = row_count(entities);
    if (std::uint64_t{rows} > max_rows) [[unlikely]]
        return Status::too_many_rows;
    return check_columns(rows, entities.x, entities.y, entities.radius, entities.z, entities.height,
                         entities.layers);
}

// Likewise with the travel, which only a sweep reads.
Status check_with_travel(const Entities& entities);

// What is subtracted from `x`, `y` and `z`. Only a converted column says; floats are taken to have
// the origin of whatever they meet.
using Origins = std::array<std::optional<double>, 3>;

// Adds a table's origins to those of the tables that share its call, unless they differ.
Status join_origins(const Entities& table, Origins& origins);

template <class T>
const ColumnData<T>& data_of(const Column<T>& column) {
    return Access::data(column);
}

template <class T>
ColumnData<T> array_data(const T* array) {
    return {array, 0, sizeof(T), Layout::strided};
}

inline Loader loader_for(const ColumnData<float>& x, const ColumnData<float>& y,
                         const ColumnData<float>& radius) {
    const auto floats_from_x = [&](const ColumnData<float>& column) {
        const auto address = [](const void* first) {
            return reinterpret_cast<std::uintptr_t>(first);
        };
        return (address(column.first) - address(x.first)) / sizeof(float);
    };
    const std::size_t stride = x.stride;
    const bool has_radii = is_in_memory(radius);
    if (stride != y.stride ||
        (has_radii && (radius.layout >= Layout::doubles || radius.stride == 0))) [[unlikely]]
        return Loader::any;
    if (x.layout >= Layout::doubles || y.layout >= Layout::doubles) [[unlikely]] {
        const std::size_t gap = floats_from_x(y);
        if (x.layout != y.layout || stride < 2 * sizeof(float)) return Loader::any;
        if (x.layout == Layout::doubles) return gap == 2 ? Loader::double_xy : Loader::any;
        return gap == 1 ? Loader::integer_xy : gap == 2 ? Loader::integer_xz : Loader::any;
    }
    if (stride <= 2 * sizeof(float)) {
        const bool has_plain_radius = !has_radii || radius.stride == sizeof(float);
        if (stride == sizeof(float) && has_plain_radius) return Loader::arrays;
        if (stride <= sizeof(float)) return Loader::any;
        if (floats_from_x(y) == 1 && has_plain_radius) return Loader::packed_xy;
    }
    const std::size_t gap = floats_from_x(y);
    if (gap == 2) return has_radii ? Loader::xz_radii : Loader::xz;
    if (gap != 1) return Loader::any;
    if (!has_radii) return Loader::xy;
    const bool is_packed =
        stride == 3 * sizeof(float) && radius.stride == stride && floats_from_x(radius) == 2;
    return is_packed ? Loader::packed_xyr : Loader::xy_radii;
}

// The radius of points.
inline constexpr ColumnData<float> no_radius = {};

// The columns must outlast it.
inline Discs discs_of(const ColumnData<float>& x, const ColumnData<float>& y,
                      const ColumnData<float>& radius) {
    return {x, y, radius, loader_for(x, y, radius)};
}

inline Discs discs_of(const Entities& entities, bool centers_only) {
    return discs_of(data_of(entities.x), data_of(entities.y),
                    centers_only ? no_radius : data_of(entities.radius));
}

inline Vec2 center_at(const Discs& discs, std::size_t row) {
    return {value_at(discs.x, row), value_at(discs.y, row)};
}

inline bool is_good_disc(const Discs& discs, std::size_t row) {
    return is_finite(value_at(discs.x, row)) && is_finite(value_at(discs.y, row)) &&
           is_good_size(value_at(discs.radius, row), max_magnitude_bits);
}

// Copies `count` rows from `first`.
template <class T>
void copy_values(const Kernels& kernels, const ColumnData<T>& column, std::size_t first,
                 std::size_t count, T* to) {
    static_assert(sizeof(T) == sizeof(float));
    if (count == 0) return;
    for_rows(kernels, count)
        .copy_values(std::bit_cast<ColumnData<float>>(column), first, count,
                     reinterpret_cast<float*>(to));
}

inline void copy_discs(const Kernels& kernels, const Discs& discs, std::size_t first,
                       std::size_t count, const DiscArrays& to) {
    if (count != 0) loops_for(kernels, discs, count).copy(discs, first, count, to);
}

// Those rows as arrays. A column that is one already is used where it lies; the others go to
// `room`.
Run as_arrays(const Kernels& kernels, const Discs& discs, std::size_t first, std::size_t count,
              const DiscArrays& room);

// Writes the mask of the rows that a shape hits.
inline Tally test_chunk(const Kernels& kernels, const ShapeData& shape, const Discs& discs,
                        const Chunk& chunk) {
    const ScanLoops& loops = loops_for(kernels, discs, chunk.count);
    return loops.in_shape[static_cast<std::size_t>(shape.kind)](shape, discs, chunk);
}

// Moves on to the next chunk of a table, of up to `most` rows. Returns false at the table's end.
inline bool next_chunk(Chunk& chunk, std::size_t rows, std::size_t most = chunk_rows) {
    chunk.first += chunk.count;
    chunk.count = std::min(rows - chunk.first, most);
    return chunk.count != 0;
}

inline Run part_of(const Run& run, std::size_t first, std::size_t count) {
    return {run.x + first, run.y + first, run.radius + first, count};
}

}  // namespace hitmask::detail
