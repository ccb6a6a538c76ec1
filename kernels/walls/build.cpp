// Builds the tree of walls, or a subtree, top-down by median splits. Each wall is in one leaf and
// all leaves but the last get as many, so the memory needed depends only on the number of walls.
#include <algorithm>
#include <array>

#include "base/geometry.hpp"
#include "walls/tree.hpp"

namespace hitmask::detail {
namespace {

using Numbers = std::span<std::uint32_t>;

// NOLINTBEGIN(misc-no-recursion): as deep as the tree.
class Builder {
public:
    Builder(WallStore& store, const Segment* segments, std::size_t fill)
        : store_(store), segments_(segments), fill_(fill) {}

    void make(std::uint32_t bundle, std::uint32_t parent, Numbers walls) const {
        store_.bundles[bundle] = {};
        store_.heads[bundle] = {};
        BundleRecord& record = store_.records[bundle] = {};
        record.parent = parent;
        record.walls = static_cast<std::uint32_t>(walls.size());
        record.is_leaf = bundle != 0 && walls.size() <= fill_;
        if (record.is_leaf) {
            for (const std::uint32_t wall : walls) put_wall(store_, bundle, wall, segments_[wall]);
        } else {
            make_children(bundle, walls);
        }
    }

private:
    void make_children(std::uint32_t node, Numbers walls) const {
        const std::size_t count =
            std::min<std::size_t>(leaves_for(walls.size(), fill_), bundle_size);
        std::array<Numbers, bundle_size> groups;
        divide(walls, std::span(groups).first(count));

        const std::uint32_t first = store_.heads[node].first = store_.bundle_count;
        store_.bundle_count += static_cast<std::uint32_t>(count);
        for (std::uint32_t lane = 0; lane < count; ++lane) {
            make(first + lane, node, groups[lane]);
            fit_in_parent(store_, first + lane);
        }
        store_.records[node].taken = static_cast<std::uint16_t>((1U << count) - 1);
        store_.records[node].perimeter = perimeter_of_children(store_, node);
    }

    Box box_around(Numbers walls) const {
        Box box = box_of(segments_[walls.front()]);
        for (const std::uint32_t wall : walls) box = joined(box, box_of(segments_[wall]));
        return box;
    }

    // Moves the `cut` walls that come first along an axis to the front. Returns the sum of the two
    // parts' box perimeters, which is proportional to the chance that a line meets them.
    float split(Numbers walls, std::size_t cut, float Vec2::* axis) const {
        const auto middle = [&](std::uint32_t wall) {
            return segments_[wall].from.*axis + segments_[wall].to.*axis;
        };
        std::nth_element(walls.data(), walls.data() + cut, walls.data() + walls.size(),
                         [&](std::uint32_t a, std::uint32_t b) { return middle(a) < middle(b); });
        return perimeter(box_around(walls.first(cut))) + perimeter(box_around(walls.subspan(cut)));
    }

    // Divides the walls into groups of whole leaves, as evenly as possible.
    void divide(Numbers walls, std::span<Numbers> groups) const {
        if (groups.size() == 1) {
            groups.front() = walls;
            return;
        }
        const std::size_t half = groups.size() / 2;
        const std::size_t cut = leaves_for(walls.size(), fill_) * half / groups.size() * fill_;
        const float along_x = split(walls, cut, &Vec2::x);
        if (along_x < split(walls, cut, &Vec2::y)) split(walls, cut, &Vec2::x);
        divide(walls.first(cut), groups.first(half));
        divide(walls.subspan(cut), groups.subspan(half));
    }

    WallStore& store_;
    const Segment* segments_;
    std::size_t fill_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

void build_subtree(WallStore& store, std::uint32_t bundle, Numbers walls, const Segment* segments,
                   std::size_t fill) {
    if (bundle == 0) store.bundle_count = 1;
    const std::uint32_t parent = bundle == 0 ? WallStore::none : store.records[bundle].parent;
    Builder(store, segments, fill).make(bundle, parent, walls);
    HITMASK_ASSERT(store.bundle_count <= store.bundles.size());
}

bool build_tree(WallStore& store, std::span<const Segment> segments) {
    // With room for one wall, `add` can start again after a refused rebuild without allocating.
    const std::size_t room = std::max<std::size_t>(segments.size(), 1);
    if (!store.reserve(room, bundles_for(leaves_for(room, bundle_size)))) return false;
    store.numbered = static_cast<std::uint32_t>(segments.size());
    store.free_number = WallStore::none;
    for (std::uint32_t wall = 0; wall < store.numbered; ++wall) store.order[wall] = wall;
    build_subtree(store, 0, {store.order.data(), store.numbered}, segments.data(), bundle_size);
    return true;
}

}  // namespace hitmask::detail
