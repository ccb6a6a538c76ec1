#include "siege_panels.hpp"

#include "close_up.hpp"
#include "svg.hpp"

#include <hitmask/geometry.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace demo {
namespace {

using hitmask::Segment;
using hitmask::Vec2;

constexpr std::size_t max_walls = 2000;

struct Surroundings {
    svg::View view;
    std::vector<Segment> walls;
    std::string note;  // If some are left out.
};

Surroundings surroundings_of(const Siege& siege, double width, double height) {
    const svg::View view = {siege.blast.site, 2.2 * siege.radius * width / height, width,
                            height / width};
    const auto to_corner = static_cast<float>(view.width * std::hypot(1.0, view.aspect) / 2);
    Surroundings near = {view, walls_near(siege, view.center, to_corner), {}};
    if (near.walls.size() > max_walls) {
        near.note = svg::text(8, 16, "note",
                              std::to_string(max_walls) + " of " +
                                  std::to_string(near.walls.size()) + " walls drawn");
        near.walls.resize(max_walls);
    }
    return near;
}

std::string draw_walls(const Surroundings& near) {
    std::string steps;
    for (const auto [from, to] : near.walls)
        steps += 'M' + svg::point(near.view, from) + svg::point(near.view, to);
    return svg::path("walls", steps) + near.note;
}

// All are wound one way, so that one path fills their union.
std::string draw_shadows(const Surroundings& near) {
    const svg::View& view = near.view;
    std::string steps;
    for (auto [from, to] : near.walls) {
        const auto away = [&](Vec2 point) {
            return hitmask::contact(view.center, point).direction;
        };
        const float turn = hitmask::cross(away(from), away(to));
        if (turn == 0) continue;
        if (turn < 0) std::swap(from, to);
        const Vec2 first = away(from);
        const Vec2 last = away(to);
        const Vec2 between = hitmask::contact({first.y, -first.x}, {last.y, -last.x}).direction;
        const double far = 2 * view.pixels;
        steps += 'M' + svg::point(view, from) + svg::point(view, from, first, far) +
                 svg::point(view, from, between, far) + svg::point(view, to, between, far) +
                 svg::point(view, to, last, far) + svg::point(view, to) + 'Z';
    }
    return svg::path("shadows", steps);
}

std::string draw_origin(const svg::View& view) {
    return svg::group("sites", svg::circle(view.pixels / 2, view.bottom() / 2, 4));
}

}  // namespace

std::string draw_blast(const hitmask::scenes::Scene& scene, const Siege& siege, double width,
                       double height) {
    const Surroundings near = surroundings_of(siege, width, height);
    return draw_close_up(scene, siege.blast, near.view, draw_shadows(near)) + draw_walls(near) +
           draw_origin(near.view);
}

std::string draw_shot(const hitmask::scenes::Scene& scene, const Siege& siege, double width,
                      double height) {
    const Surroundings near = surroundings_of(siege, width, height);
    const auto [from, to, radius] = siege.path;
    const std::string aim =
        svg::path("aim", 'M' + svg::point(near.view, from) + svg::point(near.view, to));
    std::string drawing = draw_close_up(scene, siege.shot, near.view, aim) + draw_walls(near);
    if (siege.impact) {
        const auto [row, time, normal, normal_z] = *siege.impact;
        const Vec2 stop = {from.x + (to.x - from.x) * time, from.y + (to.y - from.y) * time};
        drawing += svg::path(
            "normal", 'M' + svg::point(near.view, stop) + svg::point(near.view, stop, normal, 18));
    }
    return drawing + draw_origin(near.view);
}

}  // namespace demo
