#include "index/horizon.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "base/geometry.hpp"
#include "base/limits.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {
namespace {

// The diamond angle of a vector that is not zero: it rises from 0 to 4 in a turn from +x.
double diamond_angle(Precise v) {
    const double x = v.x / (std::fabs(v.x) + std::fabs(v.y));
    return v.y >= 0 ? 1 - x : 3 + x;
}

// A point in the direction of a diamond angle, so far off that rounding turns it by under 1e-6.
Vec2 far_point(Vec2 from, double angle) {
    const double x = std::fabs(angle - 2) - 1;
    const double y = (1 - std::fabs(x)) * (angle < 2 ? 1 : -1);
    return rounded(precise(from) + Precise{x, y} * max_magnitude);
}

// The distance to a wall that runs counterclockwise about the viewer, along a ray that meets it.
// No term is negative, so no digits cancel.
double distance_along(Vec2 from, Vec2 ray, Segment wall) {
    return length(precise(ray) - precise(from)) * twice_area(from, wall.from, wall.to) /
           (twice_area(from, wall.from, ray) + twice_area(from, ray, wall.to));
}

// The nearest wall that meets the ray through a point, and goes on to its left. The wall is turned
// to run that way. One in line with the viewer hides no area, and does not count. Nor does one
// that the viewer might see over or under.
std::optional<Segment> next_occluder(const Sight& sight, Vec2 ray) {
    const WallStore& walls = *Access::data(*sight.walls);
    const Vec2 from = sight.from;
    const double range = double{max_magnitude} - std::max(std::fabs(from.x), std::fabs(from.y));
    const Vec2 to = rounded(precise(from) + normalized(precise(ray) - precise(from)) * range);
    std::optional<Segment> nearest;
    double until = 1;
    for_walls_along(walls, padded({from, to}), until, [&](Segment wall, std::uint32_t number) {
        if (sight.z && walls.has_height(number)) return until;
        const double area = twice_area(from, wall.from, wall.to);
        if (area < 0) std::swap(wall.from, wall.to);
        if (area == 0 || twice_area(from, wall.from, ray) < 0 ||
            twice_area(from, ray, wall.to) <= 0)
            return until;
        if (const double distance = distance_along(from, ray, wall); distance < until * range) {
            nearest = wall;
            until = distance / range;
        }
        return until;
    });
    return nearest;
}

// Sweeps counterclockwise from the ray through `ray` to that through `last`, from each wall's end
// to the next wall. The predicates are exact, so no line of sight slips between two of them.
double depth_between(const Sight& sight, Vec2 ray, Vec2 last, std::size_t& rays) {
    const Vec2 from = sight.from;
    for (double depth = 0; rays != 0;) {
        --rays;
        const std::optional<Segment> wall = next_occluder(sight, ray);
        if (!wall) break;
        const bool is_last = twice_area(from, last, wall->to) >= 0;
        depth = std::max({depth, distance_along(from, ray, *wall),
                          distance_along(from, is_last ? last : wall->to, *wall)});
        if (is_last) return depth;
        ray = wall->to;
    }
    return endless;
}

}  // namespace

Horizon::Horizon(const Filter& filter, std::size_t rays)
    : from_(filter.sight.from), sees_sides_(filter.sight.sides && !filter.centers_only) {
    const auto edge = [&](std::size_t i) {
        return far_point(from_, 4.0 * static_cast<double>(i) / sectors);
    };
    for (std::size_t i = 0; i < sectors; ++i) {
        const double depth = depth_between(filter.sight, edge(i), edge(i + 1), rays);
        squared_depths_[i] = depth * depth * (1 + relative_padding);
    }
}

Cover Horizon::cover(const Box& centers, float radius) const {
    // A disc's sides are rounded to floats, and so is this box around them.
    const float side = sees_sides_ ? radius : 0;
    const Precise low = precise({centers.min.x - side, centers.min.y - side}) - precise(from_);
    const Precise high = precise({centers.max.x + side, centers.max.y + side}) - precise(from_);
    const Precise near = {std::max(low.x, std::min(high.x, 0.0)),
                          std::max(low.y, std::min(high.y, 0.0))};
    const Precise far = {std::max(-low.x, high.x), std::max(-low.y, high.y)};

    // The sectors between the corners that bound the box as the viewer sees it, or all if the box
    // holds the viewer. The margin covers the rounding in `far_point`.
    std::size_t first = 0;
    std::size_t count = sectors;
    if (near != Precise{0, 0}) {
        const auto sector_of = [](Precise corner, double margin) {
            return static_cast<std::size_t>((diamond_angle(corner) + 4 + margin) * (sectors / 4.0));
        };
        const auto corner = [&](double hand) {
            // From beside the box, the nearer of two corners in line is the outer one.
            const auto choose = [](double across, double along, double least, double most) {
                return across > 0 || (across == 0 && along < 0) ? most : least;
            };
            return Precise{choose(hand * near.y, near.x, low.x, high.x),
                           choose(-hand * near.x, near.y, low.y, high.y)};
        };
        first = sector_of(corner(1), -1e-5);
        count = (sector_of(corner(-1), 1e-5) - first) % sectors + 1;
    }
    double least = endless;
    double most = 0;
    for (std::size_t i = first; i < first + count; ++i) {
        least = std::min(least, squared_depths_[i % sectors]);
        most = std::max(most, squared_depths_[i % sectors]);
    }
    if (dot(near, near) > most) return Cover::full;
    return dot(far, far) > least ? Cover::partial : Cover::none;
}

}  // namespace hitmask::detail
