// A projectile against walls: `sweep` finds all that it touches, and `advance` where it stops.
#include "sweeps/walls.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

#include "backends/dispatch.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "base/tuning.hpp"
#include "query/top_k.hpp"
#include "sweeps/approach.hpp"
#include "sweeps/wall_touch.hpp"
#include "walls/walls.hpp"

namespace hitmask {
namespace detail {
namespace {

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
        flight.for_walls(until(), [&](const Segment& wall, std::uint32_t number) {
            const Touch touch = flight.first_touch(wall, number);
            if (touch.time <= until()) joint.add(wall, touch);
        });
        const Touch surface = joint.surface();
        return {first_.time, surface.wall, surface.outwards, surface.upwards};
    }

private:
    Touch first_;
    double next_time_ = Touch::never;
};

// Remembers the walls that a search visited, if they are few, to save a second search.
class NearWalls {
public:
    void add(std::uint32_t wall) { walls_[count_++ % walls_.size()] = wall; }

    // Whether `flight`, which must stay near the searched path, is known to touch no wall.
    bool surely_miss(const Flight& flight) const {
        const auto is_touched = [&](std::uint32_t wall) {
            return bool{flight.first_touch(flight.walls.segment_of(wall), wall)};
        };
        return count_ <= walls_.size() &&
               std::none_of(walls_.data(), walls_.data() + count_, is_touched);
    }

private:
    std::array<std::uint32_t, 4> walls_ = {};
    std::size_t count_ = 0;
};

HITMASK_NOINLINE bool is_clear(const Flight& flight) {
    bool clear = true;
    flight.for_walls(1, [&](const Segment& wall, std::uint32_t number) {
        clear = clear && !flight.first_touch(wall, number);
    });
    return clear;
}

// Finds a float position near a touch that the path can reach freely. The first choice stands off
// the wall by more than the next path's end can be rounded, so that leaving the wall or sliding
// along it is not blocked. If another wall interferes, it tries aside, over and under, and ever
// further back.
Vec3 resting_point(const Flight& flight, double time, Vec3 normal, const NearWalls& near) {
    const Precise3 motion(flight.motion, flight.rise());
    const Precise3 center = precise(flight.from()) + motion * time;
    const double travelled = (flight.has_z ? length(motion) : flight.distance) * time;
    const auto margin_along = [&](Precise3 way) {
        return way * (std::fabs(way.ground.x) * spacing_at(center.ground.x) +
                      std::fabs(way.ground.y) * spacing_at(center.ground.y) +
                      std::fabs(way.z) * spacing_at(center.z) +
                      0x1p-22 * (travelled + flight.path.radius) + 1e-16);
    };
    const Precise3 off_wall = margin_along(precise(normal));
    if (const Vec3 at = rounded(center + off_wall); is_in_range(at)) [[likely]] {
        const Flight way = flight.redirected(at);
        if (near.surely_miss(way) || is_clear(way)) return at;
    }

    const Precise3 backwards = precise(direction_of(precise(flight.from()) - precise(flight.to())));
    const Precise level = precise(direction_of(flight.backwards()));
    const Precise3 aside = margin_along({left_of(level), 0});
    const Precise3 over = margin_along({level * -backwards.z, length(backwards.ground)});
    const Precise3 steps[] = {off_wall, {}, aside, aside * -1, over, over * -1};
    for (Precise3 back = margin_along(backwards); length(back) < travelled; back = back * 2) {
        for (const Precise3& step : std::span(steps, flight.has_z ? 6 : 4)) {
            const Vec3 at = rounded(center + back + step);
            if (is_in_range(at) && is_clear(flight.redirected(at))) return at;
        }
    }
    return flight.from();
}

Result sweep_flight(const Flight& flight, std::span<Impact> impacts) {
    Earliest earliest(impacts);
    FirstTouch first;
    flight.for_walls(1, [&](const Segment& wall, std::uint32_t number) {
        const Touch touch = flight.first_touch(wall, number);
        if (!touch) return;
        earliest.offer(number, touch.time, [&] { return flight.normal_of(touch); });
        first.offer(touch);
    });
    const Result result = earliest.result();
    // A ray's impacts at a joint all get the visible surface's normal, whatever the walls' order.
    if (flight.path.radius == 0 && first.is_at_joint()) {
        const Vec3 normal = flight.normal_of(first.seen(flight));
        for (Impact& impact : impacts.first(result.count)) {
            if (impact.time <= static_cast<float>(first.until()))
                impact = {impact.row, impact.time, ground_of(normal), normal.z};
        }
    }
    return result;
}

// `for_walls(visit)` does what `Flight::for_walls` does.
template <class ForWalls>
Stop stop_of(const Flight& flight, ForWalls for_walls) {
    FirstTouch first;
    NearWalls near;
    for_walls([&](const Segment& wall, std::uint32_t number) {
        near.add(number);
        first.offer(flight.first_touch(wall, number));
        return first.until();
    });
    const Touch touch = first.seen(flight);
    if (!touch) return flight.arrival();
    const Vec3 normal = flight.normal_of(touch);
    const Vec3 at = resting_point(flight, touch.time, normal, near);
    return {Status::ok,
            true,
            ground_of(at),
            {touch.wall, static_cast<float>(touch.time), ground_of(normal), normal.z},
            at.z};
}

Stop stop_alone(const Flight& flight) {
    return stop_of(flight, [&](auto visit) { flight.for_walls(1, visit); });
}

// Takes the walls from near to far, each by the least of some keys, which needs no branch.
Stop stop_among(const Flight& flight, const PathWalls& found) {
    constexpr std::uint32_t most = PathWalls::most;
    std::uint32_t keys[most];
    for (std::uint32_t i = 0; i < most; ++i)
        keys[i] = i < found.count ? found.entries[i] / most * most + i : UINT32_MAX;
    return stop_of(flight, [&](auto visit) {
        for (float until = 1;;) {
            const std::uint32_t key = std::ranges::min(keys);
            if (key / most > std::bit_cast<std::uint32_t>(until) / most) return;
            keys[key % most] = UINT32_MAX;
            const std::uint32_t number = found.numbers[key % most];
            until = static_cast<float>(visit(flight.walls.segment_of(number), number));
        }
    });
}

// These two are inlined, since a copy of a course that was just stored would stall.

HITMASK_INLINE inline Result sweep_walls(const Course& course, const Walls& walls,
                                         std::span<Impact> impacts) {
    const Status status = first_error(course.check(), check_walls(walls));
    return status == Status::ok ? sweep_flight({course, *Access::data(walls)}, impacts)
                                : Result{status};
}

HITMASK_INLINE inline Stop advance_along(const Course& course, const Walls& walls) {
    const Status status = first_error(course.check(), check_walls(walls));
    return status == Status::ok ? stop_alone({course, *Access::data(walls)})
                                : course.refusal(status);
}

}  // namespace

void stop_at_walls(std::span<const Course> courses, const WallStore& walls, Stop* stops) {
    const double longest = tuning::most_batched_leaves * walls.leaf_spacing();
    WallPath paths[paths_at_a_time];
    std::uint8_t batched[paths_at_a_time];
    std::size_t count = 0;
    for (std::size_t i = 0; i < courses.size(); ++i) {
        if (stops[i].status != Status::ok) continue;
        const auto [from, to, radius] = courses[i].path;
        if (std::fabs(to.x - from.x) + std::fabs(to.y - from.y) > longest) {
            stops[i] = stop_alone({courses[i], walls});
        } else {
            paths[count] = around(courses[i]);
            batched[count++] = static_cast<std::uint8_t>(i);
        }
    }
    if (count == 0) return;
    PathWalls found[paths_at_a_time];
    active_kernels().list_walls(walls.tree(), paths, count, found);
    for (std::size_t i = 0; i < count; ++i) {
        if (found[i].count == 0) continue;  // Its arrival stands.
        const Flight flight(courses[batched[i]], walls);
        stops[batched[i]] =
            found[i].count > PathWalls::most ? stop_alone(flight) : stop_among(flight, found[i]);
    }
}

}  // namespace detail

using namespace detail;

Result sweep(const Path& path, const Walls& walls, std::span<Impact> impacts) noexcept {
    return sweep_walls(Course::of(path), walls, impacts);
}

Result sweep(const Path3& path, const Walls& walls, std::span<Impact> impacts) noexcept {
    return sweep_walls(Course::of(path), walls, impacts);
}

Stop advance(const Path& path, const Walls& walls) noexcept {
    return advance_along(Course::of(path), walls);
}

Stop advance(const Path3& path, const Walls& walls) noexcept {
    return advance_along(Course::of(path), walls);
}

}  // namespace hitmask
