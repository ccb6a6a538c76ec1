// The columns that a circle spans in each of several strips.
#pragma once

#include <cstddef>

#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/cells.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L>
HITMASK_FLATTEN void find_chords(const Axis& axis, const Cuts& cuts, Chords& chords) {
    using V = typename L::Floats;
    static_assert(max_cuts % L::width == 0);
    for (std::uint32_t i = 0; i < cuts.count; i += L::width) {
        const V gap = V(cuts.first_gap) + L::to_floats(counting_from<L>(i)) * V(cuts.spacing);
        const V half = L::square_root(half_chord_squared(V(cuts.radius), max(gap, V(0.0F))));
        L::store(chords.first + i, L::truncate(line_of(V(cuts.center) - half, axis)));
        L::store(chords.last + i, L::truncate(line_of(V(cuts.center) + half, axis)));
    }
}

}  // namespace
}  // namespace hitmask::detail
