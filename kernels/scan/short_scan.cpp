#include "scan/short_scan.hpp"

#include <hitmask/mask.hpp>

#include <algorithm>
#include <utility>

#include "base/compiler.hpp"
#include "query/source.hpp"
#include "scan/survivors.hpp"

namespace hitmask::detail {

Tally test_skimmed(const Kernels& kernels, const ShapeData& shape, const Table& table, Block& copy,
                   Tally near, std::uint64_t* mask) {
    const Run run = {copy.x, copy.y, copy.radius, table.count};
    const bool has_one_radius = table.radius_stride == 0;
    const float one_radius = Source<float>{{table.radius, 0, Encoding::plain, 0}}[0];
    if (!Survivors::pay(kernels, shape, near.hits, table.count)) {
        if (has_one_radius) std::fill_n(copy.radius, table.count, one_radius);
        return test_rows(kernels, shape, run, mask);
    }
    std::uint64_t near_mask[mask_words(Block::capacity)];
    for (std::uint64_t left = near.occupied; left != 0; left &= left - 1) {
        near_mask[lowest_one(left)] = std::exchange(mask[lowest_one(left)], 0);
    }
    copy.radius[0] = has_one_radius ? one_radius : copy.radius[0];
    Survivors survivors(kernels, shape);
    survivors.take(run, has_one_radius, near_mask, near.occupied, mask, 0);
    return survivors.settle();
}

}  // namespace hitmask::detail
