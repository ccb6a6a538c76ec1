// Stops many courses at walls.
#pragma once

#include <hitmask/sweep.hpp>

#include <span>

#include "sweeps/approach.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {

// Does what `advance` does, for up to `paths_at_a_time` courses. Each stop must already be its
// course's arrival, or its refusal.
void stop_at_walls(std::span<const Course> courses, const WallStore& walls, Stop* stops);

}  // namespace hitmask::detail
