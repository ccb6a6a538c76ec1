// Three whole games, and each of their phases: the examples against the same on scalar grids.
#include "cases.hpp"
#include "directors.hpp"
#include "peers/grid_games.hpp"
#include "peers/grid_shooter.hpp"

#include <algorithm>
#include <cmath>

namespace hitmask::bench {
namespace {

// Consecutive ticks of a game, as they were before their collisions. They are replayed forwards and
// then backwards, so that nothing jumps.
template <class Director>
class Replay {
public:
    using State = decltype(Director::state);

    explicit Replay(std::size_t size) {
        constexpr std::size_t warm_up = 8;
        const std::size_t length = size > Director::usual_size ? 8 : 32;
        Director director(size);
        typename Director::Tick tick;
        for (std::size_t i = 0; i < warm_up + length; ++i) {
            director.advance();
            if (i >= warm_up) frames_.push_back(without_news(director.state));
            game::play(tick, director.state);
        }
    }

    const State& at(std::size_t tick) const {
        const std::size_t turn = tick % (2 * frames_.size() - 2);
        return frames_[std::min(turn, 2 * frames_.size() - 2 - turn)];
    }

private:
    static auto without_news(auto state) { return state; }
    static game::Mmo without_news(game::Mmo mmo) {
        mmo.blessed = mmo.unblessed = mmo.spawns = mmo.despawns = {};
        return mmo;
    }

    std::vector<State> frames_;
};

constexpr std::size_t whole_tick = SIZE_MAX;

// Plays a replay, and times the whole tick or one phase. The first phase always runs, since it
// builds the index for the others.
template <class Director, class Tick>
struct Player {
    void play(Laps& laps, std::size_t timed) {
        const auto run = [this](std::size_t phase) {
            game::require((tick.*Tick::phases[phase].second)(state));
        };
        while (laps.next()) {
            laps.pause();
            state = replay.at(next++);
            if (timed != whole_tick && timed != 0) run(0);
            laps.resume();
            timed == whole_tick ? game::play(tick, state) : run(timed);
        }
    }

    void play_a_tick() {
        Laps laps(1);
        play(laps, whole_tick);
    }

    const Replay<Director>& replay;
    Tick tick;
    decltype(Director::state) state = {};
    std::size_t next = 0;
};

// Tries each grid's sizes in turn.
template <class Grid, class Director>
CellSizes fastest_cells(const Replay<Director>& replay) {
    const CellChoices choices = Grid::choices();
    CellSizes best = {choices[0][0], choices[1][0]};
    for (std::size_t grid = 0; grid < best.size(); ++grid) {
        std::vector<Player<Director, Grid>> players;
        for (const float size : choices[grid]) {
            best[grid] = size;
            players.push_back({replay, Grid(replay.at(0), best)});
        }
        best[grid] = choices[grid][fastest_way(players.size(), [&](std::size_t way, Laps& laps) {
            players[way].play(laps, whole_tick);
        })];
    }
    return best;
}

// The grids' floats may misjudge a graze, so one answer in a thousand may differ.
template <class T, class Equal = std::equal_to<>>
void require_alike(const char* what, const std::vector<T>& ours, const std::vector<T>& theirs,
                   Equal is_equal = {}) {
    std::size_t differences = 0;
    for (std::size_t i = 0; i < ours.size(); ++i)
        differences += is_equal(ours[i], theirs.at(i)) ? 0U : 1U;
    if (differences > ours.size() / 1000)
        throw std::runtime_error(std::string("the grid and the library differ in ") + what);
}

void require_alike(const game::Horde& ours, const game::Horde& theirs) {
    require_alike("health", ours.health, theirs.health);
    require_alike("pushes", ours.push, theirs.push,
                  [](Vec2 a, Vec2 b) { return std::hypot(a.x - b.x, a.y - b.y) < 1e-3f; });
    require_alike("bullets", ours.bullets, theirs.bullets,
                  [](auto a, auto b) { return a.pierce == b.pierce && a.last_hit == b.last_hit; });
    require_alike("targets", ours.missiles, theirs.missiles,
                  [](auto a, auto b) { return a.target == b.target; });
}

void require_alike(const game::Mmo& ours, const game::Mmo& theirs) {
    using game::Mmo;
    require_alike("health", ours.health, theirs.health);
    require_alike("fog", ours.seen, theirs.seen);
    for (const auto news : {&Mmo::blessed, &Mmo::unblessed, &Mmo::spawns, &Mmo::despawns}) {
        std::vector<ZoneEvent> sorted = theirs.*news;
        std::ranges::sort(sorted, {},
                          [](ZoneEvent event) { return std::pair(event.zone, event.id); });
        if (sorted != ours.*news)
            throw std::runtime_error("the grid and the library differ in events");
    }
}

void require_alike(const game::Shooter& ours, const game::Shooter& theirs) {
    const auto end_alike = [](auto a, auto b) {
        return a.victim == b.victim && std::abs(a.time - b.time) < 1e-3f;
    };
    require_alike("health", ours.health, theirs.health);
    require_alike("rays", ours.rays, theirs.rays, end_alike);
    require_alike("arrows", ours.arrows, theirs.arrows, end_alike);
}

template <class Director, class Tick>
Workload workload_of(const Replay<Director>& replay, Tick tick, std::size_t timed,
                     const std::string& note) {
    const auto player =
        std::make_shared<Player<Director, Tick>>(Player<Director, Tick>{replay, std::move(tick)});
    // The zones fill up, and all memory is allocated.
    for (int i = 0; i < 2; ++i) player->play_a_tick();
    return {{.unit = "tick", .note = note},
            [player, timed](Laps& laps) { player->play(laps, timed); }};
}

template <class Director, class Ours, class Grid>
void add_game(Suite& suite, std::size_t size, bool has_phases) {
    const Lazy<Replay<Director>> replay([size] { return Replay<Director>(size); });
    const Lazy<CellSizes> cells([replay] {
        const CellSizes sizes = fastest_cells<Grid>(replay());
        Player<Director, Ours> ours = {replay(), {}};
        Player<Director, Grid> grid = {replay(), Grid(replay().at(0), sizes)};
        for (int tick = 0; tick < 4; ++tick) {
            ours.play_a_tick();
            grid.play_a_tick();
            require_alike(ours.state, grid.state);
        }
        return sizes;
    });
    const auto add = [&](const char* part, std::size_t timed) {
        const std::string scene = case_name("game", Director::name, size, part);
        suite.add(case_name(scene, "hitmask"),
                  [=] { return workload_of(replay(), Ours(), timed, ""); });
        suite.add(case_name(scene, "grid"), [=] {
            return workload_of(replay(), Grid(replay().at(0), cells()), timed,
                               "cells of " + case_name(cells()[0], cells()[1]));
        });
        suite.compare(within(scene, "hitmask", {"grid"}));
    };
    add("tick", whole_tick);
    for (std::size_t i = 0; has_phases && i < Ours::phases.size(); ++i)
        add(Ours::phases[i].first, i);
}

template <class Director, class Ours, class Grid>
void add_sizes(Suite& suite) {
    constexpr std::size_t usual = Director::usual_size;
    for (const std::size_t size : {usual / 10, usual, 10 * usual})
        add_game<Director, Ours, Grid>(suite, size, size == usual);
    suite.compare({case_name("game", Director::name, usual, "tick/hitmask"),
                   {case_name("game", Director::name, 10 * usual, "tick/hitmask")}});
}

using Players = std::span<const game::Mmo::Bearer>;
using Ids = std::span<const std::uint64_t>;
using Update = std::function<void(const HitLists&, Players, Ids)>;

// Tracks the views of the MMO zone, which have been found beforehand. If it `churns`, ten units a
// tick are replaced by new ones.
Workload views_workload(const Replay<game::MmoDirector>& replay, bool churns,
                        const Update& update) {
    const auto lists = std::make_shared<HitLists>();
    return {{.unit = "tick"},
            [=, &replay, tick = std::size_t{0}, ids = replay.at(0).id](Laps& laps) mutable {
                using Bearer = game::Mmo::Bearer;
                const Shape view = circle({}, game::Mmo::view_range);
                while (laps.next()) {
                    laps.pause();
                    const game::Mmo& mmo = replay.at(tick++);
                    for (std::size_t i = 0; churns && i < 10; ++i)
                        ids[(10 * tick + i) % ids.size()] += ids.size();
                    const Casts casts = {.skills = {&view, 1},
                                         .x = column(mmo.players, &Bearer::x),
                                         .y = column(mmo.players, &Bearer::y)};
                    game::require(collect_all(casts, {mmo.x, mmo.y}, *lists).status);
                    laps.resume();
                    update(*lists, mmo.players, ids);
                }
            }};
}

void add_zone_cases(Suite& suite) {
    const Lazy<Replay<game::MmoDirector>> replay(
        [] { return Replay<game::MmoDirector>(game::MmoDirector::usual_size); });
    const auto add = [&](const char* method, bool churns, auto make) {
        suite.add(case_name("views", method),
                  [=] { return views_workload(replay(), churns, make()); });
    };
    add("stamps", false, [] {
        return [zones = StampedZones()](const HitLists& lists, Players players, Ids ids) mutable {
            zones.begin(players.size(), ids.size());
            for (std::size_t i = 0; i < players.size(); ++i)
                zones.update(i, players[i].id, lists[i], ids);
        };
    });
    const auto zone_set = [] {
        return
            [zones = std::make_shared<ZoneSet>()](const HitLists& lists, Players players, Ids ids) {
                game::require(zones->update(lists, column(players, &game::Mmo::Bearer::id), ids));
            };
    };
    add("zone_set", false, zone_set);
    add("zone_set_churn", true, zone_set);
    add("zone_trackers", false, [] {
        return [zones = std::make_shared<std::vector<ZoneTracker>>()](const HitLists& lists,
                                                                      Players players, Ids ids) {
            zones->resize(players.size());
            for (std::size_t i = 0; i < players.size(); ++i)
                game::require((*zones)[i].update(lists[i], ids));
        };
    });
    for (const char* method : {"zone_set", "zone_set_churn", "zone_trackers"})
        suite.compare(within("views", method, {"stamps"}));
}

}  // namespace

void add_game_cases(Suite& suite) {
    add_sizes<game::HordeDirector, game::HordeTick, GridHorde>(suite);
    add_sizes<game::MmoDirector, game::MmoTick, GridMmo>(suite);
    add_sizes<game::ShooterDirector, game::ShooterTick, GridShooter>(suite);
    add_zone_cases(suite);
}

}  // namespace hitmask::bench
