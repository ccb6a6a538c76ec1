#include "tick/workloads.hpp"

#include "casts/to_entities.hpp"
#include "report/table.hpp"

#include <hitmask/index.hpp>

#include <algorithm>

namespace hitmask::bench {
namespace {

constexpr double slowest_tick_seconds = 5;

// Against a slower tick, the cost of starting with cold caches is lost in the noise.
constexpr double warm_up_below_seconds = 0.1;

// Compares the first casts of a tick, and returns a note on their hits and on the settings.
std::string cross_check(Contender& contender, Threads threads, TickMethod& reference, Leeway leeway,
                        std::size_t most_casts) {
    std::span<const Cast> casts = contender.next_tick();
    casts = casts.first(std::min(casts.size(), most_casts));
    const Columns table = contender.world->columns();
    Crew crew(table, threads);
    contender.method->begin(casts, crew.parallel_for());
    reference.begin(casts, {});

    Agreement agreement(table.rows, leeway);
    std::vector<std::uint32_t> expected = hit_buffer(table);
    std::vector<std::uint32_t> found = hit_buffer(table);
    std::size_t hits = 0;
    for (const Cast& cast : casts) {
        const std::size_t count = contender.method->hit(cast, found);
        agreement.require(cast, table, std::span(expected).first(reference.hit(cast, expected)),
                          std::span(found).first(count));
        hits += count;
    }
    if (threads == Threads::two && crew.hit_all(*contender.method, casts) != hits) {
        throw std::runtime_error("two threads find another number of hits than one does");
    }
    return figure(static_cast<double>(hits) / static_cast<double>(casts.size())) + " hits a cast" +
           (contender.settings.empty() ? "" : "; " + contender.settings);
}

// Stands in for the rest of a game: scalar work, whose time follows the clock and nothing else.
std::uint64_t play_the_rest(std::uint64_t state) {
    constexpr int steps = 100'000;
    for (int step = 0; step < steps; ++step) state = (state ^ state >> 29) * 0x9E37'79B9'7F4A'7C15;
    return state;
}

// An index, and the further columns that it may be given. Their values do not matter.
struct Rebuilder {
    std::vector<float> floats;
    std::vector<std::uint32_t> layers;
    Entities entities;
    Index index;
    std::size_t tick = 0;
};

}  // namespace

Workload tick_workload(Contender& contender, Threads threads, TickMethod& reference,
                       Leeway leeway) {
    if (contender.seconds_per_tick > slowest_tick_seconds) {
        throw Skipped("one tick would take about " + duration(1e9 * contender.seconds_per_tick));
    }
    // So many keep a scan of a million rows to seconds.
    const std::string note = cross_check(contender, threads, reference, leeway, 10'000);
    return {{.unit = "tick", .note = note}, [&contender, threads](Laps& laps) {
                Crew crew(contender.world->columns(), threads);
                const auto play = [&](std::span<const Cast> casts) {
                    benchmark::DoNotOptimize(crew.play(*contender.method, casts));
                };
                if (contender.seconds_per_tick < warm_up_below_seconds) play(contender.next_tick());
                while (laps.next()) {
                    laps.pause();
                    const std::span<const Cast> casts = contender.next_tick();
                    laps.resume();
                    play(casts);
                }
            }};
}

Workload game_workload(Contender& contender) {
    return {{.unit = "tick"}, [&contender](Laps& laps) {
                Crew crew(contender.world->columns(), Threads::one);
                while (laps.next()) {
                    const std::span<const Cast> casts = contender.next_tick();
                    benchmark::DoNotOptimize(play_the_rest(crew.play(*contender.method, casts)));
                }
            }};
}

Workload cast_workload(Contender& contender, TickMethod& reference, Leeway leeway) {
    return {{.unit = "cast", .note = cross_check(contender, Threads::one, reference, leeway, 100)},
            [&contender](Laps& laps) {
                std::span<const Cast> casts = contender.next_tick();
                std::vector<std::uint32_t> rows = hit_buffer(contender.world->columns());
                contender.method->begin(casts, {});
                std::size_t tick = contender.tick;
                while (laps.next()) {
                    if (casts.empty()) casts = contender.world->casts(++tick);
                    benchmark::DoNotOptimize(contender.method->hit(casts.front(), rows));
                    casts = casts.subspan(1);
                }
            }};
}

Workload rebuild_workload(TickWorld& world, IndexColumns columns) {
    const std::size_t rows = world.columns().rows;
    const auto job = std::make_shared<Rebuilder>();
    job->entities = to_entities(world.columns());
    if (columns == IndexColumns::all) {
        job->floats.assign(2 * rows, 1);
        job->layers.assign(rows, 1);
        job->entities.z = std::span(job->floats).first(rows);
        job->entities.height = std::span(job->floats).last(rows);
        job->entities.layers = job->layers;
    }
    require_ok(job->index.rebuild(job->entities));

    Facts facts = {.unit = "rebuild"};
    if (rows > 0) {
        facts.bytes_per_entity =
            static_cast<double>(job->index.memory_bytes()) / static_cast<double>(rows);
    }
    return {facts, [&world, job](Laps& laps) {
                require_ok(job->index.rebuild(job->entities));
                while (laps.next()) {
                    laps.pause();
                    world.move_to(++job->tick);
                    laps.resume();
                    benchmark::DoNotOptimize(job->index.rebuild(job->entities));
                }
            }};
}

}  // namespace hitmask::bench
