/// One way to scan a table, and what all the ways share: the timed loop and the cross-check.
#pragma once

#include "casts/agreement.hpp"
#include "casts/to_figure.hpp"
#include "harness/case.hpp"
#include "scan/scene.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace hitmask::bench {

struct ScanMethod {
    std::string name;
    std::function<Workload(const ScanScene&)> prepare;
    bool is_on_default_backend = false;
};
using Methods = std::vector<ScanMethod>;

/// The library on separate arrays: one method a backend, best first.
Methods backend_methods();
/// The library on small structs, on points, on one radius for all, and with dead rows.
Methods layout_methods();
/// The library with each filter, and through `collect` and `nearest`.
Methods query_methods();

/// The loop that only loads the columns.
ScanMethod read_only_method();
/// The baselines that test shapes and run on this machine, for one of `main_kinds`.
Methods baseline_methods();

/// `collect` beside the textbook loop: on transforms, and on rarer structs.
Methods transform_methods();
Methods odd_struct_methods();
/// An index of a scene's tables, and one of its whole crowd.
Methods rebuild_methods();

using Rows = std::vector<std::uint32_t>;

/// Throws unless `list_hits`, given a shape's number and a table, finds what `overlap` finds on
/// separate arrays.
void cross_check(const ScanScene& scene, Leeway leeway,
                 const std::function<Rows(std::size_t shape, Slice)>& list_hits);

/// Times `scan(shape, slice)`. A lap is the next shape against every table.
template <class Scan>
Workload timed_scan(const ScanScene& scene, const Scan& scan) {
    return {{.unit = "entity",
             .units_per_iteration = static_cast<double>(scene.crowd.rows),
             .hit_percent = scene.hit_percent},
            [scan = scan, &scene, shape = std::size_t{0}](Laps& laps) mutable {
                while (laps.next()) {
                    for (const Slice slice : scene.slices)
                        benchmark::DoNotOptimize(scan(shape, slice));
                    shape = (shape + 1) % ScanScene::shape_count;
                }
            }};
}

/// Likewise for a scan that hits other rows than the scene's rate was counted for, and returns how
/// many.
template <class Scan>
Workload timed_counting_scan(const ScanScene& scene, const Scan& given) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): some scans change when called.
    Scan scan = given;
    std::size_t hits = 0;
    for (std::size_t shape = 0; shape < ScanScene::shape_count; ++shape) {
        for (const Slice slice : scene.slices) hits += scan(shape, slice);
    }
    Workload workload = timed_scan(scene, scan);
    workload.facts.hit_percent = 100 * static_cast<double>(hits) /
                                 static_cast<double>(ScanScene::shape_count * scene.crowd.rows);
    return workload;
}

/// Checks and times `list(shape, slice, rows)`, which returns how many rows it wrote.
template <class List>
Workload timed_listing(const ScanScene& scene, Leeway leeway, const List& list) {
    const auto rows = std::make_shared<Rows>(scene.crowd.rows);
    const auto scan = [list, rows](std::size_t shape, Slice slice) {
        return list(shape, slice, std::span(*rows));
    };
    cross_check(scene, leeway, [&](std::size_t shape, Slice slice) {
        return Rows(rows->data(), rows->data() + scan(shape, slice));
    });
    return timed_scan(scene, scan);
}

/// Returns `prepare` of the scene's shapes as a baseline builds them.
template <class Prepare>
Workload with_figures(const ScanScene& scene, const Prepare& prepare) {
    const auto built = [&]<class Figure>(Figure (*build)(const Cast&)) {
        std::vector<Figure> figures(scene.casts.size());
        std::ranges::transform(scene.casts, figures.begin(), build);
        return prepare(figures);
    };
    switch (scene.casts.front().kind) {
        case Kind::circle: return built(to_disc);
        case Kind::rect: return built(to_slab);
        case Kind::sector: return built(to_fan);
        default: throw std::logic_error("this shape has no baseline");
    }
}

}  // namespace hitmask::bench
