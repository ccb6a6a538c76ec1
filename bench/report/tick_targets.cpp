// What the index and `collect_all` are held against.
#include "harness/names.hpp"
#include "report/target_list.hpp"
#include "tick/cliffs.hpp"

namespace hitmask::bench {
namespace {

// One method in two scenes.
Comparison across(const std::string& ours, const std::string& theirs, const char* method) {
    return {case_name(ours, method), case_name(ours, method), case_name(theirs, method), theirs};
}

void add_against_libraries(Targets& targets, const std::string& scene) {
    const std::vector<std::string> libraries = {"nanoflann", "boost_rtree", "box2d"};
    targets.add(against_best(targets, scene, "collect_all", libraries), speed_at_least(15));
    targets.add(against_best(targets, scene, "index", libraries), speed_at_least(8));
}

void add_main_world(Targets& targets, const char* world) {
    const std::string scene = case_name("tick", world, main_tick_rows);
    targets.add(within(case_name(scene, 100), "collect_all", "grid"), speed_at_least(4));
    targets.add(within(case_name(scene, 1000), "collect_all", "grid"), speed_at_least(2.5));
    targets.add(within(scene, "collect_all", "grid"), speed_at_least(3));
    targets.add(within(scene, "index", "grid"), speed_at_least(anything));
    add_against_libraries(targets, scene);

    const std::string huge = case_name("tick", world, huge_rows);
    targets.add(across(huge, scene, "collect_all"), time_at_most(13));
    targets.add(across(huge, scene, "index"), time_at_most(20));
    targets.add(across(huge, scene, "index_ordered"), time_at_most(20));
    targets.add(across(case_name("tick2", world, huge_rows), huge, "collect_all"),
                speed_at_least(1.6));
    targets.add(across(case_name("tick2", world, main_tick_rows), scene, "collect_all"),
                speed_at_least(anything));
}

// In whichever scenes it ran on one thread.
void add_choice_of_way(Targets& targets) {
    for (const Outcome& outcome : targets.results().outcomes) {
        if (!outcome.name.starts_with("tick/") || !outcome.name.ends_with("/collect_all")) continue;
        if (outcome.name.starts_with("tick/empty/")) continue;  // That times only the clock.
        const std::string scene = outcome.name.substr(0, outcome.name.rfind('/'));
        std::vector<std::string> ways = {"scan", "index"};
        std::erase_if(ways, [&](const std::string& way) {
            return !targets.results().time(case_name(scene, way));
        });
        if (!ways.empty())
            targets.add(against_best(targets, scene, "collect_all", ways), time_at_most(1.1));
    }
}

void add_single_casts(Targets& targets) {
    for (const Cliff& cliff : cliffs())
        targets.add(within(case_name("cast", cliff.name, cliff.rows), "index", "grid"),
                    time_at_most(2));
    for (const char* world : {"cover", "ring", "beam", "point"})
        targets.add(within(case_name("cast", world, small_tick_rows), "index", "scan"),
                    time_at_most(1.3));
    for (const char* world : {"cover", "ring"})
        targets.add(within(case_name("cast", world, main_tick_rows), "index", "scan"),
                    time_at_most(1.3));
    for (const char* query : large_queries)
        targets.add(within(case_name("large", query), "index", "scan"), time_at_most(1.3));
}

void add_nearest(Targets& targets) {
    std::vector<std::string> trees;
    trees.reserve(nearest_leaf_sizes.size());
    for (const std::size_t size : nearest_leaf_sizes)
        trees.push_back("nanoflann_" + std::to_string(size));
    for (const char* field : {"mixed", "armies"})
        targets.add(against_best(targets, case_name("enemy", field, army_rows), "index", trees),
                    speed_at_least(1));
    for (const char* way : {"scan", "index"}) {
        for (const std::size_t hits : ranked_hits)
            targets.add(within(case_name("ranked", way, hits), "nearest", "collect_and_sort"),
                        time_at_most(anything));
    }
}

}  // namespace

void add_tick_targets(Targets& targets, std::size_t file_rows) {
    add_main_world(targets, "uniform");
    add_main_world(targets, "clustered");
    const std::string file =
        file_rows != 0 ? case_name("tick", "file", file_rows) : "tick/(give --scene FILE)";
    add_against_libraries(targets, file);
    targets.add(within(file, "collect_all", "grid"), speed_at_least(anything));
    for (const char* world : {"stray", "bosses"}) {
        targets.add(across(case_name("tick", world, main_tick_rows),
                           case_name("tick", "uniform", main_tick_rows), "index"),
                    time_at_most(2));
    }
    targets.add(within(case_name("rebuild", "uniform", main_tick_rows), "all_columns", "index"),
                time_at_most(anything));
    add_choice_of_way(targets);
    add_single_casts(targets);
    add_nearest(targets);
    targets.add_memory();
}

}  // namespace hitmask::bench
