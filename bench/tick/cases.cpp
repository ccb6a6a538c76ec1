#include "tick/cases.hpp"

#include "harness/backends.hpp"
#include "harness/names.hpp"
#include "scenes/worlds.hpp"
#include "tick/workloads.hpp"

#include <map>

namespace hitmask::bench {
namespace {

using scenes::World;

struct Entrant {
    std::string name;
    std::vector<Variant> (*variants)(const Columns&);
    Leeway leeway;
};

std::vector<Entrant> entrants() {
    return {
        {"index", index_variants, Leeway::none},
        {"index_ordered", ordered_variants, Leeway::none},
        {"scan", scan_variants, Leeway::none},
        {"grid", grid_variants, Leeway::accuracy_band},
#ifdef HITMASK_BENCH_NANOFLANN
        {"nanoflann", nanoflann_variants, Leeway::accuracy_band},
#endif
#ifdef HITMASK_BENCH_BOOST
        {"boost_rtree", boost_rtree_variants, Leeway::accuracy_band},
#endif
#ifdef HITMASK_BENCH_BOX2D
        {"box2d", box2d_variants, Leeway::accuracy_band},
#endif
    };
}

// One world at one size. Its cases share the world and each method's tuning.
class Arena {
public:
    Arena(Cases& cases, std::string name, const Lazy<TickWorld>& world)
        : cases_(cases), name_(std::move(name)), world_(world) {
        for (const Entrant& entrant : entrants()) {
            contenders_.try_emplace(entrant.name, [world, variants = entrant.variants] {
                return fastest_variant(world(), variants(world().columns()));
            });
        }
    }

    void add_index_tick(Threads threads) { add_tick(entrants().front(), threads); }

    void add_ordered_tick(Threads threads) { add_tick(entrants().at(1), threads); }

    void add_all_ticks(Threads threads) {
        for (const Entrant& entrant : entrants()) add_tick(entrant, threads);
    }

    // The halves of the index's tick, from which the report finds where it beats the scan.
    void add_halves() {
        add_rebuild("index", IndexColumns::discs);
        add_rebuild("all_columns", IndexColumns::all);
        for (const char* method : {"index", "scan"}) {
            cases_.push_back(
                {case_name("cast", name_, method),
                 [contender = contenders_.at(method)] { return cast_workload(contender()); }});
        }
    }

    void add_games() {
        for (const char* method : {"index", "scan"}) {
            add_with_twin(cases_,
                          {case_name("game", name_, method), [contender = contenders_.at(method)] {
                               return game_workload(contender());
                           }});
        }
    }

private:
    void add_tick(const Entrant& entrant, Threads threads) {
        // The index answers to the scan, and everything else to the index.
        const Lazy<Contender> reference =
            contenders_.at(entrant.name == "index" ? "scan" : "index");
        const Case tick = {
            case_name(threads == Threads::one ? "tick" : "tick2", name_, entrant.name),
            [contender = contenders_.at(entrant.name), threads, reference,
             leeway = entrant.leeway] {
                return tick_workload(contender(), threads, *reference().method, leeway);
            }};
        if (threads == Threads::one && (entrant.name == "index" || entrant.name == "scan")) {
            add_with_twin(cases_, tick);
        } else {
            cases_.push_back(tick);
        }
    }

    void add_rebuild(const char* method, IndexColumns columns) {
        cases_.push_back({case_name("rebuild", name_, method), [world = world_, columns] {
                              return rebuild_workload(world(), columns);
                          }});
    }

    Cases& cases_;
    std::string name_;
    Lazy<TickWorld> world_;
    std::map<std::string, Lazy<Contender>> contenders_;
};

struct Scenario {
    std::string name;
    World world;
    Volley volley = Volley::mixed;
};

std::vector<Scenario> scenarios() {
    std::vector<Scenario> all;
    all.reserve(scenes::all_worlds.size() + 2);
    for (const World world : scenes::all_worlds) all.push_back({name(world), world});
    all.push_back({"cover", World::uniform, Volley::cover});
    all.push_back({"beam", World::uniform, Volley::beam});
    return all;
}

Lazy<TickWorld> generated_world(const Scenario& scenario, std::size_t rows) {
    const bool still = scenario.world == World::point || scenario.world == World::line;
    return Lazy<TickWorld>([=] {
        return TickWorld(generate(scenario.world, rows), scenario.volley,
                         still ? Motion::still : Motion::walking);
    });
}

void add_everything(Arena& arena) {
    arena.add_all_ticks(Threads::one);
    arena.add_all_ticks(Threads::two);
    arena.add_halves();
}

// The peers run in every world at a modest size, and at the targets' size where a target needs it.
void add_standard(Arena& arena, const Scenario& scenario, std::size_t rows) {
    const bool is_main = scenario.name == "uniform" || scenario.name == "clustered";
    if (rows <= small_tick_rows && (is_main || rows != tick_sizes.front())) {
        arena.add_all_ticks(Threads::one);
    }
    if (rows == main_tick_rows && scenario.world != World::point) {
        arena.add_index_tick(Threads::one);
        arena.add_halves();
    }
    if (!is_main) return;
    arena.add_index_tick(Threads::one);
    arena.add_halves();
    if (rows == main_tick_rows) arena.add_all_ticks(Threads::one);
    if (rows < main_tick_rows) return;
    arena.add_ordered_tick(Threads::one);
    arena.add_index_tick(Threads::two);
    arena.add_ordered_tick(Threads::two);
}

}  // namespace

void add_tick_cases(Cases& cases, Mode mode, const std::optional<scenes::Scene>& own_scene) {
    for (const Scenario& scenario : scenarios()) {
        for (const std::size_t rows : tick_sizes) {
            const bool is_empty = scenario.world == World::empty;
            Arena arena(cases, case_name(scenario.name, is_empty ? 0 : rows),
                        generated_world(scenario, rows));
            if (mode == Mode::standard) {
                add_standard(arena, scenario, rows);
            } else if (mode == Mode::full || rows == tick_sizes.front()) {
                add_everything(arena);
            }
            if (scenario.name == "uniform" && rows == tick_sizes.front()) arena.add_games();
        }
    }
    if (own_scene) {
        Arena arena(cases, case_name("file", own_scene->size()),
                    Lazy<TickWorld>([&scene = *own_scene] {
                        return TickWorld(scene, Volley::mixed, Motion::walking);
                    }));
        add_everything(arena);
    }
}

}  // namespace hitmask::bench
