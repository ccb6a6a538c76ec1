// Fog of war in the MMO zone, where few units or all can see: which units does an enemy see?
#include "cases.hpp"
#include "directors.hpp"
#include "peers/game_grid.hpp"

namespace hitmask::bench {
namespace {

using game::Mmo;

using Flags = std::span<std::uint8_t>;

// Sets a one for each unit that an enemy among the first `viewers` rows sees. The rest stay zero.
using Revealer = std::function<void(const Mmo& mmo, std::size_t viewers, Flags is_seen)>;

Entities first_units(const Mmo& mmo, std::size_t count) {
    return {.x = std::span(mmo.x).first(count),
            .y = std::span(mmo.y).first(count),
            .layers = std::span(mmo.team).first(count)};
}

Revealer library_revealer(const Mmo& level, bool is_by_unit) {
    const auto walls = std::make_shared<Walls>();
    game::require(walls->rebuild(level.level));
    return [=, lists = std::make_shared<HitLists>()](const Mmo& mmo, std::size_t viewers,
                                                     Flags is_seen) {
        const Shape range = circle({}, Mmo::sight_range);
        const Entities from = first_units(mmo, is_by_unit ? mmo.x.size() : viewers);
        const Entities to = first_units(mmo, is_by_unit ? viewers : mmo.x.size());
        Casts casts = {.skills = {&range, 1}, .x = from.x, .y = from.y, .none_of = from.layers};
        if (is_by_unit) casts.most = uniform(1U);
        game::require(collect_all(casts, to, *lists, {.sight = {walls.get()}}).status);
        for (std::size_t cast = 0; cast < lists->size(); ++cast) {
            for (const std::uint32_t row : (*lists)[cast]) is_seen[is_by_unit ? cast : row] = 1;
        }
    };
}

// Each team's viewers have a grid. A unit tries the enemies within a cell's size first, unless that
// is much of its range, and always the nearest first.
Revealer grid_revealer(const Mmo& level, float cell_size) {
    const Box map = square_about(250, 250, 260);
    WallGrid walls(map, 12);
    for (const Segment& wall : level.level) walls.add(wall);
    return [=, teams = std::array{DiscGrid(map, cell_size), DiscGrid(map, cell_size)},
            rows = std::vector<std::uint32_t>(level.x.size() + 1),
            keys = std::vector<std::uint64_t>(level.x.size() + 1)](
               const Mmo& mmo, std::size_t viewers, Flags is_seen) mutable {
        for (std::size_t team = 0; team < teams.size(); ++team) {
            std::size_t count = 0;
            for (std::uint32_t row = 0; row < viewers; ++row) {
                rows[count] = row;
                count += mmo.team[row] >> team & 1;
            }
            teams[team].rebuild(count, [&](std::uint32_t i) {
                return GridDisc{mmo.x[rows[i]], mmo.y[rows[i]], 0, rows[i]};
            });
        }
        for (std::size_t row = 0; row < mmo.x.size(); ++row) {
            const Vec2 at = {mmo.x[row], mmo.y[row]};
            const auto is_seen_within = [&](float reach) {
                const std::span near = teams[mmo.team[row] & 1].find(
                    square_about(at.x, at.y, reach), keys.data(),
                    [=](const GridDisc& disc) {
                        return squared_distance(disc, at.x, at.y) <= reach * reach;
                    },
                    [=](const GridDisc& disc) {
                        return key_of(squared_distance(disc, at.x, at.y), disc.row);
                    });
                bool is_clear = false;
                take_nearest(near, 1, [&](std::uint32_t viewer) {
                    return is_clear = !walls.blocks(at, {mmo.x[viewer], mmo.y[viewer]});
                });
                return is_clear;
            };
            if ((cell_size < Mmo::sight_range / 2 && is_seen_within(cell_size)) ||
                is_seen_within(Mmo::sight_range))
                is_seen[row] = 1;
        }
    };
}

Workload fog_workload(std::size_t viewers, const std::function<Revealer(const Mmo&)>& make,
                      std::string note = {}) {
    game::MmoDirector director(game::MmoDirector::usual_size);
    const Revealer reveal = make(director.state);
    std::vector<std::uint8_t> is_seen(director.state.x.size());
    std::vector<std::uint8_t> expected = is_seen;
    library_revealer(director.state, true)(director.state, viewers, expected);
    reveal(director.state, viewers, is_seen);
    std::size_t differences = 0;
    for (std::size_t row = 0; row < expected.size(); ++row)
        differences += expected[row] != is_seen[row] ? 1U : 0U;
    // The grid's floats may misjudge a line that grazes a wall.
    if (differences > (note.empty() ? 0U : 10U)) throw std::runtime_error("it reveals other units");
    return {{.unit = "tick", .note = std::move(note)}, [=](Laps& laps) mutable {
                while (laps.next()) {
                    laps.pause();
                    director.advance();
                    laps.resume();
                    std::ranges::fill(is_seen, 0);
                    reveal(director.state, viewers, is_seen);
                }
            }};
}

}  // namespace

void add_fog_cases(Suite& suite) {
    for (const std::size_t viewers : {1000U, 3000U, 10'000U}) {
        const std::string scene = case_name("fog", viewers);
        for (const bool is_by_unit : {true, false}) {
            suite.add(case_name(scene, is_by_unit ? "by_unit" : "by_viewer"), [=] {
                return fog_workload(
                    viewers, [=](const Mmo& mmo) { return library_revealer(mmo, is_by_unit); });
            });
        }
        suite.add(case_name(scene, "grid"), [=] {
            std::vector<Workload> grids;
            for (const float size : {6.0f, 9.0f, 13.0f, 19.0f, 20.0f, 30.0f, 40.0f}) {
                grids.push_back(fog_workload(
                    viewers, [=](const Mmo& mmo) { return grid_revealer(mmo, size); },
                    "cells of " + case_name(size)));
            }
            return fastest_workload(grids);
        });
        suite.compare(within(scene, "by_unit", {"grid"}));
        suite.compare(within(scene, "by_unit", {"by_viewer"}));
    }
}

}  // namespace hitmask::bench
