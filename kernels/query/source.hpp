// A checked column of any layout, read a value at a time.
#pragma once

#include <hitmask/detail/column_data.hpp>
#include <hitmask/entities.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "loops/rows.hpp"

namespace hitmask::detail {

template <class T>
struct Source : Values {
    bool is_packed() const { return stride == sizeof(T) && encoding == Encoding::plain; }

    T operator[](std::size_t row) const {
        if constexpr (std::is_same_v<T, float>) {
            if (encoding == Encoding::doubles) return static_cast<T>(stored<double>(row) - origin);
            if (encoding == Encoding::integers)
                return static_cast<T>(stored<std::int32_t>(row) - origin);
        }
        return stored<T>(row);
    }

    const T* at(std::size_t row) const { return reinterpret_cast<const T*>(first + row * stride); }

    template <class Stored>
    Stored stored(std::size_t row) const {
        Stored value;
        std::memcpy(&value, first + row * stride, sizeof value);
        return value;
    }
};

template <class T>
Source<T> source_at(const T* first, std::size_t stride = sizeof(T)) {
    return {{reinterpret_cast<const std::byte*>(first), stride, Encoding::plain, 0}};
}

template <class T>
bool is_in_memory(const ColumnData<T>& column) {
    return column.layout() >= Layout::packed;
}

template <class T>
bool is_converted(const ColumnData<T>& column) {
    return std::is_same_v<T, float> && column.layout() >= Layout::doubles;
}

// A missing column reads as zeros. The result may point into `column`.
template <class T>
Source<T> source_of(const Column<T>& column) {
    const ColumnData<T>& data = Access::data(column);
    if (!is_in_memory(data)) return {{reinterpret_cast<const std::byte*>(&data.bits), 0, Encoding::plain, 0}};
    if (!is_converted(data)) return source_at(static_cast<const T*>(data.first), data.stride);
    return {{static_cast<const std::byte*>(data.first), data.stride,
             data.layout() == Layout::doubles ? Encoding::doubles : Encoding::integers, std::bit_cast<double>(data.bits)}};
}

template <class T>
std::size_t size_of(const Column<T>& column) {
    return static_cast<std::size_t>(Access::data(column).size());
}

inline std::size_t row_count(const Entities& entities) { return size_of(entities.x); }

}  // namespace hitmask::detail
