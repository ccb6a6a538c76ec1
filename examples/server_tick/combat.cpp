#include "combat.hpp"

#include <algorithm>

namespace game {

using hitmask::column;
using hitmask::Result;
using hitmask::Status;
using hitmask::Vec2;

namespace {

hitmask::Entities bodies(const Units& units) {
    return {.x = column(units.position, &Vec2::x),
            .y = column(units.position, &Vec2::y),
            .radius = units.radius,
            .layers = units.team};
}

}  // namespace

Result Combat::resolve(Units& units, const Skills& skills, std::span<const Cast> casts,
                       std::span<Zone> zones) {
    Status fault = aim(units, casts);
    const hitmask::Casts volley{.skills = skills.areas,
                                .skill = column(aims_, &Aim::skill),
                                .x = column(aims_, &Aim::x),
                                .y = column(aims_, &Aim::y),
                                .facing_x = column(aims_, &Aim::facing_x),
                                .facing_y = column(aims_, &Aim::facing_y),
                                .none_of = column(aims_, &Aim::team)};
    // To use the game's threads, add a filter and a hitmask::ParallelFor.
    const Result found = hitmask::collect_all(volley, bodies(units), lists_);
    if (!found.ok()) return found;

    std::size_t hits = 0;
    for (std::size_t cast = 0; cast < lists_.size(); ++cast) {
        if (fault == Status::ok) fault = lists_.status(cast);
        if (lists_[cast].empty()) continue;
        const Effect& effect = skills.effects[aims_[cast].skill];
        const std::span<const std::uint32_t> struck = targets(units, cast, effect.max_targets);
        for (const std::uint32_t row : struck) units.health[row] -= effect.damage;
        hits += struck.size();
    }
    for (Zone& zone : zones) {
        const Status burned = burn(units, zone);
        if (fault == Status::ok) fault = burned;
    }
    return {fault, hits, hits};
}

Status Combat::aim(const Units& units, std::span<const Cast> casts) {
    aims_.clear();
    for (const auto& [skill, caster, facing] : casts) {
        if (caster >= std::min(units.position.size(), units.team.size())) continue;
        const Vec2 origin = units.position[caster];
        aims_.push_back({skill, origin.x, origin.y, facing.x, facing.y, units.team[caster]});
    }
    return aims_.size() == casts.size() ? Status::ok : Status::row_out_of_range;
}

// A list is in no useful order, so a skill with a limit ranks it.
std::span<const std::uint32_t> Combat::targets(const Units& units, std::size_t cast,
                                               std::size_t most) {
    const std::span<const std::uint32_t> hit = lists_[cast];
    if (most == 0 || hit.size() <= most) return hit;

    ranked_.assign(hit.begin(), hit.end());
    std::ranges::sort(ranked_);  // So that a tie goes to the lower row.
    positions_.clear();
    for (const std::uint32_t row : ranked_) positions_.push_back(units.position[row]);
    chosen_.resize(most);
    chosen_.resize(hitmask::nearest({column(positions_, &Vec2::x), column(positions_, &Vec2::y)},
                                    {aims_[cast].x, aims_[cast].y}, chosen_)
                       .count);
    for (std::uint32_t& place : chosen_) place = ranked_[place];
    return chosen_;
}

Status Combat::burn(Units& units, Zone& zone) {
    rows_.resize(units.position.size());  // Room for everyone, so that no result is truncated.
    const Result result = hitmask::collect(zone.area, bodies(units), rows_);
    if (!result.ok()) return result.status;  // Or everyone would leave, and enter again.
    const Status tracked = zone.inside.update(std::span(rows_).first(result.count), units.id);
    for (const std::uint32_t row : zone.inside.entered_rows())
        units.health[row] -= zone.entry_damage;
    for (const std::uint32_t row : zone.inside.stayed_rows())
        units.health[row] -= zone.lasting_damage;
    return tracked;
}

}  // namespace game
