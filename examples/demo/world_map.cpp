#include "world_map.hpp"

#include "svg.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>
#include <vector>

namespace demo {
namespace {

using hitmask::scenes::Scene;

constexpr std::size_t max_dots = 7000;

struct Extent {
    double low = 0;
    double high = 0;

    [[nodiscard]] double width() const { return high - low; }
    [[nodiscard]] float middle() const { return static_cast<float>((low + high) / 2); }
};

// The extent of the values, less those far beyond the middle 98%.
Extent extent_of_bulk(std::vector<float> values) {
    std::erase_if(values, [](float value) { return std::isnan(value); });
    if (values.empty()) return {};
    const auto ranked = [&](std::size_t rank) {
        const auto nth = values.begin() + static_cast<std::ptrdiff_t>(rank);
        std::ranges::nth_element(values, nth);
        return *nth;
    };
    const Extent core{ranked(values.size() / 100), ranked(values.size() - 1 - values.size() / 100)};

    Extent bulk = core;
    for (const double value : values) {
        if (std::abs(value - core.middle()) > core.width()) continue;
        bulk = {std::min(bulk.low, value), std::max(bulk.high, value)};
    }
    return bulk;
}

svg::View frame(const Scene& scene, float range, double pixels) {
    const Extent x = extent_of_bulk(scene.x);
    const Extent y = extent_of_bulk(scene.y);
    const double width = std::max({x.width(), y.width(), 3.0 * range});
    return {{x.middle(), y.middle()}, 1.06 * width, pixels};
}

// Each dot is a line of no length with round caps, placed relative to the last: a few bytes.
std::string draw_dots(const std::set<std::pair<long, long>>& dots) {
    std::string steps = "M0 0";
    std::pair<long, long> pen;
    for (const auto& dot : dots) {
        steps += 'm' + std::to_string(dot.second - pen.second) + ' ' +
                 std::to_string(dot.first - pen.first) + "h0";
        pen = dot;
    }
    return svg::path("dots", steps);
}

std::string draw_level(const Siege& siege, std::size_t one_in, const svg::View& view) {
    std::string steps;
    for (std::size_t wall = 0; wall < siege.segments.size(); wall += one_in) {
        const auto [from, to] = siege.segments[wall];
        steps += 'M' + svg::point(view, from) + svg::point(view, to);
    }
    return svg::path("level", steps);
}

// A pin that would cover another moves aside, towards the middle, and a line leads back.
std::string draw_sites(const Gallery& gallery, const Siege& siege, const svg::View& view) {
    std::vector<hitmask::Vec2> sites(gallery.exhibits.size() + 1, siege.blast.site);
    std::ranges::transform(gallery.exhibits, sites.begin(), &Exhibit::site);

    constexpr double radius = 9;
    std::vector<std::pair<double, double>> taken;
    std::string leaders;
    std::string pins;
    for (const hitmask::Vec2 site : sites) {
        const double site_x = view.x(site.x);
        const double y = view.y(site.y);
        double x = site_x;
        const auto is_covered = [&](const std::pair<double, double>& other) {
            return std::hypot(other.first - x, other.second - y) < 2 * radius + 2;
        };
        const bool on_map =
            std::abs(site_x) <= view.pixels;  // Far off it, a step is lost in rounding.
        while (on_map && std::ranges::any_of(taken, is_covered))
            x += site_x < view.pixels / 2 ? 1 : -1;
        taken.emplace_back(x, y);
        leaders += 'M' + svg::number(site_x) + ' ' + svg::number(y) + 'H' + svg::number(x);
        pins +=
            svg::circle(x, y, radius) + svg::text(x, y + 4, "pin", std::to_string(taken.size()));
    }
    return svg::path("leaders", leaders) + svg::group("sites", pins);
}

}  // namespace

WorldMap draw_world_map(const Scene& scene, const Gallery& gallery, const Siege& siege,
                        double pixels) {
    const svg::View view = frame(scene, gallery.range, pixels);
    const std::size_t one_in = scene.size() / max_dots + 1;
    std::set<std::pair<long, long>> dots;  // Top to bottom, then left to right.
    std::size_t beyond = 0;
    for (std::size_t row = 0; row < scene.size(); ++row) {
        const double x = view.x(scene.x[row]);
        const double y = view.y(scene.y[row]);
        if (std::isnan(x)) continue;
        if (std::min(x, y) < 0 || std::max(x, y) > pixels) {
            ++beyond;
        } else if (row % one_in == 0) {
            dots.emplace(std::lround(y), std::lround(x));
        }
    }

    std::string caption =
        svg::figure(view.width < 100 ? view.width : std::round(view.width)) + " units wide";
    if (one_in > 1) caption += ", 1 in " + std::to_string(one_in) + " drawn";
    if (beyond > 0) caption += ", " + std::to_string(beyond) + " off the map";
    const std::size_t one_wall_in = siege.segments.size() / max_dots + 1;
    if (one_wall_in > 1) caption += ", 1 wall in " + std::to_string(one_wall_in);
    return {
        draw_dots(dots) + draw_level(siege, one_wall_in, view) + draw_sites(gallery, siege, view),
        caption};
}

}  // namespace demo
