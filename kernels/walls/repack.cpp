// Builds a subtree of walls again, and finds the memory for it.
#include <algorithm>
#include <utility>

#include "walls/tree.hpp"

namespace hitmask::detail {
namespace {

// The most walls in a repacked leaf. The other lanes take new walls without a split.
constexpr std::size_t loose_fill = 14;

// Whether a subtree, once repacked, would keep within the depth that queries allow for.
bool is_shallow_enough(const WallStore& store, std::uint32_t bundle) {
    std::size_t depth = 0;
    for (std::uint64_t leaves = 1; leaves < leaves_for(store.records[bundle].walls, loose_fill);
         leaves *= bundle_size) {
        ++depth;
    }
    for (; bundle != 0; bundle = store.records[bundle].parent) ++depth;
    return depth <= max_bundle_depth;
}

// Copies a subtree's walls to the scratch space after `count` others, and returns the new count.
// The bundles below the top become unused.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree.
std::size_t gather(WallStore& store, std::uint32_t bundle, std::size_t count) {
    const BundleRecord& record = store.records[bundle];
    for (LaneBits left = record.taken; left != 0; left &= left - 1) {
        const std::uint32_t lane = lowest_one(left);
        if (record.is_leaf) {
            const std::uint32_t wall = store.order[count++] = record.numbers[lane];
            store.gathered[wall] = store.segment_at({bundle, lane});
            store.had_heights[wall] = store.heights_of(wall);
            store.was_shut[wall] = store.is_shut({bundle, lane});
        } else {
            const std::uint32_t child = store.heads[bundle].first + lane;
            count = gather(store, child, count);
            store.records[child].parent = WallStore::none;
        }
    }
    return count;
}

// Slides the bundles down over the unused ones, and returns where `followed` went.
std::uint32_t compact(WallStore& store, std::uint32_t followed) {
    const std::uint32_t end = std::exchange(store.bundle_count, 1);
    for (std::uint32_t from = 1; from < end; ++from) {
        if (store.records[from].parent == WallStore::none) continue;
        const std::uint32_t to = store.bundle_count++;
        store.bundles[to] = store.bundles[from];
        const BundleHead head = store.heads[to] = store.heads[from];
        const BundleRecord& record = store.records[to] = store.records[from];
        if (store.heads[record.parent].first == from) store.heads[record.parent].first = to;
        if (followed == from) followed = to;
        for (LaneBits left = record.taken; left != 0; left &= left - 1) {
            if (record.is_leaf) {
                store.places[record.numbers[lowest_one(left)]].leaf = to;
            } else {
                store.records[head.first + lowest_one(left)].parent = to;
            }
        }
    }
    return followed;
}

// Returns the bundle to build anew. If little room is left even after compacting, that is the root.
std::uint32_t make_room_below(WallStore& store, std::uint32_t bundle) {
    const std::size_t needed = bundles_for(leaves_for(store.records[bundle].walls, loose_fill));
    if (bundle == 0 || store.bundle_count + needed <= store.bundles.size()) return bundle;
    bundle = compact(store, bundle);
    return store.bundle_count + needed <= store.bundles.size() / 4 * 3 ? bundle : 0;
}

}  // namespace

bool reserve_changes(WallStore& store, std::size_t walls) {
    walls = std::max<std::size_t>(walls, store.numbered);
    if (walls <= store.gathered.size()) return true;
    const std::size_t room = std::max(walls + walls / 2, store.places.size());
    WallStore larger;
    // Twice the bundles of a new tree make compacting rare.
    if (!larger.reserve(room, 2 * bundles_for(leaves_for(room, loose_fill))) ||
        !larger.gathered.reserve(room) || !larger.had_heights.reserve(room) ||
        !larger.was_shut.reserve(room)) {
        return false;
    }
    const auto adopt = [](auto& buffer, auto& replacement, std::size_t count) {
        std::copy_n(buffer.data(), count, replacement.data());
        buffer = std::move(replacement);
    };
    adopt(store.bundles, larger.bundles, store.bundle_count);
    adopt(store.heads, larger.heads, store.bundle_count);
    adopt(store.records, larger.records, store.bundle_count);
    adopt(store.places, larger.places, store.numbered);
    store.order = std::move(larger.order);
    store.gathered = std::move(larger.gathered);
    store.had_heights = std::move(larger.had_heights);
    store.was_shut = std::move(larger.was_shut);
    return true;
}

void repack(WallStore& store, std::uint32_t bundle) {
    while (!is_shallow_enough(store, bundle)) bundle = store.records[bundle].parent;
    bundle = make_room_below(store, bundle);
    const std::span walls(store.order.data(), gather(store, bundle, 0));

    // The leaves share the walls evenly, so a full one splits in half.
    const std::size_t leaves = leaves_for(walls.size(), loose_fill);
    const std::size_t fill = std::max<std::size_t>((walls.size() + leaves - 1) / leaves, 1);
    build_subtree(store, bundle, walls, store.gathered.data(), fill);
    if (bundle != 0) fit_in_parent(store, bundle);
    for (const std::uint32_t wall : walls) {
        const auto [leaf, lane] = store.places[wall];
        set_heights(store, {leaf, lane}, store.had_heights[wall]);
        set_bit(store.heads[leaf].live, lane, store.was_shut[wall]);
    }
}

}  // namespace hitmask::detail
