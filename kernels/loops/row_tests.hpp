// The lane tests that are not a shape's: of a good size, and of a filter's layers and heights.
#pragma once

#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/rows.hpp"

namespace hitmask::detail {
namespace {

// Whether these are the bits of a float from +0 to the one with `max_bits`.
template <Lanes L>
auto is_within(typename L::Words bits, std::uint32_t max_bits) {
    // The bias takes `max_bits` to the largest signed integer. Any higher bits then wrap around to
    // below the bias, so one signed comparison tests both ends.
    using Words = typename L::Words;
    const std::uint32_t bias = INT32_MAX - max_bits;
    return L::signed_less(Words(bias - 1), bits + Words(bias));
}

// `is_good_size`, lane by lane.
template <Lanes L>
auto are_good_sizes(typename L::Floats sizes, std::uint32_t max_bits) {
    const auto bits = L::as_words(sizes);
    return is_within<L>(bits, max_bits) | L::as_mask(bits == typename L::Words(minus_zero_bits));
}

// `is_good_height`, lane by lane.
template <Lanes L, class V = typename L::Floats>
auto are_good_heights(V feet, V height) {
    return (abs(feet) <= V(FLT_MAX)) & are_good_sizes<L>(height, max_finite_bits);
}

// Bad radii are rare, so a loop only keeps a ceiling on their bits, and mends its mask if need be.
// As unsigned numbers, those of negative floats and NaNs are larger than those of any good radius.
template <Lanes L>
bool is_good_ceiling(typename L::Words ceiling) {
    return L::bits(is_within<L>(ceiling, max_magnitude_bits)) == low_bits(L::width);
}

// At least `relative_padding` larger, by stepping over floats. That also turns the infinite radius
// of a free slot into NaN, which is near nothing.
template <Lanes L>
typename L::Floats padded_radius(typename L::Floats radius) {
    constexpr std::uint32_t steps = 256;
    static_assert(steps * FLT_EPSILON / 2 >= relative_padding);
    return L::as_floats(L::as_words(radius) + typename L::Words(steps));
}

template <Lanes L>
struct LayerTest {
    using Words = typename L::Words;

    // With no `any_of`, every row is given a bit and that bit is asked for.
    explicit LayerTest(const LayerBits& bits)
        : given(bits.any_of != nullptr ? 0U : 1U),
          wanted(bits.any_of != nullptr ? *bits.any_of : 1U),
          unwanted(bits.none_of),
          needed(bits.all_of) {}

    auto operator()(Words layers) const {
        return L::as_mask((((layers | given) & wanted) != Words(0U)) &
                          ((layers & unwanted) == Words(0U)) & ((layers & needed) == needed));
    }

    Words given, wanted, unwanted, needed;
};

template <Lanes L>
struct HeightTest {
    using V = typename L::Floats;

    explicit HeightTest(Heights heights) : low(heights.z_min), high(heights.z_max) {}

    auto operator()(V feet, V height) const {
        return are_good_heights<L>(feet, height) & (feet <= high) & (feet + height >= low);
    }

    V low, high;
};

}  // namespace
}  // namespace hitmask::detail
