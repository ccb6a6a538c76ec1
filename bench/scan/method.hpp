/// One way to scan a table, and what all the ways share: the timed loop and the cross-check.
#pragma once

#include "casts/agreement.hpp"
#include "harness/case.hpp"
#include "scan/scene.hpp"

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

/// The library on separate arrays: one method a backend, best first.
std::vector<ScanMethod> backend_methods();
/// The library on structs, on points and on one radius for all.
std::vector<ScanMethod> layout_methods();
/// The library with each filter, and through `collect` and `nearest`.
std::vector<ScanMethod> query_methods();

/// The loop that only loads the columns.
ScanMethod read_only_method();
/// The baselines that test shapes and run on this machine, for one of `main_kinds`.
std::vector<ScanMethod> baseline_methods();

using Rows = std::vector<std::uint32_t>;

/// Scans for a shape, given its number and the table's first row, and lists the hits.
using ListHits = std::function<Rows(std::size_t shape, std::size_t first)>;

/// Throws unless `list_hits` finds what `overlap` finds on separate arrays.
void cross_check(const ScanScene& scene, Leeway leeway, const ListHits& list_hits);

/// Times `scan(shape, first)`. An iteration is the next shape against every table.
template <class Scan>
Workload timed_scan(const ScanScene& scene, const Scan& scan) {
    return {{.unit = "entity",
             .units_per_iteration = static_cast<double>(scene.crowd.rows),
             .hit_percent = scene.hit_percent},
            [scan = scan, rows = scene.rows, end = scene.crowd.rows,
             shape = std::size_t{0}](benchmark::State& state) mutable {
                while (state.KeepRunning()) {
                    for (std::size_t first = 0; first < end; first += rows) {
                        benchmark::DoNotOptimize(scan(shape, first));
                    }
                    shape = (shape + 1) % ScanScene::shape_count;
                }
            }};
}

}  // namespace hitmask::bench
