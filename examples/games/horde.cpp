#include "horde.hpp"

namespace game {

using hitmask::column;
using hitmask::Status;

Status HordeTick::index(Horde& horde) { return enemies_.rebuild({horde.x, horde.y, horde.radius}); }

Status HordeTick::separate(Horde& horde) {
    const Status status = hitmask::collect_pairs(enemies_, pairs_).status;
    if (status != Status::ok) return status;
    return hitmask::push_apart({horde.x, horde.y, horde.radius}, pairs_, horde.push);
}

Status HordeTick::shoot(Horde& horde) {
    using Bullet = Horde::Bullet;
    const hitmask::Shots shots = {.x = column(horde.bullets, &Bullet::x),
                                  .y = column(horde.bullets, &Bullet::y),
                                  .travel_x = column(horde.bullets, &Bullet::travel_x),
                                  .travel_y = column(horde.bullets, &Bullet::travel_y),
                                  .radius = hitmask::uniform(Horde::bullet_radius),
                                  .most = column(horde.bullets, &Bullet::pierce),
                                  .skip_row = column(horde.bullets, &Bullet::last_hit)};
    const Status status = hitmask::sweep_all(shots, enemies_, impacts_).status;
    for (std::size_t shot = 0; shot < impacts_.size(); ++shot) {
        Bullet& bullet = horde.bullets[shot];
        for (const hitmask::Impact& hit : impacts_[shot]) {
            horde.health[hit.row] -= static_cast<int>(bullet.pierce--);
            horde.push[hit.row].x -= hit.normal.x / 8;
            horde.push[hit.row].y -= hit.normal.y / 8;
            bullet.last_hit = hit.row;
        }
    }
    return status;
}

Status HordeTick::home(Horde& horde) {
    const hitmask::Shape range = hitmask::circle({}, Horde::homing_range);
    const hitmask::Casts seekers = {.skills = {&range, 1},
                                    .x = column(horde.missiles, &Horde::Missile::x),
                                    .y = column(horde.missiles, &Horde::Missile::y),
                                    .most = hitmask::uniform(1U)};
    const Status status =
        hitmask::collect_all(seekers, enemies_, hits_, {.centers_only = true}).status;
    for (std::size_t missile = 0; missile < hits_.size(); ++missile) {
        const std::span nearest = hits_[missile];
        horde.missiles[missile].target = nearest.empty() ? Horde::nobody : nearest.front();
    }
    return status;
}

Status HordeTick::explode(Horde& horde) {
    const hitmask::Shape blast = hitmask::circle({}, 1);
    const hitmask::Casts blasts = {.skills = {&blast, 1},
                                   .x = column(horde.explosions, &Horde::Explosion::x),
                                   .y = column(horde.explosions, &Horde::Explosion::y),
                                   .scale = column(horde.explosions, &Horde::Explosion::radius)};
    const Status status = hitmask::collect_all(blasts, enemies_, hits_).status;
    for (std::size_t explosion = 0; explosion < hits_.size(); ++explosion) {
        for (const std::uint32_t row : hits_[explosion]) horde.health[row] -= 5;
    }
    return status;
}

}  // namespace game
