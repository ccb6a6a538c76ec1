/// Generated worlds and levels, and the random numbers that make them the same on every platform.
#pragma once

#include "scenes/scene.hpp"

#include <hitmask/vec2.hpp>
#include <hitmask/walls.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace hitmask::scenes {

/// The SplitMix64 generator of Steele, Lea and Flood. The standard's distributions differ between
/// libraries; these do not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// 64 random bits.
    std::uint64_t bits();
    /// A whole number from 0 to `bound - 1`; zero if `bound` is zero.
    std::uint32_t below(std::uint32_t bound);
    /// A number from `low` to `high`.
    float between(float low, float high);
    /// A point of the disc about `center`, evenly spread.
    Vec2 in_disc(Vec2 center, float radius);
    /// A unit vector, evenly spread.
    Vec2 direction();

private:
    std::uint64_t state_;
};

/// A way to spread entities. Radii are 0.3 to 1 and rows are in random order. `stray`, `bosses` and
/// `tombstones` differ from the `uniform` world of the same count and seed only in the rows named.
enum class World : std::uint8_t {
    uniform,     ///< A square from (0, 0), with one entity per 10 square units.
    clustered,   ///< Round towns, twice as dense, that cover 0.05% of a continent.
    stray,       ///< One row is at (1e9, 1e9).
    bosses,      ///< Up to eight rows are a hundred times the size.
    point,       ///< Everything stands on one point.
    line,        ///< Everything stands on one diagonal line, two entities to a unit.
    tombstones,  ///< About three rows in ten have a NaN position.
    empty,       ///< No rows, whatever the count.
};

/// Every world.
inline constexpr std::array all_worlds = {World::uniform,    World::clustered, World::stray,
                                          World::bosses,     World::point,     World::line,
                                          World::tombstones, World::empty};

/// The enumerator's own name.
[[nodiscard]] const char* name(World world);

/// A flat scene of `count` discs: the same on every platform for the same arguments.
[[nodiscard]] Scene generate(World world, std::size_t count, std::uint64_t seed = 1);

/// Covers `ground` with so many square rooms along its longer side. Each has a doorway in every
/// wall, and two pillars that are turned at random.
[[nodiscard]] std::vector<Segment> generate_level(Box ground, std::uint32_t rooms,
                                                  std::uint64_t seed = 1);

}  // namespace hitmask::scenes
