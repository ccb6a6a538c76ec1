/// A skill as a game stores it, each method's form of its shape, and the check that they agree.
#pragma once

#include "baselines/baselines.hpp"
#include "scenes/worlds.hpp"

#include <hitmask/entities.hpp>
#include <hitmask/shape.hpp>
#include <hitmask/status.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

namespace hitmask::bench {

/// The size of a crowd where a case names no other.
inline constexpr std::size_t main_rows = 16'384;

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

// The baselines and peers build their shapes in float, with libm, and without checks.

inline Disc to_disc(const Cast& cast) { return {cast.origin.x, cast.origin.y, cast.range}; }

inline Slab to_slab(const Cast& cast) {
    const Vec2 axis = ahead(cast, 1);
    return {{cast.origin.x, cast.origin.y, axis.x, axis.y}, cast.range, cast.breadth / 2};
}

inline Vec2 edge_of(float opening) {
    const float half = opening * (std::numbers::pi_v<float> / 360);
    return {std::cos(half), std::sin(half)};
}

inline Fan fan_with_edge(const Cast& cast, Vec2 edge) {
    const Vec2 axis = ahead(cast, 1);
    return {{cast.origin.x, cast.origin.y, axis.x, axis.y}, cast.range, edge.x, edge.y};
}

inline Fan to_fan(const Cast& cast) { return fan_with_edge(cast, edge_of(cast.opening)); }

inline Beam to_beam(const Cast& cast) {
    const Vec2 axis = ahead(cast, 1);
    return {{cast.origin.x, cast.origin.y, axis.x, axis.y}, cast.range, cast.breadth / 2};
}

/// The library's view of a baseline's table.
inline Entities to_entities(const Columns& table) {
    return {.x = std::span(table.x, table.rows),
            .y = std::span(table.y, table.rows),
            .radius = std::span(table.radius, table.rows)};
}

/// Where two methods may differ.
enum class Leeway {
    none,           ///< Both are the library.
    accuracy_band,  ///< On entities that all but touch the shape's edge.
};

/// Compares lists of rows, in any order, for tables of up to `rows` rows.
class Agreement {
public:
    Agreement(std::size_t rows, Leeway leeway) : balance_(rows), leeway_(leeway) {}

    /// Throws `std::runtime_error`, naming the first row on which the lists may not differ but do.
    void require(const Cast& cast, const Columns& table, std::span<const std::uint32_t> expected,
                 std::span<const std::uint32_t> found);

private:
    std::vector<int> balance_;  // All zero between calls.
    Leeway leeway_;
};

/// Throws `std::runtime_error` with the cause: a query that is refused would time as very fast.
void require_ok(Status status);

}  // namespace hitmask::bench
