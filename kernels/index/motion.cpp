#include "index/motion.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "query/arrays.hpp"

namespace hitmask::detail {
namespace {

// Turns a position and a travel, along one axis, into the middle of the way. Returns how far the
// row gets from there, rounding included. A bad travel may give anything: the sweep judges the row.
float move_to_middle(float start, float& travel) {
    const float half = std::min(max_magnitude, std::max(-max_magnitude, travel)) / 2;
    travel = (start + half) * Motion::scale;
    return std::fabs(half) + FLT_EPSILON * std::min(std::fabs(start), farthest_position);
}

}  // namespace

bool Motion::reserve(std::size_t rows) {
    return tree.reserve(rows) && travel_x.reserve(tree.capacity) && travel_y.reserve(tree.capacity);
}

std::size_t Motion::bytes() const { return tree.bytes() + travel_x.bytes() + travel_y.bytes(); }

void Motion::build(const Kernels& kernels, const Entities& discs, const ParallelFor& parallel) {
    const std::size_t count = row_count(discs);
    const float* const x = source_of(discs.x).at(0);
    const float* const y = source_of(discs.y).at(0);
    const float* const radius = source_of(discs.radius).at(0);
    const Records to = tree.records;
    copy_rows(kernels, source_of(discs.travel_x), 0, count, to.x);
    copy_rows(kernels, source_of(discs.travel_y), 0, count, to.y);
    for (std::size_t slot = 0; slot < count; ++slot) {
        const float reach_x = move_to_middle(x[slot], to.x[slot]);
        const float reach_y = move_to_middle(y[slot], to.y[slot]);
        // A bad radius is NaN, and counts as zero: `centers_only` can still hit the row.
        const float reach =
            std::max(0.0F, radius[slot]) + std::sqrt(reach_x * reach_x + reach_y * reach_y);
        to.radius[slot] = reach * (scale + relative_padding);
    }
    tree.build(kernels, {{to.x, to.y, to.radius, count}, nullptr}, parallel);
}

}  // namespace hitmask::detail
