#include "peers/grid_shooter.hpp"

#include "casts.hpp"

namespace hitmask::bench {
namespace {

using Shot = game::Shooter::Shot;

// What the game knows of its bodies.
constexpr float widest_body = 0.5f;
constexpr float lowest_foot = 0;
constexpr float highest_head = 18.1f;

Vec3 start_of(const Shot& shot) { return {shot.x, shot.y, shot.z}; }
Vec3 travel_of(const Shot& shot) { return {shot.travel_x, shot.travel_y, shot.travel_z}; }

// When a coordinate leaves a range.
float time_to_leave(float start, float travel, float low, float high) {
    return std::abs(((std::signbit(travel) ? low : high) - start) / travel);
}

// A test with no branch: whether the ball about an enemy is on the shot's line, and its disc too.
auto is_in_line_of(const Shot& shot, float radius) {
    const Vec3 travel = travel_of(shot);
    return [=, from = start_of(shot), team = shot.team, speed = inner(travel, travel),
            ground_speed = squared(travel.x) + squared(travel.y)](const Upright& body) {
        const Vec3 offset = {body.x - from.x, body.y - from.y, body.middle - from.z};
        const float reach = body.radius + radius;
        const float aside = offset.x * travel.y - offset.y * travel.x;
        return both(both(squared(aside) <= squared(reach) * ground_speed, body.team != team),
                    (inner(offset, offset) - squared(reach + body.half + 0.01f)) * speed <=
                        squared(inner(offset, travel)));
    };
}

// Ends a shot at the first of some bodies, if that is sooner. A tie goes to the lower row.
void meet_bodies(Shot& shot, float radius, std::span<const Upright*> bodies) {
    for (const Upright* body : bodies) {
        const float time =
            time_to_axis({shot.x - body->x, shot.y - body->y, shot.z - body->middle},
                         travel_of(shot), -body->half, body->half, body->radius + radius);
        const bool wins_tie = shot.victim != game::Shooter::nobody && body->row < shot.victim;
        if (time < shot.time || (time == shot.time && wins_tie)) {
            shot.time = time;
            shot.victim = body->row;
        }
    }
}

}  // namespace

GridShooter::GridShooter(const game::Shooter& shooter, CellSizes sizes)
    : map_(map_of(shooter)),
      bodies_(map_, sizes[0]),
      walls_(box_along(map_.min, map_.max, 1), sizes[1]),
      found_(shooter.x.size() + 1),
      near_(16 * shooter.level.size()) {
    std::vector<CoverGrid::Wall> all;
    all.reserve(shooter.level.size());
    for (const auto [from, to] : shooter.level) all.push_back({from, to, -1e6f, 1e6f});
    for (const auto [wall, bottom, top] : shooter.cover)
        all[wall] = {all[wall].from, all[wall].to, bottom, top};
    for (const CoverGrid::Wall& wall : all) walls_.add(wall);
}

Status GridShooter::index(game::Shooter& shooter) {
    bodies_.rebuild(shooter.x.size(), uprights_of(shooter));
    return Status::ok;
}

// The few walls about a blast are found once, for all its victims.
Status GridShooter::explode(game::Shooter& shooter) {
    for (const game::Shooter::Explosion blast : shooter.explosions) {
        const Vec3 center = {blast.x, blast.y, blast.z};
        const std::span victims = bodies_.find(
            square_about(blast.x, blast.y, blast.radius + widest_body), found_.data(),
            [=](const Upright& body) { return is_in_sphere(body, center, blast.radius); });
        Vec3 low = center;
        Vec3 high = center;
        for (const Upright* body : victims) {
            low = {std::min(low.x, body->x), std::min(low.y, body->y),
                   std::min(low.z, body->middle)};
            high = {std::max(high.x, body->x), std::max(high.y, body->y),
                    std::max(high.z, body->middle)};
        }
        const std::span walls =
            walls_.find({{low.x, low.y}, {high.x, high.y}}, low.z, high.z, near_.data());
        for (const Upright* body : victims) {
            const Vec3 line = {body->x - center.x, body->y - center.y, body->middle - center.z};
            float first = no_touch;
            for (const CoverGrid::Wall* wall : walls)
                first = std::min(first, CoverGrid::time_to_cross(*wall, center, line));
            shooter.health[body->row] -= 20 * static_cast<int>(first > 1);
        }
    }
    return Status::ok;
}

Status GridShooter::burn(game::Shooter& shooter) {
    const Vec2 edge = edge_of(game::Shooter::flame_degrees);
    for (const game::Shooter::Flame flame : shooter.flames) {
        const PlainCone jet = {{flame.x, flame.y, flame.z},
                               {flame.facing_x, flame.facing_y, flame.facing_z},
                               game::Shooter::flame_range,
                               edge};
        const auto [left, right] = jet.extent(flame.facing_x);
        const auto [back, front] = jet.extent(flame.facing_y);
        const Box box = box_along({flame.x + left, flame.y + back},
                                  {flame.x + right, flame.y + front}, widest_body);
        const auto is_near = [=](const Upright& body) {
            return both(jet.is_near(body), body.row != flame.owner);
        };
        const Upright** unsure = found_.data();
        for (const Upright* body : bodies_.find(box, found_.data(), is_near)) {
            const bool is_sure = jet.is_sure(*body);
            shooter.health[body->row] -= 3 * static_cast<int>(is_sure);
            *unsure = body;
            unsure += static_cast<std::size_t>(!is_sure);
        }
        for (const Upright* body : std::span(found_.data(), unsure))
            shooter.health[body->row] -= 3 * static_cast<int>(jet.hits(*body));
    }
    return Status::ok;
}

// Takes the rows of cells in the ray's order, each as one run, until it is past the first victim.
void GridShooter::march(Shot& ray) {
    const Cells cells = bodies_.cells;
    const auto is_in_line = is_in_line_of(ray, 0);
    const float last = time_to_leave(ray.z, ray.travel_z, lowest_foot, highest_head);
    const float way = std::copysign(1.0f, ray.travel_y);
    const float per_y = way / std::max(std::abs(ray.travel_y), 1e-20f);
    const float margin = (cells.size / 2 + widest_body) * std::abs(per_y);
    for (int row = cells.row(ray.y - way * widest_body); row >= 0 && row < cells.rows;
         row += static_cast<int>(way)) {
        const float middle =
            (cells.origin.y + (static_cast<float>(row) + 0.5f) * cells.size - ray.y) * per_y;
        const float enter = std::max(middle - margin, 0.0f);
        const float exit = std::min({middle + margin, ray.time, last});
        if (enter > std::min(ray.time, last)) return;
        const auto [left, right] =
            std::minmax({ray.x + ray.travel_x * enter, ray.x + ray.travel_x * exit});
        const Upright** end = found_.data();
        for (const Upright& body : bodies_.run(cells.column(left - widest_body),
                                               cells.column(right + widest_body), row)) {
            *end = &body;
            end += static_cast<std::size_t>(is_in_line(body));
        }
        meet_bodies(ray, 0, {found_.data(), end});
    }
}

Status GridShooter::snipe(game::Shooter& shooter) {
    for (Shot& ray : shooter.rays) {
        const float on_map =
            std::min({time_to_leave(ray.x, ray.travel_x, map_.min.x, map_.max.x),
                      time_to_leave(ray.y, ray.travel_y, map_.min.y, map_.max.y), 1.0f});
        ray.victim = game::Shooter::nobody;
        ray.time = walls_.cast(start_of(ray), travel_of(ray), on_map);
        march(ray);
        if (ray.victim != game::Shooter::nobody) shooter.health[ray.victim] -= 25;
    }
    return Status::ok;
}

Status GridShooter::loose(game::Shooter& shooter) {
    constexpr float radius = game::Shooter::arrow_radius;
    for (Shot& arrow : shooter.arrows) {
        const Vec3 from = start_of(arrow);
        const Vec3 travel = travel_of(arrow);
        const Vec3 to = point_along(from, travel, 1);
        const Box box = box_along({from.x, from.y}, {to.x, to.y}, radius);
        arrow.victim = game::Shooter::nobody;
        arrow.time = 1;
        for (const CoverGrid::Wall* wall :
             walls_.find(box, std::min(from.z, to.z) - radius, std::max(from.z, to.z) + radius,
                         near_.data()))
            arrow.time =
                std::min(arrow.time, CoverGrid::time_to_touch(*wall, from, travel, radius));
        meet_bodies(arrow, radius,
                    bodies_.find(box_along(box.min, box.max, widest_body), found_.data(),
                                 is_in_line_of(arrow, radius)));
        if (arrow.victim != game::Shooter::nobody) shooter.health[arrow.victim] -= 40;
    }
    return Status::ok;
}

}  // namespace hitmask::bench
