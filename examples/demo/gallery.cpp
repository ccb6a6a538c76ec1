#include "gallery.hpp"

#include "hotspots.hpp"

#include <hitmask/hitmask.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

namespace demo {
namespace {

using namespace hitmask;

constexpr std::size_t skill_count = 11;

struct Skill {
    const char* name;
    Shape shape;
};

// Authored at (0, 0) facing +x, as a game would; `r` is the range.
std::array<Skill, skill_count> skill_table(float r) {
    const Vec2 o{0, 0};
    const Vec2 ahead{1, 0};
    const std::array<Vec2, 6> chevron = {
        {{0, 0}, {-.7f * r, -r}, {.1f * r, -r}, {r, 0}, {.1f * r, r}, {-.7f * r, r}}};
    const std::array<Vec2, 5> scattered = {{{0, 0},
                                            {1.9f * r, .1f * r},
                                            {.5f * r, -.9f * r},
                                            {.7f * r, .9f * r},
                                            {1.5f * r, -.8f * r}}};
    return {{
        {"circle", circle(o, r)},
        {"rect", rect(o, ahead, 1.8f * r, r)},
        {"front_rect", front_rect(o, ahead, r, 1.8f * r)},
        {"sector", sector(o, ahead, degrees(70), 1.9f * r)},
        {"sector (wide)", sector(o, ahead, degrees(270), r)},
        {"ring", ring(o, .55f * r, r)},
        {"ring_sector", ring_sector(o, ahead, degrees(100), .7f * r, 1.6f * r)},
        {"crossed_rects", crossed_rects(o, ahead, 2.1f * r, .5f * r)},
        {"capsule", capsule(o, {1.7f * r, 0}, .3f * r)},
        {"polygon", polygon(chevron)},
        {"convex_hull", convex_hull(scattered)},
    }};
}

Shape centered_on(Vec2 site, const Shape& skill) {
    const Vec2 facing = direction(degrees(30));
    const Box box = bounding_box(placed(skill, {}, facing));
    const auto back = [](float from, float low, float high) {
        return std::clamp(from - (low + high) / 2, -1e9f, 1e9f);
    };
    return placed(skill, {back(site.x, box.min.x, box.max.x), back(site.y, box.min.y, box.max.y)},
                  facing);
}

Exhibit cast(const Skill& skill, Vec2 site, const scenes::Scene& scene) {
    Exhibit exhibit{skill.name, centered_on(site, skill.shape), site,
                    std::vector<std::uint64_t>(mask_words(scene.size()))};
    const Result result = overlap(exhibit.shape, scene.entities(), exhibit.mask);
    if (!result.ok())
        throw std::runtime_error(skill.name + std::string(": ") + describe(result.status));
    exhibit.hits = result.count;
    return exhibit;
}

Flame cast_flame() {
    const Vec2 apex = {1.2f, 1.5f};
    const Vec2 aim = direction(degrees(35));
    const Angle opening = degrees(30);
    const float range = 10.5f;
    const Vec2 ledge = {8.5f, 4};
    const std::vector<Body> bodies = {
        {3.6f, 0, 0, .7f, 3},           {6, 0, 0, .4f, 1.8f},          {9.6f, 0, 0, .4f, 1.8f},
        {13.2f, 0, 0, .7f, 3},          {9.2f, 0, ledge.y, .4f, 1.8f}, {11, 0, ledge.y, .4f, 1.8f},
        {14.8f, 0, ledge.y, .4f, 1.8f}, {6.8f, 0, 5.6f, .4f, 1.3f},
    };
    const std::vector<std::uint64_t> nobody(mask_words(bodies.size()));
    Flame flame = {cone({apex.x, 0, apex.y}, {aim.x, 0, aim.y}, opening, range),
                   sector(apex, aim, opening, range),
                   ledge,
                   bodies,
                   nobody,
                   nobody};

    const Entities entities = {.x = column(bodies, &Body::x),
                               .y = column(bodies, &Body::y),
                               .radius = column(bodies, &Body::radius),
                               .z = column(bodies, &Body::z),
                               .height = column(bodies, &Body::height)};
    const Result result = overlap(flame.cone, entities, flame.hit);
    if (!result.ok()) throw std::runtime_error(std::string("cone: ") + describe(result.status));
    for (std::uint32_t row = 0; row < bodies.size(); ++row) {
        const Body& body = bodies[row];
        if (!mask_test(flame.hit, row) && touches(flame.cone, {body.x, body.y}, body.radius))
            mask_set(flame.spared, row);
    }
    return flame;
}

}  // namespace

Gallery cast_every_shape(const scenes::Scene& scene) {
    const Hotspots busy = find_hotspots(scene, skill_count);
    Gallery gallery{.exhibits = {}, .flame = cast_flame(), .range = busy.range};
    for (const Skill& skill : skill_table(busy.range)) {
        gallery.exhibits.push_back(cast(skill, busy.sites[gallery.exhibits.size()], scene));
    }
    return gallery;
}

std::string flame_outcome(const Flame& flame) {
    return std::to_string(mask_count(flame.hit)) + " hit, " +
           std::to_string(mask_count(flame.spared)) + " spared by height";
}

}  // namespace demo
