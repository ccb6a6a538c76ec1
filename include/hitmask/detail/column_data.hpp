// Not part of the API: what a Column holds.
#pragma once

#include <hitmask/detail/access.hpp>
#include <hitmask/detail/ranges.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace hitmask::detail {

// What `uniform` may give to a column of `T`.
template <class Value, class T>
concept ValueFor = (std::is_floating_point_v<T> && std::is_arithmetic_v<Value>) ||
                   (std::is_integral_v<T> && (std::is_integral_v<Value> || std::is_enum_v<Value>) &&
                    sizeof(Value) <= sizeof(T));

// What `converted` takes.
template <class T>
concept Convertible = std::is_same_v<T, double> || std::is_same_v<T, std::int32_t>;

enum class Layout : std::uint32_t {
    missing,
    uniform,
    packed,   // A plain array, known to be sound, so a query checks only its length.
    strided,  // From here on, a query checks the pointer and the stride.
    doubles,
    integers,
};

template <class T>
struct ColumnData {
    const void* first = nullptr;
    std::size_t size = 0;
    std::size_t stride = 0;
    Layout layout = Layout::missing;
    T value = {};       // Of every row, when the layout is uniform or missing.
    double origin = 0;  // Of doubles and integers.
};

template <class T>
constexpr bool is_in_memory(const ColumnData<T>& column) noexcept {
    return column.layout >= Layout::packed;
}

template <class T>
ColumnData<T> strided_data(const T* first, std::size_t count, std::size_t stride) noexcept {
    const bool packed = stride == sizeof(T) && first != nullptr &&
                        reinterpret_cast<std::uintptr_t>(first) % alignof(T) == 0;
    return {first, count, stride, packed ? Layout::packed : Layout::strided};
}

// Null if there are no structs.
template <class Range, class T, class Struct>
const T* first_member(Range& structs, T Struct::* member) noexcept {
    return std::ranges::empty(structs) ? nullptr : &(std::ranges::data(structs)->*member);
}

}  // namespace hitmask::detail
