// Lines of sight from one viewpoint.
#pragma once

#include <hitmask/vec2.hpp>
#include <hitmask/walls.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace hitmask::detail {

// The most that are judged at a time, so that a byte numbers them.
inline constexpr std::size_t max_sight_lines = 256;

// Moves the `lines` that are not `blocked` to the front, in order, and returns those. Each names
// one of `ends`. The walls and the viewpoint have been checked.
std::span<std::uint8_t> keep_clear(const Walls& walls, Vec2 from, const Vec2* ends,
                                   std::span<std::uint8_t> lines);

}  // namespace hitmask::detail
