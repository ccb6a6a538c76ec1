/// A game's own scalar grid of walls that have a height.
#pragma once

#include "peers/upright.hpp"

namespace hitmask::bench {

/// Each cell has a copy of the walls that cross it.
class CoverGrid {
public:
    struct Wall {
        Vec2 from, to;
        float bottom, top;
    };

    CoverGrid(Box map, float cell_size)
        : cells_(map, cell_size), walls_(cells_.at(0, cells_.rows)) {}

    void add(const Wall& wall) {
        cells_.walk(wall.from, wall.to, [&](int x, int y, float /*exit*/) {
            walls_[cells_.at(x, y)].push_back(wall);
            return false;
        });
    }

    /// When a line crosses a wall; above 1 if it does not.
    static float time_to_cross(const Wall& wall, Vec3 from, Vec3 travel) {
        const Vec2 along = {wall.to.x - wall.from.x, wall.to.y - wall.from.y};
        const Vec2 offset = {wall.from.x - from.x, wall.from.y - from.y};
        const float scale = 1 / (travel.x * along.y - travel.y * along.x);
        const float time = (offset.x * along.y - offset.y * along.x) * scale;
        const float place = (offset.x * travel.y - offset.y * travel.x) * scale;
        const float z = from.z + travel.z * time;
        const bool crosses = both(both(time >= 0, std::abs(place - 0.5f) <= 0.5f),
                                  both(z >= wall.bottom, z <= wall.top));
        // A select of the bits, since GCC would branch on the floats.
        const std::uint32_t mask = 0U - static_cast<std::uint32_t>(crosses);
        return std::bit_cast<float>((std::bit_cast<std::uint32_t>(time) & mask) |
                                    (std::bit_cast<std::uint32_t>(no_touch) & ~mask));
    }

    /// When a ball meets a wall that it moves into; above 1 if it does not.
    static float time_to_touch(const Wall& wall, Vec3 from, Vec3 travel, float radius) {
        // From here on, x runs along the wall, and y across it.
        const Vec2 along = {wall.to.x - wall.from.x, wall.to.y - wall.from.y};
        const float length = std::sqrt(along.x * along.x + along.y * along.y);
        const auto turned = [x = along.x / length, y = along.y / length](Vec3 v) {
            return Vec3{v.x * x + v.y * y, v.y * x - v.x * y, v.z};
        };
        from = turned({from.x - wall.from.x, from.y - wall.from.y, from.z});
        travel = turned(travel);
        if (std::abs(from.y + travel.y / 2) > std::abs(travel.y / 2) + radius) return no_touch;

        const auto gap_at = [&](Vec3 at) {
            return Vec3{at.x - std::clamp(at.x, 0.0f, length), at.y,
                        at.z - std::clamp(at.z, wall.bottom, wall.top)};
        };
        if (const Vec3 gap = gap_at(from); inner(gap, gap) <= squared(radius))
            return inner(gap, travel) < 0 ? 0 : no_touch;
        const float to_face = (std::copysign(radius, from.y) - from.y) / travel.y;
        const Vec3 gap = gap_at(point_along(from, travel, to_face));
        if (std::abs(from.y) > radius && gap.x == 0 && gap.z == 0) return to_face;

        float first = no_touch;
        for (const float x : {0.0f, length}) {
            first = std::min(first, time_to_axis({from.x - x, from.y, from.z}, travel, wall.bottom,
                                                 wall.top, radius));
        }
        for (const float z : {wall.bottom, wall.top}) {
            first =
                std::min(first, time_to_axis({from.z - z, from.y, from.x},
                                             {travel.z, travel.y, travel.x}, 0, length, radius));
        }
        return first;
    }

    /// Lists the walls that reach into a box between two heights. Some may be listed twice.
    std::span<const Wall*> find(Box box, float bottom, float top, const Wall** to) const {
        const Wall** end = to;
        const int first = cells_.column(box.min.x);
        const int last = cells_.column(box.max.x);
        for (int y = cells_.row(box.min.y), last_y = cells_.row(box.max.y); y <= last_y; ++y) {
            for (int x = first; x <= last; ++x) {
                for (const Wall& wall : walls_[cells_.at(x, y)]) {
                    const Box own = box_along(wall.from, wall.to, 0);
                    const bool reaches =
                        both(both(wall.bottom <= top, wall.top >= bottom),
                             both(both(own.min.x <= box.max.x, own.max.x >= box.min.x),
                                  both(own.min.y <= box.max.y, own.max.y >= box.min.y)));
                    *end = &wall;
                    end += static_cast<std::size_t>(reaches);
                }
            }
        }
        return {to, end};
    }

    /// When a ray meets its first wall, or else 1. It must be on the map until `last`.
    [[nodiscard]] float cast(Vec3 from, Vec3 travel, float last) const {
        const Vec3 to = point_along(from, travel, last);
        float first = 1;
        cells_.walk({from.x, from.y}, {to.x, to.y}, [&](int x, int y, float exit) {
            for (const Wall& wall : walls_[cells_.at(x, y)])
                first = std::min(first, time_to_cross(wall, from, travel));
            return first <= exit * last;
        });
        return first;
    }

private:
    Cells cells_;
    std::vector<std::vector<Wall>> walls_;
};

}  // namespace hitmask::bench
