// A projectile against walls: `sweep` finds all that it touches, and `advance` where it stops.
#include <hitmask/sweep.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "base/limits.hpp"
#include "query/top_k.hpp"
#include "sweeps/approach.hpp"
#include "sweeps/wall_touch.hpp"
#include "walls/walls.hpp"

namespace hitmask {
namespace detail {
namespace {

Status check_path(const Path& path, const Walls& walls) {
    return first_error(check_path(path), check_walls(walls));
}

// Keeps the earliest of the touches that it is offered, in any order, and notices a tie.
class FirstTouch {
public:
    void offer(const Touch& touch) {
        next_time_ = std::min(next_time_, std::max(touch.time, first_.time));
        if (is_earlier(touch, first_)) first_ = touch;
    }

    bool is_at_joint() const { return next_time_ <= until(); }
    // The last time at which a touch ties with the first.
    double until() const { return std::min(first_.time * Joint::tie, 1.0); }

    // The first touch. At a joint, it takes the wall and normal of the surface that the path hits.
    Touch seen(const Flight& flight) const {
        if (!is_at_joint()) return first_;
        Joint joint(flight, first_);
        for_walls_along(flight.walls, flight.path, until(),
                        [&](const Segment& wall, std::uint32_t number) {
                            const Touch touch = flight.first_touch(wall, number);
                            if (touch.time <= until()) joint.add(wall, touch);
                        });
        const Touch surface = joint.surface();
        return {first_.time, surface.wall, surface.outwards};
    }

private:
    Touch first_;
    double next_time_ = Touch::never;
};

// Remembers the walls that a search visited, if they are few, to save a second search.
class NearWalls {
public:
    void add(const Segment& wall) { walls_[count_++ % walls_.size()] = wall; }

    // Whether `flight`, which must stay near the searched path, is known to touch no wall.
    bool surely_miss(const Flight& flight) const {
        const auto is_touched = [&](const Segment& wall) {
            return bool{flight.first_touch(wall, 0)};
        };
        return count_ <= walls_.size() &&
               std::none_of(walls_.data(), walls_.data() + count_, is_touched);
    }

private:
    std::array<Segment, 4> walls_;
    std::size_t count_ = 0;
};

bool is_clear(const Flight& flight) {
    bool clear = true;
    for_walls_along(flight.walls, flight.path, 1, [&](const Segment& wall, std::uint32_t number) {
        clear = clear && !flight.first_touch(wall, number);
    });
    return clear;
}

// Finds a float position near a touch that the path can reach freely. The first choice stands off
// the wall by more than the next path's end can be rounded, so that leaving the wall or sliding
// along it is not blocked. If another wall interferes, it tries aside and ever further back.
Vec2 resting_point(const Flight& flight, double time, Vec2 normal, const NearWalls& near) {
    const Path& path = flight.path;
    const Precise center = precise(path.from) + flight.motion * time;
    const double travelled = flight.distance * time;
    const auto margin_along = [&](Precise way) {
        return way *
               (std::fabs(way.x) * spacing_at(center.x) + std::fabs(way.y) * spacing_at(center.y) +
                0x1p-22 * (travelled + path.radius) + 1e-16);
    };
    const Precise off_wall = margin_along(precise(normal));
    if (const Vec2 at = rounded(center + off_wall); is_in_range(at)) [[likely]] {
        const Flight way = flight.redirected(at);
        if (near.surely_miss(way) || is_clear(way)) return at;
    }

    const Precise backwards = precise(direction_of(flight.backwards()));
    const Precise aside = margin_along(left_of(backwards));
    for (Precise back = margin_along(backwards); length(back) < travelled; back = back * 2) {
        for (const Precise step : {off_wall, Precise{}, aside, aside * -1}) {
            const Vec2 at = rounded(center + back + step);
            if (is_in_range(at) && is_clear(flight.redirected(at))) return at;
        }
    }
    return path.from;
}

}  // namespace
}  // namespace detail

using namespace detail;

Result sweep(const Path& path, const Walls& walls, std::span<Impact> impacts) noexcept {
    if (const Status status = check_path(path, walls); status != Status::ok) return {status};
    const Flight flight(path, *Access::data(walls));
    Earliest earliest(impacts);
    FirstTouch first;
    for_walls_along(flight.walls, path, 1, [&](const Segment& wall, std::uint32_t number) {
        const Touch touch = flight.first_touch(wall, number);
        if (!touch) return;
        earliest.offer(number, touch.time, [&] { return flight.normal_of(touch); });
        first.offer(touch);
    });
    const Result result = earliest.result();
    // A ray's impacts at a joint all get the visible surface's normal, whatever the walls' order.
    if (path.radius == 0 && first.is_at_joint()) {
        const Vec2 normal = flight.normal_of(first.seen(flight));
        for (Impact& impact : impacts.first(result.count)) {
            if (impact.time <= static_cast<float>(first.until())) impact.normal = normal;
        }
    }
    return result;
}

Stop advance(const Path& path, const Walls& walls) noexcept {
    if (const Status status = check_path(path, walls); status != Status::ok)
        return {status, true, path.from};
    const Flight flight(path, *Access::data(walls));
    FirstTouch first;
    NearWalls near;
    for_walls_along(flight.walls, path, 1, [&](const Segment& wall, std::uint32_t number) {
        near.add(wall);
        first.offer(flight.first_touch(wall, number));
        return first.until();
    });
    const Touch touch = first.seen(flight);
    if (!touch) return {Status::ok, false, path.to, {.time = 1}};
    const Vec2 normal = flight.normal_of(touch);
    return {Status::ok,
            true,
            resting_point(flight, touch.time, normal, near),
            {touch.wall, static_cast<float>(touch.time), normal}};
}

}  // namespace hitmask
