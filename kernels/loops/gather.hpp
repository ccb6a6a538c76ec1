// Copies a column of any layout to a plain array of floats.
#pragma once

#include <cstddef>
#include <cstdint>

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
