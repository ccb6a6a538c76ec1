/// A stand-in for the rest of a game: two teams that wander, cast and respawn.
#pragma once

#include "combat.hpp"
#include "scenes/scene.hpp"
#include "scenes/worlds.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace game {

/// Makes each tick's input for `Combat`. The same arguments give the same battle.
class Battle {
public:
    /// One unit for each row of `spawns` that has a position, and skills that reach `range`.
    Battle(const hitmask::scenes::Scene& spawns, float range);

    /// Replaces the dead, moves everyone and chooses the next casts.
    void advance();

    Skills skills;            ///< Five of them.
    Units units;              ///< Everyone.
    std::vector<Cast> casts;  ///< This tick's: one per ten units, or fewer in a crush.
    std::vector<Zone> zones;  ///< One patch of fire, unless the world is empty.
    std::size_t deaths = 0;   ///< So far.

private:
    std::uint32_t random_row();
    std::size_t affordable_casts();
    void spawn(std::size_t row);
    void move(std::size_t row);

    hitmask::scenes::Random random_{2};
    float range_;
    std::vector<hitmask::Vec2> home_;
    std::vector<hitmask::Vec2> heading_;
    std::uint64_t next_id_ = 1;
};

}  // namespace game
