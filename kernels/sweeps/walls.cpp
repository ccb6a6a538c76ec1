// A projectile against a level's walls: all that it touches, or where it stops.
#include <hitmask/sweep.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "query/top_k.hpp"
#include "sweeps/wall_touch.hpp"
#include "walls/walls.hpp"

namespace hitmask {
namespace detail {
namespace {

Status check_path(const Path& path, const Walls& walls) {
    return first_error(check_point(path.from), check_point(path.to), check_size(path.radius),
                       check_walls(walls));
}

// The first of a stream of touches, in whatever order they come.
class FirstTouch {
public:
    void offer(const Touch& touch) {
        next_time_ = std::min(next_time_, std::max(touch.time, first_.time));
        if (is_earlier(touch, first_)) first_ = touch;
    }

    bool is_at_joint() const { return next_time_ <= until(); }
    // No later touch is at the same point.
    double until() const { return std::min(first_.time * Joint::tie, 1.0); }

    // At a joint, it has the normal of the surface that the path sees.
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

// The walls that a search came near, if they were few. Testing those again spares a second search.
class NearWalls {
public:
    void add(const Segment& wall) { walls_[count_++ % walls_.size()] = wall; }

    // Of a path that keeps near the one that was searched.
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

// Floats near a touch, to which the path has a clear way. The first choice stands off the wall by
// more than the next path's end can be rounded, so that a path that leaves the wall or slides along
// it is free. Where another wall is in the way of that, it steps aside, and ever further back.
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
    // A ray cannot see every wall of a joint, and the order of their numbers must not matter.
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
