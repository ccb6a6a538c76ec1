#include "casts/cast.hpp"

namespace hitmask::bench {
namespace {

constexpr std::array<Vec2, 6> hexagon = {
    {{1, 0}, {0.5f, 0.6f}, {-0.5f, 0.6f}, {-1, 0}, {-0.5f, -0.6f}, {0.5f, -0.6f}}};
constexpr std::array<Vec2, 8> star = {
    {{1, 0}, {0.3f, 0.3f}, {0, 1}, {-0.3f, 0.3f}, {-1, 0}, {-0.3f, -0.3f}, {0, -1}, {0.3f, -0.3f}}};

template <std::size_t Count>
std::array<Vec2, Count> in_world(const Cast& cast, std::array<Vec2, Count> points) {
    const Vec2 axis = ahead(cast, cast.range);
    for (Vec2& point : points) {
        point = {cast.origin.x + point.x * axis.x - point.y * axis.y,
                 cast.origin.y + point.x * axis.y + point.y * axis.x};
    }
    return points;
}

float breadth_per_range(Kind kind, scenes::Random& random) {
    switch (kind) {
        case Kind::rect: return random.between(0.3f, 1);
        case Kind::ring:
        case Kind::ring_sector: return random.between(0.3f, 0.7f);
        case Kind::capsule: return random.between(0.1f, 0.3f);
        default: return random.between(0.2f, 0.5f);
    }
}

Vec2 capsule_end(const Cast& cast) {
    const Vec2 step = ahead(cast, cast.range);
    return {cast.origin.x + step.x, cast.origin.y + step.y};
}

}  // namespace

const char* name(Kind kind) {
    constexpr std::array<const char*, all_kinds.size()> names = {
        "circle",      "rect",          "sector",  "front_rect",  "ring",
        "ring_sector", "crossed_rects", "capsule", "convex_hull", "polygon"};
    return names.at(static_cast<std::size_t>(kind));
}

Cast random_cast(Kind kind, float range, scenes::Random& random) {
    const Vec2 direction = random.direction();
    const float distance = random.between(1, 10);
    return {.kind = kind,
            .facing = {direction.x * distance, direction.y * distance},
            .range = range,
            .breadth = range * breadth_per_range(kind, random),
            .opening = random.between(30, 150)};
}

Vec2 middle(const Cast& cast) {
    switch (cast.kind) {
        case Kind::sector:
        case Kind::front_rect:
        case Kind::capsule: return ahead(cast, cast.range / 2);
        case Kind::ring:
        case Kind::ring_sector: return ahead(cast, (cast.breadth + cast.range) / 2);
        default: return {};
    }
}

Shape to_shape(const Cast& cast) {
    const auto& [kind, origin, facing, range, breadth, opening, skill, edge] = cast;
    switch (kind) {
        case Kind::circle: return circle(origin, range);
        case Kind::rect: return rect(origin, facing, 2 * range, breadth);
        case Kind::sector: return sector(origin, facing, degrees(opening), range);
        case Kind::front_rect: return front_rect(origin, facing, range, breadth);
        case Kind::ring: return ring(origin, breadth, range);
        case Kind::ring_sector:
            return ring_sector(origin, facing, degrees(opening), breadth, range);
        case Kind::crossed_rects: return crossed_rects(origin, facing, 2 * range, breadth);
        case Kind::capsule: return capsule(origin, capsule_end(cast), breadth / 2);
        case Kind::convex_hull: return convex_hull(in_world(cast, hexagon));
        case Kind::polygon: return polygon(in_world(cast, star));
    }
    return {};
}

}  // namespace hitmask::bench
