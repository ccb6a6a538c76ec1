// Volumes and pitched shots on the shooter's bodies, with no walls: beside the same seen from
// above, Jolt's queries, and a scalar loop.
#include "cases.hpp"
#include "casts.hpp"
#include "directors.hpp"
#include "peers/jolt.hpp"
#include "peers/upright.hpp"

namespace hitmask::bench {
namespace {

// The bodies stand still, so that no index is timed, and each tick has new attacks on them.
struct Skirmish {
    Skirmish() {
        game::ShooterDirector director(game::ShooterDirector::usual_size);
        game::ShooterTick tick;
        for (int i = -8; i < 32; ++i) {
            director.fire();
            if (i >= 0) ticks.push_back(director.state);
            game::play(tick, director.state);
        }
        require_ok(index.rebuild(entities()));
    }

    [[nodiscard]] const game::Shooter& bodies() const { return ticks[0]; }
    [[nodiscard]] Entities entities() const {
        const game::Shooter& all = bodies();
        return {all.x, all.y, all.radius, all.z, all.height, all.team};
    }
    [[nodiscard]] std::size_t attacks() const { return bodies().rays.size(); }

    std::vector<game::Shooter> ticks;
    Index index;
};

// Answers all of a tick's attacks of one kind. The lists of the other call stay empty.
struct Salvo {
    std::size_t answer(const game::Shooter& tick, const Index& index) {
        const Result result = call(*this, tick, index);
        require_ok(result.status);
        return result.total;
    }

    [[nodiscard]] std::vector<std::uint32_t> rows_of(std::size_t attack) const {
        std::vector<std::uint32_t> rows(hits[attack].begin(), hits[attack].end());
        for (const Impact& impact : impacts[attack]) rows.push_back(impact.row);
        return rows;
    }

    using Call = std::function<Result(Salvo&, const game::Shooter&, const Index&)>;
    Call call;
    HitLists hits = {};
    ImpactLists impacts = {};
};

enum class Space { flat, with_height };

Salvo::Call explosions_of(const Shape& skill, Space space) {
    return [=](Salvo& salvo, const game::Shooter& tick, const Index& index) {
        using Explosion = game::Shooter::Explosion;
        Casts casts = {.skills = {&skill, 1},
                       .x = column(tick.explosions, &Explosion::x),
                       .y = column(tick.explosions, &Explosion::y),
                       .scale = column(tick.explosions, &Explosion::radius)};
        if (space == Space::with_height) casts.z = column(tick.explosions, &Explosion::z);
        return collect_all(casts, index, salvo.hits);
    };
}

Salvo::Call flames_of(const Shape& skill, Space space) {
    return [=](Salvo& salvo, const game::Shooter& tick, const Index& index) {
        using Flame = game::Shooter::Flame;
        Casts casts = {.skills = {&skill, 1},
                       .x = column(tick.flames, &Flame::x),
                       .y = column(tick.flames, &Flame::y),
                       .facing_x = column(tick.flames, &Flame::facing_x),
                       .facing_y = column(tick.flames, &Flame::facing_y)};
        if (space == Space::with_height) {
            casts.z = column(tick.flames, &Flame::z);
            casts.facing_z = column(tick.flames, &Flame::facing_z);
        }
        return collect_all(casts, index, salvo.hits);
    };
}

Salvo::Call shots_of(std::vector<game::Shooter::Shot> game::Shooter::* kind, float radius,
                     Space space) {
    return [=](Salvo& salvo, const game::Shooter& tick, const Index& index) {
        using Fired = game::Shooter::Shot;
        const std::span fired = tick.*kind;
        Shots shots = {.x = column(fired, &Fired::x),
                       .y = column(fired, &Fired::y),
                       .travel_x = column(fired, &Fired::travel_x),
                       .travel_y = column(fired, &Fired::travel_y),
                       .radius = uniform(radius),
                       .most = uniform(1U),
                       .none_of = column(fired, &Fired::team)};
        if (space == Space::with_height) {
            shots.z = column(fired, &Fired::z);
            shots.travel_z = column(fired, &Fired::travel_z);
        }
        return sweep_all(shots, index, salvo.impacts);
    };
}

Workload salvo_workload(const Skirmish& skirmish, const Salvo::Call& call) {
    const auto salvo = std::make_shared<Salvo>(Salvo{call});
    const auto attacks = static_cast<double>(skirmish.attacks());
    const auto hits = static_cast<double>(salvo->answer(skirmish.ticks[0], skirmish.index));
    return {{.unit = "query",
             .units_per_iteration = attacks,
             .note = figure(hits / attacks) + " hits each"},
            [salvo, &skirmish, next = std::size_t{0}](Laps& laps) mutable {
                while (laps.next())
                    salvo->answer(skirmish.ticks[next++ % skirmish.ticks.size()], skirmish.index);
            }};
}

// One query at a time, which must find what the batch does. Other floats may misjudge a graze, so
// one list in a thousand may differ.
Workload query_workload(const Skirmish& skirmish, const Salvo::Call& batch,
                        const AttackQuery& query) {
    const std::size_t attacks = skirmish.attacks();
    std::vector<std::uint32_t> rows(skirmish.index.size());
    Salvo salvo = {batch};
    std::size_t differences = 0;
    for (const game::Shooter& tick : skirmish.ticks) {
        salvo.answer(tick, skirmish.index);
        for (std::size_t i = 0; i < attacks; ++i) {
            const std::span found(rows.data(), query(tick, i, rows));
            differences += std::ranges::is_permutation(found, salvo.rows_of(i)) ? 0U : 1U;
        }
    }
    const std::size_t lists = skirmish.ticks.size() * attacks;
    const std::string note = case_name(differences) + " of " + case_name(lists) + " lists differ";
    if (differences > lists / 1000) throw std::runtime_error(note + " from the batch's");
    return {{.unit = "query", .units_per_iteration = static_cast<double>(attacks), .note = note},
            [=, &skirmish, next = std::size_t{0}](Laps& laps) mutable {
                while (laps.next()) {
                    const game::Shooter& tick = skirmish.ticks[next++ % skirmish.ticks.size()];
                    for (std::size_t i = 0; i < attacks; ++i)
                        benchmark::DoNotOptimize(query(tick, i, rows));
                }
            }};
}

AttackQuery scan_of(const Skirmish& skirmish, auto volume_of) {
    return [=, bodies = skirmish.entities()](const game::Shooter& tick, std::size_t attack,
                                             std::span<std::uint32_t> rows) {
        return collect(volume_of(tick, attack), bodies, rows).count;
    };
}

// A loop on the same columns. One test on the ground, which is well predicted, rejects most rows.
std::size_t loop_over(const game::Shooter& bodies, Vec3 middle, float bound,
                      std::span<std::uint32_t> rows, auto is_hit) {
    const auto body_at = uprights_of(bodies);
    std::size_t count = 0;
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        if (squared(bodies.x[row] - middle.x) + squared(bodies.y[row] - middle.y) >
            squared(bound + bodies.radius[row])) [[likely]]
            continue;
        rows[count] = row;
        count += static_cast<std::size_t>(is_hit(body_at(row)));
    }
    return count;
}

AttackQuery sphere_scan(const Skirmish& skirmish) {
    return scan_of(skirmish, [](const game::Shooter& tick, std::size_t attack) {
        const auto [x, y, z, radius] = tick.explosions[attack];
        return sphere({x, y, z}, radius);
    });
}

AttackQuery sphere_loop(const Skirmish& skirmish) {
    return [&](const game::Shooter& tick, std::size_t attack, std::span<std::uint32_t> rows) {
        const game::Shooter::Explosion blast = tick.explosions[attack];
        const Vec3 center = {blast.x, blast.y, blast.z};
        return loop_over(skirmish.bodies(), center, blast.radius, rows, [=](const Upright& body) {
            return is_in_sphere(body, center, blast.radius);
        });
    };
}

constexpr float flame_range = game::Shooter::flame_range;
constexpr Angle flame_opening = degrees(game::Shooter::flame_degrees);

AttackQuery cone_scan(const Skirmish& skirmish) {
    return scan_of(skirmish, [](const game::Shooter& tick, std::size_t attack) {
        const game::Shooter::Flame& flame = tick.flames[attack];
        return cone({flame.x, flame.y, flame.z}, {flame.facing_x, flame.facing_y, flame.facing_z},
                    flame_opening, flame_range);
    });
}

AttackQuery cone_loop(const Skirmish& skirmish) {
    return [&, edge = edge_of(game::Shooter::flame_degrees)](
               const game::Shooter& tick, std::size_t attack, std::span<std::uint32_t> rows) {
        const game::Shooter::Flame& flame = tick.flames[attack];
        const PlainCone jet = {{flame.x, flame.y, flame.z},
                               {flame.facing_x, flame.facing_y, flame.facing_z},
                               flame_range,
                               edge};
        const float bound = flame_range / (2 * edge.x);  // The ball through its apex and its rim.
        return loop_over(skirmish.bodies(), point_along(jet.apex, jet.facing, bound), bound, rows,
                         [&](const Upright& body) { return jet.is_near(body) && jet.hits(body); });
    };
}

}  // namespace

void add_volume_cases(Suite& suite) {
    const Lazy<Skirmish> skirmish([] { return Skirmish(); });
    const auto add_batches = [&](const char* kind, const Salvo::Call& batch,
                                 const Salvo::Call& from_above) {
        const std::string scene = case_name("volume", kind);
        suite.add(case_name(scene, "batch"), [=] { return salvo_workload(skirmish(), batch); });
        suite.add(case_name(scene, "flat"), [=] { return salvo_workload(skirmish(), from_above); });
        suite.compare(within(scene, "batch", {"flat"}));
    };
    constexpr Space flat = Space::flat;
    constexpr Space with_height = Space::with_height;
    using Game = game::Shooter;
    const Salvo::Call spheres = explosions_of(sphere({}, 1), with_height);
    const Salvo::Call cones =
        flames_of(cone({}, {1, 0, 0}, flame_opening, flame_range), with_height);
    const Salvo::Call rays = shots_of(&Game::rays, 0, with_height);
    add_batches("sphere", spheres, explosions_of(circle({}, 1), flat));
    add_batches("cone", cones, flames_of(sector({}, {1, 0}, flame_opening, flame_range), flat));
    add_batches("beam", flames_of(beam({}, {20, 0, 0}, 1), with_height),
                flames_of(capsule({}, {20, 0}, 1), flat));
    add_batches("ray", rays, shots_of(&Game::rays, 0, flat));
    add_batches("arrow", shots_of(&Game::arrows, Game::arrow_radius, with_height),
                shots_of(&Game::arrows, Game::arrow_radius, flat));

    const auto add_single = [&](const char* name, const Salvo::Call& batch, auto make) {
        suite.add(case_name("volume", name),
                  [=] { return query_workload(skirmish(), batch, make(skirmish())); });
    };
    add_single("sphere/scan", spheres, sphere_scan);
    add_single("sphere/loop", spheres, sphere_loop);
    add_single("cone/scan", cones, cone_scan);
    add_single("cone/loop", cones, cone_loop);
    for (const char* scene : {"volume/sphere", "volume/cone"})
        suite.compare(within(scene, "scan", {"loop"}));
#ifdef HITMASK_BENCH_JOLT
    add_single("sphere/jolt", spheres,
               [](const Skirmish& own) { return jolt_spheres(own.bodies()); });
    add_single("ray/jolt", rays, [](const Skirmish& own) { return jolt_rays(own.bodies()); });
    for (const char* scene : {"volume/sphere", "volume/ray"})
        suite.compare(within(scene, "batch", {"jolt"}));
#endif
}

}  // namespace hitmask::bench
