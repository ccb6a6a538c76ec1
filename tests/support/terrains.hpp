// The worlds that break grids, and casts in them.
#pragma once

#include "support/shapes.hpp"
#include "support/world.hpp"

namespace hitmask::test {

enum class Terrain {
    even,
    towns,
    stray_row,
    bosses,
    one_point,
    row_of_tiles,
    column_of_tiles,
    diagonal,
    board,
    tombstones,
    only_tombstones,
    bad_rows,
    far_and_negative,
    ends_of_the_floats,
    every_scale,
    every_radius,
    giants,
    microscopic,
    city_in_the_wild,
    parked,
    free_end,
    points,
    floors,
    nested_crowds,
    nearly_all_parked,
    boss_in_a_hub,
};
inline constexpr int terrain_count = static_cast<int>(Terrain::boss_in_a_hub) + 1;

World make_world(Random& random, Terrain terrain, std::size_t rows);

// Some row's position, as far as a shape may stand there.
Vec2 random_spot(Random& random, const World& world);

// Mostly a skill of ordinary size; also tiny ones, ones that cover the world, and long thin beams.
Spec random_skill(Random& random, const World& world, int number);

}  // namespace hitmask::test
