// Checks the caller's columns, chooses the loader for them, and hands them to the loops.
#pragma once

#include <hitmask/entities.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "loops/kernels.hpp"

namespace hitmask::detail {

template <class T>
const ColumnData<T>& data_of(const Column<T>& column) {
    return Access::data(column);
}

inline std::size_t row_count(const Entities& entities) { return data_of(entities.x).size; }

template <class T>
bool is_given(const Column<T>& column) {
    return data_of(column).layout != Layout::missing;
}

// Whether the columns of an optional vector are all missing, or at most its z.
inline bool is_whole_vector(const Column<float>& x, const Column<float>& y,
                            const Column<float>& z) {
    return is_given(x) == is_given(y) && (is_given(x) || !is_given(z));
}

inline bool is_converted(const ColumnData<float>& column) {
    return column.layout == Layout::doubles || column.layout == Layout::integers;
}

// Checks a column that is in memory. It is out of line, since a C++ range needs none of this.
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

// Returns the first fault among the columns. Each that is in memory must have `rows` rows.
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
    return (is_good(data_of(columns)) && ...) ? Status::ok : status;
}

inline Status check_entities(const Entities& entities) {
    for (const Column<float>* position : {&entities.x, &entities.y}) {
        if (!is_in_memory(data_of(*position))) [[unlikely]]
            return is_given(*position) ? Status::uniform_position : Status::missing_position;
    }
    const std::size_t rows = row_count(entities);
    if (std::uint64_t{rows} > max_rows) [[unlikely]]
        return Status::too_many_rows;
    return check_columns(rows, entities.x, entities.y, entities.radius, entities.z, entities.height,
                         entities.layers);
}

inline Status check_z(bool is_needed, const Entities& entities) {
    return is_needed && !is_given(entities.z) ? Status::missing_z : Status::ok;
}

// Checks the travel too, which only a sweep reads.
Status check_with_travel(const Entities& entities);

// What is subtracted from `x`, `y` and `z`. Only a converted column says; floats are taken to have
// the origin of whatever they meet.
using Origins = std::array<std::optional<double>, 3>;

// Adds a table's origins to those of the tables that share its call, unless they differ.
Status join_origins(const Origins& other, Origins& origins);
Status join_origins(const Entities& table, Origins& origins);

// Views one of our own arrays. Nothing checks it, so it needs no size.
template <class T>
ColumnData<T> array_data(const T* array) {
    return {array, 0, sizeof(T), Layout::strided};
}

// A member's offset from x, in floats. It is nonsense for any other column.
inline std::size_t offset_of(const ColumnData<float>& member, const ColumnData<float>& x) {
    return (reinterpret_cast<std::uintptr_t>(member.first) -
            reinterpret_cast<std::uintptr_t>(x.first)) /
           sizeof(float);
}

// The three functions below choose the fastest loader that can read checked columns.

inline Loader loader_for_converted(const ColumnData<float>& x, const ColumnData<float>& y) {
    using enum Loader;
    const std::size_t y_offset = offset_of(y, x);
    if (x.layout != y.layout || x.stride < 2 * sizeof(float)) return any;
    if (x.layout == Layout::doubles) return y_offset == 2 ? double_xy : any;
    if (y_offset == 1) return integer_xy;
    return y_offset == 2 ? integer_xz : any;
}

inline Loader loader_for_structs(const ColumnData<float>& x, const ColumnData<float>& y,
                                 const ColumnData<float>& radius) {
    using enum Loader;
    const std::size_t y_offset = offset_of(y, x);
    if (y_offset != 1 && y_offset != 2) return any;
    if (y_offset == 1 && x.stride == 2 * sizeof(float) && radius.stride <= sizeof(float))
        return packed_xy;
    if (radius.stride == 0) return y_offset == 1 ? xy : xz;

    const std::size_t radius_offset = radius.stride == x.stride ? offset_of(radius, x) : 0;
    if (y_offset == 2) return radius_offset == 3 ? xz_r : xz_radii;
    if (radius_offset == 2) return x.stride == 3 * sizeof(float) ? packed_xyr : xyr;
    return radius_offset == 3 ? xy_r : xy_radii;
}

inline Loader loader_for(const ColumnData<float>& x, const ColumnData<float>& y,
                         const ColumnData<float>& radius) {
    if (x.stride != y.stride) return Loader::any;
    if (is_converted(x) || is_converted(y)) [[unlikely]]
        return loader_for_converted(x, y);
    if (is_in_memory(radius) && (is_converted(radius) || radius.stride == 0)) return Loader::any;
    if (x.stride > sizeof(float)) return loader_for_structs(x, y, radius);
    return x.stride != 0 && radius.stride <= sizeof(float) ? Loader::arrays : Loader::any;
}

// The radius column of entities that are tested as points.
inline constexpr ColumnData<float> no_radius = {};

// The columns must outlast the result.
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

// Copies the rows that are listed.
template <class T>
HITMASK_NOINLINE void gather(const ColumnData<T>& values, std::span<const std::uint32_t> rows,
                             T* to) {
    const ColumnData<T> column = values;
    const std::size_t count = rows.size();
    if (column.layout == Layout::range || column.layout == Layout::strided) {
        HITMASK_UNROLL
        for (std::size_t i = 0; i < count; ++i) to[i] = *address_of<T>(column, rows[i]);
    } else {
        for (std::size_t i = 0; i < count; ++i) to[i] = value_at(column, rows[i]);
    }
}

// Returns those rows where they lie if the column is an array, and otherwise a copy in `room`.
inline const float* as_array(const Kernels& kernels, const ColumnData<float>& column,
                             std::size_t first, std::size_t count, float* room) {
    if (is_array(column)) return address_of<float>(column, first);
    copy_values(kernels, column, first, count, room);
    return room;
}

inline void copy_discs(const Kernels& kernels, const Discs& discs, std::size_t first,
                       std::size_t count, const DiscArrays& to) {
    if (count != 0) loops_for(kernels, discs, count).copy(discs, first, count, to);
}

// Returns those rows as arrays. Columns that are arrays already may be used where they lie, and the
// others are copied to `room`.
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
