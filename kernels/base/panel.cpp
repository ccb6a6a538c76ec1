#include "base/panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "base/compiler.hpp"
#include "base/geometry.hpp"

namespace hitmask::detail {
namespace {

// A line that crosses a wall's plane between its ends.
class Crossing {
public:
    Crossing(const Panel& wall, Vec3 from, Vec3 to)
        : wall_(wall), from_(from), to_(to), start_(area_at(from)), end_(area_at(to)) {}

    bool is_in_plane() const { return start_ == 0; }

    // Has the sign of the line's height above `z` where it crosses. Each end weighs as much as the
    // other is far from the plane.
    double above(float z) const {
        const double first = (double{from_.z} - z) * std::fabs(end_);
        const double second = (double{to_.z} - z) * std::fabs(start_);
        if (std::fabs(first + second) > 1e-8 * std::fabs(first)) [[likely]]
            return first + second;
        return start_ > 0 ? exactly_above(z) : -exactly_above(z);
    }

private:
    double area_at(Vec3 end) const { return twice_area(wall_.a, wall_.b, ground_of(end)); }

    // A term of an area is split in halves (Veltkamp), so that its products with floats are exact.
    HITMASK_NOINLINE double exactly_above(float z) const {
        std::array<double, 48> terms;
        std::size_t count = 0;
        const auto add = [&](Vec3 end, double plus, double minus) {
            for (const double term : area_terms(wall_.a, wall_.b, ground_of(end))) {
                const double shifted = term * (0x1p27 + 1);
                const double high = shifted - (shifted - term);
                for (const double half : {high, term - high}) {
                    terms[count++] = half * plus;
                    terms[count++] = -half * minus;
                }
            }
        };
        add(from_, to_.z, z);
        add(to_, z, from_.z);
        return exact_sum(terms);
    }

    const Panel& wall_;
    Vec3 from_, to_;
    double start_, end_;
};

// Whether a line in the wall's plane passes between the corners of a finite part of the wall.
bool parts_corners(const Panel& wall, Vec3 from, Vec3 to) {
    const auto from_side = [uses_x = from.x != to.x](Vec2 ground, float z) {
        return Vec2{uses_x ? ground.x : ground.y, z};
    };
    int sides = 0;
    for (const Vec2 end : {wall.a, wall.b}) {
        for (const float z : {wall.heights.z_min, wall.heights.z_max}) {
            sides += orientation(from_side(ground_of(from), from.z), from_side(ground_of(to), to.z),
                                 from_side(end, z));
        }
    }
    return sides != 4 && sides != -4;
}

}  // namespace

bool panel_holds(const Panel& wall, Vec3 point) {
    return wall.heights.z_min <= point.z && point.z <= wall.heights.z_max &&
           wall_holds(wall.a, wall.b, ground_of(point));
}

bool panel_blocks(const Panel& wall, Vec2 start, Vec2 end, Climb climb) {
    const Vec3 from = raised(start, climb.from_z);
    const Vec3 to = raised(end, climb.to_z);
    const auto [bottom, top] = wall.heights;
    const float low = std::min(from.z, to.z);
    const float high = std::max(from.z, to.z);
    if (low == high ? high < bottom || low > top : high <= bottom || low >= top) return false;
    if (start == end) return low != high && wall_holds(wall.a, wall.b, start);
    if (!wall_blocks(wall.a, wall.b, start, end)) return false;
    if (bottom <= low && high <= top) return true;

    const Crossing crossing(wall, from, to);
    if (crossing.is_in_plane()) {
        return parts_corners({wall.a, wall.b, {std::max(bottom, low), std::min(top, high)}}, from,
                             to);
    }
    return (bottom <= low || crossing.above(bottom) >= 0) &&
           (top >= high || crossing.above(top) <= 0);
}

}  // namespace hitmask::detail
