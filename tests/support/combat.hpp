// Oracles for walls, sweeps and pairs of shapes. Where the library solves for an answer, they
// search for it or count in integers.
#pragma once

#include "support/checks.hpp"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace hitmask::test {

using Level = std::vector<Segment>;
using Impacts = std::vector<Impact>;

// Of a projectile and one target, at a time.
using Gap = std::function<double(double time)>;

// A gap is convex in time, so a ternary search finds its least.
double least_gap(const Gap& gap, double until);

// `speed` bounds how fast the gap changes, and a target without an impact keeps a gap of
// `harmless`. Before an impact, the gap is at least `least_before`. Returns the target's impact, if
// it has one.
const Impact* check_time(const Impacts& impacts, std::size_t row, const Gap& gap, double speed,
                         double band, double harmless = 0, double least_before = 0);

// All the impacts, in order. Each source and backend gives them, and a short buffer the first.
using SweepRun = std::function<Result(int source, Impacts& impacts)>;
Impacts same_everywhere(std::size_t rows, int sources, const SweepRun& run);

Walls walls_of(const Level& level);

// Walls of every direction and of up to `length`, about `center`.
Level random_level(Random& random, std::size_t count, Vec2 center, double spread, double length);

// What `blocked` must say, for coordinates that are up to 2^29 times `unit`.
bool exactly_blocked(const Level& level, Vec2 from, Vec2 to, double unit = 1);

// A world whose rows move.
struct Traffic {
    World world;
    std::vector<float> travel_x = {}, travel_y = {};  // Empty if they stand.
    std::vector<float> travel_z = {};                 // Empty if they keep their level.

    Entities entities() const;
    Vec2 travel(std::size_t row) const;
};

// All the impacts, which are the same on every backend, from the table and from an index of it, and
// agree with the oracle. Shorter buffers get the first of them.
Impacts checked_sweep(const Path& path, const Traffic& traffic, const Filter& filter = {});
Impacts checked_sweep(const Path& path, const Level& level);

// The step from one float to the next there.
double spacing_at(Vec2 point);

// The same on every backend. It is the first of `checked_sweep`, and the way to it is clear.
Stop checked_advance(const Path& path, const Level& level);

// In units of the band and the spacing of floats together.
double distance_from_touch(const Path& path, const Stop& stop);

// Whether several walls are within a few such units of where the path stopped.
bool is_in_corner(const Path& path, const Stop& stop, const Level& level);

// What `intersects` must say; nothing, inside the band.
std::optional<bool> shapes_meet(const Spec& a, const Spec& b);

// `same_everywhere`, for a path of either kind on the table and on an index of it.
Impacts swept_everywhere(const auto& path, const Traffic& traffic, const Filter& filter) {
    Index index;
    REQUIRE(index.rebuild(traffic.entities()) == Status::ok);
    return same_everywhere(traffic.world.size(), 2, [&](int source, Impacts& impacts) {
        return source == 0 ? sweep(path, traffic.entities(), impacts, filter)
                           : sweep(path, index, impacts, filter);
    });
}

}  // namespace hitmask::test
