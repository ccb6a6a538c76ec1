// Builds the tree in which sweeps look for moving entities.
#include "index/snapshot.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "base/limits.hpp"
#include "query/columns.hpp"

namespace hitmask::detail {
namespace {

// Tests the bits without a branch, so that the loops below are vectorized.
float zero_if_bad(float length) {
    const auto bits = std::bit_cast<std::uint32_t>(length);
    const std::uint32_t is_good = (bits & ~minus_zero_bits) <= max_magnitude_bits ? 1U : 0U;
    return std::bit_cast<float>(bits & (0U - is_good));
}

// Along one axis, replaces each travel with the midpoint of the row's path, times `Motion::scale`,
// and adds the square of the row's furthest distance from that point, rounding included. A bad
// travel counts as zero so that it slows no search; the sweep rejects the row later.
void find_middles(const float* starts, std::span<float> travels, float* squared_reaches) {
    for (std::size_t slot = 0; slot < travels.size(); ++slot) {
        const float start = starts[slot];
        const float half = zero_if_bad(travels[slot]) / 2;
        const float middle = start + half;
        const float reach = std::fabs(half) + std::fabs(middle - start - half);
        travels[slot] = middle * Motion::scale;
        squared_reaches[slot] += reach * reach;
    }
}

}  // namespace

bool Motion::reserve(std::size_t rows) {
    return tree.reserve(rows) && travel_x.reserve(tree.padded_capacity()) &&
           travel_y.reserve(tree.padded_capacity()) && travel_z.reserve(tree.padded_capacity());
}

std::size_t Motion::bytes() const {
    return tree.bytes() + travel_x.bytes() + travel_y.bytes() + travel_z.bytes();
}

void Motion::build(const Kernels& kernels, const Records& starts, const Entities& discs,
                   const ParallelFor& parallel) {
    const std::size_t count = row_count(discs);
    const Records to = tree.records;
    copy_values(kernels, data_of(discs.travel_x), 0, count, to.x);
    copy_values(kernels, data_of(discs.travel_y), 0, count, to.y);
    std::fill_n(to.radius, count, 0.0F);
    find_middles(starts.x, {to.x, count}, to.radius);
    find_middles(starts.y, {to.y, count}, to.radius);
    for (std::size_t slot = 0; slot < count; ++slot) {
        // A bad radius is NaN, and counts as zero: `centers_only` can still hit the row.
        const float reach = zero_if_bad(starts.radius[slot]) + std::sqrt(to.radius[slot]);
        to.radius[slot] = reach * (scale + relative_padding);
    }
    tree.build(kernels, {{to.x, to.y, to.radius, count}, nullptr}, parallel);
}

}  // namespace hitmask::detail
