// Makes plain arrays of columns of any layout.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/limits.hpp"
#include "loops/kernels.hpp"
#include "query/source.hpp"

namespace hitmask::detail {

// Room for a copy of so many rows as stay in the L1 cache.
struct alignas(64) Block {
    static constexpr std::size_t capacity = short_rows;

    float x[capacity];
    float y[capacity];
    float radius[capacity];
};

// Copies `count` rows from `first`.
template <class T>
void copy_rows(const Kernels& kernels, const Source<T>& column, std::size_t first,
               std::size_t count, T* to) {
    static_assert(sizeof(T) == sizeof(float));
    if (count == 0) return;
    if (column.stride == 0) {
        std::fill_n(to, count, column[0]);
    } else {
        for_rows(kernels, count).gather(column, first, count, reinterpret_cast<float*>(to));
    }
}

// Those rows where they lie, or else in `scratch`.
template <class T>
const T* as_array(const Kernels& kernels, const Source<T>& column, std::size_t first,
                  std::size_t count, T* scratch) {
    if (column.is_packed()) return column.at(first);
    copy_rows(kernels, column, first, count, scratch);
    return scratch;
}

inline Run part_of(const Run& run, std::size_t first, std::size_t count) {
    return {run.x + first, run.y + first, run.radius + first, count};
}

inline Table table_of(const Run& run) {
    const auto bytes = [](const float* array) { return reinterpret_cast<const std::byte*>(array); };
    return {.x = bytes(run.x),
            .y = bytes(run.y),
            .stride = sizeof(float),
            .radius = bytes(run.radius),
            .radius_stride = sizeof(float),
            .count = run.count,
            .one_radius = 0,
            .packing = Packing::arrays};
}

// A run's positions, with one good radius for all.
inline Table table_of(const Run& run, float radius) {
    Table table = table_of(run);
    table.radius_stride = 0;
    table.one_radius = std::bit_cast<std::uint32_t>(radius);
    return table;
}

inline bool is_one_good_radius(const Source<float>& radius) {
    return radius.stride == 0 && is_good_size(radius[0], max_magnitude_bits);
}

}  // namespace hitmask::detail
