#include "scan/short_scan.hpp"

#include <hitmask/mask.hpp>

#include <utility>

#include "base/compiler.hpp"
#include "query/arrays.hpp"
#include "scan/survivors.hpp"

namespace hitmask::detail {

namespace {

HITMASK_NOINLINE Tally test_copy(const Kernels& kernels, const ShapeData& shape, const Table& table,
                                 std::uint64_t* mask) {
    Block block;
    loops_for(kernels, table).copy(table, block.x, block.y, block.radius);
    const float* const radius =
        table.radius_stride == 0
            ? block.radius
            : as_array(kernels, source_at<float>(table.radius, table.radius_stride), 0, table.count,
                       block.radius);
    return test_rows(kernels, shape, {block.x, block.y, radius, table.count}, mask);
}

}  // namespace

Tally test_skimmed(const Kernels& kernels, const ShapeData& shape, const Table& table, Tally near,
                   std::uint64_t* mask) {
    if (!Survivors::pay(kernels, shape, near.hits, table.count))
        return test_copy(kernels, shape, table, mask);
    std::uint64_t near_mask[mask_words(short_rows)];
    for (std::uint64_t left = near.occupied; left != 0; left &= left - 1) {
        near_mask[lowest_one(left)] = std::exchange(mask[lowest_one(left)], 0);
    }
    Survivors survivors(kernels, shape);
    survivors.take(table, near_mask, near.occupied, mask, 0);
    return survivors.settle();
}

}  // namespace hitmask::detail
