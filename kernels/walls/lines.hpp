// Lines of sight from one viewpoint.
#pragma once

#include <hitmask/walls.hpp>

#include <cstdint>

#include "loops/wall_tree.hpp"

namespace hitmask::detail {

// A bit for each of the fan's lines that is not `blocked`. The walls and the viewpoint have been
// checked. It gives the fan its box and its padding, and may spoil its ends.
std::uint64_t clear_lines(const Walls& walls, Fan& fan);

}  // namespace hitmask::detail
