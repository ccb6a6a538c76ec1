#include "sweeps/wall_touch.hpp"

#include <hitmask/geometry.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "sweeps/approach.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {
namespace {

// The wall's clearance from the line through the path, times the path's length.
double clearance(const Path& path, const Segment& wall) {
    const double one_end = twice_area(path.from, path.to, wall.from);
    const double other_end = twice_area(path.from, path.to, wall.to);
    return std::max(std::min(one_end, other_end), -std::max(one_end, other_end));
}

// Tests a path against one wall that does not lie wholly to one side of it.
class Encounter {
public:
    Encounter(const Flight& flight, const Segment& wall, std::uint32_t number)
        : flight_(flight),
          wall_(wall),
          number_(number),
          along_(precise(wall.to) - precise(wall.from)),
          start_(twice_area(wall.from, wall.to, flight.path.from)),
          end_(twice_area(wall.from, wall.to, flight.path.to)),
          side_(start_ < 0 ? -1 : 1) {
        start_ *= side_;
        end_ *= side_;
    }

    // When the disc's center touches the wall. The wall must meet the line through the path.
    Touch of_center() const {
        if (start_ > 0) {
            if (end_ > 0) return {};
            return on_side(start_ / (start_ - end_));
        }
        if (end_ != 0) return Touch{0, number_, flight_.backwards()};

        // The path and the wall are collinear, so the path starts on it, meets it end-on or misses.
        const auto [wall_low, wall_high] = std::minmax(wall_.from, wall_.to, precedes);
        const auto [low, high] = std::minmax(flight_.path.from, flight_.path.to, precedes);
        if (precedes(high, wall_low) || precedes(wall_high, low)) return {};
        const Precise motion = flight_.motion;
        const double ahead =
            std::min(dot(offset_of(wall_.from), motion), dot(offset_of(wall_.to), motion));
        const double time = ahead > 0 ? std::min(ahead / dot(motion, motion), 1.0) : 0;
        return Touch{time, number_, flight_.backwards()};
    }

    // When the disc's rim touches the wall, moving into it. The disc first comes within its radius
    // of the wall's line either beside the wall or beyond one end. In the second case, it can touch
    // no part of the wall before that end.
    Touch of_rim() const {
        const Precise motion = flight_.motion;
        const double size = length(along_);
        const double touching = flight_.path.radius * size;
        if (std::min(start_, end_) > touching) return {};
        const double time = start_ <= touching ? 0 : (start_ - touching) / (start_ - end_);
        const Precise center = motion * time;
        const bool is_before = dot(center - offset_of(wall_.from), along_) < 0;
        const bool is_past = dot(center - offset_of(wall_.to), along_) > 0;
        if (wall_.from != wall_.to && !is_before && !is_past)
            return heads_along(left_of(along_) * -side_) || sinks(size) ? on_side(time) : Touch{};

        // The slack is above the rounding, so that nothing slips between the side and the end.
        const Precise corner = offset_of(is_before ? wall_.from : wall_.to);
        const DiscApproach approach = to_disc(corner, motion, flight_.path.radius);
        if (!heads_along(corner) || !approach.touches(1e-8 * length(corner))) return {};
        const double at_end = approach.time();
        return Touch{at_end, number_, motion * at_end - corner};
    }

private:
    Precise offset_of(Vec2 point) const { return precise(point) - precise(flight_.path.from); }

    // Whether the path moves along `way` by more than the rounding of its end explains.
    bool heads_along(Precise way) const {
        const Vec2 to = flight_.path.to;
        const auto error = [&](float end) {
            return std::min(spacing_at(end) / 2 + 0x1p-22 * flight_.distance,
                            flight_.leeway.graze + flight_.leeway.play);
        };
        return dot(flight_.motion, way) >
               std::fabs(way.x) * error(to.x) + std::fabs(way.y) * error(to.y);
    }

    // Rounding must not let a disc sink into the wall tick after tick. So the disc may not get
    // deeper than a graze or, if it already is deeper, past the next 256th of its radius.
    bool sinks(double wall_length) const {
        const double touching = flight_.path.radius * wall_length;
        const double grazing =
            touching - (flight_.leeway.graze + flight_.leeway.play) * wall_length;
        if (start_ >= grazing) return end_ < grazing;
        const auto level = [&](double height) {
            return static_cast<int>(std::clamp(height / touching, 0.0, 1.0) * 256);
        };
        return level(end_) < level(start_);
    }

    Touch on_side(double time) const { return {time, number_, left_of(along_) * side_}; }

    const Flight& flight_;
    const Segment& wall_;
    std::uint32_t number_;
    Precise along_;
    // The distances of the path's ends from the wall's line, times the wall's length. They are
    // positive on the side where the path starts.
    double start_, end_;
    double side_;  // 1 if the path starts on the wall's left, otherwise -1.
};

}  // namespace

HITMASK_NOINLINE bool Flight::rests_on_wall(double play) const {
    bool rests = false;
    const float radius = path.radius + rounding_at({climb.from_z, 0});
    for_walls_along(
        walls, padded({path.from, path.from, radius}), 0,
        [&](const Segment& wall, std::uint32_t number) {
            const auto [bottom, top] = has_z ? walls.heights_of(number) : endless_heights;
            const double above = double{climb.from_z} - std::clamp(climb.from_z, bottom, top);
            const double squared =
                distance_squared_to_segment(path.from, wall.from, wall.to) + above * above;
            rests = rests || std::fabs(std::sqrt(squared) - path.radius) <= play;
        });
    return rests;
}

HITMASK_FLATTEN Touch Flight::ground_touch(const Segment& wall, std::uint32_t number) const {
    const double aside = clearance(path, wall);
    const double passing = (path.radius - leeway.graze) * distance;
    if (aside > passing || (aside > passing - leeway.play * distance && rests_on_wall(leeway.play)))
        return {};

    const Encounter encounter(*this, wall, number);
    if (path.radius == 0) return encounter.of_center();
    const Touch center = aside <= 0 ? encounter.of_center() : Touch{};
    if (center.time == 0) return center;
    const Touch rim = encounter.of_rim();
    return rim ? rim : center;
}

Touch Flight::center_touch(const Segment& wall, std::uint32_t number) const {
    return clearance(path, wall) <= 0 ? Encounter(*this, wall, number).of_center() : Touch{};
}

Vec3 Flight::normal_of(const Touch& touch) const {
    const Vec3 normal = direction_of(Precise3(touch.outwards, touch.upwards));
    const Precise3 way(motion, touch.upwards != 0 ? rise() : 0);
    if (dot(precise(normal), way) <= 0) [[likely]]
        return normal;
    // Rounding has tipped the normal of a glancing touch forwards.
    const Precise3 ahead = normalized(way);
    return direction_of(precise(normal) - ahead * (dot(precise(normal), ahead) + 0x1p-22));
}

void Joint::add(const Segment& wall, const Touch& touch) {
    // The top or bottom of a wall bounds no gap on the ground.
    if (touch.upwards != 0) return;
    if (flight_.path.radius != 0) {
        // Where a disc touches a wall, even at its end, the surface is the disc's tangent.
        const Precise tangent = left_of(precise(flight_.normal_of(touch)).ground);
        for (const double way : {1, -1}) add_spoke({tangent * way, touch});
        return;
    }
    // A wall's end within the tolerance of a tie counts as at the joint, and makes no spoke.
    const Precise point = flight_.motion * touch.time;
    const double shortest = 4 * (tie - 1) * flight_.distance * touch.time;
    for (const auto& [end, other] : {std::pair(wall.from, wall.to), {wall.to, wall.from}}) {
        const Precise arm = precise(end) - precise(flight_.path.from) - point;
        if (end != other && length(arm) > shortest)
            add_spoke({normalized(precise(end) - precise(other)), touch});
    }
}

void Joint::add_spoke(const Spoke& spoke) {
    // A spoke that is parallel to the path has no surface to hit.
    const double aside = cross(flight_.motion, spoke.direction);
    if (std::fabs(aside) <= 1e-12 * flight_.distance) return;
    std::optional<Spoke>& nearest = aside > 0 ? left_ : right_;
    if (nearest) {
        const double lead =
            dot(nearest->direction, flight_.motion) - dot(spoke.direction, flight_.motion);
        if (lead < 0 || (lead == 0 && !is_earlier(spoke.touch, nearest->touch))) return;
    }
    nearest = spoke;
}

Touch Joint::surface() const {
    if (!left_) return right_ ? right_->touch : first_;
    if (!right_) return left_->touch;
    const auto [earlier, later] = std::minmax(left_->touch, right_->touch, is_earlier);
    if (cross(left_->direction, right_->direction) <= 0) return earlier;

    // In an inner corner, reflecting on one wall may lead into the other. Going back never does.
    const auto leads_out = [&](const Touch& mirror, const Touch& other) {
        const Precise bounced = mirrored(flight_.motion, precise(flight_.normal_of(mirror)).ground);
        return dot(bounced, precise(flight_.normal_of(other)).ground) > 0;
    };
    if (leads_out(earlier, later)) return earlier;
    if (leads_out(later, earlier)) return later;
    return {earlier.time, earlier.wall, flight_.backwards()};
}

}  // namespace hitmask::detail
