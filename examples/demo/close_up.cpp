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
    const auto depth = std::min(static_cast<float>(view.width * view.aspect), 1e9f);
    Mask misses(exhibit.mask.size());
    const hitmask::Result result =
        hitmask::overlap(hitmask::rect(view.center, {1, 0}, side, depth), scene.entities(), misses,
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

std::string draw_level_line(const char* style, float left, float right, float z,
                            const svg::View& view) {
    return svg::path(style, 'M' + svg::point(view, {left, z}) + svg::point(view, {right, z}));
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
            svg::text(8, view.bottom() - 8, "note", "1 in " + std::to_string(one_in) + " drawn");
    }
    return drawing;
}

std::string draw_side_view(const Flame& flame, double width, double height) {
    constexpr float right = 17;
    const svg::View view = {{right / 2, 4.4f}, right + 1, width, height / width};
    std::string hit;
    std::string spared;
    std::string missed;
    for (std::uint32_t row = 0; row < flame.bodies.size(); ++row) {
        const Body& body = flame.bodies[row];
        std::string& others = hitmask::mask_test(flame.spared, row) ? spared : missed;
        (hitmask::mask_test(flame.hit, row) ? hit : others) +=
            svg::upright_capsule(view.x(body.x), view.y(body.z + body.height),
                                 view.length(body.radius), view.length(body.height));
    }
    constexpr float under_ground = -0.6f;
    const hitmask::Box footprint = hitmask::bounding_box(flame.cone);
    return draw_shape(flame.section, view) + draw_level_line("walls", 0, right, 0, view) +
           draw_level_line("walls", flame.ledge.x, right, flame.ledge.y, view) +
           draw_level_line("aim", footprint.min.x, footprint.max.x, under_ground, view) +
           svg::text(view.x(footprint.max.x) + 6, view.y(under_ground) + 4, "note", "footprint") +
           svg::group("miss", missed) + svg::group("miss spared", spared) + svg::group("hit", hit);
}

}  // namespace demo
