/// Projectiles: what a moving disc touches during one tick, and when.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/index.hpp>
#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>
#include <hitmask/vec3.hpp>
#include <hitmask/walls.hpp>

#include <cstdint>
#include <span>

namespace hitmask {

/// A disc that moves in a straight line, at a steady speed, during one tick.
struct Path {
    Vec2 from = {};    ///< Its center at time 0.
    Vec2 to = {};      ///< Its center at time 1.
    float radius = 0;  ///< Zero for a ray.
};

/// A ball that moves likewise, at any pitch. It meets entities as upright capsules, so they need
/// the `z` column, and passes over and under walls that have a height.
struct Path3 {
    Vec3 from = {};    ///< Its center at time 0.
    Vec3 to = {};      ///< Its center at time 1.
    float radius = 0;  ///< Zero for a ray.
};

/// The first touch of a projectile and one target.
struct Impact {
    std::uint32_t row = 0;  ///< The entity's row, or the wall's number.
    float time = 0;         ///< From 0 to 1; zero if they touch at the start.
    /// The unit vector from the target towards the projectile's center at that time, or (1, 0) if
    /// they coincide. A wall's never points along the path: a ray gets that of the side that it
    /// sees, or its own direction reversed if it sees none.
    Vec2 normal = {};
    float normal_z = 0;  ///< The third component of that unit vector. Zero for a flat `Path`.

    friend constexpr bool operator==(const Impact&, const Impact&) = default;
};

/// Where a path ends among walls.
struct [[nodiscard]] Stop {
    Status status = Status::ok;  ///< `ok`, or the cause of the failure.
    bool is_blocked = false;     ///< Whether a wall is in the way; also true after an error.
    /// Just short of that wall, or else the path's `to`; after an error, its `from`. No wall
    /// touches the line from `from` to here, except at `from`, so a path or a blast may start here.
    Vec2 at = {};
    /// The first wall's. With none, its time is 1 and its normal zero. Where walls meet, the normal
    /// reflects the path back into the space that it came from.
    Impact impact = {};
    float z = 0;  ///< The third coordinate of `at`. Zero for a flat `Path`.
};

/// Moves along a path as far as the first shut wall, and searches no further. A disc is stopped
/// only by a wall that it moves into. A path that starts exactly on a wall has no side, and is
/// stopped.
HITMASK_EXPORT Stop advance(const Path& path, const Walls& walls) noexcept;

/// Writes the earliest impacts that fit, by time and then by row. More than that are no error;
/// `total` counts them all. Entities that have `travel_x` and `travel_y` move during the same tick.
HITMASK_EXPORT Result sweep(const Path& path, const Entities& entities, std::span<Impact> impacts,
                            const Filter& filter = {}) noexcept;

/// `sweep` on an index.
HITMASK_EXPORT Result sweep(const Path& path, const Index& index, std::span<Impact> impacts,
                            const Filter& filter = {}) noexcept;

/// `sweep` against every wall that would stop the path in `advance`.
HITMASK_EXPORT Result sweep(const Path& path, const Walls& walls,
                            std::span<Impact> impacts) noexcept;

/// `advance` in three dimensions.
HITMASK_EXPORT Stop advance(const Path3& path, const Walls& walls) noexcept;

/// `sweep` in three dimensions.
HITMASK_EXPORT Result sweep(const Path3& path, const Entities& entities, std::span<Impact> impacts,
                            const Filter& filter = {}) noexcept;

/// `sweep` on an index, in three dimensions.
HITMASK_EXPORT Result sweep(const Path3& path, const Index& index, std::span<Impact> impacts,
                            const Filter& filter = {}) noexcept;

/// `sweep` against walls, in three dimensions.
HITMASK_EXPORT Result sweep(const Path3& path, const Walls& walls,
                            std::span<Impact> impacts) noexcept;

}  // namespace hitmask
