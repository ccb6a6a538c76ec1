// Loads a vector of rows from wherever the game keeps them. No load reaches before a column's first
// value or past its last.
//
// Values that lie apart are loaded as a quad (four floats) from each row, and shuffled together.
// That beats a gather instruction, which is slow on many CPUs and brings only one member.
//
// No struct of vectors is const here, because GCC would then keep it in memory.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/rows.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L>
struct DiscLanes {
    typename L::Floats x, y, radius;
};

template <Lanes L>
typename L::Floats load_floats(const std::byte* from) {
    return L::load(reinterpret_cast<const float*>(from));
}

// Loads the first float of each struct as `x`, and those at the offsets `Y` and `Radius` as the
// others. The stride is at least two floats. A quad that could overrun is moved back to end with
// its values. With `Y` and `Radius` at one:
//
//   x0 y0 .. ..  and  x1 y1 .. ..  give  x0 y0 x1 y1
//   x2 y2 .. ..  and  .. .. x3 y3  give  x2 y2 x3 y3
//   and those two give x0 x1 x2 x3 and y0 y1 y2 y3.
template <Lanes L, int Y, int Radius = Y>
HITMASK_INLINE inline DiscLanes<L> load_members(const std::byte* from, std::size_t stride) {
    static_assert(Y <= Radius && Radius <= 3);
    if constexpr (L::width == 1) {
        return {load_floats<L>(from), load_floats<L>(from + Y * sizeof(float)),
                load_floats<L>(from + Radius * sizeof(float))};
    } else {
        constexpr int third_back = Radius == 0 ? 3 : 0;
        constexpr int fourth_back = 3 - Radius;
        const auto quads = [&](std::size_t row, std::size_t floats_back) HITMASK_INLINE {
            return L::load_quads(from, 4 * stride, row * stride - floats_back * sizeof(float));
        };
        auto first = quads(0, 0);
        auto second = quads(1, 0);
        auto third = quads(2, third_back);
        auto fourth = quads(3, fourth_back);
        auto early = L::template shuffle<0, Y, 0, Y>(first, second);
        auto late = L::template shuffle<third_back, third_back + Y, fourth_back, fourth_back + Y>(
            third, fourth);
        constexpr int third_radius = third_back + Radius;
        auto early_radii = L::template shuffle<Radius, Radius, Radius, Radius>(first, second);
        auto late_radii = L::template shuffle<third_radius, third_radius, 3, 3>(third, fourth);
        return {L::template shuffle<0, 2, 0, 2>(early, late),
                L::template shuffle<1, 3, 1, 3>(early, late),
                L::template shuffle<0, 2, 0, 2>(early_radii, late_radii)};
    }
}

// Loads the bits of a column of floats, integers or layers.
template <Lanes L, class T>
HITMASK_INLINE inline typename L::Words load_words(const ColumnData<T>& column, std::size_t row) {
    if (column.stride == 0) {
        const void* const value = column.layout > Layout::uniform ? column.first : &column.value;
        return typename L::Words(read<std::uint32_t>(value));
    }
    const auto* const from = address_of<std::byte>(column, row);
    return L::as_words(column.stride == sizeof(float) ? load_floats<L>(from)
                                                      : load_members<L, 0>(from, column.stride).x);
}

// Gives each `float(value - origin)`. The high and low 16 bits are exact as floats, and so are
// their differences, which leaves the sum as the one rounding.
template <Lanes L>
typename L::Floats from_integers(typename L::Words values, double origin) {
    // This sum has the integer in its low bits. A cast would raise a flag if the compiler moved it
    // ahead of the test of a column's layout, and so applied it to the large origin of doubles.
    const auto start = static_cast<std::uint32_t>(reinterpret<std::uint64_t>(origin + 0x1.8p52));
    const auto difference = [&](std::uint32_t bits) {
        return L::to_floats(values & typename L::Words(bits)) -
               L::to_floats(typename L::Words(start & bits));
    };
    return difference(0xFFFF'0000) + difference(0xFFFF);
}

template <Lanes L>
HITMASK_INLINE inline typename L::Floats load_doubles(const ColumnData<float>& column,
                                                      std::size_t row) {
    if constexpr (L::width > 1) {
        const std::size_t stride = column.stride;
        const auto half = [&](std::size_t first) HITMASK_INLINE {
            const auto* const from = address_of<std::byte>(column, first);
            if (stride == sizeof(double)) return load_floats<L>(from);
            return L::template shuffle<0, 1, 2, 3>(
                L::load_quads(from, 2 * stride, 0),
                L::load_quads(from, 2 * stride, stride - sizeof(double)));
        };
        if (stride != 0) return L::narrow(half(row), half(row + L::width / 2), column.origin);
    }
    return typename L::Floats(value_at(column, row));
}

// Loads a column of any layout.
template <Lanes L>
HITMASK_INLINE inline typename L::Floats load_values(const ColumnData<float>& column,
                                                     std::size_t row) {
    if (column.layout == Layout::doubles) return load_doubles<L>(column, row);
    auto words = load_words<L>(column, row);
    return column.layout == Layout::integers ? from_integers<L>(words, column.origin)
                                             : L::as_floats(words);
}

template <Lanes L>
HITMASK_INLINE inline typename L::Words load_values(const ColumnData<std::uint32_t>& column,
                                                    std::size_t row) {
    return load_words<L>(column, row);
}

// Loads a column of an index, which is an array or one value for all.
template <Lanes L, class T>
HITMASK_INLINE inline auto load_sorted(const ColumnData<T>& column, std::size_t slot) {
    using Values = decltype(L::load(&column.value));
    return column.stride == 0 ? Values(column.value)
                              : L::load(static_cast<const T*>(column.first) + slot);
}

template <Lanes L>
typename L::Floats uniform_radius(const Discs& discs) {
    return L::as_floats(typename L::Words(read<std::uint32_t>(&discs.radius.value)));
}

// Loads the discs from the row `first + offset` on. The offset is less than a word.
template <Lanes L, Loader Kind>
class DiscLoader {
public:
    using V = typename L::Floats;

    explicit DiscLoader(const Discs& discs)
        : discs_(discs),
          x_(address_of<std::byte>(discs.x, 0)),
          radii_(address_of<std::byte>(discs.radius, 0)),
          stride_(discs.x.stride),
          radius_stride_(discs.radius.stride),
          x_origin_(discs.x.origin),
          y_origin_(discs.y.origin),
          one_radius_(uniform_radius<L>(discs)) {}

    HITMASK_INLINE DiscLanes<L> operator()(std::size_t first, std::size_t offset) const {
        using enum Loader;
        const std::size_t row = first + offset;
        const std::byte* const from = opaque(x_ + row * stride_);
        if constexpr (Kind == packed_xyr) {
            V members[3];
            L::load_structs(reinterpret_cast<const float*>(x_) + 3 * row, members);
            return {members[0], members[1], members[2]};
        } else if constexpr (Kind == xyr || Kind == xy_r || Kind == xz_r) {
            return load_members < L, Kind == xz_r ? 2 : 1, Kind == xyr ? 2 : 3 > (from, stride_);
        } else if constexpr (Kind == xy || Kind == xz) {
            auto disc = load_members < L, Kind == xz ? 2 : 1 > (from, stride_);
            return {disc.x, disc.y, one_radius_};
        } else if constexpr (Kind == xy_radii || Kind == xz_radii) {
            auto disc = load_members < L, Kind == xz_radii ? 2 : 1 > (from, stride_);
            return {disc.x, disc.y, float_radii(row)};
        } else if constexpr (Kind == integer_xy || Kind == integer_xz) {
            auto disc = load_members < L, Kind == integer_xz ? 2 : 1 > (from, stride_);
            return {from_integers<L>(L::as_words(disc.x), x_origin_),
                    from_integers<L>(L::as_words(disc.y), y_origin_), any_radii(row)};
        } else if constexpr (Kind == double_xy) {
            // A quad is one row's x and y, so a vector of either takes two halves.
            auto low = double_members(from);
            auto high = double_members(from + L::width / 2 * stride_);
            return {L::narrow(low.x, high.x, x_origin_), L::narrow(low.y, high.y, y_origin_),
                    any_radii(row)};
        } else {
            return {load_values<L>(discs_.x, row), load_values<L>(discs_.y, row), any_radii(row)};
        }
    }

private:
    HITMASK_INLINE DiscLanes<L> double_members(const std::byte* from) const {
        auto even = L::load_quads(from, 2 * stride_, 0);
        auto odd = L::load_quads(from, 2 * stride_, stride_);
        return {L::template shuffle<0, 1, 0, 1>(even, odd),
                L::template shuffle<2, 3, 2, 3>(even, odd), one_radius_};
    }

    HITMASK_INLINE V float_radii(std::size_t row) const {
        if (radius_stride_ == sizeof(float)) return load_floats<L>(radii_ + row * sizeof(float));
        if (radius_stride_ == 0) return one_radius_;
        return load_members<L, 0>(opaque(radii_ + row * radius_stride_), radius_stride_).x;
    }

    HITMASK_INLINE V any_radii(std::size_t row) const {
        return radii_ == nullptr ? one_radius_ : load_values<L>(discs_.radius, row);
    }

    const Discs& discs_;
    // These are copies, so that stores to a mask cannot alias them.
    const std::byte* x_;
    const std::byte* radii_;
    std::size_t stride_, radius_stride_;
    double x_origin_, y_origin_;
    V one_radius_;
};

// These two layouts load so fast that a branch on the kind of radius would show. So one radius for
// all becomes an array of a word's length, which every word reads.
template <Lanes L, Loader Kind>
    requires(Kind == Loader::arrays || Kind == Loader::packed_xy)
class DiscLoader<L, Kind> {
public:
    using V = typename L::Floats;

    explicit DiscLoader(const Discs& discs)
        : x_(address_of<float>(discs.x, 0)),
          y_(address_of<float>(discs.y, 0)),
          radii_(address_of<float>(discs.radius, 0)) {
        if (discs.radius.stride != 0) return;
        const V radius = uniform_radius<L>(discs);
        for (std::size_t i = 0; i < word_rows; i += L::width) L::store(one_radius_ + i, radius);
        radii_ = one_radius_;
        row_bits_ = 0;
    }

    HITMASK_INLINE DiscLanes<L> operator()(std::size_t first, std::size_t offset) const {
        const V radius = L::load(radii_ + (first & row_bits_) + offset);
        if constexpr (Kind == Loader::arrays) {
            return {L::load(x_ + first + offset), L::load(y_ + first + offset), radius};
        } else {
            V members[2];
            L::load_structs(x_ + 2 * (first + offset), members);
            return {members[0], members[1], radius};
        }
    }

private:
    const float* x_;
    const float* y_;
    const float* radii_;
    std::size_t row_bits_ = SIZE_MAX;
    float one_radius_[word_rows];
};

// Calls `step` with the first row of each vector of `count` rows. A last, partial vector steps back
// over rows that have been visited.
template <Lanes L, class Step>
HITMASK_INLINE inline void for_each_vector(std::size_t count, Step step) {
    HITMASK_ASSERT(count >= L::width);
    const std::size_t last = count - L::width;
    for (std::size_t row = 0; row < count; row += L::width) step(row < last ? row : last);
}

// A scan copies nothing. These two are for the index, and for rows that move.
template <Lanes L, Loader Kind>
HITMASK_FLATTEN void copy_discs(const Discs& discs, std::size_t first, std::size_t count,
                                const DiscArrays& arrays) {
    DiscLoader<L, Kind> load(discs);
    const DiscArrays to = arrays;
    for_each_vector<L>(count, [&](std::size_t i) HITMASK_INLINE {
        auto disc = load(first + i, 0);
        L::store(to.x + i, disc.x);
        L::store(to.y + i, disc.y);
        L::store(to.radius + i, disc.radius);
    });
}

template <Lanes L>
HITMASK_FLATTEN void copy_values(const ColumnData<float>& values, std::size_t first,
                                 std::size_t count, float* to) {
    const ColumnData<float> column = values;
    for_each_vector<L>(count, [&](std::size_t i) HITMASK_INLINE {
        L::store(to + i, load_values<L>(column, first + i));
    });
}

}  // namespace
}  // namespace hitmask::detail
