// The filters that read a column: their lane tests, and those over one word of rows.
#pragma once

#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/sizes.hpp"
#include "loops/words.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L>
struct LayerTest {
    using Words = typename L::Words;

    // With no `any_of`, every row is given a bit and that bit is asked for.
    LayerTest(const std::uint32_t* any_of, std::uint32_t none_of)
        : given(any_of != nullptr ? 0U : 1U),
          wanted(any_of != nullptr ? *any_of : 1U),
          unwanted(none_of) {}

    auto operator()(Words layers) const {
        return L::as_mask((((layers | given) & wanted) != Words(0U)) &
                          ((layers & unwanted) == Words(0U)));
    }

    Words given, wanted, unwanted;
};

template <Lanes L>
struct BandTest {
    using V = typename L::Floats;

    BandTest(float z_min, float z_max) : low(z_min), high(z_max) {}

    auto operator()(V feet, V height) const {
        const auto good = (abs(feet) <= V(FLT_MAX)) & are_good_sizes<L>(height, max_finite_bits);
        return good & (feet <= high) & (feet + height >= low);
    }

    V low, high;
};

template <Lanes L>
HITMASK_FLATTEN std::uint64_t in_layers(const std::uint32_t* layers, std::size_t count,
                                        const std::uint32_t* any_of, std::uint32_t none_of) {
    const LayerTest<L> test(any_of, none_of);
    return any_word<L>(0, count, [&](std::size_t row) { return test(L::load(layers + row)); });
}

template <Lanes L>
HITMASK_FLATTEN std::uint64_t in_band(const float* z, const float* height, std::size_t count,
                                      float z_min, float z_max) {
    const BandTest<L> test(z_min, z_max);
    return any_word<L>(
        0, count, [&](std::size_t row) { return test(L::load(z + row), L::load(height + row)); });
}

}  // namespace
}  // namespace hitmask::detail
