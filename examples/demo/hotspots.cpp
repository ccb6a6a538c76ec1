#include "hotspots.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <tuple>

namespace demo {
namespace {

using hitmask::Vec2;
using hitmask::scenes::Scene;

constexpr std::size_t max_samples = 256;

struct Sample {
    Vec2 position;
    float spread;  // How far its nearest few dozen neighbors lie.
};

float distance(Vec2 a, Vec2 b) { return std::hypot(a.x - b.x, a.y - b.y); }

float spread_about(const Scene& scene, Vec2 position) {
    std::array<std::uint32_t, 40> rows{};
    const hitmask::Result found = hitmask::nearest(
        hitmask::circle(position, 1e8f), scene.entities(), position, rows, {.centers_only = true});
    return found.count == 0 ? 0 : distance(position, scene.position(rows[found.count - 1]));
}

std::vector<Sample> busiest_first(const Scene& scene) {
    // Each sample scans the whole scene, so a huge one gets fewer.
    const std::size_t wanted =
        std::clamp<std::size_t>(100'000'000 / (scene.size() + 1), 16, max_samples);
    std::vector<Sample> samples;
    for (std::size_t row = 0; row < scene.size(); row += scene.size() / wanted + 1) {
        if (std::isnan(scene.x[row])) continue;
        samples.push_back({scene.position(row), spread_about(scene, scene.position(row))});
    }
    std::ranges::sort(samples, {}, [](const Sample& sample) {
        return std::tuple(sample.spread, sample.position.x, sample.position.y);
    });
    return samples;
}

float to_one_digit(float value) {
    const double unit = std::pow(10.0, std::floor(std::log10(double{value})));
    return static_cast<float>(std::round(value / unit) * unit);
}

}  // namespace

Hotspots find_hotspots(const Scene& scene, std::size_t site_count) {
    const std::vector<Sample> samples = busiest_first(scene);
    Hotspots result;
    if (!samples.empty()) {
        const float spread = samples[samples.size() / 10].spread;
        if (spread > 1e-6f) result.range = to_one_digit(spread);
    }

    for (const Sample& sample : samples) {
        const bool apart = std::ranges::all_of(result.sites, [&](Vec2 site) {
            return distance(site, sample.position) > 3 * result.range;
        });
        if (apart && result.sites.size() < site_count) result.sites.push_back(sample.position);
    }
    if (result.sites.empty()) result.sites.emplace_back();
    for (std::size_t site = 0; result.sites.size() < site_count; ++site) {
        result.sites.push_back(result.sites[site]);
    }
    return result;
}

}  // namespace demo
