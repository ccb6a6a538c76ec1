// What a backend offers: a table of loops over plain arrays. Everything above it is compiled once.
//
// Only plain data crosses this line. A backend file may be built for a newer CPU than the rest, and
// the linker could hand any inline function that it shared, even std::span::size, to everyone.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include <cstddef>
#include <cstdint>

#include "lanes/lanes.hpp"
#include "loops/cells.hpp"
#include "loops/records.hpp"
#include "loops/rows.hpp"

namespace hitmask::detail {

// A Run's members one by one, so that they travel in registers.
using TestRows = Tally (*)(const ShapeData& shape, const float* x, const float* y,
                           const float* radius, std::size_t count, std::uint64_t* mask);

struct Kernels {
    std::size_t width;                 // Lanes in a vector: a power of two.
    unsigned sieve_share[kind_count];  // Each shape's on this backend; zero if it never pays.

    // Scan. Both write every word that holds a row, with zeros past the last row.
    TestRows test[kind_count];
    Tally (*sieve)(const Square& square, const float* x, const float* y, const float* radius,
                   std::size_t count, std::uint64_t* mask);

    // Filters, for `word_rows` rows.
    std::uint64_t (*in_layers)(const std::uint32_t* layers, const std::uint32_t* any_of,
                               std::uint32_t none_of);
    std::uint64_t (*in_band)(const float* z, const float* height, float z_min, float z_max);

    // Reads up to `count` whole structs, and returns how many: it may leave less than a vector.
    std::size_t (*unpack)(const Unpacking& job, std::size_t count);

    // Masks. `list_rows` may write `max_width` entries past the rows that it returns.
    std::size_t (*count_bits)(const std::uint64_t* mask, std::size_t words);
    std::size_t (*list_rows)(const std::uint64_t* mask, std::uint64_t words, bool dense,
                             std::uint32_t first_row, std::uint32_t* rows);

    // Index. `locate` writes the first column and strip, then the last, and needs room for
    // `max_width` lines. `pick` needs room for a hit for each record of a full list. The last two
    // take whole vectors.
    void (*locate[kind_count])(const ShapeData& shape, const Sides& sides, float radius,
                               std::uint32_t* lines);
    std::size_t (*pick[kind_count])(const ShapeData& shape, const Candidates& candidates,
                                    std::uint32_t* hits);
    void (*keep_strip)(Candidates& list, std::size_t first_block, float cells_per_y,
                       std::int32_t strip);
    void (*assign_cells)(const GridMap& grid, const Run& run, std::uint32_t* cells,
                         Coverage& coverage);
    Gap (*find_gap)(const float* x, const float* y, std::size_t count, const Vec2& from);
};

namespace {

// The rows of `count` that fill whole vectors.
inline std::size_t in_whole_vectors(const Kernels& kernels, std::size_t count) {
    return count & ~(kernels.width - 1);
}

}  // namespace
}  // namespace hitmask::detail
