// One shape against a table that takes less time to test than a Scan takes to set up.
#pragma once

#include <hitmask/shape.hpp>

#include <cstdint>

#include "loops/kernels.hpp"
#include "scan/skimming.hpp"

namespace hitmask::detail {

// Turns the mask of the rows near a shape into that of its hits.
Tally test_near(const Kernels& kernels, const ShapeData& shape, const Table& table, Tally near,
                std::uint64_t* mask);

// `scan_short` for so many rows that tighter bounds than the shape's reach are worth working out.
Tally scan_by_bounds(const Kernels& kernels, const Shape& given, const Table& table,
                     std::uint64_t* mask);

namespace {

// Writes every word that holds a row. The table fits a Block.
inline Tally scan_short(const Kernels& kernels, const Shape& given, const Table& table,
                        std::uint64_t* mask) {
    if (table.count == 0) return {0, 0};
    const ShapeData& shape = Access::data(given);
    if (!is_too_short_to_sieve(kernels, shape, table.count))
        return scan_by_bounds(kernels, given, table, mask);
    if (table.packing == Packing::arrays && table.radius_stride == sizeof(float)) {
        const auto floats = [](const std::byte* array) {
            return reinterpret_cast<const float*>(array);
        };
        const Run run = {floats(table.x), floats(table.y), floats(table.radius), table.count};
        return test_rows(kernels, shape, run, mask);
    }
    if (shape.kind == Kind::circle) return skim_circle(kernels, shape, table, mask);
    const Tally near = skim_square(kernels, {shape.anchor, shape.reach}, table, mask);
    return near.hits == 0 ? near : test_near(kernels, shape, table, near, mask);
}

}  // namespace
}  // namespace hitmask::detail
