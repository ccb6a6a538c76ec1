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
    range,    // Part of a C++ range, and so known to be sound: a query checks only its length.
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
    return column.layout >= Layout::range;
}

// Null if there are no structs.
template <class Range, class T, class Struct>
const T* first_member(Range& structs, T Struct::* member) noexcept {
    return std::ranges::empty(structs) ? nullptr : &(std::ranges::data(structs)->*member);
}

// Only a packed struct can misalign a member, and the compiler can tell.
template <class Range, class T, class Struct>
ColumnData<std::remove_const_t<T>> member_data(Range& structs, T Struct::* member) noexcept {
    using Element = std::ranges::range_value_t<Range>;
    const auto address = [](const void* at) { return reinterpret_cast<std::uintptr_t>(at); };
    const T* const first = first_member(structs, member);
    const std::uintptr_t offset =
        first != nullptr ? address(first) - address(std::ranges::data(structs)) : 0;
    const bool is_aligned = alignof(Element) % alignof(T) == 0 && (offset & (alignof(T) - 1)) == 0;
    return {first, std::ranges::size(structs), sizeof(Element),
            is_aligned ? Layout::range : Layout::strided};
}

}  // namespace hitmask::detail
