// When a path first touches a wall, and which surface it sees where several meet.
#pragma once

#include <hitmask/sweep.hpp>

#include <cstdint>
#include <optional>

#include "base/geometry.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {

struct Touch {
    static constexpr double never = 2;

    explicit operator bool() const { return time != never; }

    double time = never;
    std::uint32_t wall = 0;
    Precise outwards = {};  // The normal, not normalized: most touches never need the square root.
};

inline bool is_earlier(const Touch& a, const Touch& b) {
    return a.time < b.time || (a.time == b.time && a.wall < b.wall);
}

// A checked path among walls, in doubles.
struct Flight {
    Flight(const Path& given, const WallStore& level);

    // A flight from the same start to another end, with the same `graze`.
    Flight redirected(Vec2 to) const;

    // Whether the center touches the wall is decided exactly, so nothing slips through a joint.
    Touch first_touch(const Segment& wall, std::uint32_t number) const;

    // The unit normal of a touch. It never points forwards along the path.
    Vec2 normal_of(const Touch& touch) const;

    // The normal for a touch that has no side, such as one that meets a wall end-on.
    Precise backwards() const { return precise(path.from) - precise(path.to); }

    // Whether the disc starts against a wall, to within `play`.
    bool rests_on_wall() const;

    const WallStore& walls;
    Path path;
    Precise motion;
    double distance;
    // A disc passes a wall that it overlaps by less than `graze`, which is inside the accuracy
    // band. Otherwise it would catch on each joint of a wall that it slides along.
    double graze;
    // Floats cannot place a disc against a wall more exactly than `play`. So a disc that starts
    // against a wall may overlap by that much more, as it must in a corridor of its own width.
    double play;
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
