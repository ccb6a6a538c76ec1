/// What a game would use instead. All but the grid need a library that may not be installed.
#pragma once

#include "scenes/scene.hpp"
#include "tick_world.hpp"

#include <hitmask/pairs.hpp>
#include <hitmask/sweep.hpp>
#include <hitmask/walls.hpp>

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace hitmask::bench {

/// The methods of which the fastest is "the best tree", in a tick and among walls.
inline std::vector<std::string> tick_trees() { return {"nanoflann", "boost_rtree", "box2d"}; }
inline std::vector<std::string> wall_trees() { return {"box2d", "boost_ray", "boost_box"}; }

/// The ways to answer a tick, each with the settings that are tried for it.
std::vector<Variant> grid_variants(const TickWorld& world);
std::vector<Variant> nanoflann_variants(const TickWorld& world);
std::vector<Variant> boost_rtree_variants(const TickWorld& world);
std::vector<Variant> box2d_variants(const TickWorld& world);

/// Catches up with a world's discs, and lists the pairs that touch, with their rows in any order.
using PairFinder = std::function<std::span<const Pair>()>;

struct PairVariant {
    std::string settings;
    PairFinder find;
};

std::vector<PairVariant> grid_pair_variants(const TickWorld& world);

/// Indexes the targets, and writes the row of the nearest one for each seeker.
using Matcher = std::function<void(const Columns& targets, const Columns& seekers,
                                   std::span<std::uint32_t> found)>;

Matcher nanoflann_matcher(std::size_t leaf_size);

/// Whether a wall lies between two points.
using RayTest = std::function<bool(Vec2 from, Vec2 to)>;

/// Writes the earliest impacts of a ray that fit, in order, and returns their number.
using RayCast = std::function<std::size_t(Vec2 from, Vec2 to, std::span<Impact> impacts)>;

/// The textbook test in floats, for the walls that a peer's tree finds.
inline bool ray_crosses(const Segment& wall, Vec2 from, Vec2 to) {
    const auto side = [](Vec2 a, Vec2 b, Vec2 c) {
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    };
    return side(from, to, wall.from) * side(from, to, wall.to) <= 0 &&
           side(wall.from, wall.to, from) * side(wall.from, wall.to, to) < 0;
}

/// Box2D's tree and its ray cast, which ends at the first wall found.
RayTest box2d_ray_test(std::span<const Segment> walls);

/// Box2D's tree and its ray cast against circles. With room for one impact, each clips the ray.
RayCast box2d_ray_cast(const scenes::Scene& crowd);

/// Box2D's tree and its ray cast against two-sided edges, for the first impact alone.
RayCast box2d_wall_cast(std::span<const Segment> walls);

/// A rectangle, as `rect` takes it, with a facing of unit length.
struct Footprint {
    Vec2 center, facing;
    float length, width;
};

/// Whether two of the rectangles, named by their places, overlap: by Box2D's `b2TestOverlap`.
std::function<bool(std::size_t, std::size_t)> box2d_overlap_test(std::span<const Footprint> all);

/// Boost's packed R-tree, asked for the first wall along the ray, or for all in the ray's box.
RayTest boost_ray_test(std::span<const Segment> walls);
RayTest boost_box_test(std::span<const Segment> walls);

}  // namespace hitmask::bench
