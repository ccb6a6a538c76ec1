// A checked column of any layout, reduced to a pointer and a stride.
#pragma once

#include <hitmask/detail/column_data.hpp>
#include <hitmask/entities.hpp>

#include <cstddef>
#include <cstring>

namespace hitmask::detail {

template <class T>
struct Source {
    bool is_packed() const { return stride == sizeof(T); }
    const T* at(std::size_t row) const { return reinterpret_cast<const T*>(first + row * stride); }
    T operator[](std::size_t row) const { return *at(row); }

    const std::byte* first;
    std::size_t stride;  // Zero for one value in every row.
};

template <class T>
Source<T> source_at(const T* first, std::size_t stride = sizeof(T)) {
    return {reinterpret_cast<const std::byte*>(first), stride};
}

template <class T>
bool is_in_memory(const ColumnData<T>& column) {
    return column.layout == Layout::packed || column.layout == Layout::strided;
}

// A missing column reads as zeros. The result may point into `column`.
template <class T>
Source<T> source_of(const ColumnData<T>& column) {
    return is_in_memory(column) ? source_at(column.first, column.stride)
                                : source_at(&column.value, 0);
}

template <class T>
Source<T> source_of(const Column<T>& column) {
    return source_of(Access::data(column));
}

// What the lane tests read.
struct Discs {
    Source<float> x, y, radius;
    std::size_t count;
};

// What filters read.
struct FilterColumns {
    Source<float> z, height;
    Source<std::uint32_t> layers;
};

inline std::size_t row_count(const Entities& entities) { return Access::data(entities.x).size; }

inline Discs discs_of(const Entities& entities, bool centers_only = false) {
    static constexpr float point = 0;
    return {source_of(entities.x), source_of(entities.y),
            centers_only ? source_at(&point, 0) : source_of(entities.radius), row_count(entities)};
}

inline FilterColumns filter_columns_of(const Entities& entities) {
    return {source_of(entities.z), source_of(entities.height), source_of(entities.layers)};
}

}  // namespace hitmask::detail
