// The golden hashes of sweeps, walls and odd shapes: the lines of combat_hashes.txt. A float is
// hashed as its bits.
#pragma once

#include "golden.hpp"

#include <bit>
#include <cstdint>
#include <vector>

namespace hitmask::test::golden {

inline constexpr int fight_count = 24;

// A projectile, a crowd that runs across its path, and walls. Even fights keep to a coarse lattice,
// where touching is common.
struct Fight {
    Path path;
    std::vector<float> x, y, radius, travel_x, travel_y;
    std::vector<Segment> walls;
    std::vector<Vec2> zone;  // The vertices of a view: two jagged chains, one above the other.
    Spec shapes[first_factories];

    Entities standing() const { return {x, y, radius}; }
    Entities moving() const {
        return {.x = x, .y = y, .radius = radius, .travel_x = travel_x, .travel_y = travel_y};
    }
    Shape placed_zone() const { return placed(polygon_view(zone), path.from, {3, 4}); }
};

inline Fight draw_fight(Dice& dice, int number) {
    const int step = number % 2 == 0 ? 1 << 18 : 1;
    const auto size = [&](int most) { return dice.below(most / step + 1) * step; };
    const auto near = [&](Point center, int spread) {
        const int x = center.x - spread + size(2 * spread);
        return Point{x, center.y - spread + size(2 * spread)};
    };
    Fight fight;
    fight.path = {real(near({}, 1 << 21)), real(near({}, 1 << 22)),
                  number % 3 == 0 ? 0 : real(size(1 << 19))};
    for (int row = 0; row < row_count; ++row) {
        const Vec2 center = real(near({}, 1 << 22));
        const Vec2 travel = real(near({}, 1 << 21));
        fight.x.push_back(center.x);
        fight.y.push_back(center.y);
        fight.radius.push_back(real(size(1 << 19)));
        fight.travel_x.push_back(travel.x);
        fight.travel_y.push_back(travel.y);
    }
    for (int wall = 0; wall < 40; ++wall) {
        const Point from = near({}, 1 << 22);
        fight.walls.push_back({real(from), real(near(from, 1 << 20))});
    }
    for (int i = 0; i < 40; ++i) {
        const int height = step + size(1 << 21);
        fight.zone.push_back(real(i < 20 ? Point{(i - 10) * (1 << 18), -height}
                                         : Point{(29 - i) * (1 << 18), height}));
    }
    for (int i = 0; i < first_factories; ++i)
        fight.shapes[i] = draw_spec(dice, static_cast<Factory>(i), false, near({}, 1 << 22));
    return fight;
}

struct CombatHashes {
    Hash standing, moving, walls, blocked, sight, contact, intersects, polygon_view;

    friend bool operator==(const CombatHashes&, const CombatHashes&) = default;
};

inline void add_floats(Hash& hash, float value, Vec2 direction) {
    for (const float part : {value, direction.x, direction.y})
        hash.add(std::bit_cast<std::uint32_t>(part));
}

template <class Targets>
void add_sweep(Hash& hash, const Path& path, const Targets& targets) {
    std::vector<Impact> impacts(row_count);
    impacts.resize(sweep(path, targets, impacts).count);
    hash.add(impacts.size());
    for (const Impact& impact : impacts) {
        hash.add(impact.row);
        add_floats(hash, impact.time, impact.normal);
    }
}

inline void add_overlap(Hash& hash, const Shape& shape, const Fight& fight, const Filter& filter) {
    std::vector<std::uint64_t> mask(mask_words(row_count));
    hash.add(overlap(shape, fight.standing(), mask, filter).count);
    for (const std::uint64_t word : mask) hash.add(word);
}

inline void add_fight(CombatHashes& hashes, const Fight& fight) {
    const Vec2 from = fight.path.from;
    Walls walls;
    hashes.walls.add(static_cast<int>(walls.rebuild(fight.walls)));
    add_sweep(hashes.standing, fight.path, fight.standing());
    add_sweep(hashes.moving, fight.path, fight.moving());
    add_sweep(hashes.walls, fight.path, walls);
    for (const bool sides : {false, true})
        add_overlap(hashes.sight, circle(from, 20), fight, {.sight = {&walls, from, sides}});
    add_overlap(hashes.polygon_view, polygon_view(fight.zone), fight, {});
    add_overlap(hashes.polygon_view, fight.placed_zone(), fight, {});
    for (std::size_t row = 0; row < row_count; ++row) {
        const Vec2 center = {fight.x[row], fight.y[row]};
        const Contact found = contact(from, center, fight.radius[row]);
        add_floats(hashes.contact, found.distance, found.direction);
        hashes.blocked.add(blocked(walls, from, center));
    }
    for (const Spec& one : fight.shapes) {
        for (const Spec& other : fight.shapes)
            hashes.intersects.add(intersects(build(one), build(other)));
    }
}

inline std::vector<Fight> all_fights() {
    Dice dice;
    std::vector<Fight> fights;
    fights.reserve(fight_count);
    for (int number = 0; number < fight_count; ++number) fights.push_back(draw_fight(dice, number));
    return fights;
}

inline CombatHashes combat_hashes() {
    CombatHashes hashes;
    for (const Fight& fight : all_fights()) add_fight(hashes, fight);
    return hashes;
}

}  // namespace hitmask::test::golden
