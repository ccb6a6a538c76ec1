/// A generated level.
#pragma once

#include <hitmask/vec2.hpp>
#include <hitmask/walls.hpp>

#include <cstdint>
#include <vector>

namespace hitmask::scenes {

/// Covers `ground` with so many square rooms along its longer side. Each has a doorway in every
/// wall, and two pillars that are turned at random.
[[nodiscard]] std::vector<Segment> generate_level(Box ground, std::uint32_t rooms,
                                                  std::uint64_t seed = 1);

}  // namespace hitmask::scenes
