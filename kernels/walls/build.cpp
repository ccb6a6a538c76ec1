// Builds the tree of walls top-down, by median splits. Each wall is in one leaf and every leaf but
// the last is full, so the memory needed depends only on the number of walls.
#include <algorithm>
#include <array>

#include "base/geometry.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {
namespace {

using Numbers = std::span<std::uint32_t>;

std::size_t leaves_for(std::size_t walls) { return (walls + bundle_size - 1) / bundle_size; }

Box box_of(const Segment& wall) { return joined({wall.from, wall.from}, {wall.to, wall.to}); }

float perimeter(const Box& box) { return 2 * (box.max.x - box.min.x + box.max.y - box.min.y); }

void set_lane(Bundle& bundle, std::size_t lane, Vec2 a, Vec2 b) {
    bundle.ax[lane] = a.x;
    bundle.ay[lane] = a.y;
    bundle.bx[lane] = b.x;
    bundle.by[lane] = b.y;
}

// NOLINTBEGIN(misc-no-recursion): as deep as the tree.
class Builder {
public:
    Builder(std::span<const Segment> segments, WallStore& store)
        : segments_(segments), store_(store) {}

    void make_node(std::uint32_t node, Numbers walls) {
        const std::size_t count = std::min<std::size_t>(leaves_for(walls.size()), bundle_size);
        std::array<Numbers, bundle_size> groups;
        if (count != 0) divide(walls, std::span(groups).first(count));

        store_.bundles[node] = {};
        BundleHead& head = store_.heads[node];
        head = {next_bundle_, lanes_for(count), 0};
        next_bundle_ += static_cast<std::uint32_t>(count);
        for (std::uint32_t lane = 0; lane < count; ++lane) {
            const Box box = box_around(groups[lane]);
            set_lane(store_.bundles[node], lane, box.min, box.max);
            if (groups[lane].size() > bundle_size) {
                make_node(head.first + lane, groups[lane]);
            } else {
                make_leaf(head.first + lane, groups[lane]);
                head.leaves |= static_cast<std::uint16_t>(1U << lane);
            }
        }
    }

private:
    static std::uint16_t lanes_for(std::size_t count) {
        return static_cast<std::uint16_t>((1U << count) - 1);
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
        const std::size_t cut = leaves_for(walls.size()) * half / groups.size() * bundle_size;
        const float along_x = split(walls, cut, &Vec2::x);
        if (along_x < split(walls, cut, &Vec2::y)) split(walls, cut, &Vec2::x);
        divide(walls.first(cut), groups.first(half));
        divide(walls.subspan(cut), groups.subspan(half));
    }

    void make_leaf(std::uint32_t leaf, Numbers walls) const {
        const auto first_slot = static_cast<std::uint32_t>(walls.data() - store_.numbers.data());
        store_.bundles[leaf] = {};
        store_.heads[leaf] = {first_slot, lanes_for(walls.size()), 0};
        for (std::uint32_t lane = 0; lane < walls.size(); ++lane) {
            const Segment& wall = segments_[walls[lane]];
            set_lane(store_.bundles[leaf], lane, wall.from, wall.to);
            store_.places[walls[lane]] = {leaf, lane};
        }
    }

    std::span<const Segment> segments_;
    WallStore& store_;
    std::uint32_t next_bundle_ = 1;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

bool WallStore::build(std::span<const Segment> segments) {
    count = segments.size();
    // Each node but the root has two children or more.
    const std::size_t most_bundles = 2 * leaves_for(count) + 1;
    if (!bundles.reserve(most_bundles) || !heads.reserve(most_bundles) || !numbers.reserve(count) ||
        !places.reserve(count)) {
        return false;
    }
    for (std::uint32_t wall = 0; wall < count; ++wall) numbers[wall] = wall;
    Builder(segments, *this).make_node(0, {numbers.data(), count});
    return true;
}

}  // namespace hitmask::detail
