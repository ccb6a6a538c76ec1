#include "tick_world.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hitmask::bench {
namespace {

constexpr float top_speed = 0.25f;  // Units a tick: 5 a second at 20 Hz.
constexpr int ticks_per_leg = 16;

// The ticks take turns at so many casts, or so many ticks' worth, which no predictor can learn.
constexpr std::size_t least_casts = 16'384;
constexpr std::size_t least_ticks = 4;

constexpr std::uint32_t skill_count = 100;

scenes::Scene as_discs(scenes::Scene scene) {
    scene.radius.resize(scene.size());
    for (std::size_t row = 0; row < scene.size(); ++row) {
        // The peers know one kind of bad row, the tombstone.
        const bool good = std::isfinite(scene.x[row]) && std::isfinite(scene.y[row]) &&
                          scene.radius[row] >= 0 && scene.radius[row] <= 1e9f;
        if (!good) scene.x[row] = std::numeric_limits<float>::quiet_NaN();
    }
    return scene;
}

std::vector<Vec2> find_casters(const scenes::Scene& scene) {
    constexpr float farthest = 1e8f;
    std::vector<Vec2> casters;
    for (std::size_t row = 0; row < scene.size(); ++row) {
        if (std::abs(scene.x[row]) <= farthest && std::abs(scene.y[row]) <= farthest) {
            casters.push_back(scene.position(row));
        }
    }
    if (casters.empty()) casters.emplace_back();
    return casters;
}

// `side` is that of the square from (0, 0) that the world fills.
Cast draw_skill(const Play& play, std::uint32_t number, float side, scenes::Random& random) {
    switch (play.volley) {
        case Volley::cover: return {.kind = Kind::circle, .range = 2 * side};
        case Volley::ring: return {.kind = Kind::ring, .range = side, .breadth = side - 1};
        case Volley::beam: return {.kind = Kind::capsule, .range = 1.35f * side, .breadth = 1};
        case Volley::mixed: break;
    }
    const std::uint32_t tenth = number % 10;
    Cast skill =
        random_cast(tenth < 9 ? main_kinds.at(tenth / 3) : Kind::capsule, play.range, random);
    skill.facing = {1, 0};
    skill.edge = edge_of(skill.opening);
    return skill;
}

void aim(Cast& cast, Volley volley, Vec2 caster, float side, scenes::Random& random) {
    if (volley == Volley::beam) {
        const float slack = side / 10;
        cast.origin = {0, random.between(0, slack)};
        cast.facing = {side, side - random.between(0, slack) - cast.origin.y};
    } else {
        cast.origin = caster;
        cast.facing = random_cast(cast.kind, cast.range, random).facing;
    }
}

std::size_t casts_a_tick(const Play& play, std::size_t rows) {
    const bool are_huge = play.volley == Volley::cover || play.volley == Volley::ring;
    return play.casts != 0 ? play.casts : std::max<std::size_t>(rows / (are_huge ? 1000 : 10), 1);
}

}  // namespace

TickWorld::TickWorld(scenes::Scene scene, const Play& play)
    : home_(as_discs(std::move(scene))),
      walks_(home_.size()),
      x_(home_.x),
      y_(home_.y),
      casts_per_tick_(casts_a_tick(play, home_.size())),
      casts_(std::max(least_casts / casts_per_tick_ + 1, least_ticks) * casts_per_tick_) {
    scenes::Random random(11);
    for (Walk& walk : walks_) {
        const Vec2 heading = random.direction();
        const float speed = play.motion == Motion::walking ? random.between(0, top_speed) : 0;
        walk = {{heading.x * speed, heading.y * speed}, random.below(2 * ticks_per_leg)};
    }

    const std::vector<Vec2> casters = play.casters.empty() ? find_casters(home_) : play.casters;
    const float side = std::ranges::max(casters, {}, &Vec2::x).x;
    std::vector<Cast> authored;
    for (std::uint32_t number = 0; number < skill_count; ++number) {
        authored.push_back(draw_skill(play, number, side, random));
        authored.back().skill = number;
        skills_.push_back(to_shape(authored.back()));
    }
    for (Cast& cast : casts_) {
        const Vec2 caster = casters[random.below(static_cast<std::uint32_t>(casters.size()))];
        cast = authored[random.below(skill_count)];
        aim(cast, play.volley, caster, side, random);
    }
}

void TickWorld::move_to(std::size_t tick) {
    constexpr std::size_t period = std::size_t{2} * ticks_per_leg;
    for (std::size_t row = 0; row < walks_.size(); ++row) {
        // To and fro through the home position.
        const Walk& walk = walks_[row];
        const int phase = static_cast<int>((tick + walk.phase) % period);
        const float steps =
            static_cast<float>(std::abs(phase - ticks_per_leg)) - ticks_per_leg / 2.0f;
        x_[row] = home_.x[row] + steps * walk.step.x;
        y_[row] = home_.y[row] + steps * walk.step.y;
    }
}

std::span<const Cast> TickWorld::casts(std::size_t tick) const {
    return std::span(casts_).subspan(tick * casts_per_tick_ % casts_.size(), casts_per_tick_);
}

TickWorld crowded_world(const Crowding& crowding) {
    scenes::Random random(5);
    const auto anywhere = [&] {
        return Vec2{random.between(0, crowding.side), random.between(0, crowding.side)};
    };
    std::vector<Vec2> spots(crowding.spots);
    std::ranges::generate(spots, anywhere);
    // With so many casts, a grid is tuned for them, and not for its rebuild.
    Play play = {.motion = Motion::still, .casts = 2 * crowding.rows, .range = crowding.range};
    scenes::Scene scene;
    for (std::size_t row = 0; row < crowding.rows; ++row) {
        const bool is_crowded = random.below(100) < crowding.percent;
        const Vec2 at = is_crowded
                            ? random.in_disc(spots[random.below(crowding.spots)], crowding.radius)
                            : anywhere();
        scene.x.push_back(at.x);
        scene.y.push_back(at.y);
        if (crowding.has_radii) scene.radius.push_back(random.between(0.3f, 1));
        if (!is_crowded) play.casters.push_back(at);
    }
    return {scene, play};
}

}  // namespace hitmask::bench
