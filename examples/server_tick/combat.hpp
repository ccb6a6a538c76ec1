/// The combat step of a game server. This file and combat.cpp need only hitmask: copy them.
#pragma once

#include <hitmask/hitmask.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace game {

/// Everyone in the world, one row each. Rows may be reordered, added and removed between ticks.
struct Units {
    std::vector<hitmask::Vec2> position;  ///< On the ground plane.
    std::vector<float> radius;            ///< Of the body.
    std::vector<std::uint32_t> team;      ///< One bit a team.
    std::vector<std::uint64_t> id;        ///< Stays with a unit for its whole life.
    std::vector<std::int64_t> health;     ///< Combat lowers it; the game decides what zero means.
};

/// What a skill does to those in its area.
struct Effect {
    int damage = 0;               ///< To each enemy hit.
    std::size_t max_targets = 0;  ///< Hit only so many, the nearest first; zero for no limit.
};

/// The skill table.
struct Skills {
    /// Gives a skill the next number. Its area is authored at (0, 0), facing +x.
    void add(const hitmask::Shape& area, Effect effect) {
        areas.push_back(area);
        effects.push_back(effect);
    }

    std::vector<hitmask::Shape> areas;
    std::vector<Effect> effects;
};

/// One use of a skill.
struct Cast {
    std::uint32_t skill = 0;   ///< Its number in the table.
    std::uint32_t caster = 0;  ///< This tick's row of who casts it.
    hitmask::Vec2 facing;      ///< Where it is aimed.
};

/// An area that lasts, such as fire on the ground. It harms every team.
struct Zone {
    hitmask::Shape area;          ///< In the world.
    int entry_damage = 0;         ///< On the tick of entry.
    int lasting_damage = 0;       ///< On each later tick.
    hitmask::ZoneTracker inside;  ///< After a tick: who entered, stayed and left.
};

/// Applies a tick's casts and zones. Keep one: it reuses its memory.
class Combat {
public:
    /// Call it once a tick, after movement. A bad cast or zone is skipped and the rest still land;
    /// `status` is then the first fault. `count` is the number of hits by casts.
    hitmask::Result resolve(Units& units, const Skills& skills, std::span<const Cast> casts,
                            std::span<Zone> zones);

private:
    // A cast with what it takes from its caster: one row of a `hitmask::Casts`.
    struct Aim {
        std::uint32_t skill;
        float x, y, facing_x, facing_y;
        std::uint32_t team;
    };

    hitmask::Status aim(const Units& units, std::span<const Cast> casts);
    std::span<const std::uint32_t> targets(const Units& units, std::size_t cast, std::size_t most);
    hitmask::Status burn(Units& units, Zone& zone);

    std::vector<Aim> aims_;
    hitmask::HitLists lists_;
    std::vector<std::uint32_t> rows_, ranked_, chosen_;
    std::vector<hitmask::Vec2> positions_;
};

}  // namespace game
