// Loads a vector of rows from wherever the game keeps them. No load reaches before a column's first
// value or past its last.
//
// Values that lie apart are loaded a quad (four floats) from each row, and shuffled together. That
// beats a gather instruction, which is slow on many CPUs and brings only one member.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/tuning.hpp"
#include "lanes/lanes.hpp"
#include "loops/rows.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L>
struct Pair {
    typename L::Floats x, y;
};

template <Lanes L>
typename L::Floats load_floats(const std::byte* from) {
    return L::load(reinterpret_cast<const float*>(from));
}

// The floats at `from`, `from + stride` and so on, and those `Gap` floats after each. The stride is
// at least two floats. A quad that could overrun ends with its values instead. With a gap of one:
//
//   x0 y0 .. ..  and  x1 y1 .. ..  give  x0 y0 x1 y1
//   x2 y2 .. ..  and  .. .. x3 y3  give  x2 y2 x3 y3
//   and those two give x0 x1 x2 x3 and y0 y1 y2 y3.
template <Lanes L, int Gap>
HITMASK_INLINE inline Pair<L> load_pairs(const std::byte* from, std::size_t stride) {
    if constexpr (L::width == 1) {
        return {load_floats<L>(from), load_floats<L>(from + Gap * sizeof(float))};
    } else {
        constexpr int third = Gap == 0 ? 3 : 0;
        constexpr int fourth = 3 - Gap;
        const auto quads = [&](std::size_t row, std::size_t floats_back) HITMASK_INLINE {
            return L::load_quads(from, 4 * stride, row * stride - floats_back * sizeof(float));
        };
        auto early = L::template shuffle<0, Gap, 0, Gap>(quads(0, 0), quads(1, 0));
        auto late = L::template shuffle<third, third + Gap, fourth, fourth + Gap>(quads(2, third),
                                                                                  quads(3, fourth));
        return {L::template shuffle<0, 2, 0, 2>(early, late),
                L::template shuffle<1, 3, 1, 3>(early, late)};
    }
}

// The bits of a column of floats, integers or layers.
template <Lanes L, class T>
HITMASK_INLINE inline typename L::Words load_words(const ColumnData<T>& column, std::size_t row) {
    if (column.stride == 0) [[likely]]
        return typename L::Words(
            read<std::uint32_t>(column.layout > Layout::uniform ? column.first : &column.value));
    const std::byte* const from = address_of<std::byte>(column, row);
    return L::as_words(column.stride == sizeof(float) ? load_floats<L>(from)
                                                      : load_pairs<L, 0>(from, column.stride).x);
}

// Each `float(value - origin)`. The high and low 16 bits are exact as floats, and so are their
// differences, which leaves the sum as the one rounding.
template <Lanes L>
typename L::Floats from_integers(typename L::Words values, double origin) {
    const auto start = static_cast<std::uint32_t>(static_cast<std::int32_t>(origin));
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
            const std::byte* const from = address_of<std::byte>(column, first);
            if (stride == sizeof(double)) return load_floats<L>(from);
            return L::template shuffle<0, 1, 2, 3>(
                L::load_quads(from, 2 * stride, 0),
                L::load_quads(from, 2 * stride, stride - sizeof(double)));
        };
        if (stride != 0) return L::narrow(half(row), half(row + L::width / 2), column.origin);
    }
    return typename L::Floats(value_at(column, row));
}

// A column of any layout.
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

// For a loop that takes a word of rows at a step. The hardware's own prefetcher stops at each
// page's end.
inline void prefetch_word_ahead(const float* word) {
    HITMASK_UNROLL
    for (std::size_t byte = 0; byte < word_rows * sizeof(float); byte += cache_line)
        prefetch(word, tuning::prefetch_bytes + byte);
}

// Likewise from structs whose first two members are doubles. A quad is one row's x and y.
template <Lanes L>
HITMASK_INLINE inline Pair<L> load_double_pairs(const std::byte* from, std::size_t stride,
                                                double x_origin, double y_origin) {
    const auto half = [stride](const std::byte* first) HITMASK_INLINE {
        auto even = L::load_quads(first, 2 * stride, 0);
        auto odd = L::load_quads(first, 2 * stride, stride);
        return Pair<L>{L::template shuffle<0, 1, 0, 1>(even, odd),
                       L::template shuffle<2, 3, 2, 3>(even, odd)};
    };
    Pair<L> low = half(from);
    Pair<L> high = half(from + L::width / 2 * stride);
    return {L::narrow(low.x, high.x, x_origin), L::narrow(low.y, high.y, y_origin)};
}

template <Lanes L>
struct DiscLanes {
    typename L::Floats x, y, radius;
};

// Gives the discs from the row `first + offset` on. The offset is less than a word, and known to
// the compiler. Structs of vectors are never const here, or GCC would keep them in memory.
template <Lanes L, Loader Kind>
class DiscLoader {
public:
    using V = typename L::Floats;

    explicit DiscLoader(const Discs& discs)
        : discs_(discs),
          x_(address_of<std::byte>(discs.x, 0)),
          stride_(discs.x.stride),
          x_origin_(discs.x.origin),
          y_origin_(discs.y.origin),
          radii_(address_of<std::byte>(discs.radius, 0)),
          radius_stride_(discs.radius.stride),
          one_radius_(L::as_floats(typename L::Words(read<std::uint32_t>(&discs.radius.value)))) {}

    HITMASK_INLINE DiscLanes<L> operator()(std::size_t first, std::size_t offset) const {
        const std::size_t row = first + offset;
        if constexpr (Kind == Loader::any) {
            return {load_values<L>(discs_.x, row), load_values<L>(discs_.y, row),
                    load_values<L>(discs_.radius, row)};
        } else if constexpr (Kind == Loader::packed_xyr) {
            V members[3];
            L::load_structs(reinterpret_cast<const float*>(x_) + 3 * row, members);
            return {members[0], members[1], members[2]};
        } else {
            auto [x, y] = positions(opaque(x_ + row * stride_));
            if constexpr (Kind >= Loader::xy_radii) {
                if (radius_stride_ == sizeof(float))
                    return {x, y, load_floats<L>(radii_ + row * sizeof(float))};
                if (radius_stride_ != 0)
                    return {
                        x, y,
                        load_pairs<L, 0>(opaque(radii_ + row * radius_stride_), radius_stride_).x};
            }
            return {x, y, one_radius_};
        }
    }

private:
    HITMASK_INLINE Pair<L> positions(const std::byte* from) const {
        if constexpr (Kind == Loader::double_xy) {
            return load_double_pairs<L>(from, stride_, x_origin_, y_origin_);
        } else {
            constexpr bool is_xz =
                Kind == Loader::xz || Kind == Loader::xz_radii || Kind == Loader::integer_xz;
            auto [x, y] = load_pairs<L, is_xz ? 2 : 1>(from, stride_);
            if constexpr (Kind < Loader::integer_xy) return {x, y};
            return {from_integers<L>(L::as_words(x), x_origin_),
                    from_integers<L>(L::as_words(y), y_origin_)};
        }
    }

    const Discs& discs_;
    // Copies, which stores to a mask cannot alias.
    const std::byte* x_;
    std::size_t stride_;
    double x_origin_, y_origin_;
    const std::byte* radii_;
    std::size_t radius_stride_;
    V one_radius_;
};

// These two load so fast that asking which radius they have would show. So one radius for all
// becomes a word of them, which every word of rows reads.
template <Lanes L, Loader Kind>
    requires(Kind <= Loader::packed_xy)
class DiscLoader<L, Kind> {
public:
    using V = typename L::Floats;

    explicit DiscLoader(const Discs& discs)
        : x_(address_of<float>(discs.x, 0)),
          y_(address_of<float>(discs.y, 0)),
          radius_(address_of<float>(discs.radius, 0)) {
        if (discs.radius.stride != 0) return;
        V radius = L::as_floats(typename L::Words(read<std::uint32_t>(&discs.radius.value)));
        for (std::size_t i = 0; i < word_rows; i += L::width) L::store(one_radius_ + i, radius);
        radius_ = one_radius_;
        row_bits_ = 0;
    }

    HITMASK_INLINE DiscLanes<L> operator()(std::size_t first, std::size_t offset) const {
        V radius = L::load(radius_ + (first & row_bits_) + offset);
        if constexpr (Kind == Loader::arrays)
            return {L::load(x_ + first + offset), L::load(y_ + first + offset), radius};
        V members[2];
        L::load_structs(x_ + 2 * (first + offset), members);
        return {members[0], members[1], radius};
    }

private:
    const float* x_;
    const float* y_;
    const float* radius_;
    std::size_t row_bits_ = SIZE_MAX;
    float one_radius_[word_rows];
};

// Calls `step` with the first row of each vector from `first` up to `end`. A last, partial vector
// steps back over rows that have been visited.
template <Lanes L, class Step>
HITMASK_INLINE inline void for_each_vector(std::size_t first, std::size_t end, Step step) {
    HITMASK_ASSERT(end - first >= L::width);
    const std::size_t last = end - L::width;
    for (std::size_t row = first; row < end; row += L::width) step(row < last ? row : last);
}

template <Lanes L, Loader Kind>
HITMASK_FLATTEN void copy_discs(const Discs& discs, std::size_t first, std::size_t count,
                                const DiscArrays& arrays) {
    const DiscLoader<L, Kind> load(discs);
    const DiscArrays to = arrays;
    for_each_vector<L>(0, count, [&](std::size_t i) HITMASK_INLINE {
        auto [x, y, radius] = load(first + i, 0);
        L::store(to.x + i, x);
        L::store(to.y + i, y);
        L::store(to.radius + i, radius);
    });
}

template <Lanes L>
HITMASK_FLATTEN void copy_values(const ColumnData<float>& values, std::size_t first,
                                 std::size_t count, float* to) {
    const ColumnData<float> column = values;
    for_each_vector<L>(0, count, [&](std::size_t i) HITMASK_INLINE {
        L::store(to + i, load_values<L>(column, first + i));
    });
}

}  // namespace
}  // namespace hitmask::detail
