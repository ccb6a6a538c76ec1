#include "peers/grid_games.hpp"

#include <numbers>

namespace hitmask::bench {
namespace {

using game::Horde;
using game::Mmo;

constexpr float largest_radius = 1;

auto discs_of(const auto& state) {
    return [x = state.x.data(), y = state.y.data(), radius = state.radius.data()](
               std::uint32_t row) { return GridDisc{x[row], y[row], radius[row], row}; };
}

}  // namespace

GridHorde::GridHorde(const Horde& horde, CellSizes sizes)
    : fine_(map_of(horde), sizes[0]),
      found_(horde.x.size() + 1),
      rows_(horde.x.size() + 1),
      impacts_(horde.x.size()) {
    if (sizes[1] != 0) coarse_.emplace(map_of(horde), sizes[1]);
}

Status GridHorde::index(Horde& horde) {
    fine_.rebuild(horde.x.size(), discs_of(horde));
    if (coarse_) coarse_->rebuild(horde.x.size(), discs_of(horde));
    return Status::ok;
}

// Each disc tests half of its neighborhood. Listing the pairs first needs no branch.
Status GridHorde::separate(Horde& horde) {
    const Cells cells = fine_.cells;
    std::size_t count = 0;
    for (const GridDisc& place : fine_.discs) {
        if (pairs_.size() < count + horde.x.size()) pairs_.resize(2 * (count + horde.x.size()));
        auto* end = &pairs_[count];
        const auto test = [&, own = place](std::span<const GridDisc> others) {
            for (const GridDisc& other : others) {
                *end = {&place, &other};
                end += static_cast<std::size_t>(squared_distance(other, own.x, own.y) <=
                                                squared(own.radius + other.radius));
            }
        };
        const int column = cells.column(place.x);
        const int row = cells.row(place.y);
        const int right = std::min(column + 1, cells.columns - 1);
        test({&place + 1, std::to_address(fine_.run(column, right, row).end())});
        if (row + 1 < cells.rows) test(fine_.run(std::max(column - 1, 0), right, row + 1));
        count = static_cast<std::size_t>(end - pairs_.data());
    }
    std::ranges::fill(horde.push, Vec2{});
    for (const auto& [a, b] : std::span(pairs_).first(count)) {
        const Vec2 apart = {b->x - a->x, b->y - a->y};
        const float distance = std::sqrt(inner(apart, apart)) + 1e-20f;
        const float share = (a->radius + b->radius - distance) / (2 * distance);
        Vec2& on_a = horde.push[a->row];
        Vec2& on_b = horde.push[b->row];
        on_a = {on_a.x - apart.x * share, on_a.y - apart.y * share};
        on_b = {on_b.x + apart.x * share, on_b.y + apart.y * share};
    }
    return Status::ok;
}

Status GridHorde::shoot(Horde& horde) {
    constexpr float radius = Horde::bullet_radius;
    for (Horde::Bullet& bullet : horde.bullets) {
        const Vec2 from = {bullet.x, bullet.y};
        const Vec2 travel = {bullet.travel_x, bullet.travel_y};
        const Box box =
            box_along(from, {from.x + travel.x, from.y + travel.y}, radius + largest_radius);
        const std::span touched = targets().find(
            box, found_.data(),
            [=, per_length = 1 / inner(travel, travel),
             skipped = bullet.last_hit](const GridDisc& disc) {
                return both(is_swept(disc, from, travel, per_length, radius), disc.row != skipped);
            });
        for (const Impact& hit : earliest_impacts(touched, radius, bullet.pierce, impacts_.data(),
                                                  from, [=](const GridDisc&) { return travel; })) {
            horde.health[hit.row] -= static_cast<int>(bullet.pierce--);
            horde.push[hit.row].x -= hit.normal.x / 8;
            horde.push[hit.row].y -= hit.normal.y / 8;
            bullet.last_hit = hit.row;
        }
    }
    return Status::ok;
}

// Searches ever larger squares, until the nearest enemy is inside the square's circle.
Status GridHorde::home(Horde& horde) {
    const DiscGrid& grid = targets();
    for (Horde::Missile& missile : horde.missiles) {
        std::uint64_t best = key_of(squared(Horde::homing_range), Horde::nobody);
        for (int doublings = 0;; ++doublings) {
            const auto reach = static_cast<float>(3 << doublings);
            const Box box = square_about(missile.x, missile.y, reach);
            const int first = grid.cells.column(box.min.x);
            const int last = grid.cells.column(box.max.x);
            for (int row = grid.cells.row(box.min.y); row <= grid.cells.row(box.max.y); ++row) {
                for (const GridDisc& disc : grid.run(first, last, row))
                    best = std::min(best,
                                    key_of(squared_distance(disc, missile.x, missile.y), disc.row));
            }
            if (best < key_of(squared(reach), 0)) break;
        }
        missile.target = static_cast<std::uint32_t>(best);
    }
    return Status::ok;
}

Status GridHorde::explode(Horde& horde) {
    for (const Horde::Explosion blast : horde.explosions) {
        const Box box = square_about(blast.x, blast.y, blast.radius + largest_radius);
        const auto is_hit = [=](const GridDisc& disc) {
            return squared_distance(disc, blast.x, blast.y) <= squared(blast.radius + disc.radius);
        };
        for (const std::uint32_t row : targets().find(box, rows_.data(), is_hit))
            horde.health[row] -= 5;
    }
    return Status::ok;
}

GridMmo::GridMmo(const Mmo& mmo, CellSizes sizes)
    : units_(map_of(mmo), sizes[0]),
      walls_(map_of(mmo), sizes[1]),
      found_(mmo.x.size() + 1),
      rows_(mmo.x.size() + 1),
      keys_(mmo.x.size() + 1) {
    for (const Segment& wall : mmo.level) walls_.add(wall);
}

Status GridMmo::index(Mmo& mmo) {
    units_.rebuild(mmo.x.size(), discs_of(mmo));
    return Status::ok;
}

Status GridMmo::summon(Mmo& mmo) {
    for (const Segment& wall : mmo.summons) walls_.add(summoned_.emplace_back(wall));
    for (; summoned_.size() > mmo.most_summoned; summoned_.pop_front())
        walls_.remove(summoned_.front());
    return Status::ok;
}

std::span<const GridDisc*> GridMmo::in_skill(const Mmo& mmo, const Mmo::Cast& cast) {
    constexpr float range = Mmo::skill_range;
    const auto ahead_by = [&](float length) {
        return Vec2{cast.x + cast.facing_x * length, cast.y + cast.facing_y * length};
    };
    // A test takes a disc's offset along and across the facing, and its radius.
    const auto find = [&](Box box, auto test) {
        return units_.find(box, found_.data(), [=, teams = mmo.team.data()](const GridDisc& disc) {
            const float dx = disc.x - cast.x;
            const float dy = disc.y - cast.y;
            return both(test(dx * cast.facing_x + dy * cast.facing_y,
                             std::abs(dy * cast.facing_x - dx * cast.facing_y), disc.radius),
                        teams[disc.row] != cast.team);
        });
    };
    const auto outside = [](float along, float length) {
        return excess(-along) + excess(along - length);
    };
    const Box round = square_about(cast.x, cast.y, range + largest_radius);
    switch (cast.skill) {
        case Mmo::cleave: {
            constexpr float diagonal = std::numbers::sqrt2_v<float> / 2;
            const Vec2 middle = ahead_by(range * diagonal);
            return find(
                square_about(middle.x, middle.y, range * diagonal + largest_radius),
                [=](float along, float across, float radius) {
                    const float side = (across - along) * diagonal;
                    const float past = outside((along + across) * diagonal, range);
                    const bool in_wedge = both(
                        side <= 0, squared(along) + squared(across) <= squared(range + radius));
                    return !both(!in_wedge, squared(past) + squared(side) > squared(radius));
                });
        }
        case Mmo::thrust:
            return find(box_along(ahead_by(0), ahead_by(range), range / 6 + largest_radius),
                        [=](float along, float across, float radius) {
                            return squared(outside(along, range)) +
                                       squared(excess(across - range / 6)) <=
                                   squared(radius);
                        });
        case Mmo::beam:
            return find(box_along(ahead_by(0), ahead_by(2 * range), range / 12 + largest_radius),
                        [=](float along, float across, float radius) {
                            return squared(outside(along, 2 * range)) + squared(across) <=
                                   squared(range / 12 + radius);
                        });
        default:
            return units_.find(
                round, found_.data(),
                [=, teams = mmo.team.data(),
                 hole = cast.skill == Mmo::nova ? range / 2 : 0](const GridDisc& disc) {
                    const float distance = squared_distance(disc, cast.x, cast.y);
                    return both(both(distance <= squared(range + disc.radius),
                                     distance >= squared(excess(hole - disc.radius))),
                                teams[disc.row] != cast.team);
                });
    }
}

Status GridMmo::strike(Mmo& mmo) {
    for (const Mmo::Cast& cast : mmo.casts) {
        const std::span found = in_skill(mmo, cast);
        for (std::size_t i = 0; i < found.size(); ++i)
            keys_[i] = key_of(squared_distance(*found[i], cast.x, cast.y), i);
        take_nearest({keys_.data(), found.size()}, cast.most, [&](std::uint32_t i) {
            if (walls_.blocks({cast.x, cast.y}, {found[i]->x, found[i]->y})) return false;
            mmo.health[found[i]->row] -= 10;
            return true;
        });
    }
    return Status::ok;
}

Status GridMmo::bless(Mmo& mmo) {
    auras_.begin(mmo.auras.size(), mmo.x.size());
    for (std::size_t zone = 0; zone < mmo.auras.size(); ++zone) {
        const Mmo::Bearer aura = mmo.auras[zone];
        const auto is_inside = [=, teams = mmo.team.data()](const GridDisc& disc) {
            return both(
                squared_distance(disc, aura.x, aura.y) <= squared(Mmo::aura_range + disc.radius),
                teams[disc.row] == aura.team);
        };
        const Box box = square_about(aura.x, aura.y, Mmo::aura_range + largest_radius);
        auras_.update(zone, aura.id, units_.find(box, rows_.data(), is_inside), mmo.id);
    }
    std::swap(mmo.blessed, auras_.entered);
    std::swap(mmo.unblessed, auras_.left);
    return Status::ok;
}

Status GridMmo::watch(Mmo& mmo) {
    views_.begin(mmo.players.size(), mmo.x.size());
    for (std::size_t zone = 0; zone < mmo.players.size(); ++zone) {
        const Mmo::Bearer player = mmo.players[zone];
        const auto is_inside = [=](const GridDisc& disc) {
            return squared_distance(disc, player.x, player.y) <= squared(Mmo::view_range);
        };
        const Box box = square_about(player.x, player.y, Mmo::view_range);
        views_.update(zone, player.id, units_.find(box, rows_.data(), is_inside), mmo.id);
    }
    std::swap(mmo.spawns, views_.entered);
    std::swap(mmo.despawns, views_.left);
    return Status::ok;
}

// Each player looks at the enemies in range that nobody has seen yet.
Status GridMmo::reveal(Mmo& mmo) {
    is_seen_.assign(mmo.x.size(), 0);
    std::uint8_t* const is_seen = is_seen_.data();
    for (const Mmo::Bearer player : mmo.players) {
        const auto is_wanted = [=, teams = mmo.team.data()](const GridDisc& disc) {
            return both(squared_distance(disc, player.x, player.y) <= squared(Mmo::sight_range),
                        both(teams[disc.row] != player.team, is_seen[disc.row] == 0));
        };
        const Box box = square_about(player.x, player.y, Mmo::sight_range);
        for (const GridDisc* unit : units_.find(box, found_.data(), is_wanted))
            is_seen[unit->row] = walls_.blocks({player.x, player.y}, {unit->x, unit->y}) ? 0 : 1;
    }
    for (std::size_t first = 0; first < mmo.x.size(); first += 64) {
        std::uint64_t word = 0;
        for (std::size_t row = first; row < std::min(first + 64, mmo.x.size()); ++row)
            word |= std::uint64_t{is_seen[row]} << row % 64;
        mmo.seen[first / 64] = word;
    }
    return Status::ok;
}

}  // namespace hitmask::bench
