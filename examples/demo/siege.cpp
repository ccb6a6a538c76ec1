#include "siege.hpp"

#include "scenes/worlds.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <stdexcept>
#include <utility>

namespace demo {
namespace {

using namespace hitmask;

void require(Status status) {
    if (status != Status::ok) throw std::runtime_error(describe(status));
}

// Within the library's limits.
Vec2 stepped(Vec2 from, Vec2 step, float length) {
    return {std::clamp(from.x + step.x * length, -1e9f, 1e9f),
            std::clamp(from.y + step.y * length, -1e9f, 1e9f)};
}

float shot_radius(const Siege& siege) { return siege.radius / 50; }

// Beside the gallery's sites, which are busy, and beside a dozen walls; but not on a wall.
std::vector<Vec2> sites_to_try(const Gallery& gallery, const Siege& siege) {
    std::vector<Vec2> marks(gallery.exhibits.size());
    std::ranges::transform(gallery.exhibits, marks.begin(), &Exhibit::site);
    for (std::size_t i = 0; i < siege.segments.size(); i += siege.segments.size() / 12 + 1) {
        const auto [from, to] = siege.segments[i];
        marks.push_back({(from.x + to.x) / 2, (from.y + to.y) / 2});
    }
    std::vector<Vec2> sites;
    for (const Vec2 mark : marks) {
        for (int facing = 1; facing < 12; facing += 3) {
            const Vec2 site = stepped(mark, direction12(facing), siege.radius / 5);
            if (walls_near(siege, site, shot_radius(siege)).empty()) sites.push_back(site);
        }
    }
    return sites.empty() ? marks : sites;
}

// At the site where the fewer of the hit and the hidden are the most.
void cast_blast(const scenes::Scene& scene, const Gallery& gallery, Siege& siege) {
    std::vector<std::uint64_t> mask(mask_words(scene.size()));
    for (const Vec2 site : sites_to_try(gallery, siege)) {
        const Shape area = circle(site, siege.radius);
        const std::size_t all = overlap(area, scene.entities(), mask).count;
        const Result seen = overlap(area, scene.entities(), mask, {.sight = {&siege.walls, site}});
        require(seen.status);
        if (siege.blast.shape.status() != Status::ok ||
            std::min(seen.count, all - seen.count) > std::min(siege.blast.hits, siege.hidden)) {
            siege.blast = {"blast", area, site, mask, seen.count};
            siege.hidden = all - seen.count;
        }
    }
}

// In the direction in which it flies the furthest to an entity.
void fire_shot(const scenes::Scene& scene, Siege& siege) {
    const Vec2 from = siege.blast.site;
    const float radius = shot_radius(siege);
    std::vector<std::uint64_t> shooters(mask_words(scene.size()));
    require(overlap(circle(from, radius), scene.entities(), shooters).status);

    std::pair<bool, float> best = {false, -1};
    for (int step = 0; step < 24; ++step) {
        const Vec2 aim = direction(degrees(15 * static_cast<float>(step)));
        const Path path = {from, stepped(from, aim, siege.radius), radius};
        const Stop stop = advance(path, siege.walls);
        Impact entity;
        const bool hits =
            sweep(path, scene.entities(), {&entity, 1}, {.exclude = shooters}).count != 0 &&
            (!stop.is_blocked || entity.time < stop.impact.time);
        const Impact first = hits ? entity : stop.impact;
        if (std::pair(hits, first.time) <= best) continue;
        best = {hits, first.time};
        siege.path = path;
        siege.impact = hits || stop.is_blocked ? std::optional(first) : std::nullopt;
        siege.shot = {"shot", capsule(from, stepped(from, aim, siege.radius * first.time), radius),
                      from, std::vector<std::uint64_t>(shooters.size()), hits ? 1U : 0U};
        if (hits) mask_set(siege.shot.mask, entity.row);
    }
}

}  // namespace

std::vector<Segment> walls_near(const Siege& siege, Vec2 center, float radius) {
    std::vector<Segment> near;
    std::ranges::copy_if(siege.segments, std::back_inserter(near), [&](const Segment& wall) {
        return distance_squared_to_segment(center, wall.from, wall.to) <= radius * radius;
    });
    return near;
}

std::vector<Segment> default_level(const Gallery& gallery) {
    const Vec2 site = gallery.exhibits.front().site;
    std::vector<Segment> level = scenes::generate_level(
        {stepped(site, {-1, -1}, 3 * gallery.range), stepped(site, {1, 1}, 3 * gallery.range)}, 3);
    std::erase_if(level, [](const Segment& wall) { return !find_invalid_wall({&wall, 1}).ok(); });
    return level;
}

scenes::Scene spread_over(std::span<const Segment> level, scenes::Scene crowd) {
    if (level.empty() || crowd.size() == 0) return crowd;
    Box box = {level.front().from, level.front().from};
    for (const Segment& wall : level) {
        for (const Vec2 end : {wall.from, wall.to}) {
            box = {{std::min(box.min.x, end.x), std::min(box.min.y, end.y)},
                   {std::max(box.max.x, end.x), std::max(box.max.y, end.y)}};
        }
    }
    const float side = std::max({std::ranges::max(crowd.x), std::ranges::max(crowd.y), 1.0f});
    const float size = std::max(box.max.x - box.min.x, box.max.y - box.min.y);
    const float scale = size > 0 ? size / side : 1;
    const Vec2 middle = {(box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2};
    for (std::size_t row = 0; row < crowd.size(); ++row) {
        const Vec2 at = stepped(middle, {crowd.x[row] - side / 2, crowd.y[row] - side / 2}, scale);
        crowd.x[row] = at.x;
        crowd.y[row] = at.y;
        crowd.radius[row] = std::min(crowd.radius[row] * scale, 1e9f);
    }
    return crowd;
}

Siege lay_siege(const scenes::Scene& scene, const Gallery& gallery, std::vector<Segment> segments) {
    Siege siege;
    siege.segments = std::move(segments);
    siege.radius = std::min(1.6f * gallery.range, 1e9f);
    require(siege.walls.rebuild(siege.segments));
    cast_blast(scene, gallery, siege);
    fire_shot(scene, siege);
    return siege;
}

std::string blast_outcome(const Siege& siege) {
    return std::to_string(siege.blast.hits) + " hit, " + std::to_string(siege.hidden) +
           " behind walls";
}

std::string shot_outcome(const Siege& siege) {
    if (!siege.impact) return "hits nothing";
    return (siege.shot.hits != 0 ? "hits row " : "hits wall ") + std::to_string(siege.impact->row) +
           " at " + std::to_string(std::lround(100 * siege.impact->time)) + "% of its path";
}

}  // namespace demo
