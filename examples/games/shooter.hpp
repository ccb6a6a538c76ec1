/// The collisions of a shooter in three dimensions. This file and shooter.cpp need only hitmask:
/// copy them.
#pragma once

#include <hitmask/hitmask.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace game {

/// One tick's state, in meters, with z up. The rest of the game moves it all between ticks.
struct Shooter {
    static constexpr std::uint32_t nobody = UINT32_MAX;
    static constexpr float flame_range = 12;
    static constexpr float flame_degrees = 45;
    static constexpr float arrow_radius = 0.05f;

    /// A wall of the level that shots can pass over or under.
    struct Cover {
        std::uint32_t wall;
        float bottom, top;
    };
    struct Explosion {
        float x, y, z, radius;
    };
    struct Flame {
        float x, y, z, facing_x, facing_y, facing_z;
        std::uint32_t owner;  ///< The row of the one body that it spares.
    };
    /// A hitscan ray, or this tick's part of an arrow's flight.
    struct Shot {
        float x, y, z, travel_x, travel_y, travel_z;
        std::uint32_t team;
        std::uint32_t victim = nobody;
        float time = 1;  ///< The share of its travel that it made before it met a victim or a wall.
    };

    // The bodies, one row each. They are upright capsules that stand on z.
    std::vector<float> x, y, z, radius, height;
    std::vector<std::uint32_t> team;  ///< One bit a team.
    std::vector<int> health;

    std::vector<hitmask::Segment> level;
    std::vector<Cover> cover;
    std::vector<Explosion> explosions;
    std::vector<Flame> flames;
    std::vector<Shot> rays, arrows;
};

/// Call each phase once a tick, in order. Keep the object: it has the walls, and reuses its memory.
class ShooterTick {
public:
    hitmask::Status index(Shooter& shooter);
    hitmask::Status explode(Shooter& shooter);
    hitmask::Status burn(Shooter& shooter);
    hitmask::Status snipe(Shooter& shooter);
    hitmask::Status loose(Shooter& shooter);

    static constexpr std::array phases = {
        std::pair{"index", &ShooterTick::index}, std::pair{"explosions", &ShooterTick::explode},
        std::pair{"flames", &ShooterTick::burn}, std::pair{"rays", &ShooterTick::snipe},
        std::pair{"arrows", &ShooterTick::loose}};

private:
    hitmask::Status shoot(Shooter& shooter, std::span<Shooter::Shot> fired, float radius,
                          int damage);

    hitmask::Index bodies_;
    hitmask::Walls walls_;
    hitmask::HitLists hits_;
    hitmask::ImpactLists impacts_;
};

}  // namespace game
