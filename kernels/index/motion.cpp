#include "index/motion.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "query/arrays.hpp"

namespace hitmask::detail {
namespace {

// A row's way along one axis.
struct Way {
    float middle;
    float reach;  // From there, rounding included.
};

// A bad travel counts as zero, so that its row gets in no one's way. The sweep judges the row.
Way way_of(float start, float travel) {
    const float half = (is_good_size(std::fabs(travel), max_magnitude_bits) ? travel : 0) / 2;
    return {start + half,
            std::fabs(half) + FLT_EPSILON * std::min(std::fabs(start), farthest_position)};
}

}  // namespace

bool Motion::reserve(std::size_t rows) {
    return tree.reserve(rows) && travel_x.reserve(tree.capacity) && travel_y.reserve(tree.capacity);
}

std::size_t Motion::bytes() const { return tree.bytes() + travel_x.bytes() + travel_y.bytes(); }

void Motion::build(const Kernels& kernels, const Records& starts, const Entities& discs,
                   const ParallelFor& parallel) {
    const std::size_t count = row_count(discs);
    const Records from = starts;
    const Records to = tree.records;
    copy_rows(kernels, source_of(discs.travel_x), 0, count, to.x);
    copy_rows(kernels, source_of(discs.travel_y), 0, count, to.y);
    for (std::size_t slot = 0; slot < count; ++slot) {
        const Way x = way_of(from.x[slot], to.x[slot]);
        const Way y = way_of(from.y[slot], to.y[slot]);
        // A bad radius is NaN, and counts as zero: `centers_only` can still hit the row.
        const float reach =
            std::max(0.0F, from.radius[slot]) + std::sqrt(x.reach * x.reach + y.reach * y.reach);
        to.x[slot] = x.middle * scale;
        to.y[slot] = y.middle * scale;
        to.radius[slot] = reach * (scale + relative_padding);
    }
    tree.build(kernels, {{to.x, to.y, to.radius, count}, nullptr}, parallel);
}

}  // namespace hitmask::detail
