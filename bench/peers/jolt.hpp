/// Jolt's queries on the shooter's bodies, which must then stay where they are.
#pragma once

#include "shooter.hpp"

#include <cstddef>
#include <functional>

namespace hitmask::bench {

/// Writes the rows that one of a tick's attacks hits, in any order, and returns their number.
using AttackQuery = std::function<std::size_t(const game::Shooter& tick, std::size_t attack,
                                              std::span<std::uint32_t> rows)>;

/// Everybody in an explosion, by `CollideShape`.
AttackQuery jolt_spheres(const game::Shooter& bodies);

/// The first enemy on a ray, by `CastRay`.
AttackQuery jolt_rays(const game::Shooter& bodies);

}  // namespace hitmask::bench
