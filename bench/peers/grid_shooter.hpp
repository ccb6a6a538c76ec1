/// The shooter of examples/games/, phase for phase, on scalar grids of its own.
#pragma once

#include "peers/cover_grid.hpp"
#include "shooter.hpp"

namespace hitmask::bench {

class GridShooter {
public:
    /// For bodies and for walls.
    static CellChoices choices() { return {{{3, 4, 5, 7}, {6, 8, 10, 13}}}; }

    GridShooter(const game::Shooter& shooter, CellSizes sizes);

    Status index(game::Shooter& shooter);
    Status explode(game::Shooter& shooter);
    Status burn(game::Shooter& shooter);
    Status snipe(game::Shooter& shooter);
    Status loose(game::Shooter& shooter);

    static constexpr std::array phases = {
        std::pair{"index", &GridShooter::index}, std::pair{"explosions", &GridShooter::explode},
        std::pair{"flames", &GridShooter::burn}, std::pair{"rays", &GridShooter::snipe},
        std::pair{"arrows", &GridShooter::loose}};

private:
    void march(game::Shooter::Shot& ray);

    Box map_;
    SortedGrid<Upright> bodies_;
    CoverGrid walls_;
    std::vector<const Upright*> found_;
    std::vector<const CoverGrid::Wall*> near_;
};

}  // namespace hitmask::bench
