#include "close_up.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace demo {
namespace {

using hitmask::scenes::Scene;
using Mask = std::vector<std::uint64_t>;

constexpr std::size_t max_discs = 500;
constexpr double point_pixels = 2;

std::string draw_shape(const hitmask::Shape& shape, const svg::View& view) {
    std::array<hitmask::Vec2, hitmask::outline_capacity()> points;
    const hitmask::Outline edge = hitmask::outline(shape, points);
    if (!edge.ok()) throw std::runtime_error(hitmask::describe(edge.status));

    std::string steps;
    for (const std::span<const hitmask::Vec2> line : edge) {
        steps += 'M';
        for (const hitmask::Vec2 point : line) steps += svg::point(view, point);
        steps.back() = 'Z';
    }
    return svg::path("shape", steps);
}

Mask misses_in_view(const Scene& scene, const Exhibit& exhibit, const svg::View& view) {
    const auto side = std::min(static_cast<float>(view.width), 1e9f);
    Mask misses(exhibit.mask.size());
    const hitmask::Result result =
        hitmask::overlap(hitmask::rect(view.center, {1, 0}, side, side), scene.entities(), misses,
                         {.exclude = exhibit.mask});
    if (!result.ok()) throw std::runtime_error(hitmask::describe(result.status));
    return misses;
}

std::string draw_discs(const Scene& scene, const Mask& mask, std::size_t one_in,
                       const svg::View& view) {
    std::string discs;
    std::size_t seen = 0;
    for (const std::uint32_t row : hitmask::hits(mask)) {
        if (seen++ % one_in != 0) continue;
        discs += svg::circle(view.x(scene.x[row]), view.y(scene.y[row]),
                             std::max(view.length(scene.radius_of(row)), point_pixels));
    }
    return discs;
}

}  // namespace

std::string draw_close_up(const Scene& scene, const Exhibit& exhibit, const svg::View& view,
                          const std::string& ground) {
    const Mask misses = misses_in_view(scene, exhibit, view);
    const std::size_t one_in = (hitmask::mask_count(misses) + exhibit.hits) / max_discs + 1;
    std::string drawing = draw_shape(exhibit.shape, view) + ground +
                          svg::group("miss", draw_discs(scene, misses, one_in, view)) +
                          svg::group("hit", draw_discs(scene, exhibit.mask, one_in, view));
    if (one_in > 1) {
        drawing +=
            svg::text(8, view.pixels - 8, "note", "1 in " + std::to_string(one_in) + " drawn");
    }
    return drawing;
}

}  // namespace demo
