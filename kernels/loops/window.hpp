// Tests both ends of an interval with one comparison.
//
// A value less the upper end is a small negative float just when it is inside, and read as signed
// integers those are the least of all floats.
#pragma once

#include "lanes/lanes.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L>
struct Window {
    using V = typename L::Floats;

    auto from_end(V value) const { return L::as_words(value + minus_end); }
    auto holds(V value) const { return L::signed_less(from_end(value), L::as_words(minus_size)); }

    V minus_end, minus_size;
};

// The two sides have one size, so one comparison tests all four edges.
template <Lanes L, class V>
auto is_in_square(const Window<L>& along_x, const Window<L>& along_y, V x, V y) {
    return L::signed_less(L::signed_max(along_x.from_end(x), along_y.from_end(y)),
                          L::as_words(along_x.minus_size));
}

}  // namespace
}  // namespace hitmask::detail
