#include "report/summaries.hpp"

#include "harness/backends.hpp"

#include <algorithm>
#include <cmath>

namespace hitmask::bench {
namespace {

using Names = std::vector<std::string>;

std::string scene_of(const Outcome& outcome) {
    return outcome.name.substr(0, outcome.name.rfind('/') + 1);
}

// "scan/circle/16/10%/" without its family, for the first column.
std::string label_of(const std::string& scene) {
    const std::size_t start = scene.find('/') + 1;
    return scene.substr(start, scene.size() - start - 1);
}

std::string time_cell(const Outcome* outcome) {
    if (outcome == nullptr) return "";
    if (outcome->state == Outcome::State::skipped) return "skipped";
    return outcome->samples.empty() ? "FAILED" : duration(outcome->median());
}

// The scenes of a family in which one of `methods` ran, with those of a shape or world together.
Names scenes_with(const Results& results, const std::string& family, const Names& methods) {
    Names scenes;
    for (const Outcome& outcome : results.outcomes) {
        const std::string scene = scene_of(outcome);
        const std::string method = outcome.name.substr(scene.size());
        if (!scene.starts_with(family + '/') || std::ranges::count(methods, method) == 0 ||
            std::ranges::count(scenes, scene) != 0) {
            continue;
        }
        const std::string group = scene.substr(0, scene.find('/', family.size() + 1) + 1);
        const auto in_group = [&](const std::string& other) { return other.starts_with(group); };
        const auto first = std::ranges::find_if(scenes, in_group);
        scenes.insert(std::find_if_not(first, scenes.end(), in_group), scene);
    }
    return scenes;
}

struct Summary {
    std::string title;
    std::string caption;
    std::string family;
    Names methods;
};

Table pivot(const Results& results, const Summary& summary) {
    const Names scenes = scenes_with(results, summary.family, summary.methods);
    Table table = {summary.title, summary.caption, {"scene"}};
    for (const std::string& scene : scenes) table.rows.push_back({label_of(scene)});

    for (const std::string& method : summary.methods) {
        const auto ran = [&](const auto& scene) { return results.find(scene + method) != nullptr; };
        if (std::ranges::none_of(scenes, ran)) continue;
        table.header.push_back(method);
        for (std::size_t row = 0; row < scenes.size(); ++row) {
            table.rows[row].push_back(time_cell(results.find(scenes[row] + method)));
        }
    }
    return table;
}

Table break_even(const Results& results) {
    Table table = {"When the index pays",
                   "From this many casts a tick, a rebuild and casts on the index cost less than "
                   "scans.",
                   {"scene", "rebuild", "cast on the index", "cast by scan", "casts a tick"}};
    for (const std::string& scene : scenes_with(results, "cast", {"scan"})) {
        const auto rebuild = results.time("rebuild/" + label_of(scene) + "/index");
        const auto indexed = results.time(scene + "index");
        const auto scanned = results.time(scene + "scan");
        if (!rebuild || !indexed || !scanned) continue;
        const double saved = *scanned - *indexed;
        table.rows.push_back(
            {label_of(scene), duration(*rebuild), duration(*indexed), duration(*scanned),
             saved > 0 ? grouped(static_cast<std::size_t>(*rebuild / saved) + 1) : "never"});
    }
    return table;
}

Table memory(const Results& results) {
    const Names methods = {"index", "all_columns"};
    Table table = {
        "Index memory", "Bytes an entity.", {"scene", "x, y and radius", "all six columns"}};
    for (const std::string& scene : scenes_with(results, "rebuild", methods)) {
        Row& row = table.rows.emplace_back(Row{label_of(scene)});
        for (const std::string& method : methods) {
            const Outcome* outcome = results.find(scene + method);
            const auto bytes = outcome == nullptr ? std::nullopt : outcome->facts.bytes_per_entity;
            row.push_back(bytes ? figure(*bytes) : "");
        }
    }
    return table;
}

}  // namespace

Table case_table(const Results& results) {
    Table table = {"Every case",
                   "The median of the repetitions, their interquartile range, and the counted "
                   "share of entities that a shape hits.",
                   {"case", "median", "per", "spread", "hit", "note"}};
    for (const Outcome& outcome : results.outcomes) {
        const Facts& facts = outcome.facts;
        const bool timed = !outcome.samples.empty();
        table.rows.push_back(
            {outcome.name, time_cell(&outcome), timed ? facts.unit : "",
             outcome.samples.size() > 1 ? std::to_string(std::lround(100 * outcome.spread())) + "%"
                                        : "",
             facts.hit_percent ? figure(*facts.hit_percent) + "%" : "", facts.note});
    }
    return table;
}

std::vector<Table> summary_tables(const Results& results) {
    const std::string per_entity = "Time an entity. A scene is shape/entities/hit rate.";
    const std::string per_tick =
        "A rebuild and all casts, with shape construction. A scene is world/entities, and /casts "
        "if those are fewer than usual.";
    const Names ticks = {
        "collect_all", twin_name("collect_all"), "index", twin_name("index"), "index_ordered",
        "scan",        twin_name("scan"),        "grid",  "nanoflann",        "boost_rtree",
        "box2d"};
    return {
        pivot(results, {"Backends and baselines",
                        per_entity,
                        "scan",
                        {"avx512", "avx2", "neon", "sse2", "scalar", "read_only", "plain_avx2",
                         "autovec", "textbook"}}),
        pivot(results,
              {"Building a shape", "Time a shape.", "build", {"hitmask", "placed", "libm"}}),
        pivot(results, {"A tick on one thread", per_tick, "tick", ticks}),
        pivot(results, {"A tick on two threads", per_tick, "tick2", ticks}),
        pivot(results,
              {"A tick, and the rest of a game",
               "Moving the entities, a tick, and then a fixed amount of scalar work. That is "
               "too short for a lowered clock to recover, so this is the worst case.",
               "game", ticks}),
        pivot(results, {"One cast",
                        "Placing its shape and listing its hits.",
                        "cast",
                        {"index", "grid", "scan"}}),
        break_even(results),
        memory(results),
    };
}

}  // namespace hitmask::bench
