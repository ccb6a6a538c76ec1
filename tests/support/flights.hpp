// Oracles for pitched paths and for walls with a height. They search, or count in integers.
#pragma once

#include "support/solids.hpp"

namespace hitmask::test {

// A wall with a height.
struct Fence {
    Segment line = {};
    float bottom = -infinity;
    float top = infinity;
};
using Fences = std::vector<Fence>;

// It leaves a fence of endless height as `rebuild` made it.
Walls raised_walls(const Fences& fences);

// Low cover, lintels, ledges, wires and endless walls, within `spread` of z = 0.
Fences with_heights(Random& random, const Level& level, double spread);

// So many such walls, about where an entity stands.
Walls random_cover(Random& random, const World& world, std::size_t count);

// What `blocked` must say, for coordinates that are up to 2^28 times `unit`, or `z_unit`.
bool exactly_fenced(const Fences& fences, Vec3 from, Vec3 to, double unit = 1, double z_unit = 1);

// `more` is the target's travel, radius and height.
double flight_band(const Path3& path, double more = 0);

// All the impacts, which are the same on every backend, from the table and from an index of it, and
// agree with the oracle. Shorter buffers get the first of them.
Impacts checked_flight(const Path3& path, const Traffic& traffic, const Filter& filter = {});
Impacts checked_flight(const Path3& path, const Fences& fences);

// The same on every backend. It is the first of `checked_flight`, and the way to it is clear.
Stop checked_landing(const Path3& path, const Fences& fences);

inline Vec3 place_of(const Stop& stop) { return lifted(stop.at, stop.z); }
inline Vec3 normal_of(const Impact& impact) { return lifted(impact.normal, impact.normal_z); }
bool is_same_stop(const Stop& a, const Stop& b);

}  // namespace hitmask::test
