// A projectile against walls, as `advance` and `sweep_all` share it.
#pragma once

#include <hitmask/sweep.hpp>

#include "sweeps/approach.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {

// `advance`, for a checked course.
Stop stop_of(const Course& course, const WallStore& walls);

}  // namespace hitmask::detail
