#include "mmo.hpp"

#include <algorithm>

namespace game {

using hitmask::column;
using hitmask::Status;
using Bearer = Mmo::Bearer;

// The level is loaded in the first tick.
Status MmoTick::index(Mmo& mmo) {
    const Status status = walls_.status() == Status::ok ? Status::ok : walls_.rebuild(mmo.level);
    if (status != Status::ok) return status;
    return units_.rebuild({.x = mmo.x, .y = mmo.y, .radius = mmo.radius, .layers = mmo.team});
}

Status MmoTick::summon(Mmo& mmo) {
    for (const hitmask::Segment& segment : mmo.summons) {
        const hitmask::AddedWall added = walls_.add(segment);
        if (added.status != Status::ok) return added.status;
        summoned_.push_back(added.wall);
    }
    for (; summoned_.size() > mmo.most_summoned; summoned_.pop_front()) {
        const Status status = walls_.remove(summoned_.front());
        if (status != Status::ok) return status;
    }
    return Status::ok;
}

// A skill hits the nearest few enemies that have no cover.
Status MmoTick::strike(Mmo& mmo) {
    constexpr float range = Mmo::skill_range;
    static const std::array<hitmask::Shape, Mmo::skill_count> skills = {
        hitmask::sector({}, {1, 0}, hitmask::degrees(90), range),
        hitmask::front_rect({}, {1, 0}, range, range / 3),
        hitmask::capsule({}, {2 * range, 0}, range / 12), hitmask::ring({}, range / 2, range),
        hitmask::circle({}, range)};
    using Cast = Mmo::Cast;
    const hitmask::Casts casts = {.skills = skills,
                                  .skill = column(mmo.casts, &Cast::skill),
                                  .x = column(mmo.casts, &Cast::x),
                                  .y = column(mmo.casts, &Cast::y),
                                  .facing_x = column(mmo.casts, &Cast::facing_x),
                                  .facing_y = column(mmo.casts, &Cast::facing_y),
                                  .none_of = column(mmo.casts, &Cast::team),
                                  .most = column(mmo.casts, &Cast::most)};
    const Status status = hitmask::collect_all(casts, units_, hits_, {.sight = {&walls_}}).status;
    for (std::size_t cast = 0; cast < hits_.size(); ++cast) {
        for (const std::uint32_t row : hits_[cast]) mmo.health[row] -= 10;
    }
    return status;
}

// An aura blesses its bearer's own team.
Status MmoTick::bless(Mmo& mmo) {
    const hitmask::Shape aura = hitmask::circle({}, Mmo::aura_range);
    const hitmask::Casts casts = {.skills = {&aura, 1},
                                  .x = column(mmo.auras, &Bearer::x),
                                  .y = column(mmo.auras, &Bearer::y),
                                  .any_of = column(mmo.auras, &Bearer::team)};
    Status status = hitmask::collect_all(casts, units_, hits_).status;
    if (status == Status::ok) status = auras_.update(hits_, column(mmo.auras, &Bearer::id), mmo.id);
    if (status != Status::ok) return status;
    mmo.blessed.assign(auras_.entered().begin(), auras_.entered().end());
    mmo.unblessed.assign(auras_.left().begin(), auras_.left().end());
    return Status::ok;
}

// Interest management: which units each client must now be told of, and which it may forget.
Status MmoTick::watch(Mmo& mmo) {
    const hitmask::Shape view = hitmask::circle({}, Mmo::view_range);
    const hitmask::Casts casts = {.skills = {&view, 1},
                                  .x = column(mmo.players, &Bearer::x),
                                  .y = column(mmo.players, &Bearer::y)};
    Status status = hitmask::collect_all(casts, units_, hits_, {.centers_only = true}).status;
    if (status == Status::ok)
        status = views_.update(hits_, column(mmo.players, &Bearer::id), mmo.id);
    if (status != Status::ok) return status;
    mmo.spawns.assign(views_.entered().begin(), views_.entered().end());
    mmo.despawns.assign(views_.left().begin(), views_.left().end());
    return Status::ok;
}

// Fog of war. Players are few, so each lists the enemies that it sees, in waves that skip those
// seen before. Where most units can see, let each look for one viewer instead, as in
// docs/cookbook.md.
Status MmoTick::reveal(Mmo& mmo) {
    const hitmask::Shape sight = hitmask::circle({}, Mmo::sight_range);
    const hitmask::Filter unseen = {.exclude = mmo.seen, .centers_only = true, .sight = {&walls_}};
    const std::size_t wave_size = mmo.players.size() / 8 + 1;
    std::ranges::fill(mmo.seen, 0);
    for (std::span left = mmo.players; !left.empty(); left = left.subspan(hits_.size())) {
        const std::span wave = left.first(std::min(wave_size, left.size()));
        const hitmask::Casts casts = {.skills = {&sight, 1},
                                      .x = column(wave, &Bearer::x),
                                      .y = column(wave, &Bearer::y),
                                      .none_of = column(wave, &Bearer::team)};
        const Status status = hitmask::collect_all(casts, units_, hits_, unseen).status;
        if (status != Status::ok) return status;
        for (std::size_t player = 0; player < hits_.size(); ++player) {
            for (const std::uint32_t row : hits_[player]) hitmask::mask_set(mmo.seen, row);
        }
    }
    return Status::ok;
}

}  // namespace game
