// One shape against a table that takes less time to test than a Scan takes to set up.
#pragma once

#include <cstdint>

#include "loops/kernels.hpp"
#include "scan/in_place.hpp"

namespace hitmask::detail {

// Turns the mask of the rows within a shape's reach into that of its hits.
Tally test_skimmed(const Kernels& kernels, const ShapeData& shape, const Table& table, Block& copy,
                   Tally near, std::uint64_t* mask);

namespace {

// Writes every word that holds a row. Unless it is of three arrays, the table fits a Block.
inline Tally scan_short(const Kernels& kernels, const ShapeData& shape, const Table& table,
                        Block& copy, std::uint64_t* mask) {
    if (is_three_arrays(table)) {
        const auto floats = [](const std::byte* array) { return reinterpret_cast<const float*>(array); };
        const Run run = {floats(table.x), floats(table.y), floats(table.radius), table.count};
        return test_rows(kernels, shape, run, mask);
    }
    if (shape.kind == Kind::circle) return skim_rows(kernels, shape, table, nullptr, mask);
    const Tally near = skim_rows(kernels, shape, table, &copy, mask);
    return near.hits == 0 ? near : test_skimmed(kernels, shape, table, copy, near, mask);
}

}  // namespace
}  // namespace hitmask::detail
