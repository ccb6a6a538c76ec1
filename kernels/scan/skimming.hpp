// The first pass over a Table, which short and long scans share.
#pragma once

#include <cstdint>
#include <optional>

#include "loops/kernels.hpp"
#include "scan/fence.hpp"
#include "scan/survivors.hpp"

namespace hitmask::detail {
namespace {

// A scan first tries so many rows, to see whether rejecting them early pays.
inline constexpr std::size_t probe_rows = 2 * word_rows;

// Whether so few rows of arrays are tested sooner as they come than by rejecting most first.
inline bool is_too_short_to_sieve(const Kernels& kernels, const ShapeData& shape,
                                  std::size_t rows) {
    constexpr std::size_t most = 4096;
    // The first bound holds for a share of zero too, and keeps the product from overflowing.
    return rows <= most && rows * sieve_share(kernels, shape) <= most;
}

// Adds a tally of the words from `first_word` on.
inline void add(Tally& tally, Tally more, std::size_t first_word = 0) {
    tally.hits += more.hits;
    tally.occupied |= more.occupied << first_word;
}

inline Table part_of(Table table, std::size_t first, std::size_t count) {
    table.x += first * table.stride;
    table.y += first * table.stride;
    table.radius += first * table.radius_stride;
    table.count = count;
    return table;
}

inline SkimRows skim_for(const Skims& skims, const Table& table) {
    return table.radius_stride == 0 ? skims.one_radius : skims.each_radius;
}

// A circle's hits. Its own test costs little more than rejecting a row does.
inline Tally skim_circle(const Kernels& kernels, const ShapeData& circle, const Table& table,
                         std::uint64_t* mask) {
    const SkimRows skim = skim_for(loops_for(kernels, table).in_circle, table);
    return skim(circle.anchor.x, circle.anchor.y, circle.outer, table, mask);
}

// The rows near a square.
inline Tally skim_square(const Kernels& kernels, const Square& square, const Table& table,
                         std::uint64_t* mask) {
    const SkimRows skim = skim_for(loops_for(kernels, table).in_square, table);
    return skim(square.center.x, square.center.y, square.half_side, table, mask);
}

// Likewise, unless they are too many to gather; of a longer table, that may show in its first rows.
inline std::optional<Tally> skim_unless_crowded(const Kernels& kernels, const ShapeData& shape,
                                                const Square& square, const Table& table,
                                                std::uint64_t* mask) {
    const std::size_t probed = table.count > very_short_rows ? probe_rows : 0;
    Tally near =
        probed == 0 ? Tally{} : skim_square(kernels, square, part_of(table, 0, probed), mask);
    if (!Survivors::pay(kernels, shape, near.hits, probed)) return std::nullopt;
    const std::size_t word = probed / word_rows;
    add(near,
        skim_square(kernels, square, part_of(table, probed, table.count - probed), mask + word),
        word);
    return Survivors::pay(kernels, shape, near.hits, table.count) ? std::optional(near)
                                                                  : std::nullopt;
}

}  // namespace
}  // namespace hitmask::detail
