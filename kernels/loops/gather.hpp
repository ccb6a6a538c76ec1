// Copies columns of any layout to plain arrays of floats.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/rows.hpp"
#include "loops/strided.hpp"

namespace hitmask::detail {
namespace {

// Each `float(value - origin)`. The high and low 16 bits are exact as floats, and so are their
// differences, which leaves the sum as the one rounding.
template <Lanes L>
typename L::Floats from_integers(typename L::Words values, typename L::Words origin) {
    const auto difference = [&](std::uint32_t bits) {
        const typename L::Words part(bits);
        return L::to_floats(values & part) - L::to_floats(origin & part);
    };
    return difference(0xFFFF'0000) + difference(0xFFFF);
}

template <Lanes L>
HITMASK_FLATTEN void unpack(const Unpacking& given, std::size_t count) {
    HITMASK_ASSERT(count % L::width == 0);
    const Unpacking job = given;  // A copy, which the stores cannot alias.
    const std::size_t stride = job.stride;
    for (std::size_t row = 0; row < count; row += L::width) {
        const std::byte* const from = job.first + row * stride;
        if constexpr (L::width == 1) {
            for (std::size_t i = 0; i < 4; ++i) {
                if (job.members[i] != nullptr)
                    L::store(job.members[i] + row, load_floats<L>(from + 4 * i));
            }
        } else {
            const auto a = L::load_quads(from, 4 * stride);
            const auto b = L::load_quads(from + stride, 4 * stride);
            const auto c = L::load_quads(from + 2 * stride, 4 * stride);
            const auto d = L::load_quads(from + 3 * stride, 4 * stride);
            const auto store_pair = [&]<int Low>(std::integral_constant<int, Low>) HITMASK_INLINE {
                float* const low = job.members[Low];
                float* const high = job.members[Low + 2];
                if (low == nullptr && high == nullptr) return;
                const auto early = L::template shuffle<Low, Low + 2, Low, Low + 2>(a, b);
                const auto late = L::template shuffle<Low, Low + 2, Low, Low + 2>(c, d);
                if (low != nullptr)
                    L::store(low + row, L::template shuffle<0, 2, 0, 2>(early, late));
                if (high != nullptr)
                    L::store(high + row, L::template shuffle<1, 3, 1, 3>(early, late));
            };
            store_pair(std::integral_constant<int, 0>());
            store_pair(std::integral_constant<int, 1>());
        }
    }
}

// The stride is not zero. The last vector steps back over rows already copied.
template <Lanes L>
HITMASK_FLATTEN void gather(const Values& column, std::size_t first, std::size_t count, float* to) {
    HITMASK_ASSERT(count >= L::width && column.stride != 0);
    const std::size_t stride = column.stride;
    const std::byte* const values = column.first + first * stride;
    const auto copy = [&](auto load) HITMASK_INLINE {
        const std::size_t last = count - L::width;
        for (std::size_t row = 0; row < last; row += L::width) {
            L::store(to + row, load(values + row * stride));
        }
        L::store(to + last, load(values + last * stride));
    };
    const auto plain = [stride](const std::byte* from) { return load_strided<L>(from, stride); };
    const double origin = column.origin;

    if (column.encoding == Encoding::plain) {
        copy(plain);
    } else if (column.encoding == Encoding::doubles) {
        copy([&](const std::byte* from) { return load_doubles<L>(from, stride, origin); });
    } else {
        const typename L::Words start(
            static_cast<std::uint32_t>(static_cast<std::int32_t>(origin)));
        copy([&](const std::byte* from) {
            return from_integers<L>(L::as_words(plain(from)), start);
        });
    }
}

}  // namespace
}  // namespace hitmask::detail
