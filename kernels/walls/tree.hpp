// What builds and changes the tree of walls, and the steps that they share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {

// Replaces all walls by checked segments. Returns false if memory is short.
[[nodiscard]] bool build_tree(WallStore& store, std::span<const Segment> segments);

// Makes a bundle the top of a new subtree of shut walls, with `fill` in a leaf. `segments` go by
// wall number. There must be room for the new bundles.
void build_subtree(WallStore& store, std::uint32_t bundle, std::span<std::uint32_t> walls,
                   const Segment* segments, std::size_t fill);

// Makes room for any changes that keep within so many walls. If memory is short, it returns false
// and changes nothing.
[[nodiscard]] bool reserve_changes(WallStore& store, std::size_t walls);

// Builds a subtree again, or one around it, with spare lanes in every leaf. Any bundle may move.
// It needs `reserve_changes`.
void repack(WallStore& store, std::uint32_t bundle);

// Returns the wall's number. It needs `reserve_changes`.
std::uint32_t add_wall(WallStore& store, const Segment& segment);

void remove_wall(WallStore& store, std::uint32_t wall);

// Even a tree without walls has a leaf, for the first that is added.
inline std::size_t leaves_for(std::size_t walls, std::size_t fill) {
    return std::max<std::size_t>((walls + fill - 1) / fill, 1);
}

// The most bundles in a new tree. Only a node of leaves alone has under 16 children, and at worst
// it has two, which makes 1/2 + 1/30 nodes for each leaf.
inline std::size_t bundles_for(std::size_t leaves) { return leaves + leaves * 8 / 15 + 1; }

inline Box box_of(const Segment& wall) {
    return joined({wall.from, wall.from}, {wall.to, wall.to});
}

// The box of a leaf's wall, or of a node's child.
inline Box box_at(const WallStore& store, std::uint32_t bundle, std::uint32_t lane) {
    return box_of(store.segment_at({bundle, lane}));
}

inline float perimeter(const Box& box) {
    return 2 * ((box.max.x - box.min.x) + (box.max.y - box.min.y));
}

inline float perimeter_of_children(const WallStore& store, std::uint32_t node) {
    float sum = 0;
    for (LaneBits left = store.heads[node].live; left != 0; left &= left - 1)
        sum += perimeter(box_at(store, node, lowest_one(left)));
    return sum;
}

inline void set_bit(std::uint16_t& lanes, std::uint32_t lane, bool value) {
    lanes = static_cast<std::uint16_t>((lanes & ~(1U << lane)) | (value ? 1U << lane : 0));
}

inline void set_lane(Bundle& bundle, std::uint32_t lane, Vec2 a, Vec2 b) {
    bundle.ax[lane] = a.x;
    bundle.ay[lane] = a.y;
    bundle.bx[lane] = b.x;
    bundle.by[lane] = b.y;
}

inline void set_heights(WallStore& store, WallStore::Place place, Heights heights) {
    store.records[place.leaf].bottom[place.lane] = heights.z_min;
    store.records[place.leaf].top[place.lane] = heights.z_max;
}

// Puts a shut, endless wall in a leaf's first spare lane.
inline void put_wall(WallStore& store, std::uint32_t leaf, std::uint32_t wall,
                     const Segment& segment) {
    BundleRecord& record = store.records[leaf];
    const std::uint32_t lane = lowest_one(~LaneBits{record.taken});
    set_lane(store.bundles[leaf], lane, segment.from, segment.to);
    set_bit(store.heads[leaf].live, lane, true);
    set_bit(record.taken, lane, true);
    record.numbers[lane] = wall;
    store.places[wall] = {leaf, lane};
    set_heights(store, {leaf, lane}, endless_heights);
}

// Brings a bundle's lane in its parent up to date. The box holds open walls too, so that shutting
// one takes no refit.
inline void fit_in_parent(WallStore& store, std::uint32_t bundle) {
    const BundleRecord& record = store.records[bundle];
    BundleHead& head = store.heads[record.parent];
    const std::uint32_t lane = bundle - head.first;
    LaneBits left = record.is_leaf ? record.taken : store.heads[bundle].live;
    set_bit(head.leaves, lane, record.is_leaf);
    set_bit(head.live, lane, left != 0);
    if (left == 0) return;
    Box box = box_at(store, bundle, lowest_one(left));
    for (; left != 0; left &= left - 1) box = joined(box, box_at(store, bundle, lowest_one(left)));
    set_lane(store.bundles[record.parent], lane, box.min, box.max);
}

}  // namespace hitmask::detail
