/// The collisions of a horde game. This file and horde.cpp need only hitmask: copy them.
#pragma once

#include <hitmask/hitmask.hpp>

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace game {

/// One tick's state. The rest of the game moves it all between ticks.
struct Horde {
    static constexpr std::uint32_t nobody = UINT32_MAX;
    static constexpr float bullet_radius = 0.25f;
    static constexpr float homing_range = 60;

    struct Bullet {
        float x, y, travel_x, travel_y;
        std::uint32_t pierce;    ///< How many more enemies it can hit.
        std::uint32_t last_hit;  ///< The enemy that it may still be inside.
    };
    struct Missile {
        float x, y;
        std::uint32_t target;  ///< The nearest enemy in range.
    };
    struct Explosion {
        float x, y, radius;
    };

    // The enemies, one row each.
    std::vector<float> x, y, radius;
    std::vector<int> health;
    std::vector<hitmask::Vec2> push;  ///< Out of the crowd, and back from the bullets.

    std::vector<Bullet> bullets;
    std::vector<Missile> missiles;
    std::vector<Explosion> explosions;
};

/// Call each phase once a tick, in order. Keep the object: it reuses its memory.
class HordeTick {
public:
    hitmask::Status index(Horde& horde);
    hitmask::Status separate(Horde& horde);
    hitmask::Status shoot(Horde& horde);
    hitmask::Status home(Horde& horde);
    hitmask::Status explode(Horde& horde);

    static constexpr std::array phases = {
        std::pair{"index", &HordeTick::index}, std::pair{"separation", &HordeTick::separate},
        std::pair{"shots", &HordeTick::shoot}, std::pair{"missiles", &HordeTick::home},
        std::pair{"explosions", &HordeTick::explode}};

private:
    hitmask::Index enemies_;
    hitmask::PairList pairs_;
    hitmask::ImpactLists impacts_;
    hitmask::HitLists hits_;
};

}  // namespace game
