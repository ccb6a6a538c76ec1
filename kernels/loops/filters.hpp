// The filters that read a column, for one word of rows.
#pragma once

#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/sizes.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L>
HITMASK_FLATTEN std::uint64_t in_layers(const std::uint32_t* layers, const std::uint32_t* any_of,
                                        std::uint32_t none_of) {
    using Words = typename L::Words;
    // With no `any_of`, every row is given a bit and that bit is asked for.
    const Words given(any_of != nullptr ? 0U : 1U);
    const Words wanted(any_of != nullptr ? *any_of : 1U);
    return L::word([&](std::size_t row) {
        const Words bits = L::load(layers + row);
        return L::as_mask((((bits | given) & wanted) != Words(0U)) &
                          ((bits & Words(none_of)) == Words(0U)));
    });
}

template <Lanes L>
HITMASK_FLATTEN std::uint64_t in_band(const float* z, const float* height, float z_min,
                                      float z_max) {
    using V = typename L::Floats;
    return L::word([&](std::size_t row) {
        const V feet = L::load(z + row);
        const V tall = L::load(height + row);
        const auto good = (abs(feet) <= V(FLT_MAX)) & are_good_sizes<L>(tall, max_finite_bits);
        return good & (feet <= V(z_max)) & (feet + tall >= V(z_min));
    });
}

}  // namespace
}  // namespace hitmask::detail
