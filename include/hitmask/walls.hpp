/// A level's walls, and lines of sight through them.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/detail/access.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>
#include <hitmask/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace hitmask {

namespace detail {
struct WallStore;
}

/// One wall, ends included. It has two sides and no thickness, and may be a point.
struct Segment {
    Vec2 from = {};  ///< One end.
    Vec2 to = {};    ///< The other.
};

/// What `Walls::add` returns.
struct AddedWall {
    Status status = Status::ok;        ///< `Status::ok`, or why no wall was added.
    std::uint32_t wall = 0xFFFF'FFFF;  ///< The wall's number. After an error, one that no wall has.
};

/// The walls of a level, which may touch and cross. A wall's number is its place among the segments
/// given, or what `add` returned. It needs no tuning, and any number of threads may query it at
/// once.
class Walls {
public:
    /// Walls that answer `Status::walls_not_built` until a `rebuild` or `add`. Allocates nothing.
    Walls() noexcept = default;
    HITMASK_EXPORT Walls(Walls&& other) noexcept;
    HITMASK_EXPORT Walls& operator=(Walls&& other) noexcept;
    Walls(const Walls&) = delete;
    Walls& operator=(const Walls&) = delete;
    HITMASK_EXPORT ~Walls();

    /// Copies and sorts the segments, all of them shut. It needs exclusive access, and allocates
    /// only for more walls than it has held before. After a failure, the walls are not built;
    /// `find_invalid_wall` names a segment that was refused.
    HITMASK_EXPORT Status rebuild(std::span<const Segment> segments) noexcept;

    /// Adds a shut wall, also to walls that are not built, which then hold only that one. It gets
    /// the number that was removed last and is still free, or else the next new one. It needs
    /// exclusive access. After a failure, nothing has changed.
    HITMASK_EXPORT AddedWall add(Segment segment) noexcept;

    /// Removes a wall. The others keep their numbers and doors. It needs exclusive access. It may
    /// allocate, but succeeds even if memory is short.
    HITMASK_EXPORT Status remove(std::uint32_t wall) noexcept;

    /// Opens or shuts a door, in constant time: queries pass through an open wall. It needs
    /// exclusive access.
    HITMASK_EXPORT Status set_open(std::uint32_t wall, bool open) noexcept;

    /// Makes a wall reach only from `bottom` to `top`, both included; either may be infinite. A new
    /// wall is endlessly high, and so is every wall to a call that has no z. It takes constant
    /// time, and needs exclusive access.
    HITMASK_EXPORT Status set_height(std::uint32_t wall, float bottom, float top) noexcept;

    /// Whether there is such a wall, and it is open.
    [[nodiscard]] HITMASK_EXPORT bool is_open(std::uint32_t wall) const noexcept;

    /// `Status::ok` or `Status::walls_not_built`.
    [[nodiscard]] HITMASK_EXPORT Status status() const noexcept;

    /// The number of walls, open ones included; zero if they are not built. After a `remove`, a
    /// wall's number may be this or more.
    [[nodiscard]] HITMASK_EXPORT std::size_t size() const noexcept;

    /// The heap memory held, in bytes: about 1.5 KB, and 66 for each wall of the largest level yet.
    /// Once walls are added or removed, it is up to 215 for each of the most held at once.
    [[nodiscard]] HITMASK_EXPORT std::size_t memory_bytes() const noexcept;

private:
    friend struct detail::Access;
    detail::WallStore* data_ = nullptr;
};

/// The first segment that `Walls::rebuild` would refuse, as `row`, and why.
HITMASK_EXPORT InvalidRow find_invalid_wall(std::span<const Segment> segments) noexcept;

/// Whether a wall shares a point with the line, other than the line's own two ends. It is exact.
///
/// So that a mistake lets nothing through, it is also true if the walls are not built, or if an
/// end is not finite.
[[nodiscard]] HITMASK_EXPORT bool blocked(const Walls& walls, Vec2 from, Vec2 to) noexcept;

/// Likewise, and as exactly, for a line that may pass over or under a wall that has a height.
[[nodiscard]] HITMASK_EXPORT bool blocked(const Walls& walls, Vec3 from, Vec3 to) noexcept;

}  // namespace hitmask
