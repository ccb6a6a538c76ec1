/// Views of one value a row in the caller's memory.
#pragma once

#include <hitmask/detail/column_data.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <type_traits>

namespace hitmask {

/// One value for every row: what `uniform` returns. It converts to a `Column`.
template <class T>
struct Uniform {
    T value = {};  ///< The value of each row.
};

/// A non-owning view of one `T` a row. It needs no padding, and no alignment beyond `T`'s own.
template <class T>
class Column {
public:
    /// A missing column. An empty range is not missing: it is a column of length zero.
    constexpr Column() noexcept = default;

    /// A view of a contiguous range of `T`: the fastest layout. A temporary container is refused.
    template <detail::LastingRangeOf<T> Range>
    constexpr Column(Range&& values) noexcept
        : data_{std::ranges::data(values), std::ranges::size(values), sizeof(T),
                detail::Layout::range} {}

    /// A column that holds one value for every row: any number for floats, and otherwise an integer
    /// or enumerator no wider than `T`.
    template <detail::ValueFor<T> Value>
    constexpr Column(Uniform<Value> all) noexcept
        : data_{nullptr, 0, 0, detail::Layout::uniform, static_cast<T>(all.value)} {}

private:
    friend struct detail::Access;
    constexpr explicit Column(const detail::ColumnData<T>& data) noexcept : data_(data) {}

    detail::ColumnData<T> data_ = {};
};

/// A view of `count` values that lie `stride_in_bytes` apart. A query may load the bytes between
/// them, but none before the first value or after the last.
template <class T>
[[nodiscard]] Column<T> strided(const T* first, std::size_t count,
                                std::size_t stride_in_bytes) noexcept {
    return detail::Access::make<Column<T>>(
        detail::ColumnData<T>{first, count, stride_in_bytes, detail::Layout::strided});
}

/// A view of one member of a contiguous range of structs: `column(positions, &Position::x)`.
/// A temporary container is refused.
template <detail::LastingRange Range, class T, class Struct>
    requires std::derived_from<std::ranges::range_value_t<Range>, Struct>
[[nodiscard]] Column<std::remove_const_t<T>> column(Range&& structs, T Struct::* member) noexcept {
    return detail::Access::make<Column<std::remove_const_t<T>>>(
        detail::member_data(structs, member));
}

/// A view of doubles as floats, laid out as for `strided`. Each value is `float(value - origin)`,
/// so a large world keeps its precision near the origin. Give shapes, paths and walls relative to
/// it too.
[[nodiscard]] inline Column<float> converted(const double* first, std::size_t count,
                                             std::size_t stride_in_bytes,
                                             double origin = 0) noexcept {
    return detail::Access::make<Column<float>>(detail::ColumnData<float>{
        first, count, stride_in_bytes, detail::Layout::doubles, 0, origin});
}

/// Likewise for integers. The difference does not overflow.
[[nodiscard]] inline Column<float> converted(const std::int32_t* first, std::size_t count,
                                             std::size_t stride_in_bytes,
                                             std::int32_t origin = 0) noexcept {
    return detail::Access::make<Column<float>>(detail::ColumnData<float>{
        first, count, stride_in_bytes, detail::Layout::integers, 0, static_cast<double>(origin)});
}

/// `converted` for a contiguous range of doubles or of `std::int32_t`. A temporary container is
/// refused.
template <detail::LastingRange Range>
    requires detail::Convertible<std::ranges::range_value_t<Range>>
[[nodiscard]] Column<float> converted(Range&& values,
                                      std::ranges::range_value_t<Range> origin = 0) noexcept {
    return converted(std::ranges::data(values), std::ranges::size(values), sizeof origin, origin);
}

/// `converted` for one member of a contiguous range of structs: `converted(actors, &Actor::x, x0)`.
/// A temporary container is refused.
template <detail::LastingRange Range, class T, class Struct>
    requires std::derived_from<std::ranges::range_value_t<Range>, Struct> &&
             detail::Convertible<std::remove_const_t<T>>
[[nodiscard]] Column<float> converted(Range&& structs, T Struct::* member,
                                      std::remove_const_t<T> origin = 0) noexcept {
    return converted(detail::first_member(structs, member), std::ranges::size(structs),
                     sizeof(std::ranges::range_value_t<Range>), origin);
}

/// One value for every row, such as a radius that all entities share. Not for `x` or `y`.
template <class T>
[[nodiscard]] constexpr Uniform<T> uniform(T value) noexcept {
    return {value};
}

}  // namespace hitmask
