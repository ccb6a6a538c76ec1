// Checks each game's tick against plain loops over single calls.
#include "directors.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace game {
namespace {

using hitmask::Vec2;

// The rows that a shape hits, from the nearest to `from` on.
std::vector<std::uint32_t> touched_rows(const auto& state, const hitmask::Shape& shape, Vec2 from,
                                        bool are_points = false) {
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < state.x.size(); ++row) {
        if (hitmask::touches(shape, {state.x[row], state.y[row]},
                             are_points ? 0 : state.radius[row]))
            rows.push_back(row);
    }
    std::ranges::sort(rows, {}, [&](std::uint32_t row) {
        const Vec2 offset = {state.x[row] - from.x, state.y[row] - from.y};
        return std::pair(offset.x * offset.x + offset.y * offset.y, row);
    });
    return rows;
}

void play_plainly(Horde& horde) {
    for (Horde::Bullet& bullet : horde.bullets) {
        std::vector<hitmask::Impact> impacts(bullet.pierce);
        const hitmask::Path path = {{bullet.x, bullet.y},
                                    {bullet.x + bullet.travel_x, bullet.y + bullet.travel_y},
                                    Horde::bullet_radius};
        impacts.resize(
            sweep(path, {horde.x, horde.y, horde.radius}, impacts, {.skip_row = bullet.last_hit})
                .count);
        for (const hitmask::Impact& hit : impacts) {
            horde.health[hit.row] -= static_cast<int>(bullet.pierce--);
            bullet.last_hit = hit.row;
        }
    }
    for (auto& [x, y, target] : horde.missiles)
        target =
            touched_rows(horde, hitmask::circle({x, y}, Horde::homing_range), {x, y}, true).at(0);
    for (const auto [x, y, radius] : horde.explosions) {
        for (const std::uint32_t row : touched_rows(horde, hitmask::circle({x, y}, radius), {}))
            horde.health[row] -= 5;
    }
}

TEST_CASE("games: the horde takes the damage of plain loops, and is pushed apart") {
    HordeDirector director(300);
    HordeTick tick;
    for (int i = 0; i < 20; ++i) {
        director.advance();
        Horde expected = director.state;
        play_plainly(expected);
        play(tick, director.state);
        REQUIRE(director.state.health == expected.health);
        REQUIRE(std::ranges::equal(director.state.missiles, expected.missiles, {},
                                   &Horde::Missile::target, &Horde::Missile::target));
    }
    CHECK(std::ranges::min(director.state.health) < 250);

    Horde two = {{0, 1}, {0, 0}, {1, 1}, {9, 9}, {{}, {}}, {}, {}, {}};
    play(tick, two);
    CHECK((two.push == std::vector<Vec2>{{-0.5f, 0}, {0.5f, 0}}));
}

using Members = std::set<std::pair<std::uint64_t, std::uint64_t>>;

// Applies the news to what a client knows, and checks that it is then right.
void check_news(const Mmo& mmo, const std::vector<Mmo::Bearer>& bearers, float range, bool is_view,
                const std::vector<hitmask::ZoneEvent>& entered,
                const std::vector<hitmask::ZoneEvent>& left, Members& known) {
    for (const auto [zone, id] : entered) REQUIRE(known.emplace(zone, id).second);
    for (const auto [zone, id] : left) REQUIRE(known.erase({zone, id}) == 1);
    Members expected;
    for (const auto& [id, x, y, team] : bearers) {
        for (const std::uint32_t row :
             touched_rows(mmo, hitmask::circle({x, y}, range), {}, is_view)) {
            if (is_view || mmo.team[row] == team) expected.emplace(id, mmo.id[row]);
        }
    }
    REQUIRE((known == expected));
}

TEST_CASE("games: the MMO zone has the hits, the fog and the news of plain loops") {
    MmoDirector director(300);
    Mmo& mmo = director.state;
    MmoTick tick;
    std::vector<hitmask::Segment> summoned;
    Members blessed;
    Members known;
    for (int i = 0; i < 8; ++i) {
        director.advance();
        for (Mmo::Cast& cast : mmo.casts) cast.skill = Mmo::blast;
        std::vector<int> health = mmo.health;
        play(tick, mmo);

        summoned.insert(summoned.begin(), mmo.summons.rbegin(), mmo.summons.rend());
        summoned.resize(std::min(summoned.size(), mmo.most_summoned));
        std::vector<hitmask::Segment> segments = mmo.level;
        segments.insert(segments.end(), summoned.begin(), summoned.end());
        hitmask::Walls walls;
        require(walls.rebuild(segments));
        const auto is_clear = [&](Vec2 from, std::size_t row) {
            return !blocked(walls, from, {mmo.x[row], mmo.y[row]});
        };
        for (const Mmo::Cast& cast : mmo.casts) {
            const Vec2 from = {cast.x, cast.y};
            std::uint32_t left = cast.most;
            for (const std::uint32_t row :
                 touched_rows(mmo, hitmask::circle(from, Mmo::skill_range), from)) {
                if (left == 0 || mmo.team[row] == cast.team || !is_clear(from, row)) continue;
                health[row] -= 10;
                --left;
            }
        }
        REQUIRE(mmo.health == health);

        std::vector<std::uint64_t> seen(mmo.seen.size());
        for (const auto& [id, x, y, team] : mmo.players) {
            for (const std::uint32_t row :
                 touched_rows(mmo, hitmask::circle({x, y}, Mmo::sight_range), {}, true)) {
                if (mmo.team[row] != team && is_clear({x, y}, row)) hitmask::mask_set(seen, row);
            }
        }
        REQUIRE(mmo.seen == seen);
        check_news(mmo, mmo.auras, Mmo::aura_range, false, mmo.blessed, mmo.unblessed, blessed);
        check_news(mmo, mmo.players, Mmo::view_range, true, mmo.spawns, mmo.despawns, known);
    }
    const auto revealed = std::ranges::distance(hitmask::hits(mmo.seen));
    CHECK((revealed > 10 && revealed < 290));
    CHECK(!mmo.despawns.empty());
}

void shoot_plainly(Shooter& shooter, const hitmask::Walls& walls, Shooter::Shot& shot, float radius,
                   int damage) {
    const hitmask::Path3 path = {
        {shot.x, shot.y, shot.z},
        {shot.x + shot.travel_x, shot.y + shot.travel_y, shot.z + shot.travel_z},
        radius};
    const hitmask::Entities bodies = {shooter.x, shooter.y,      shooter.radius,
                                      shooter.z, shooter.height, shooter.team};
    const hitmask::Stop stop = advance(path, walls);
    hitmask::Impact first;
    const bool hits = sweep(path, bodies, {&first, 1}, {.none_of = shot.team}).count == 1 &&
                      (!stop.is_blocked || first.time < stop.impact.time);
    shot.victim = hits ? first.row : Shooter::nobody;
    shot.time = hits ? first.time : stop.impact.time;
    if (hits) shooter.health[first.row] -= damage;
}

// Returns how often a wall shielded a body from an explosion.
int play_plainly(Shooter& shooter) {
    hitmask::Walls walls;
    require(walls.rebuild(shooter.level));
    for (const auto [wall, bottom, top] : shooter.cover)
        require(walls.set_height(wall, bottom, top));
    int shielded = 0;
    for (std::uint32_t row = 0; row < shooter.x.size(); ++row) {
        const hitmask::Vec3 feet = {shooter.x[row], shooter.y[row], shooter.z[row]};
        const auto is_in = [&](const hitmask::Shape& volume) {
            return touches(volume, feet, shooter.radius[row], shooter.height[row]);
        };
        for (const auto [x, y, z, radius] : shooter.explosions) {
            if (!is_in(hitmask::sphere({x, y, z}, radius))) continue;
            const bool is_hidden =
                blocked(walls, {x, y, z}, {feet.x, feet.y, feet.z + shooter.height[row] / 2});
            shooter.health[row] -= is_hidden ? 0 : 20;
            shielded += is_hidden ? 1 : 0;
        }
        for (const Shooter::Flame& flame : shooter.flames) {
            const hitmask::Shape jet = hitmask::cone(
                {flame.x, flame.y, flame.z}, {flame.facing_x, flame.facing_y, flame.facing_z},
                hitmask::degrees(Shooter::flame_degrees), Shooter::flame_range);
            if (row != flame.owner && is_in(jet)) shooter.health[row] -= 3;
        }
    }
    for (Shooter::Shot& ray : shooter.rays) shoot_plainly(shooter, walls, ray, 0, 25);
    for (Shooter::Shot& arrow : shooter.arrows)
        shoot_plainly(shooter, walls, arrow, Shooter::arrow_radius, 40);
    return shielded;
}

TEST_CASE("games: the shooter has the damage and the victims of plain loops") {
    ShooterDirector director(300);
    Shooter& shooter = director.state;
    ShooterTick tick;
    int shielded = 0;
    std::set<std::pair<bool, bool>> outcomes;
    for (int i = 0; i < 8; ++i) {
        director.advance();
        Shooter expected = shooter;
        shielded += play_plainly(expected);
        play(tick, shooter);
        REQUIRE(shooter.health == expected.health);
        for (const auto shots : {&Shooter::rays, &Shooter::arrows}) {
            const auto end_of = [](Shooter::Shot shot) {
                return std::pair(shot.victim, shot.time);
            };
            REQUIRE(std::ranges::equal(shooter.*shots, expected.*shots, {}, end_of, end_of));
        }
        for (const Shooter::Shot& arrow : shooter.arrows)
            outcomes.emplace(arrow.time < 1, arrow.victim != Shooter::nobody);
    }
    CHECK(shielded > 10);
    CHECK(outcomes.size() == 3);  // Arrows flew on, met walls, and met bodies.
}

}  // namespace
}  // namespace game
