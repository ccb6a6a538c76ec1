#include "scenes/worlds.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace hitmask::scenes {

std::uint64_t Random::bits() {
    state_ += 0x9e3779b97f4a7c15;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
}

std::uint32_t Random::below(std::uint32_t bound) {
    return static_cast<std::uint32_t>(((bits() >> 32) * bound) >> 32);
}

float Random::between(float low, float high) {
    const double fraction = static_cast<double>(bits() >> 11) * 0x1p-53;
    return static_cast<float>(low + (double{high} - low) * fraction);
}

// Rejection needs no trigonometry, whose last bit differs between platforms.
Vec2 Random::in_disc(Vec2 center, float radius) {
    while (true) {
        const float x = between(-1, 1);
        const float y = between(-1, 1);
        if (x * x + y * y <= 1) return {center.x + x * radius, center.y + y * radius};
    }
}

Vec2 Random::direction() {
    while (true) {
        const Vec2 point = in_disc({}, 1);
        const float length = std::sqrt(point.x * point.x + point.y * point.y);
        if (length > 0.01f) return {point.x / length, point.y / length};
    }
}

namespace {

constexpr float area_per_entity = 10;

template <class Place>
Scene populate(std::size_t count, Random& random, const Place& place) {
    Scene scene;
    for (std::size_t row = 0; row < count; ++row) {
        const Vec2 position = place();
        scene.x.push_back(position.x);
        scene.y.push_back(position.y);
        scene.radius.push_back(random.between(0.3f, 1));
    }
    return scene;
}

float side_of_square(std::size_t count) {
    return std::sqrt(static_cast<float>(count) * area_per_entity);
}

Vec2 in_square(Random& random, float side) {
    return {random.between(0, side), random.between(0, side)};
}

Scene even_crowd(std::size_t count, Random& random) {
    const float side = side_of_square(count);
    return populate(count, random, [&] { return in_square(random, side); });
}

Scene towns(std::size_t count, Random& random) {
    const auto town_count = static_cast<std::uint32_t>(std::max<std::size_t>(count / 2000, 4));
    const float town_area =
        static_cast<float>(count) / static_cast<float>(town_count) * area_per_entity / 2;
    const float town_radius = std::sqrt(town_area / std::numbers::pi_v<float>);

    std::vector<Vec2> centers(town_count);
    for (Vec2& center : centers) center = in_square(random, 32 * side_of_square(count));
    return populate(count, random,
                    [&] { return random.in_disc(centers[random.below(town_count)], town_radius); });
}

Scene one_point(std::size_t count, Random& random) {
    return populate(count, random, [] { return Vec2{100, 100}; });
}

Scene one_line(std::size_t count, Random& random) {
    return populate(count, random, [&] {
        const float along = random.between(0, static_cast<float>(count) / 2);
        return Vec2{0.8f * along, 0.6f * along};
    });
}

Scene with_stray(Scene scene) {
    if (scene.size() > 0) scene.x[scene.size() / 2] = scene.y[scene.size() / 2] = 1e9f;
    return scene;
}

Scene with_bosses(Scene scene) {
    const std::size_t step = std::max<std::size_t>((scene.size() + 7) / 8, 250);
    for (std::size_t row = 0; row < scene.size(); row += step) scene.radius[row] *= 100;
    return scene;
}

Scene with_tombstones(Scene scene, Random& random) {
    for (std::size_t row = 0; row < scene.size(); ++row) {
        if (random.below(10) < 3) {
            scene.x[row] = scene.y[row] = std::numeric_limits<float>::quiet_NaN();
        }
    }
    return scene;
}

Vec2 moved(Vec2 point, Vec2 step, float share) {
    return {point.x + step.x * share, point.y + step.y * share};
}

void add_wall_with_doorway(std::vector<Segment>& walls, Vec2 from, Vec2 to, Random& random) {
    const Vec2 along = {to.x - from.x, to.y - from.y};
    const float doorway = random.between(0.1f, 0.65f);
    walls.push_back({from, moved(from, along, doorway)});
    walls.push_back({moved(from, along, doorway + 0.25f), to});
}

void add_pillar(std::vector<Segment>& walls, Vec2 center, float radius, Random& random) {
    Vec2 arm = random.direction();
    for (int side = 0; side < 4; ++side) {
        const Vec2 next = {-arm.y, arm.x};
        walls.push_back({moved(center, arm, radius), moved(center, next, radius)});
        arm = next;
    }
}

}  // namespace

const char* name(World world) {
    switch (world) {
        case World::uniform: return "uniform";
        case World::clustered: return "clustered";
        case World::stray: return "stray";
        case World::bosses: return "bosses";
        case World::point: return "point";
        case World::line: return "line";
        case World::tombstones: return "tombstones";
        case World::empty: return "empty";
    }
    return "unknown";
}

Scene generate(World world, std::size_t count, std::uint64_t seed) {
    Random random(seed);
    switch (world) {
        case World::uniform: return even_crowd(count, random);
        case World::clustered: return towns(count, random);
        case World::stray: return with_stray(even_crowd(count, random));
        case World::bosses: return with_bosses(even_crowd(count, random));
        case World::point: return one_point(count, random);
        case World::line: return one_line(count, random);
        case World::tombstones: return with_tombstones(even_crowd(count, random), random);
        case World::empty: break;
    }
    return {};
}

std::vector<Segment> generate_level(Box ground, std::uint32_t rooms, std::uint64_t seed) {
    const Vec2 size = {ground.max.x - ground.min.x, ground.max.y - ground.min.y};
    const float side = std::max(size.x, size.y) / static_cast<float>(rooms);
    const auto corner = [&](std::uint32_t column, std::uint32_t row) {
        return moved(ground.min, {static_cast<float>(column), static_cast<float>(row)}, side);
    };
    Random random(seed);
    std::vector<Segment> walls;
    for (std::uint32_t row = 0; row < rooms && corner(0, row).y <= ground.max.y; ++row) {
        for (std::uint32_t column = 0; column < rooms && corner(column, 0).x <= ground.max.x;
             ++column) {
            const Vec2 low = corner(column, row);
            add_wall_with_doorway(walls, low, corner(column + 1, row), random);
            add_wall_with_doorway(walls, low, corner(column, row + 1), random);
            for (int pillar = 0; pillar < 2; ++pillar) {
                const Vec2 center = random.in_disc(moved(low, {side, side}, 0.5f), 0.38f * side);
                add_pillar(walls, center, random.between(0.03f, 0.08f) * side, random);
            }
        }
    }
    return walls;
}

}  // namespace hitmask::scenes
