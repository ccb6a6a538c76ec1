// Walls as the loops read them: a bounding volume hierarchy, whose nodes are a vector wide.
#pragma once

#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>

#include "base/panel.hpp"
#include "lanes/lanes.hpp"

namespace hitmask::detail {

inline constexpr std::uint32_t bundle_size = 16;
static_assert(bundle_size % max_width == 0);

// The most nodes above a leaf. A tree of this depth holds 2^32 walls.
inline constexpr std::size_t max_bundle_depth = 8;

// In a leaf, the ends of its walls. In a node, the low and high corners of its children's boxes.
struct alignas(64) Bundle {
    float ax[bundle_size], ay[bundle_size];
    float bx[bundle_size], by[bundle_size];
};

struct BundleHead {
    std::uint32_t first;   // A node's first child.
    std::uint16_t live;    // The lanes with a child that has walls, or with a wall that is shut.
    std::uint16_t leaves;  // The children that are leaves.
};

// What is kept of a bundle beside what every search reads.
struct BundleRecord {
    std::uint32_t numbers[bundle_size];           // Of a leaf's walls.
    float bottom[bundle_size], top[bundle_size];  // Likewise.
    std::uint32_t parent;
    std::uint32_t walls;    // In the whole subtree.
    std::uint32_t changes;  // To the subtree, since it was built.
    float perimeter;        // Of a node's children together, when it was built.
    std::uint16_t taken;    // The lanes with a wall or a child, live or not.
    bool is_leaf;
};

// Bundle zero is the root, and is a node.
struct WallTree {
    const Bundle* bundles;
    const BundleHead* heads;
    const BundleRecord* records;
};

// Up to `word_rows` lines from one viewpoint. The loops read their ends in whole vectors.
struct Fan {
    Vec2 from;
    Box box;  // Around all the lines.
    std::size_t count;
    float x[word_rows + max_width], y[word_rows + max_width];
    const Climb* climbs;  // Of each line, or null.
};

// Up to `word_rows` lines that have nothing in common. The loops read them in whole vectors, so the
// entries past `count` must be harmless.
struct alignas(64) SightLines {
    float from_x[word_rows], from_y[word_rows], to_x[word_rows], to_y[word_rows];
    const Climb* climbs;  // Of each line, or null.
    std::size_t count;
};

// A few lines from one viewpoint. The ends past `count` must be harmless.
struct alignas(64) SmallFan {
    static constexpr std::uint32_t size = max_width;

    float x[size], y[size], z[size];
    Vec3 from;
    Box box;          // Around all the lines.
    Heights heights;  // Likewise.
    std::uint32_t count;
    LaneBits hidden;
};

// A disc or ball that moves in a straight line.
struct WallPath {
    bool has_z;
    Vec2 from, to;
    float radius;
    Climb climb;
};

// A search for the walls near one path.
struct WallSearch {
    const WallPath& path;
    float until;      // The time after which no wall is wanted.
    bool is_ordered;  // Whether the nearest should come first.
    // Called with each wall that is found. It may lower `until`.
    void (*take)(WallSearch& search, std::uint32_t leaf, std::uint32_t lane);
    void* visitor;
};

// The walls near one path of a batch, and the time at which it comes near each.
struct PathWalls {
    static constexpr std::uint32_t most = 8;

    std::uint32_t count;
    std::uint32_t numbers[most + bundle_size];
    std::uint32_t entries[most + bundle_size];  // The bits of floats, from +0 on.
};

// The paths of a batch. Their walls are listed on the stack.
inline constexpr std::size_t paths_at_a_time = 32;

namespace {

inline const Climb* climb_of(const auto& lines, std::size_t line) {
    return lines.climbs != nullptr ? lines.climbs + line : nullptr;
}

}  // namespace

}  // namespace hitmask::detail
