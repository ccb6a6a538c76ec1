#include "directors.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace game {
namespace {

using hitmask::Vec2;

constexpr int full_health = 300;

// So many for each thousand, and at least one.
std::size_t per_thousand(std::size_t share, std::size_t count) {
    return (share * count + 999) / 1000;
}

Vec2 times(Vec2 v, float factor) { return {v.x * factor, v.y * factor}; }

// Takes a step along one axis, and turns back at the edge of the map.
void walk(float& at, float& heading, float side) {
    if (at < 0 || at > side) heading = at < 0 ? std::abs(heading) : -std::abs(heading);
    at += 0.25f * heading;
}

}  // namespace

HordeDirector::HordeDirector(std::size_t enemies)
    : arena_(1.2f * std::sqrt(static_cast<float>(enemies))) {
    for (std::size_t row = 0; row < enemies; ++row) {
        const Vec2 at = anywhere();
        state.x.push_back(at.x);
        state.y.push_back(at.y);
        state.radius.push_back(random_.between(0.3f, 1));
    }
    state.health.assign(enemies, full_health);
    state.push.resize(enemies);
    state.bullets.resize(per_thousand(200, enemies));
    state.missiles.resize(per_thousand(15, enemies));
    state.explosions.resize(per_thousand(10, enemies));
}

// The nearer to the player, the likelier.
Vec2 HordeDirector::anywhere() {
    const Vec2 direction = random_.direction();
    return times(direction, arena_ * random_.between(0.05f, 1));
}

Horde::Bullet HordeDirector::fire() {
    const Vec2 at = anywhere();
    const Vec2 travel = times(random_.direction(), 4);
    return {at.x, at.y, travel.x, travel.y, 5, Horde::nobody};
}

void HordeDirector::advance() {
    for (std::size_t row = 0; row < state.x.size(); ++row) {
        Vec2 at = {state.x[row], state.y[row]};
        at = times(at, 1 - 0.05f / std::max(std::sqrt(hitmask::dot(at, at)), 1.0f));
        if (state.health[row] <= 0) {
            at = times(random_.direction(), arena_);
            state.health[row] = full_health;
        }
        state.x[row] = at.x + state.push[row].x / 2;
        state.y[row] = at.y + state.push[row].y / 2;
    }
    for (Horde::Bullet& bullet : state.bullets) {
        bullet.x += bullet.travel_x;
        bullet.y += bullet.travel_y;
        if (bullet.pierce == 0 || bullet.x * bullet.x + bullet.y * bullet.y > arena_ * arena_)
            bullet = fire();
    }
    for (Horde::Missile& missile : state.missiles) {
        const Vec2 at = random_.in_disc({}, arena_);
        missile = {at.x, at.y, Horde::nobody};
    }
    for (Horde::Explosion& explosion : state.explosions) {
        const Vec2 at = anywhere();
        explosion = {at.x, at.y, random_.between(2, 10)};
    }
}

MmoDirector::MmoDirector(std::size_t units) : side_(5 * std::sqrt(static_cast<float>(units))) {
    for (std::size_t row = 0; row < units; ++row) {
        state.x.push_back(random_.between(0, side_));
        state.y.push_back(random_.between(0, side_));
        state.radius.push_back(random_.between(0.3f, 1));
        state.team.push_back(1U << random_.below(2));
        state.id.push_back(1000 + row);
        heading_.push_back(random_.direction());
    }
    state.health.assign(units, full_health);
    state.seen.resize(hitmask::mask_words(units));
    state.level = hitmask::scenes::generate_level({{}, {side_, side_}},
                                                  static_cast<std::uint32_t>(side_ / 34) + 1);
    state.most_summoned = per_thousand(10, units);
    state.summons.resize(per_thousand(1, units / 2 + 1));
    state.casts.resize(per_thousand(200, units));
    state.players.resize(per_thousand(100, units));
    state.auras.resize(per_thousand(50, units));
}

void MmoDirector::advance() {
    const auto units = static_cast<std::uint32_t>(state.x.size());
    for (std::size_t row = 0; row < units; ++row) {
        walk(state.x[row], heading_[row].x, side_);
        walk(state.y[row], heading_[row].y, side_);
        if (state.health[row] <= 0) state.health[row] = full_health;
    }
    const auto follow = [this](std::span<Mmo::Bearer> bearers, std::size_t row) {
        for (Mmo::Bearer& bearer : bearers) {
            bearer = {state.id[row], state.x[row], state.y[row], state.team[row]};
            ++row;
        }
    };
    follow(state.players, 0);
    follow(state.auras, units - state.auras.size());

    constexpr std::array<std::uint32_t, Mmo::skill_count> caps = {5, 3, UINT32_MAX, 8, 5};
    for (Mmo::Cast& cast : state.casts) {
        const std::uint32_t row = random_.below(units);
        const std::uint32_t skill = random_.below(Mmo::skill_count);
        cast = {skill,           state.x[row],    state.y[row], heading_[row].x,
                heading_[row].y, state.team[row], caps[skill]};
    }
    for (hitmask::Segment& wall : state.summons) {
        const Vec2 from = {random_.between(0, side_), random_.between(0, side_)};
        const Vec2 along = times(random_.direction(), 6);
        wall = {from, {from.x + along.x, from.y + along.y}};
    }
}

ShooterDirector::ShooterDirector(std::size_t bodies)
    : side_(2.5f * std::sqrt(static_cast<float>(bodies))), in_reach_(bodies) {
    const auto any_floor = [this] { return 4 * static_cast<float>(random_.below(3)); };
    for (std::size_t row = 0; row < bodies; ++row) {
        const bool flies = random_.below(10) == 0;
        state.x.push_back(random_.between(0, side_));
        state.y.push_back(random_.between(0, side_));
        state.z.push_back(flies ? random_.between(2, 16) : any_floor());
        state.radius.push_back(0.3f + 0.1f * static_cast<float>(random_.below(3)));
        state.height.push_back(1.5f + 0.2f * static_cast<float>(random_.below(4)));
        state.team.push_back(1U << random_.below(2));
        heading_.push_back(random_.direction());
    }
    state.health.assign(bodies, full_health);

    const std::size_t each = (bodies + 5) / 6;
    state.level = hitmask::scenes::generate_level({{}, {side_, side_}},
                                                  static_cast<std::uint32_t>(side_ / 45) + 1);
    for (std::size_t i = 0; i < each; ++i) {
        const float floor = any_floor();
        const Vec2 from = {random_.between(0, side_), random_.between(0, side_)};
        const Vec2 along = times(random_.direction(), 3);
        state.cover.push_back(
            {static_cast<std::uint32_t>(state.level.size()), floor, floor + 1.25f});
        state.level.push_back({from, {from.x + along.x, from.y + along.y}});
    }
    state.explosions.resize(each);
    state.flames.resize(each);
    state.rays.resize(each);
    state.arrows.resize(each);
    for (Shooter::Shot& arrow : state.arrows) arrow.time = 0;  // It is spent, and so fired anew.
}

// From a body's shoulder: four times in five to near an enemy in reach, or else straight ahead.
Shooter::Shot ShooterDirector::aim(std::uint32_t row, float reach, float length) {
    const hitmask::Vec3 from = {state.x[row], state.y[row],
                                state.z[row] + 0.8f * state.height[row]};
    const auto enemies =
        static_cast<std::uint32_t>(collect(hitmask::circle({from.x, from.y}, reach), bodies_,
                                           in_reach_, {.none_of = state.team[row]})
                                       .count);
    hitmask::Vec3 way = {heading_[row].x, heading_[row].y, random_.between(-0.2f, 0.2f)};
    if (enemies != 0 && random_.below(5) != 0) {
        const std::uint32_t enemy = in_reach_[random_.below(enemies)];
        const Vec2 mark = random_.in_disc({state.x[enemy], state.y[enemy]}, 0.6f);
        way = {mark.x - from.x, mark.y - from.y, state.z[enemy] + random_.between(0, 2) - from.z};
    }
    const float scale = length / std::sqrt(way.x * way.x + way.y * way.y + way.z * way.z);
    return {from.x, from.y, from.z, way.x * scale, way.y * scale, way.z * scale, state.team[row]};
}

void ShooterDirector::advance() {
    for (std::size_t row = 0; row < state.x.size(); ++row) {
        walk(state.x[row], heading_[row].x, side_);
        walk(state.y[row], heading_[row].y, side_);
        if (state.health[row] <= 0) state.health[row] = full_health;
    }
    fire();
}

void ShooterDirector::fire() {
    require(bodies_.rebuild({.x = state.x, .y = state.y, .layers = state.team}));
    const auto anybody = [this] {
        return random_.below(static_cast<std::uint32_t>(state.x.size()));
    };
    for (Shooter::Explosion& explosion : state.explosions) {
        const std::uint32_t row = anybody();
        const Vec2 at = random_.in_disc({state.x[row], state.y[row]}, 4);
        const float rise = random_.below(4) == 0 ? 2.5f : 0.25f;
        explosion = {at.x, at.y, state.z[row] + rise, random_.between(3, 6)};
    }
    for (Shooter::Flame& flame : state.flames) {
        const std::uint32_t row = anybody();
        const Shooter::Shot jet = aim(row, Shooter::flame_range, 1);
        flame = {jet.x, jet.y, jet.z, jet.travel_x, jet.travel_y, jet.travel_z, row};
    }
    for (Shooter::Shot& ray : state.rays) ray = aim(anybody(), 30, 100);
    // An arrow leaves at 60 meters a second, and there are 30 ticks in a second.
    for (Shooter::Shot& arrow : state.arrows) {
        arrow.x += arrow.travel_x;
        arrow.y += arrow.travel_y;
        arrow.z += arrow.travel_z;
        arrow.travel_z -= 9.8f / (30 * 30);
        const bool is_lost = std::min({arrow.x, arrow.y, arrow.z}) < 0 ||
                             std::max(arrow.x, arrow.y) > side_ || arrow.z > 25;
        if (arrow.time < 1 || is_lost) arrow = aim(anybody(), 30, 2);
    }
}

}  // namespace game
