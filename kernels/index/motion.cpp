#include "index/motion.hpp"

#include <cmath>

#include "base/arguments.hpp"
#include "base/limits.hpp"
#include "query/disc_copier.hpp"

namespace hitmask::detail {

bool Motion::reserve(std::size_t rows) {
    return tree.reserve(rows) && travel_x.reserve(tree.capacity) && travel_y.reserve(tree.capacity);
}

std::size_t Motion::bytes() const { return tree.bytes() + travel_x.bytes() + travel_y.bytes(); }

void Motion::build(const Kernels& kernels, const Entities& discs, const ParallelFor& parallel) {
    const auto [x, y, radius] = discs_of(discs, false);
    const Source<float> along_x = source_of(discs.travel_x);
    const Source<float> along_y = source_of(discs.travel_y);
    const Records to = tree.records;
    for (std::size_t slot = 0; slot < row_count(discs); ++slot) {
        // A bad value counts as zero: the sweep itself judges the row.
        const Vec2 travel = {*along_x.at(slot), *along_y.at(slot)};
        const Vec2 half = is_in_range(travel) ? Vec2{travel.x / 2, travel.y / 2} : Vec2{};
        const float own = is_good_size(*radius.at(slot), max_magnitude_bits) ? *radius.at(slot) : 0;
        const Vec2 middle = {*x.at(slot) + half.x, *y.at(slot) + half.y};
        const float reach = own + std::sqrt(half.x * half.x + half.y * half.y);
        const float rounding =
            FLT_EPSILON * std::fabs(middle.x) + FLT_EPSILON * std::fabs(middle.y);
        to.x[slot] = middle.x * scale;
        to.y[slot] = middle.y * scale;
        to.radius[slot] = (reach * (1 + relative_padding) + rounding) * scale;
    }
    tree.build(kernels, {{to.x, to.y, to.radius, row_count(discs)}, nullptr}, parallel);
}

}  // namespace hitmask::detail
