/// A skill as a game stores it, from which each method builds its own form of the shape.
#pragma once

#include "scenes/worlds.hpp"

#include <hitmask/shape.hpp>
#include <hitmask/vec2.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace hitmask::bench {

enum class Kind {
    circle,
    rect,
    sector,
    front_rect,
    ring,
    ring_sector,
    crossed_rects,
    capsule,
    convex_hull,
    polygon,
};

/// The shapes that have baselines.
inline constexpr std::array main_kinds = {Kind::circle, Kind::rect, Kind::sector};
inline constexpr std::array other_kinds = {Kind::front_rect,    Kind::ring,    Kind::ring_sector,
                                           Kind::crossed_rects, Kind::capsule, Kind::convex_hull,
                                           Kind::polygon};
inline constexpr std::array all_kinds = [] {
    std::array<Kind, main_kinds.size() + other_kinds.size()> kinds = {};
    for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i] = static_cast<Kind>(i);
    return kinds;
}();

/// The name of the factory.
const char* name(Kind kind);

struct Cast {
    Kind kind = Kind::circle;
    Vec2 origin = {};
    Vec2 facing = {1, 0};  ///< Not a unit vector: a game aims with `target - caster`.
    float range = 0;       ///< How far the shape reaches along `facing`.
    float breadth = 0;     ///< A rectangle's or capsule's width, or a ring's inner radius.
    float opening = 0;     ///< In degrees.

    // In a tick, what a game works out once for each skill.
    std::uint32_t skill = 0;  ///< Its place in the table of skills.
    Vec2 edge = {};           ///< The cosine and sine of half the opening.
};

/// A cast at (0, 0) with a random facing and ordinary, random proportions.
Cast random_cast(Kind kind, float range, scenes::Random& random);

/// The step of `distance` along the cast's facing.
inline Vec2 ahead(const Cast& cast, float distance) {
    const Vec2 facing = cast.facing;
    const float scale = distance / std::sqrt(facing.x * facing.x + facing.y * facing.y);
    return {facing.x * scale, facing.y * scale};
}

/// A point well inside the shape, relative to its origin.
Vec2 middle(const Cast& cast);

Shape to_shape(const Cast& cast);

}  // namespace hitmask::bench
