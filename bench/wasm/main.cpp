// Times a scan on the SIMD128 backend beside the textbook loop, in turns.
#include "baselines/baselines.hpp"
#include "scan_scene.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>

namespace hitmask::bench {
namespace {

// Scans for the shape with this number, and returns the number of hits.
using Method = std::function<std::size_t(std::size_t shape)>;

Method library(const ScanScene& scene, std::span<std::uint64_t> mask) {
    return [&scene, mask](std::size_t shape) {
        return overlap(scene.shapes[shape], to_entities(scene.crowd), mask).count;
    };
}

Method textbook_loop(const ScanScene& scene, std::span<std::uint32_t> rows) {
    return [&scene, rows](std::size_t shape) {
        const Cast& cast = scene.casts[shape];
        switch (cast.kind) {
            case Kind::circle: return textbook::scan(to_disc(cast), scene.crowd, rows.data());
            case Kind::rect: return textbook::scan(to_slab(cast), scene.crowd, rows.data());
            default: return textbook::scan(to_fan(cast), scene.crowd, rows.data());
        }
    };
}

// Nanoseconds an entity. A turn is short, so that both methods meet the same noise.
double time_of(const Method& method, std::size_t turn) {
    constexpr std::size_t shapes = 32;
    const auto start = std::chrono::steady_clock::now();
    for (std::size_t i = 0; i < shapes; ++i) method((turn * shapes + i) % ScanScene::shape_count);
    const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
    return time.count() / (shapes * main_rows);
}

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void report(Kind kind, double hit_percent) {
    const ScanScene scene(kind, main_rows, hit_percent);
    std::vector<std::uint64_t> mask(mask_words(main_rows));
    std::vector<std::uint32_t> rows(main_rows);
    const Method simd = library(scene, mask);
    const Method textbook = textbook_loop(scene, rows);

    // The cross-check also gives the engine time to optimize each method.
    Agreement agreement(main_rows, Leeway::accuracy_band);
    for (std::size_t shape = 0; shape < ScanScene::shape_count; ++shape) {
        const auto expected = std::span(rows).first(textbook(shape));
        simd(shape);
        const std::vector<std::uint32_t> found(hits(mask).begin(), hits(mask).end());
        agreement.require(scene.casts[shape], scene.crowd, found, expected);
    }

    constexpr std::size_t turns = 101;
    std::vector<double> times(turns);
    std::vector<double> over_textbook(turns);
    for (std::size_t turn = 0; turn < turns; ++turn) {
        times[turn] = time_of(simd, turn);
        over_textbook[turn] = time_of(textbook, turn) / times[turn];
    }
    std::printf("| %s, %g%% hit | %.2f | %.1f |\n", name(kind), hit_percent, median_of(times),
                median_of(over_textbook));
}

}  // namespace
}  // namespace hitmask::bench

int main() {
    using namespace hitmask::bench;
    require_ok(hitmask::use_backend(hitmask::Backend::wasm));
    std::puts("| 16,384 entities | SIMD128, ns an entity | speedup over the textbook loop |");
    std::puts("| --- | ---: | ---: |");
    for (const Kind kind : main_kinds) {
        for (const double hit_percent : {sparse, dense}) report(kind, hit_percent);
    }
}
