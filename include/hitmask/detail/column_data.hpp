// Not part of the API: what a Column holds.
#pragma once

#include <hitmask/detail/access.hpp>
#include <hitmask/detail/ranges.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// Out of line, making a view would cost more than testing a small table.
#ifdef __GNUC__
#define HITMASK_HEADER_INLINE __attribute__((always_inline)) inline
#else
#define HITMASK_HEADER_INLINE inline
#endif

namespace hitmask::detail {

// What `uniform` may give to a column of `T`.
template <class Value, class T>
concept ValueFor = (std::is_floating_point_v<T> && std::is_arithmetic_v<Value>) ||
                   (std::is_integral_v<T> && (std::is_integral_v<Value> || std::is_enum_v<Value>) &&
                    sizeof(Value) <= sizeof(T));

// What `converted` takes.
template <class T>
concept Convertible = std::is_same_v<T, double> || std::is_same_v<T, std::int32_t>;

enum class Layout : std::uint8_t {
    missing,
    uniform,
    packed,  // A plain array.
    strided,
    doubles,
    integers,
};

// Only four words, and checked as far as possible where it is made: a game makes its views anew for
// each small table, and there the compiler knows the stride.
template <class T>
struct ColumnData {
    static constexpr std::uint64_t layout_bits = 7;
    static constexpr std::uint64_t suspect = 8;  // The query must check it, and name any fault.
    static constexpr int size_shift = 8;
    static constexpr std::uint64_t max_size = UINT64_MAX >> size_shift;  // Stands for more, too.

    constexpr Layout layout() const noexcept { return static_cast<Layout>(tag & layout_bits); }
    constexpr std::uint64_t size() const noexcept { return tag >> size_shift; }

    std::uint64_t tag = 0;
    const void* first = nullptr;
    std::size_t stride = 0;
    // The origin of doubles and integers, or in each half the value of every row. Not a union, for
    // whose sake GCC would clear a whole Entities, slowly.
    std::uint64_t bits = 0;
};

template <class T>
HITMASK_HEADER_INLINE constexpr void point_at(ColumnData<T>& data, Layout layout, const void* first,
                        std::uint64_t count, std::size_t stride, bool is_sound) noexcept {
    // Two numbers below this have a product that fits the address space.
    constexpr std::uint64_t modest = std::uint64_t{1} << (4 * sizeof(std::size_t) - 1);
    data.tag = count << data.size_shift | static_cast<std::uint64_t>(layout);
    if (!is_sound || count >= modest || stride >= modest) [[unlikely]] {
        data.tag |= data.suspect | (count > data.max_size ? data.max_size << data.size_shift : 0);
    }
    data.first = first;
    data.stride = stride;
}

template <class T>
constexpr void make_uniform(ColumnData<T>& data, [[maybe_unused]] T value) noexcept {
    data.tag = static_cast<std::uint64_t>(Layout::uniform);
    // No call reads a uniform column of any other size.
    if constexpr (sizeof(T) == 4) data.bits = std::bit_cast<std::uint32_t>(value) * 0x1'0000'0001ULL;
}

template <class T>
bool is_aligned(const T* first, std::size_t stride) noexcept {
    return first != nullptr && reinterpret_cast<std::uintptr_t>(first) % alignof(T) == 0 &&
           stride % alignof(T) == 0;
}

// By its bits, since this may be compiled with -ffast-math.
inline bool is_finite_origin(double origin) noexcept {
    return (std::bit_cast<std::uint64_t>(origin) >> 52 & 0x7FF) != 0x7FF;
}

template <class T>
HITMASK_HEADER_INLINE void view_strided(ColumnData<T>& data, const T* first, std::size_t count,
                                        std::size_t stride) noexcept {
    const Layout layout = stride == sizeof(T) ? Layout::packed : Layout::strided;
    point_at(data, layout, first, count, stride, is_aligned(first, stride));
}

template <Convertible T>
HITMASK_HEADER_INLINE void view_converted(ColumnData<float>& data, const T* first, std::size_t count,
                                          std::size_t stride, double origin) noexcept {
    const Layout layout = std::is_same_v<T, double> ? Layout::doubles : Layout::integers;
    point_at(data, layout, first, count, stride, is_aligned(first, stride) && is_finite_origin(origin));
    data.bits = std::bit_cast<std::uint64_t>(origin);
}

// Null if there are no structs.
template <class Range, class T, class Struct>
const T* first_member(Range& structs, T Struct::* member) noexcept {
    return std::ranges::empty(structs) ? nullptr : &(std::ranges::data(structs)->*member);
}

}  // namespace hitmask::detail
