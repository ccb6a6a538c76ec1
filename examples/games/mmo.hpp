/// The collisions of one zone of an MMO. This file and mmo.cpp need only hitmask: copy them.
#pragma once

#include <hitmask/hitmask.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

namespace game {

/// One tick's state. The rest of the game moves it all between ticks.
struct Mmo {
    static constexpr float skill_range = 12;
    static constexpr float aura_range = 15;
    static constexpr float view_range = 75;   ///< A player's client is told of the units within it.
    static constexpr float sight_range = 40;  ///< A player lifts the fog within it.

    enum Skill : std::uint32_t { cleave, thrust, beam, nova, blast, skill_count };

    struct Cast {
        std::uint32_t skill;
        float x, y, facing_x, facing_y;
        std::uint32_t team;
        std::uint32_t most;  ///< Targets.
    };
    /// A player, or a unit that has an aura.
    struct Bearer {
        std::uint64_t id;
        float x, y;
        std::uint32_t team;
    };

    // The units, one row each.
    std::vector<float> x, y, radius;
    std::vector<std::uint32_t> team;  ///< One bit a team.
    std::vector<std::uint64_t> id;
    std::vector<int> health;
    std::vector<std::uint64_t> seen;  ///< A mask of those that a player of another team sees.

    std::vector<hitmask::Segment> level;
    std::vector<hitmask::Segment> summons;  ///< The walls that rise in this tick.
    std::size_t most_summoned = 0;          ///< With more, the oldest crumble.
    std::vector<Cast> casts;
    std::vector<Bearer> auras, players;

    // This tick's news, for the buff system and for the network.
    std::vector<hitmask::ZoneEvent> blessed, unblessed, spawns, despawns;
};

/// Call each phase once a tick, in order. Keep the object: it has the walls, and knows who is
/// where.
class MmoTick {
public:
    hitmask::Status index(Mmo& mmo);
    hitmask::Status summon(Mmo& mmo);
    hitmask::Status strike(Mmo& mmo);
    hitmask::Status bless(Mmo& mmo);
    hitmask::Status watch(Mmo& mmo);
    hitmask::Status reveal(Mmo& mmo);

    static constexpr std::array phases = {
        std::pair{"index", &MmoTick::index},   std::pair{"summons", &MmoTick::summon},
        std::pair{"skills", &MmoTick::strike}, std::pair{"auras", &MmoTick::bless},
        std::pair{"views", &MmoTick::watch},   std::pair{"fog", &MmoTick::reveal}};

private:
    hitmask::Index units_;
    hitmask::Walls walls_;
    std::deque<std::uint32_t> summoned_;
    hitmask::HitLists hits_;
    hitmask::ZoneSet auras_, views_;
};

}  // namespace game
