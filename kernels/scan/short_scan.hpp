// One shape against a table that takes less time to test than a Scan takes to set up.
#pragma once

#include <hitmask/detail/scan_call.hpp>

#include <cstdint>

#include "loops/kernels.hpp"
#include "scan/fence.hpp"

namespace hitmask::detail {

// Turns the mask of the rows within a shape's reach into that of its hits.
Tally test_skimmed(const Kernels& kernels, const ShapeData& shape, const Table& table, Tally near,
                   std::uint64_t* mask);

namespace {

// Whether so few rows of arrays are tested sooner as they come than by rejecting most first.
inline bool is_too_short_to_sieve(const Kernels& kernels, const ShapeData& shape,
                                  std::size_t rows) {
    constexpr std::size_t most = 4096;
    // The first bound holds for a share of zero too, and keeps the product from overflowing.
    return rows <= most && rows * sieve_share(kernels, shape) <= most;
}

// Writes every word that holds a row. The table fits a Block.
inline Tally scan_short(const Kernels& kernels, const Shape& given, const Table& table,
                        std::uint64_t* mask) {
    if (table.count == 0) return {0, 0};
    const ShapeData& shape = Access::data(given);
    const bool is_too_short = is_too_short_to_sieve(kernels, shape, table.count);
    if (table.packing == Packing::arrays && table.radius_stride == sizeof(float) && is_too_short) {
        const auto floats = [](const std::byte* array) {
            return reinterpret_cast<const float*>(array);
        };
        const Run run = {floats(table.x), floats(table.y), floats(table.radius), table.count};
        return test_rows(kernels, shape, run, mask);
    }
    const TableLoops& loops = loops_for(kernels, table);
    const std::size_t radii = table.radius_stride == 0 ? 1 : 0;
    // A circle's own test costs little more than rejecting a row does.
    if (shape.kind == Kind::circle)
        return loops.in_circle[radii](shape.anchor.x, shape.anchor.y, shape.outer, table, mask);
    // The square of its reach is free; a tighter one has to be worked out.
    const Square square = is_too_short ? Square{shape.anchor, shape.reach} : square_around(given);
    const Tally near =
        loops.in_square[radii](square.center.x, square.center.y, square.half_side, table, mask);
    return near.hits == 0 ? near : test_skimmed(kernels, shape, table, near, mask);
}

}  // namespace
}  // namespace hitmask::detail
