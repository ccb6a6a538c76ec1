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
    Precise outwards = {};  // The normal, of any length: most touches never need its root taken.
};

inline bool is_earlier(const Touch& a, const Touch& b) {
    return a.time < b.time || (a.time == b.time && a.wall < b.wall);
}

// A checked path among walls, in doubles.
struct Flight {
    Flight(const Path& given, const WallStore& level);

    // From the same start to another end. It keeps this flight's `graze`.
    Flight redirected(Vec2 to) const;

    // Whether the center touches the wall is decided exactly, so nothing slips through a joint.
    Touch first_touch(const Segment& wall, std::uint32_t number) const;

    // It never points along the path.
    Vec2 normal_of(const Touch& touch) const;

    // The normal where there is no side to take it from.
    Precise backwards() const { return precise(path.from) - precise(path.to); }

    // Whether the disc starts against a wall, to within `play`.
    bool rests_on_wall() const;

    const WallStore& walls;
    Path path;
    Precise motion;
    double distance;
    // A disc passes what it overlaps by less than `graze`, which is inside the band. Otherwise it
    // would catch on each joint of a wall that it slides along.
    double graze;
    // Floats cannot put a disc against a wall more exactly than `play`. So one that starts against
    // a wall may overlap by that much more, as it must in a corridor of its own width.
    double play;
};

// Walls that a path meets at once spread from that point like spokes. The path is in the gap
// between the nearest spoke on its left and the nearest on its right, and sees only those two.
class Joint {
public:
    // Touches up to this multiple of the first one's time count as at once. That covers all whose
    // times round to the same float.
    static constexpr double tie = 1 + 0x1p-22;

    Joint(const Flight& flight, const Touch& first) : flight_(flight), first_(first) {}

    // In any order, the first too.
    void add(const Segment& wall, const Touch& touch);

    // A wall that the path sees, and a normal on which it is reflected back into its gap.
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
