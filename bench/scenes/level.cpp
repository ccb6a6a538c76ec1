#include "scenes/level.hpp"

#include "scenes/random.hpp"

#include <algorithm>

namespace hitmask::scenes {
namespace {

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
