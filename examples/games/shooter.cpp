#include "shooter.hpp"

namespace game {

using hitmask::column;
using hitmask::Status;

// The level is loaded in the first tick.
Status ShooterTick::index(Shooter& shooter) {
    if (walls_.status() != Status::ok) {
        Status status = walls_.rebuild(shooter.level);
        for (const auto [wall, bottom, top] : shooter.cover) {
            if (status == Status::ok) status = walls_.set_height(wall, bottom, top);
        }
        if (status != Status::ok) return status;
    }
    return bodies_.rebuild({.x = shooter.x,
                            .y = shooter.y,
                            .radius = shooter.radius,
                            .z = shooter.z,
                            .height = shooter.height,
                            .layers = shooter.team});
}

// Low cover shields a body from a grenade on the floor, but not from an air burst.
Status ShooterTick::explode(Shooter& shooter) {
    using Explosion = Shooter::Explosion;
    const hitmask::Shape blast = hitmask::sphere({}, 1);
    const hitmask::Casts blasts = {.skills = {&blast, 1},
                                   .x = column(shooter.explosions, &Explosion::x),
                                   .y = column(shooter.explosions, &Explosion::y),
                                   .scale = column(shooter.explosions, &Explosion::radius),
                                   .z = column(shooter.explosions, &Explosion::z)};
    const hitmask::Filter exposed = {.sight = {.walls = &walls_, .z = 0.0f}};
    const Status status = hitmask::collect_all(blasts, bodies_, hits_, exposed).status;
    for (std::size_t explosion = 0; explosion < hits_.size(); ++explosion) {
        for (const std::uint32_t row : hits_[explosion]) shooter.health[row] -= 20;
    }
    return status;
}

// A flame burns friend and foe.
Status ShooterTick::burn(Shooter& shooter) {
    using Flame = Shooter::Flame;
    static const hitmask::Shape jet = hitmask::cone(
        {}, {1, 0, 0}, hitmask::degrees(Shooter::flame_degrees), Shooter::flame_range);
    const hitmask::Casts jets = {.skills = {&jet, 1},
                                 .x = column(shooter.flames, &Flame::x),
                                 .y = column(shooter.flames, &Flame::y),
                                 .facing_x = column(shooter.flames, &Flame::facing_x),
                                 .facing_y = column(shooter.flames, &Flame::facing_y),
                                 .skip_row = column(shooter.flames, &Flame::owner),
                                 .z = column(shooter.flames, &Flame::z),
                                 .facing_z = column(shooter.flames, &Flame::facing_z)};
    const Status status = hitmask::collect_all(jets, bodies_, hits_).status;
    for (std::size_t flame = 0; flame < hits_.size(); ++flame) {
        for (const std::uint32_t row : hits_[flame]) shooter.health[row] -= 3;
    }
    return status;
}

Status ShooterTick::snipe(Shooter& shooter) { return shoot(shooter, shooter.rays, 0, 25); }

Status ShooterTick::loose(Shooter& shooter) {
    return shoot(shooter, shooter.arrows, Shooter::arrow_radius, 40);
}

// A shot ends at the first enemy or wall.
Status ShooterTick::shoot(Shooter& shooter, std::span<Shooter::Shot> fired, float radius,
                          int damage) {
    using Shot = Shooter::Shot;
    const hitmask::Shots shots = {.x = column(fired, &Shot::x),
                                  .y = column(fired, &Shot::y),
                                  .travel_x = column(fired, &Shot::travel_x),
                                  .travel_y = column(fired, &Shot::travel_y),
                                  .radius = hitmask::uniform(radius),
                                  .most = hitmask::uniform(1U),
                                  .none_of = column(fired, &Shot::team),
                                  .walls = &walls_,
                                  .z = column(fired, &Shot::z),
                                  .travel_z = column(fired, &Shot::travel_z)};
    const Status status = hitmask::sweep_all(shots, bodies_, impacts_).status;
    for (std::size_t shot = 0; shot < impacts_.size(); ++shot) {
        const std::span first = impacts_[shot];
        fired[shot].victim = first.empty() ? Shooter::nobody : first[0].row;
        fired[shot].time = first.empty() ? impacts_.stop(shot).impact.time : first[0].time;
        if (!first.empty()) shooter.health[first[0].row] -= damage;
    }
    return status;
}

}  // namespace game
