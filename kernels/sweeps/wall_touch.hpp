// When a path first touches a wall, and which surface it sees where several meet.
#pragma once

#include <hitmask/sweep.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

#include "base/geometry.hpp"
#include "sweeps/approach.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {

struct Touch {
    static constexpr double never = 2;

    explicit operator bool() const { return time != never; }

    double time = never;
    std::uint32_t wall = 0;
    Precise outwards = {};  // The normal, not normalized: most touches never need the square root.
    double upwards = 0;     // Its z.
};

inline bool is_earlier(const Touch& a, const Touch& b) {
    return a.time < b.time || (a.time == b.time && a.wall < b.wall);
}

// How much a disc or ball may overlap a wall that it passes.
struct Leeway {
    // `rounding` is `rounding_at` the start. The play is zero where floats are coarse compared with
    // the radius. The disc would otherwise overlap visibly, and wedge itself between walls.
    Leeway(double distance, float radius, float rounding)
        : graze(std::min(2e-6 * (distance + radius), 1e-3 * radius)),
          play(rounding / 2 <= 2e-3 * radius ? rounding / 2 : 0) {}

    // It passes a wall that it overlaps by less than `graze`, which is inside the accuracy band.
    // Otherwise it would catch on each joint of a wall that it slides along.
    double graze;
    // Floats cannot place it against a wall more exactly than `play`. So one that starts against a
    // wall may overlap by that much more, as it must in a corridor of its own width.
    double play;
};

// `padded`, for a course. Rounding a z may move a stop along the ground too.
inline WallPath around(const Course& course) {
    const auto [from, to, radius] = course.path;
    const float rounding = rounding_at({course.climb.from_z, course.climb.to_z});
    return {course.has_z, from, to, padded({from, to, radius + 2 * rounding}).radius, course.climb};
}

// A checked course among walls, in doubles. A wall without a height sees only its ground part.
struct Flight : Course {
    Flight(const Course& course, const WallStore& level)
        : Course(course),
          walls(level),
          motion(precise(path.to) - precise(path.from)),
          distance(length(motion)),
          leeway(distance, path.radius, rounding_at(path.from)),
          edge_leeway(leeway) {
        if (!has_z || path.radius == 0) return;
        edge_leeway = {length(Precise3(motion, rise())), path.radius,
                       std::max(rounding_at(path.from), rounding_at({climb.from_z, 0}))};
    }

    // A flight from the same start to another end, with the same leeway: it passes what this one
    // grazes.
    Flight redirected(Vec3 to) const {
        Flight other = *this;
        other.path.to = ground_of(to);
        other.climb.to_z = to.z;
        other.motion = precise(other.path.to) - precise(path.from);
        other.distance = length(other.motion);
        return other;
    }

    // Calls `visit` as `for_walls_along` does.
    template <class Visit>
    void for_walls(double until, Visit visit) const {
        for_walls_along(walls, around(*this), until, visit);
    }

    // Whether the center touches the wall is decided exactly, so nothing slips through a joint.
    Touch first_touch(const Segment& wall, std::uint32_t number) const {
        return has_z && walls.has_height(number) ? panel_touch(wall, number)
                                                 : ground_touch(wall, number);
    }

    // The first touch of a wall that has a height.
    Touch panel_touch(const Segment& wall, std::uint32_t number) const;

    // The first touches of an endlessly high wall: by the whole disc, and by its center.
    Touch ground_touch(const Segment& wall, std::uint32_t number) const;
    Touch center_touch(const Segment& wall, std::uint32_t number) const;

    // The unit normal of a touch. It never points forwards along the path.
    Vec3 normal_of(const Touch& touch) const;

    // The normal for a touch that has no side, such as one that meets a wall end-on.
    Precise backwards() const { return precise(path.from) - precise(path.to); }

    // Whether it starts against a wall, to within `play`.
    bool rests_on_wall(double play) const;

    const WallStore& walls;
    // These three leave out the z.
    Precise motion;
    double distance;
    Leeway leeway;
    Leeway edge_leeway;  // For the edges of walls that have a height. It counts the z too.
};

// Walls that a path meets at once spread from that point like spokes. The path is in the gap
// between the nearest spoke on its left and the nearest on its right, and sees only those two.
class Joint {
public:
    // Touches up to this multiple of the first one's time count as simultaneous. That covers all
    // whose times round to the same float.
    static constexpr double tie = 1 + 0x1p-22;

    Joint(const Flight& flight, const Touch& first) : flight_(flight), first_(first) {}

    // Adds a simultaneous touch. Add them all, including the first, in any order.
    void add(const Segment& wall, const Touch& touch);

    // The wall that the path hits, with a normal that reflects the path back into its gap.
    Touch surface() const;

private:
    struct Spoke {
        Precise direction;
        Touch touch;
    };

    void add_spoke(const Spoke& spoke);

    const Flight& flight_;
    Touch first_;
    std::optional<Spoke> left_, right_;
};

}  // namespace hitmask::detail
