#include "casts.hpp"

#include <hitmask/query.hpp>

#include <sstream>
#include <stdexcept>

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

// Whether a step of the band's width changes the answer. The step is taken with the cast moved to
// (0, 0), since far from there it is smaller than the gap between two floats.
bool in_accuracy_band(const Cast& cast, Vec2 center, float radius) {
    const Vec2 offset = {center.x - cast.origin.x, center.y - cast.origin.y};
    Cast moved = cast;
    moved.origin = {};
    const Shape shape = to_shape(moved);

    const float band = 4e-6f * (std::hypot(cast.range, cast.breadth / 2) + radius);
    int hits = 0;
    for (const float dx : {-band, band}) {
        for (const float dy : {-band, band}) {
            hits += touches(shape, {offset.x + dx, offset.y + dy}, radius) ? 1 : 0;
        }
    }
    return hits != 0 && hits != 4;
}

std::string describe_difference(const Cast& cast, Vec2 center, float radius, int balance) {
    std::ostringstream text;
    text.precision(9);
    text << (balance > 0 ? "misses" : "wrongly hits") << " the entity at (" << center.x << ", "
         << center.y << ") of radius " << radius << " with the " << name(cast.kind) << " at ("
         << cast.origin.x << ", " << cast.origin.y << ") facing (" << cast.facing.x << ", "
         << cast.facing.y << "), range " << cast.range << ", breadth " << cast.breadth
         << ", opening " << cast.opening;
    return text.str();
}

}  // namespace

const char* name(Kind kind) {
    constexpr std::array names = {"circle",      "rect",        "sector",        "front_rect",
                                  "ring",        "ring_sector", "crossed_rects", "capsule",
                                  "convex_hull", "polygon"};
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

void Agreement::require(const Cast& cast, const Columns& table,
                        std::span<const std::uint32_t> expected,
                        std::span<const std::uint32_t> found) {
    for (const std::uint32_t row : expected) ++balance_.at(row);
    for (const std::uint32_t row : found) --balance_.at(row);
    for (const auto rows : {expected, found}) {
        for (const std::uint32_t row : rows) {
            if (balance_[row] == 0) continue;
            const Vec2 center = {table.x[row], table.y[row]};
            const float radius = table.radius[row];
            if (leeway_ == Leeway::none || !in_accuracy_band(cast, center, radius)) {
                throw std::runtime_error(describe_difference(cast, center, radius, balance_[row]));
            }
            balance_[row] = 0;
        }
    }
}

void require_ok(Status status) {
    if (status != Status::ok) throw std::runtime_error(describe(status));
}

}  // namespace hitmask::bench
