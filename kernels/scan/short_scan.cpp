#include "scan/short_scan.hpp"

#include <hitmask/mask.hpp>

#include <utility>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "query/arrays.hpp"
#include "scan/fence.hpp"
#include "scan/scan.hpp"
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

// Only a Scan has a sieve that follows a beam.
HITMASK_NOINLINE Tally scan_beam(const Kernels& kernels, const Shape& shape, const Table& table,
                                 std::uint64_t* mask) {
    HITMASK_ASSERT(table.radius_stride == 0);
    const auto column = [&](const std::byte* first) {
        return strided(reinterpret_cast<const float*>(first), table.count, table.stride);
    };
    const Entities entities = {column(table.x), column(table.y),
                               uniform(reinterpret<float>(table.one_radius))};
    return Scan(kernels, shape, entities, false).test_chunk(0, mask);
}

}  // namespace

Tally test_near(const Kernels& kernels, const ShapeData& shape, const Table& table, Tally near,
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

Tally scan_by_bounds(const Kernels& kernels, const Shape& given, const Table& table,
                     std::uint64_t* mask) {
    const ShapeData& shape = Access::data(given);
    if (const std::optional<Tally> near =
            skim_unless_crowded(kernels, shape, square_around(given), table, mask)) {
        return near->hits == 0 ? *near : test_near(kernels, shape, table, *near, mask);
    }
    return table.count > very_short_rows && beam_around(given)
               ? scan_beam(kernels, given, table, mask)
               : test_copy(kernels, shape, table, mask);
}

}  // namespace hitmask::detail
