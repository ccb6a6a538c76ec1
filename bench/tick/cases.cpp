#include "tick/cases.hpp"

#include "harness/backends.hpp"
#include "harness/names.hpp"
#include "scenes/worlds.hpp"
#include "tick/cliffs.hpp"
#include "tick/workloads.hpp"

#include <algorithm>
#include <map>

namespace hitmask::bench {
namespace {

using scenes::World;

struct Entrant {
    std::string name;
    std::vector<Variant> (*variants)(const TickWorld&);
    Leeway leeway;
};

std::vector<Entrant> entrants() {
    return {
        {"collect_all", all_variants, Leeway::none},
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
                return fastest_variant(world(), variants(world()));
            });
        }
    }

    void add_ticks(std::initializer_list<const char*> methods, Threads threads = Threads::one) {
        for (const char* method : methods) add_tick(entrant_named(method), threads);
    }

    void add_casts(std::initializer_list<const char*> methods) {
        for (const char* method : methods) {
            cases_.push_back(
                {case_name("cast", name_, method),
                 [contender = contenders_.at(method), reference = reference_for(method),
                  leeway = entrant_named(method).leeway] {
                     return cast_workload(contender(), *reference().method, leeway);
                 }});
        }
    }

    void add_all_ticks(Threads threads) {
        for (const Entrant& entrant : entrants()) {
            // The peers have no test for a ring.
            if (entrant.leeway == Leeway::none || !name_.starts_with("ring/"))
                add_tick(entrant, threads);
        }
    }

    // The halves of the index's tick, from which the report finds where it beats the scan.
    void add_halves() {
        add_rebuild("index", IndexColumns::discs);
        add_rebuild("all_columns", IndexColumns::all);
        add_casts({"index", "scan"});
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
    static Entrant entrant_named(const char* method) {
        const std::vector<Entrant> all = entrants();
        return *std::ranges::find(all, method, &Entrant::name);
    }

    // The index answers to the scan, and everything else to the index.
    [[nodiscard]] Lazy<Contender> reference_for(const std::string& method) const {
        return contenders_.at(method == "index" ? "scan" : "index");
    }

    void add_tick(const Entrant& entrant, Threads threads) {
        const Lazy<Contender> reference = reference_for(entrant.name);
        const Case tick = {
            case_name(threads == Threads::one ? "tick" : "tick2", name_, entrant.name),
            [contender = contenders_.at(entrant.name), threads, reference,
             leeway = entrant.leeway] {
                return tick_workload(contender(), threads, *reference().method, leeway);
            }};
        if (threads == Threads::one && entrant.leeway == Leeway::none &&
            entrant.name != "index_ordered") {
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
    all.reserve(scenes::all_worlds.size() + 3);
    for (const World world : scenes::all_worlds) all.push_back({name(world), world});
    all.push_back({"cover", World::uniform, Volley::cover});
    all.push_back({"ring", World::uniform, Volley::ring});
    all.push_back({"beam", World::uniform, Volley::beam});
    return all;
}

Lazy<TickWorld> generated_world(const Scenario& scenario, std::size_t rows, std::size_t casts = 0) {
    const bool still = scenario.world == World::point || scenario.world == World::line;
    return Lazy<TickWorld>([=] {
        return TickWorld(generate(scenario.world, rows),
                         {scenario.volley, still ? Motion::still : Motion::walking, casts});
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
    if (rows == small_tick_rows) arena.add_casts({"index", "scan"});
    if (rows == main_tick_rows && scenario.world != World::point) {
        arena.add_ticks({"index"});
        arena.add_halves();
    }
    if (!is_main) return;
    arena.add_ticks({"collect_all", "index"});
    arena.add_halves();
    if (rows == main_tick_rows) arena.add_all_ticks(Threads::one);
    if (rows < main_tick_rows) return;
    arena.add_ticks({"index_ordered"});
    arena.add_ticks({"collect_all"}, Threads::two);
}

// With few casts a tick. The way that is plainly the slower is left out.
void add_volleys(Cases& cases, const Scenario& scenario, std::size_t rows) {
    for (const std::size_t casts : volley_sizes) {
        if (casts >= rows / 10) break;
        Arena arena(cases, case_name(scenario.name, rows, casts),
                    generated_world(scenario, rows, casts));
        arena.add_ticks({"collect_all"});
        if (casts <= 100) arena.add_ticks({"scan"});
        if (casts >= 10) arena.add_ticks({"index"});
        if (casts >= 100 && rows == main_tick_rows) arena.add_ticks({"grid"});
    }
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
    if (mode == Mode::smoke) {
        add_volleys(cases, {"uniform", World::uniform}, small_tick_rows);
    } else {
        for (const std::size_t rows : {tick_sizes.front(), small_tick_rows, main_tick_rows})
            add_volleys(cases, {"uniform", World::uniform}, rows);
        add_volleys(cases, {"clustered", World::clustered}, main_tick_rows);
    }
    for (const Cliff& cliff : cliffs()) {
        if (mode == Mode::smoke && cliff.rows > small_tick_rows) continue;
        Arena(cases, case_name(cliff.name, cliff.rows), cliff.world)
            .add_casts({"index", "grid", "scan"});
    }
    if (own_scene) {
        Arena arena(cases, case_name("file", own_scene->size()),
                    Lazy<TickWorld>([&scene = *own_scene] { return TickWorld(scene, {}); }));
        add_everything(arena);
    }
}

}  // namespace hitmask::bench
