// Chooses a grid for some entities from a sample of them, so that the user has nothing to tune.
#pragma once

#include <cstddef>

#include "index/grid.hpp"
#include "loops/kernels.hpp"

namespace hitmask::detail {

// The scratch space that a survey of up to `rows` rows needs.
std::size_t sample_floats(std::size_t rows);

// A grid with its `map` and `distinct_cells` set, and at most `max_cells` cells.
Grid survey(const Kernels& kernels, const Run& discs, std::size_t max_cells, float* scratch);

}  // namespace hitmask::detail
