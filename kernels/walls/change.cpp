// Adds and removes walls. A change edits one leaf and refits the boxes above it. As in a scapegoat
// tree, a subtree that changes have worn is built again, at a cost that those changes share.
#include <algorithm>
#include <cmath>
#include <utility>

#include "walls/tree.hpp"

namespace hitmask::detail {
namespace {

// A subtree of up to so many walls is rebuilt too quickly to show in a tick.
constexpr std::uint32_t small_subtree = 512;

// Splitting a leaf adds a level, so it counts as this many changes to the parent. Its effect shows
// in the benchmark's changed/large cases.
constexpr std::uint32_t split_wear = 16;

// Goes down by the child whose box grows least, and of those by the smallest.
std::uint32_t best_leaf(const WallStore& store, const Box& wall) {
    std::uint32_t bundle = 0;
    while (!store.records[bundle].is_leaf) {
        std::uint32_t best = 0;
        std::pair least(FLT_MAX, FLT_MAX);
        for (LaneBits left = store.heads[bundle].live; left != 0; left &= left - 1) {
            const Box box = box_at(store, bundle, lowest_one(left));
            const std::pair cost(perimeter(joined(box, wall)) - perimeter(box), perimeter(box));
            if (cost >= least) continue;
            least = cost;
            best = lowest_one(left);
        }
        bundle = store.heads[bundle].first + best;
    }
    return bundle;
}

// Whether one child has over a fifth of the walls, or the boxes have changed size by a quarter.
bool is_out_of_shape(const WallStore& store, std::uint32_t node) {
    const BundleRecord& record = store.records[node];
    const BundleHead head = store.heads[node];
    for (LaneBits left = head.live; left != 0; left &= left - 1) {
        if (store.records[head.first + lowest_one(left)].walls > record.walls / 5) return true;
    }
    return 4 * std::fabs(perimeter_of_children(store, node) - record.perimeter) > record.perimeter;
}

// A large subtree is spared while it keeps its shape, so steady changes cause no long pause.
bool is_worn(const WallStore& store, std::uint32_t node) {
    const BundleRecord& record = store.records[node];
    return record.changes > record.walls / 4 &&
           (record.walls <= small_subtree || is_out_of_shape(store, node));
}

// Updates the nodes above a leaf that has gained or lost a wall, and repacks the highest worn one.
// Without the memory for that, queries are only slower.
void settle(WallStore& store, std::uint32_t leaf) {
    const std::uint32_t before = store.records[leaf].walls;
    const auto after = static_cast<std::uint32_t>(count_ones(store.records[leaf].taken));
    store.records[leaf].walls = after;
    std::uint32_t worn = WallStore::none;
    for (std::uint32_t bundle = leaf; bundle != 0;) {
        fit_in_parent(store, bundle);
        bundle = store.records[bundle].parent;
        BundleRecord& record = store.records[bundle];
        record.walls = record.walls - before + after;
        record.changes = std::min(record.changes, record.walls) + 1;
        if (is_worn(store, bundle)) worn = bundle;
    }
    if (worn != WallStore::none && reserve_changes(store, store.numbered)) repack(store, worn);
}

}  // namespace

std::uint32_t add_wall(WallStore& store, const Segment& segment) {
    std::uint32_t leaf = best_leaf(store, box_of(segment));
    while (store.records[leaf].walls == bundle_size) {
        store.records[store.records[leaf].parent].changes += split_wear;
        repack(store, leaf);
        leaf = best_leaf(store, box_of(segment));
    }
    std::uint32_t wall = store.free_number;
    if (wall == WallStore::none) {
        wall = store.numbered++;
    } else {
        store.free_number = store.places[wall].lane;
    }
    put_wall(store, leaf, wall, segment);
    settle(store, leaf);
    return wall;
}

void remove_wall(WallStore& store, std::uint32_t wall) {
    const auto [leaf, lane] = store.places[wall];
    store.places[wall] = {WallStore::none, std::exchange(store.free_number, wall)};
    set_bit(store.heads[leaf].live, lane, false);
    set_bit(store.records[leaf].taken, lane, false);
    settle(store, leaf);
}

}  // namespace hitmask::detail
