// Chooses a grid for some entities, so that the user has nothing to tune.
#pragma once

#include <cstddef>
#include <cstdint>

#include "loops/kernels.hpp"

namespace hitmask::detail {

// The cells for so many rows, if they are spread evenly.
constexpr std::size_t cells_for(std::size_t rows) { return rows / 6 + 1; }

// For the root, from a sample, with at most a cell for each row, and at least one. The two arrays
// are scratch space, with an entry for each row.
GridMap survey_world(const Run& discs, Record* records, std::uint32_t* counts);

// For a child, whose rows are all alive: at most `cells_for` them.
GridMap survey_crowd(const Kernels& kernels, const Run& discs);

}  // namespace hitmask::detail
