/// The horde and the MMO zone of examples/games/, phase for phase, on scalar grids of their own.
#pragma once

#include "horde.hpp"
#include "mmo.hpp"
#include "peers/game_grid.hpp"

#include <array>
#include <deque>
#include <optional>

namespace hitmask::bench {

class GridHorde {
public:
    /// For pairs; and for the rest, where zero means the same grid.
    static CellChoices choices() { return {{{2.01f, 2.5f, 3}, {0, 3, 4.5f, 7}}}; }

    GridHorde(const game::Horde& horde, CellSizes sizes);

    Status index(game::Horde& horde);
    Status separate(game::Horde& horde);
    Status shoot(game::Horde& horde);
    Status home(game::Horde& horde);
    Status explode(game::Horde& horde);

    static constexpr std::array phases = {
        std::pair{"index", &GridHorde::index}, std::pair{"separation", &GridHorde::separate},
        std::pair{"shots", &GridHorde::shoot}, std::pair{"missiles", &GridHorde::home},
        std::pair{"explosions", &GridHorde::explode}};

private:
    [[nodiscard]] const DiscGrid& targets() const { return coarse_ ? *coarse_ : fine_; }

    DiscGrid fine_;
    std::optional<DiscGrid> coarse_;
    std::vector<std::pair<const GridDisc*, const GridDisc*>> pairs_;
    std::vector<const GridDisc*> found_;
    std::vector<std::uint32_t> rows_;
    std::vector<Impact> impacts_;
};

class GridMmo {
public:
    /// For units and for walls.
    static CellChoices choices() { return {{{4, 6, 8, 12}, {6, 9, 12, 17}}}; }

    GridMmo(const game::Mmo& mmo, CellSizes sizes);

    Status index(game::Mmo& mmo);
    Status summon(game::Mmo& mmo);
    Status strike(game::Mmo& mmo);
    Status bless(game::Mmo& mmo);
    Status watch(game::Mmo& mmo);
    Status reveal(game::Mmo& mmo);

    static constexpr std::array phases = {
        std::pair{"index", &GridMmo::index},   std::pair{"summons", &GridMmo::summon},
        std::pair{"skills", &GridMmo::strike}, std::pair{"auras", &GridMmo::bless},
        std::pair{"views", &GridMmo::watch},   std::pair{"fog", &GridMmo::reveal}};

private:
    std::span<const GridDisc*> in_skill(const game::Mmo& mmo, const game::Mmo::Cast& cast);

    DiscGrid units_;
    WallGrid walls_;
    std::deque<Segment> summoned_;
    StampedZones auras_, views_;
    std::vector<const GridDisc*> found_;
    std::vector<std::uint32_t> rows_;
    std::vector<std::uint64_t> keys_;
    std::vector<std::uint8_t> is_seen_;
};

}  // namespace hitmask::bench
