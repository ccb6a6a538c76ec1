// The golden hash: answers for targets that graze every kind of shape, folded into 64 bits.
// Every backend and compiler must reproduce hash.txt. It never changes, so it covers the factories
// up to `polygon`. shape_hashes.txt has a line for each factory, old or new.
//
// Each float is an integer of at most 24 bits times a power of two, so no compiler flag can change
// an input.
#pragma once

#include "spec.hpp"

#include <hitmask/hitmask.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace hitmask::test::golden {

inline constexpr int round_count = 120;
inline constexpr int row_count = 150;
inline constexpr int first_factories = static_cast<int>(Factory::polygon) + 1;

// A linear congruential generator with Knuth's MMIX constants.
struct Dice {
    std::uint64_t state = 1;

    // From 0 to limit - 1.
    int below(int limit) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        return static_cast<int>(state >> 33) % limit;
    }
};

struct Hash {
    std::uint64_t value = 0;

    template <class Integer>
    void add(Integer number) {
        value = (value ^ static_cast<std::uint64_t>(number)) * 6364136223846793005U + 1;
        value ^= value >> 32;
    }

    friend bool operator==(Hash, Hash) = default;
};

// Lengths are counted in steps of 2^-18.
struct Point {
    int x = 0;
    int y = 0;
};

inline float real(int steps) { return static_cast<float>(steps) * 0x1p-18f; }
inline Vec2 real(Point p) { return {real(p.x), real(p.y)}; }

inline Point draw_near(Dice& dice, Point center, int spread) {
    const int x = center.x - spread + dice.below(2 * spread);
    const int y = center.y - spread + dice.below(2 * spread);
    return {x, y};
}

// A draw that only some later factory needs must be made for that factory alone.
inline Spec draw_spec(Dice& dice, Factory factory, bool is_placed, Point center) {
    const Point at = is_placed ? draw_near(dice, {}, 1 << 19) : center;

    Spec spec;
    spec.factory = factory;
    spec.at = real(at);
    spec.facing = real(draw_near(dice, {}, 1 << 22));
    const auto turn = static_cast<float>(dice.below(1441));
    spec.opening = spec.factory == Factory::sector ? degrees(turn / 4) : radians(turn / 256);
    spec.length = real((1 << 21) + dice.below(1 << 22));
    spec.width = real(dice.below(1 << 22));
    spec.inner = real(dice.below(1 << 21));
    spec.outer = real((1 << 21) + dice.below(1 << 21));
    spec.to = real(draw_near(dice, at, 1 << 22));
    // One vertex on each of eight spokes: the polygon is simple, and seldom convex.
    for (const Point spoke :
         {Point{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
        const int along = (1 << 19) + dice.below(1 << 22);
        spec.points.push_back(real({at.x + spoke.x * along, at.y + spoke.y * along}));
    }
    if (is_placed) spec.placements.push_back({real(center), real(draw_near(dice, {}, 1 << 22))});
    return spec;
}

// Closes in on the shape's edge, if the search meets it: the two ends are then one step apart, and
// exactly one of them is a hit.
inline std::array<Point, 2> bisect(const Shape& shape, Point a, Point b, float radius) {
    const bool a_is_hit = touches(shape, real(a), radius);
    for (int step = 0; step < 24; ++step) {
        const Point middle = {(a.x + b.x) / 2, (a.y + b.y) / 2};
        (touches(shape, real(middle), radius) == a_is_hit ? a : b) = middle;
    }
    return {a, b};
}

struct Round {
    Vec2 center;
    Spec spec;
    std::vector<Point> points;
    std::vector<float> x, y, radius, z, height;
    std::vector<std::uint32_t> layers;
    std::array<std::uint64_t, 1> exclude = {};

    Entities entities() const { return {x, y, radius, z, height, layers}; }
};

inline Round draw_round(Dice& dice, Factory factory, bool is_placed) {
    Round round;
    const Point center = draw_near(dice, {}, 1 << 22);
    round.center = real(center);
    round.spec = draw_spec(dice, factory, is_placed, center);
    const Shape shape = build(round.spec);
    for (int pair = 0; pair < row_count / 2; ++pair) {
        const float radius = pair % 2 == 0 ? 0 : real(dice.below(1 << 20));
        const Point inside = draw_near(dice, center, 1 << 21);
        const Point outside = draw_near(dice, center, 1 << 23);
        for (const Point point : bisect(shape, inside, outside, radius)) {
            round.points.push_back(point);
            round.x.push_back(real(point.x));
            round.y.push_back(real(point.y));
            round.radius.push_back(radius);
            round.z.push_back(static_cast<float>(dice.below(8)));
            round.height.push_back(static_cast<float>(dice.below(3)));
            round.layers.push_back(static_cast<std::uint32_t>(dice.below(32)));
        }
    }
    round.exclude[0] = static_cast<std::uint64_t>(dice.below(1 << 30));
    return round;
}

// The rounds of hash.txt take the first factories in turn. Every second turn, the shapes are
// authored and then placed.
inline Round draw_mixed_round(Dice& dice, int number) {
    return draw_round(dice, static_cast<Factory>(number % first_factories),
                      number / first_factories % 2 == 1);
}

inline Filter filter_of(const Round& round, int number) {
    return {.any_of = 7U,
            .none_of = 16U,
            .z_min = 2.0f,
            .z_max = 6.0f,
            .exclude = round.exclude,
            .centers_only = number % 3 == 0,
            .skip_row = static_cast<std::uint32_t>(number)};
}

inline void add_answers(Hash& hash, const Round& round, int number) {
    const Shape shape = build(round.spec);
    const Filter filter = filter_of(round, number);
    for (const Point point : round.points) {
        hash.add(point.x);
        hash.add(point.y);
    }

    std::array<std::uint64_t, mask_words(row_count)> mask = {};
    hash.add(overlap(shape, round.entities(), mask).count);
    for (const std::uint64_t word : mask) hash.add(word);
    hash.add(overlap(shape, round.entities(), mask, filter).count);
    for (const std::uint64_t word : mask) hash.add(word);

    std::array<std::uint32_t, 16> rows = {};
    Index index;
    index.rebuild(round.entities());
    const Result found = nearest(shape, index, round.center, rows, filter);
    hash.add(found.total);
    for (std::size_t i = 0; i < found.count; ++i) hash.add(rows[i]);
}

// The value of hash.txt.
inline std::uint64_t portable_hash() {
    Dice dice;
    Hash hash;
    for (int number = 0; number < round_count; ++number) {
        add_answers(hash, draw_mixed_round(dice, number), number);
    }
    return hash.value;
}

// One factory's own rounds, which owe nothing to any other's. Every second one is placed.
inline std::vector<Round> rounds_of(Factory factory) {
    Dice dice = {.state = 1000 + static_cast<std::uint64_t>(factory)};
    std::vector<Round> rounds(12);
    for (std::size_t i = 0; i < rounds.size(); ++i)
        rounds[i] = draw_round(dice, factory, i % 2 == 1);
    return rounds;
}

// The factory's line of shape_hashes.txt.
inline std::uint64_t shape_hash(Factory factory) {
    Hash hash;
    int number = 0;
    for (const Round& round : rounds_of(factory)) add_answers(hash, round, number++);
    return hash.value;
}

}  // namespace hitmask::test::golden
