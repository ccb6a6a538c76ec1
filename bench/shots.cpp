// A tick's projectiles: every target has moved, and each shot gets its earliest impacts.
#include "cases.hpp"
#include "peers/game_grid.hpp"
#include "threads.hpp"
#include "tick_world.hpp"

namespace hitmask::bench {
namespace {

struct Gun {
    const char* name;
    std::size_t targets, shots;
    float length, radius;
    std::uint32_t most;
    bool moves = false;
    float spread = 0.52f;  // The world's size, over that of the uniform world.
};

// One tick. Targets walk up to `speed` along each axis.
struct Firefight {
    static constexpr float speed = 0.3f;

    Firefight(const Gun& own, std::uint64_t seed)
        : gun(own), crowd(generate(scenes::World::uniform, gun.targets, seed)) {
        scenes::Random random(seed);
        for (std::size_t row = 0; row < gun.targets; ++row) {
            crowd.x[row] *= gun.spread;
            crowd.y[row] *= gun.spread;
            walk_x.push_back(random.between(-speed, speed));
            walk_y.push_back(random.between(-speed, speed));
        }
        for (std::size_t shot = 0; shot < gun.shots; ++shot) {
            const Vec2 direction = random.direction();
            x.push_back(random.between(0, side()));
            y.push_back(random.between(0, side()));
            travel_x.push_back(direction.x * gun.length);
            travel_y.push_back(direction.y * gun.length);
        }
    }

    [[nodiscard]] float side() const {
        return gun.spread * std::sqrt(10 * static_cast<float>(gun.targets));
    }

    [[nodiscard]] Entities targets() const {
        Entities entities = crowd.entities();
        if (gun.moves) {
            entities.travel_x = walk_x;
            entities.travel_y = walk_y;
        }
        return entities;
    }

    Gun gun;
    scenes::Scene crowd;
    std::vector<float> walk_x, walk_y, x, y, travel_x, travel_y;
};

// Writes a digest of each shot's rows, in their order.
using Shooter = std::function<void(const Firefight&, std::span<std::uint32_t> digests)>;

std::uint32_t digest_of(std::span<const Impact> impacts) {
    std::uint32_t digest = 0;
    for (const Impact& impact : impacts) digest = digest * 31 + impact.row + 1;
    benchmark::DoNotOptimize(impacts.data());
    return digest;
}

Shooter batch_shooter(Threads threads) {
    return [lists = std::make_shared<ImpactLists>(), pool = std::make_shared<ThreadPool>(threads)](
               const Firefight& tick, std::span<std::uint32_t> digests) {
        const Shots shots = {tick.x,
                             tick.y,
                             tick.travel_x,
                             tick.travel_y,
                             uniform(tick.gun.radius),
                             uniform(tick.gun.most)};
        require_ok(sweep_all(shots, tick.targets(), *lists, {}, pool->parallel_for()).status);
        for (std::size_t shot = 0; shot < lists->size(); ++shot)
            digests[shot] = digest_of((*lists)[shot]);
    };
}

Shooter single_shooter() {
    return [index = std::make_shared<Index>(), impacts = std::vector<Impact>()](
               const Firefight& tick, std::span<std::uint32_t> digests) mutable {
        require_ok(index->rebuild(tick.targets()));
        impacts.resize(std::min<std::size_t>(tick.gun.most, tick.gun.targets));
        for (std::size_t i = 0; i < tick.x.size(); ++i) {
            const Path path = {{tick.x[i], tick.y[i]},
                               {tick.x[i] + tick.travel_x[i], tick.y[i] + tick.travel_y[i]},
                               tick.gun.radius};
            digests[i] = digest_of({impacts.data(), sweep(path, *index, impacts).count});
        }
    };
}

// A shot that wants one impact is searched a `step` at a time, until it has that or leaves the map.
template <bool Moves>
Shooter grid_shooter(const Firefight& any, float cell_size, float step) {
    return [step, grid = DiscGrid({{}, {any.side(), any.side()}}, cell_size),
            found = std::vector<const GridDisc*>(any.gun.targets + 1),
            impacts = std::vector<Impact>(any.gun.targets)](
               const Firefight& tick, std::span<std::uint32_t> digests) mutable {
        const Gun gun = tick.gun;
        grid.rebuild(gun.targets, [&](std::uint32_t row) {
            return GridDisc{tick.crowd.x[row], tick.crowd.y[row], tick.crowd.radius[row], row};
        });
        const float margin = gun.radius + 1 + (Moves ? Firefight::speed : 0);
        const float side = tick.side();
        const float share = gun.most == 1 ? std::min(step / gun.length, 1.0f) : 1;
        for (std::size_t i = 0; i < gun.shots; ++i) {
            const Vec2 from = {tick.x[i], tick.y[i]};
            const Vec2 travel = {tick.travel_x[i], tick.travel_y[i]};
            const auto motion_of = [&](const GridDisc& disc) {
                return Moves ? Vec2{travel.x - tick.walk_x[disc.row],
                                    travel.y - tick.walk_y[disc.row]}
                             : travel;
            };
            const auto touches = [&, per_length = 1 / inner(travel, travel)](const GridDisc& disc) {
                const Vec2 motion = motion_of(disc);
                return is_swept(disc, from, motion, Moves ? 1 / inner(motion, motion) : per_length,
                                gun.radius);
            };
            const auto at = [&](float time) {
                return Vec2{from.x + travel.x * time, from.y + travel.y * time};
            };
            for (int part = 0;; ++part) {
                const float start = static_cast<float>(part) * share;
                const float end = std::min(start + share, 1.0f);
                const Vec2 to = at(end);
                const std::span first = earliest_impacts(
                    grid.find(box_along(at(start), to, margin), found.data(), touches), gun.radius,
                    gun.most, impacts.data(), from, motion_of);
                digests[i] = digest_of(first);
                const bool has_left =
                    std::min(to.x, to.y) < -margin || std::max(to.x, to.y) > side + margin;
                if (end == 1 || has_left || (!first.empty() && first[0].time < end)) break;
            }
        }
    };
}

using Ticks = std::vector<Firefight>;

// Copying a tick is not timed. It brings the tick into the cache, as moving it would.
Workload shots_workload(const Ticks& ticks, const Shooter& shoot, std::string note = {}) {
    std::vector<std::uint32_t> digests(ticks[0].x.size());
    std::vector<std::uint32_t> expected = digests;
    shoot(ticks[0], digests);
    single_shooter()(ticks[0], expected);
    std::size_t differences = 0;
    for (std::size_t i = 0; i < digests.size(); ++i)
        differences += digests[i] != expected[i] ? 1U : 0U;
    // The grid's floats may misjudge a graze, or the order of two impacts.
    if (differences > (note.empty() ? 0 : digests.size() / 100))
        throw std::runtime_error("it finds other impacts than sweep");
    return {{.unit = "tick", .note = std::move(note)},
            [=, &ticks, tick = ticks[0], next = std::size_t{0}](Laps& laps) mutable {
                while (laps.next()) {
                    laps.pause();
                    tick = ticks[next++ % ticks.size()];
                    laps.resume();
                    shoot(tick, digests);
                }
            }};
}

Workload fastest_grid(const Ticks& ticks) {
    const auto shooter = ticks[0].gun.moves ? grid_shooter<true> : grid_shooter<false>;
    std::vector<Workload> grids;
    for (const float size : {1.0f, 1.5f, 2.0f, 3.0f, 4.5f, 7.0f, 10.0f}) {
        for (const float step :
             ticks[0].gun.most == 1 ? std::vector{4.0f, 7.0f, 12.0f} : std::vector{0.0f})
            grids.push_back(shots_workload(ticks, shooter(ticks[0], size, step),
                                           "cells of " + case_name(size)));
    }
    return fastest_workload(grids);
}

}  // namespace

void add_shot_cases(Suite& suite) {
    for (const Gun gun :
         {Gun{"piercing", 2000, 400, 4, 0.25f, 5}, Gun{"piercing", 20'000, 4000, 4, 0.25f, 5},
          Gun{"piercing", 200'000, 40'000, 4, 0.25f, 5},
          Gun{"moving", 20'000, 4000, 4, 0.25f, 5, true},
          Gun{"sparse", 20'000, 4000, 4, 0.25f, 5, false, 1},
          Gun{"rays", 20'000, 4000, 1000, 0, 1, false, 1},
          Gun{"crowd", 20'000, 1000, 30, 2, UINT32_MAX}, Gun{"few", 20'000, 16, 4, 0.25f, 5}}) {
        const Lazy<Ticks> ticks([gun] {
            Ticks all;
            for (std::uint64_t seed = 1; seed <= (gun.targets > 20'000 ? 4U : 16U); ++seed)
                all.emplace_back(gun, seed);
            return all;
        });
        const std::string scene = case_name("shots", gun.name, gun.targets);
        suite.add(case_name(scene, "sweep_all"),
                  [=] { return shots_workload(ticks(), batch_shooter(Threads::one)); });
        suite.add(case_name(scene, "sweep"),
                  [=] { return shots_workload(ticks(), single_shooter()); });
        suite.add(case_name(scene, "grid"), [=] { return fastest_grid(ticks()); });
        suite.compare(within(scene, "sweep_all", {"grid"}));
        suite.compare(within(scene, "sweep_all", {"sweep"}));
        if (gun.targets <= 20'000) continue;
        suite.add(case_name(scene, "two_threads"),
                  [=] { return shots_workload(ticks(), batch_shooter(Threads::two)); });
        suite.compare(within(scene, "two_threads", {"sweep_all"}));
        suite.compare({case_name("shots", gun.name, gun.targets / 10, "sweep_all"),
                       {case_name(scene, "sweep_all")}});
    }
}

}  // namespace hitmask::bench
