// Loads a vector of values that lie any distance apart: a quad from each row, shuffled together.
// That beats a gather instruction, which is slow on many CPUs and brings only one member.
#pragma once

#include <cstddef>
#include <cstring>

#include "base/compiler.hpp"
#include "lanes/lanes.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L>
typename L::Floats load_floats(const std::byte* from) {
    return L::load(reinterpret_cast<const float*>(from));
}

template <Lanes L>
struct Pair {
    typename L::Floats first, second;
};

// How far past its last value the load of a vector may read.
enum class Overrun {
    into_next_row,  // No further than that row's second value. It splits fewer cache lines.
    none,
};

// The floats at `from`, `from + stride` and so on, and those `Gap` floats after each. The stride is
// at least two floats. Without an overrun, the later rows' quads end with their values.
template <Lanes L, int Gap, Overrun Allowed>
HITMASK_INLINE inline Pair<L> load_pairs(const std::byte* from, std::size_t stride) {
    static_assert(Gap <= 2 && (Gap > 0 || Allowed == Overrun::none));
    if constexpr (L::width == 1) {
        return {load_floats<L>(from), load_floats<L>(from + Gap * sizeof(float))};
    } else {
        constexpr int back = Allowed == Overrun::none ? 3 - Gap : 0;
        const auto quads = [&](std::size_t row, std::size_t floats_back) HITMASK_INLINE {
            return L::load_quads(from + (row * stride - floats_back * sizeof(float)), 4 * stride);
        };
        const auto early = L::template shuffle<0, Gap, 0, Gap>(quads(0, 0), quads(1, 0));
        const auto late =
            L::template shuffle<back, back + Gap, back, back + Gap>(quads(2, back), quads(3, back));
        return {L::template shuffle<0, 2, 0, 2>(early, late),
                L::template shuffle<1, 3, 1, 3>(early, late)};
    }
}

// Floats or words, at any stride but zero.
template <Lanes L>
HITMASK_INLINE inline typename L::Floats load_strided(const std::byte* from, std::size_t stride) {
    return stride == sizeof(float) ? load_floats<L>(from)
                                   : load_pairs<L, 0, Overrun::none>(from, stride).first;
}

// Each `float(value - origin)` of doubles, at any stride but zero.
template <Lanes L>
HITMASK_INLINE inline typename L::Floats load_doubles(const std::byte* from, std::size_t stride,
                                                      double origin) {
    if constexpr (L::width == 1) {
        double value = 0;
        std::memcpy(&value, from, sizeof value);
        return typename L::Floats(static_cast<float>(value - origin));
    } else {
        const auto half = [stride](const std::byte* first) HITMASK_INLINE {
            if (stride == sizeof(double)) return load_floats<L>(first);
            return L::template shuffle<0, 1, 2, 3>(
                L::load_quads(first, 2 * stride),
                L::load_quads(first + (stride - sizeof(double)), 2 * stride));
        };
        return L::narrow(half(from), half(from + L::width / 2 * stride), origin);
    }
}

}  // namespace
}  // namespace hitmask::detail
