#include "battle.hpp"

#include <algorithm>
#include <cmath>

namespace game {
namespace {

using hitmask::Vec2;

Skills skill_table(float range) {
    const Vec2 caster{0, 0};
    const Vec2 ahead{1, 0};
    Skills skills;
    skills.add(hitmask::sector(caster, ahead, hitmask::degrees(90), range), {.damage = 12});
    skills.add(hitmask::front_rect(caster, ahead, range, range / 3), {.damage = 15});
    skills.add(hitmask::capsule(caster, {range, 0}, range / 20), {.damage = 25});
    skills.add(hitmask::ring(caster, range / 2, range), {.damage = 5});
    skills.add(hitmask::circle(caster, range), {.damage = 20, .max_targets = 5});
    return skills;
}

float within_world(float coordinate) { return std::clamp(coordinate, -1e9f, 1e9f); }

}  // namespace

Battle::Battle(const hitmask::scenes::Scene& spawns, float range)
    : skills(skill_table(range)), range_(range) {
    for (std::size_t row = 0; row < spawns.size(); ++row) {
        if (std::isnan(spawns.x[row])) continue;
        home_.push_back(spawns.position(row));
        heading_.push_back(random_.direction());
        units.radius.push_back(spawns.radius_of(row));
        units.team.push_back(1U << (row % 2));
    }
    if (home_.empty()) return;

    units.position.resize(home_.size());
    units.id.resize(home_.size());
    units.health.resize(home_.size());
    for (std::size_t row = 0; row < home_.size(); ++row) spawn(row);

    casts.resize(affordable_casts());
    zones.push_back({hitmask::circle(home_[random_row()], 2 * range), 10, 2, {}});
}

void Battle::advance() {
    for (std::size_t row = 0; row < home_.size(); ++row) {
        if (units.health[row] <= 0) {
            ++deaths;
            spawn(row);
        }
        move(row);
    }
    for (Cast& cast : casts) {
        cast.skill = static_cast<std::uint32_t>(random_.bits() % skills.areas.size());
        cast.caster = random_row();
        cast.facing = heading_[cast.caster];
    }
}

std::uint32_t Battle::random_row() {
    return random_.below(static_cast<std::uint32_t>(home_.size()));
}

// Where everyone stands within range of everyone, hits would grow as the square of the units.
std::size_t Battle::affordable_casts() {
    constexpr std::size_t samples = 16;
    constexpr std::size_t most_in_range_a_tick = 5'000'000;
    const hitmask::Entities bodies{.x = hitmask::column(home_, &Vec2::x),
                                   .y = hitmask::column(home_, &Vec2::y),
                                   .radius = units.radius};
    std::size_t in_range = 0;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        in_range +=
            hitmask::collect(hitmask::circle(home_[random_row()], range_), bodies, {}).total;
    }
    const std::size_t affordable = most_in_range_a_tick / (in_range / samples + 1);
    return std::max<std::size_t>(std::min(home_.size() / 10, affordable), 1);
}

void Battle::spawn(std::size_t row) {
    units.position[row] = home_[row];
    units.id[row] = next_id_++;
    units.health[row] = 1000;
}

// Units turn back at the end of a leash, so that towns stay towns.
void Battle::move(std::size_t row) {
    Vec2& position = units.position[row];
    const Vec2 strayed{position.x - home_[row].x, position.y - home_[row].y};
    const bool at_leash_end = hitmask::dot(strayed, strayed) > range_ * range_ / 4;
    while (at_leash_end && hitmask::dot(heading_[row], strayed) > 0) {
        heading_[row] = random_.direction();
    }
    const float step = range_ / 40;
    position = {within_world(position.x + heading_[row].x * step),
                within_world(position.y + heading_[row].y * step)};
}

}  // namespace game
