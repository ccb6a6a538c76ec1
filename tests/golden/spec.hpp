// A shape as its factory's arguments, which a test can read back and a Shape cannot give.
#pragma once

#include <hitmask/hitmask.hpp>

#include <array>
#include <vector>

namespace hitmask::test {

enum class Factory {
    circle,
    rect,
    front_rect,
    sector,
    ring,
    ring_sector,
    crossed_rects,
    capsule,
    convex_hull,
    polygon,
};
inline constexpr std::array factory_names = {
    "circle",      "rect",          "front_rect", "sector",      "ring",
    "ring_sector", "crossed_rects", "capsule",    "convex_hull", "polygon"};
inline constexpr int factory_count = factory_names.size();

struct Placement {
    Vec2 origin = {};
    Vec2 facing = {1, 0};
};

// Each factory reads the members that it needs.
struct Spec {
    Factory factory = Factory::circle;
    Vec2 at = {};  // The center, origin, apex or `from`.
    Vec2 facing = {1, 0};
    Angle opening = {};
    float length = 0;
    float width = 0;
    float inner = 0;
    float outer = 0;  // Also a radius or a range.
    Vec2 to = {};
    std::vector<Vec2> points = {};
    std::vector<Placement> placements = {};  // Calls of `placed`, innermost first.
};

inline Shape build_unplaced(const Spec& s) {
    switch (s.factory) {
        case Factory::circle: return circle(s.at, s.outer);
        case Factory::rect: return rect(s.at, s.facing, s.length, s.width);
        case Factory::front_rect: return front_rect(s.at, s.facing, s.length, s.width);
        case Factory::sector: return sector(s.at, s.facing, s.opening, s.outer);
        case Factory::ring: return ring(s.at, s.inner, s.outer);
        case Factory::ring_sector: return ring_sector(s.at, s.facing, s.opening, s.inner, s.outer);
        case Factory::crossed_rects: return crossed_rects(s.at, s.facing, s.length, s.width);
        case Factory::capsule: return capsule(s.at, s.to, s.outer);
        case Factory::convex_hull: return convex_hull(s.points);
        case Factory::polygon: return polygon(s.points);
    }
    return {};
}

inline Shape build(const Spec& spec) {
    Shape shape = build_unplaced(spec);
    for (const Placement& cast : spec.placements) shape = placed(shape, cast.origin, cast.facing);
    return shape;
}

}  // namespace hitmask::test
