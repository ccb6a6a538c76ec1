// Tells good radii and heights from bad ones, lane by lane.
#pragma once

#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"

namespace hitmask::detail {
namespace {

// Whether these are the bits of a float from +0 to the one with `max_bits`.
template <Lanes L>
auto is_within(typename L::Words bits, std::uint32_t max_bits) {
    // Moved up until the largest is the last signed integer, all the others come out lower.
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

// Bad radii are rare, so a loop only keeps a ceiling on their bits, and mends its mask if need be.
// As unsigned numbers, those of negative floats and NaNs are larger than those of any good radius.
template <Lanes L>
bool is_good_ceiling(typename L::Words ceiling) {
    return L::bits(is_within<L>(ceiling, max_magnitude_bits)) == low_bits(L::width);
}

}  // namespace
}  // namespace hitmask::detail
