// A checked column of any layout, read a value at a time.
#pragma once

#include <hitmask/detail/column_data.hpp>
#include <hitmask/entities.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "loops/rows.hpp"

namespace hitmask::detail {

template <class T>
struct Source : Values {
    bool is_packed() const { return stride == sizeof(T) && encoding == Encoding::plain; }

    T operator[](std::size_t row) const {
        if constexpr (std::is_same_v<T, float>) {
            if (encoding == Encoding::doubles) return static_cast<T>(*at<double>(row) - origin);
            if (encoding == Encoding::integers)
                return static_cast<T>(*at<std::int32_t>(row) - origin);
        }
        return *at(row);
    }

    template <class Stored = T>
    const Stored* at(std::size_t row) const {
        return reinterpret_cast<const Stored*>(first + row * stride);
    }
};

template <class T>
Source<T> source_at(const void* first, std::size_t stride) {
    return {{static_cast<const std::byte*>(first), stride, Encoding::plain, 0}};
}

// A missing column reads as zeros. The result may point into `column`.
template <class T>
Source<T> source_of(const Column<T>& column) {
    const ColumnData<T>& data = Access::data(column);
    if (!is_in_memory(data)) return source_at<T>(&data.value, 0);
    Source<T> source = source_at<T>(data.first, data.stride);
    if (data.layout == Layout::doubles) source.encoding = Encoding::doubles;
    if (data.layout == Layout::integers) source.encoding = Encoding::integers;
    source.origin = data.origin;
    return source;
}

inline std::size_t row_count(const Entities& entities) { return Access::data(entities.x).size; }

}  // namespace hitmask::detail
