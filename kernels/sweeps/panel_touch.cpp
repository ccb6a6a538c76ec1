// When a course first touches a wall that has a height.
#include <algorithm>
#include <cmath>

#include "base/geometry.hpp"
#include "base/panel.hpp"
#include "sweeps/approach.hpp"
#include "sweeps/wall_touch.hpp"

namespace hitmask::detail {
namespace {

// When the center touches the wall. Whether it does is exact.
Touch touch_of_center(const Flight& flight, const Panel& wall, std::uint32_t number) {
    const Path& path = flight.path;
    const Touch ground = flight.center_touch({wall.a, wall.b}, number);
    if (!ground || panel_holds(wall, flight.from())) return ground;
    if (!panel_blocks(wall, path.from, path.to, flight.climb) && !panel_holds(wall, flight.to()))
        return {};
    if (twice_area(wall.a, wall.b, path.from) != 0) return ground;

    // In the wall's own plane, it may come in through the top or the bottom.
    const double z = flight.climb.from_z + flight.rise() * ground.time;
    const double edge = std::clamp<double>(z, wall.heights.z_min, wall.heights.z_max);
    if (z == edge) return ground;
    return {std::fabs((edge - flight.climb.from_z) / flight.rise()), number, {}, z - edge};
}

// A ball against the edges of a wall. It measures from the ball's start: along the wall, across it
// to its left, and up.
class EdgeEncounter {
public:
    EdgeEncounter(const Flight& flight, const Panel& wall) : flight_(flight) {
        const Path& path = flight.path;
        const Precise along = precise(wall.b) - precise(wall.a);
        const Precise to_a = precise(wall.a) - precise(path.from);
        const bool is_post = wall.a == wall.b;
        axis_ = is_post ? Precise{1, 0} : normalized(along);
        motion_ = {dot(axis_, flight.motion), cross(axis_, flight.motion)};
        across_ = is_post ? to_a.y : -twice_area(wall.a, wall.b, path.from) / length(along);
        back_ = dot(axis_, to_a);
        front_ = dot(axis_, precise(wall.b) - precise(path.from));
        // No ball reaches so far, and an infinite height would give NaN.
        const auto above = [&](double z) {
            return std::clamp(z - flight.climb.from_z, -1e10, 1e10);
        };
        bottom_ = above(wall.heights.z_min);
        top_ = above(wall.heights.z_max);
    }

    bool starts_clear_of_plane() const { return std::fabs(across_) > flight_.path.radius; }

    // Whether the ball moves into the wall by more than a graze.
    bool digs_in() const {
        const float radius = flight_.path.radius;
        const Leeway& leeway = flight_.edge_leeway;
        if (!comes_within(allowed_gap(leeway.graze))) return false;
        return comes_within(allowed_gap(leeway.graze + leeway.play)) ||
               (gap_at(0) > radius + leeway.play && !flight_.rests_on_wall(leeway.play));
    }

    // The slack is above the rounding, so that nothing slips between an edge and the face. A ball
    // that starts in both edges gets the nearer one.
    Touch of_top_or_bottom(std::uint32_t number) const {
        const bool starts_low = top_ + bottom_ > 0;
        Touch first;
        for (const double z : {starts_low ? bottom_ : top_, starts_low ? top_ : bottom_}) {
            const auto edge = level_edge(z, flight_.path.radius);
            if (!edge.touches(1e-8 * (std::fabs(across_) + std::fabs(z))) ||
                edge.time() >= first.time)
                continue;
            const Precise3 outwards = edge.outwards_at(edge.time());
            first = {edge.time(), number, turned({outwards.z, outwards.ground.x}, axis_),
                     outwards.ground.y};
        }
        return first;
    }

private:
    // The axis of this capsule runs along the wall.
    OneApproach<CapsuleApproach<Scalar>> level_edge(double z, double reach) const {
        return to_capsule(to_disc({across_, z}, {motion_.y, flight_.rise()}, reach), motion_.x,
                          back_, front_);
    }

    double gap_at(double time) const {
        const Precise3 at = Precise3(motion_, flight_.rise()) * time;
        return length(at - Precise3({std::min(std::max(at.ground.x, back_), front_), across_},
                                    std::clamp(at.z, bottom_, top_)));
    }

    // As on a wall's face, a ball may not get deeper than `overlap` or, if it already is deeper,
    // past the next 256th of its radius.
    double allowed_gap(double overlap) const {
        const double radius = flight_.path.radius;
        const double start = gap_at(0);
        const double level = static_cast<int>(std::min(start / radius, 1.0) * 256) * radius / 256;
        return (start >= radius - overlap ? radius - overlap : std::max(start - overlap, level)) -
               1e-9 * radius;
    }

    // A center that misses the wall is nearest to it at an edge, or at an end of the path.
    bool comes_within(double gap) const {
        const auto meets_end = [&](double end) {
            return to_capsule(to_disc({end, across_}, motion_, gap), flight_.rise(), bottom_, top_)
                .touches();
        };
        return gap > 0 &&
               (gap_at(1) <= gap || level_edge(top_, gap).touches() ||
                level_edge(bottom_, gap).touches() || meets_end(back_) || meets_end(front_));
    }

    const Flight& flight_;
    Precise axis_ = {}, motion_ = {};
    double across_ = 0, back_ = 0, front_ = 0, bottom_ = 0, top_ = 0;
};

}  // namespace

// A ball first comes within its radius of the endless wall either beside the real one, or above or
// below it. In the second case, it can touch no part of the wall before the top or bottom edge.
Touch Flight::panel_touch(const Segment& wall, std::uint32_t number) const {
    const Panel panel = {wall.from, wall.to, walls.heights_of(number)};
    const auto [bottom, top] = panel.heights;
    const double radius = path.radius;
    if (std::min(climb.from_z, climb.to_z) - radius > top ||
        std::max(climb.from_z, climb.to_z) + radius < bottom)
        return {};
    if (radius == 0) return touch_of_center(*this, panel, number);

    const auto is_beside = [&](double time) {
        const double z = climb.from_z + rise() * time;
        return panel.heights.z_min <= z && z <= panel.heights.z_max;
    };
    const Touch face = ground_touch(wall, number);
    const bool hits_face = face && is_beside(face.time);
    if (hits_face && is_beside(0)) return face;
    const EdgeEncounter edges(*this, panel);
    if (!face && edges.starts_clear_of_plane()) return {};

    // A ball that drops along the face, too close to it, meets an edge before the face stops it.
    const Touch later = hits_face ? face : touch_of_center(*this, panel, number);
    if (!later && !edges.digs_in()) return {};
    const Touch edge = edges.of_top_or_bottom(number);
    return edge.time <= later.time ? edge : later;
}

}  // namespace hitmask::detail
