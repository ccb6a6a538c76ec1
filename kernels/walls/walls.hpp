// What Walls hold, and the searches of them that other queries make.
#pragma once

#include <hitmask/sweep.hpp>
#include <hitmask/walls.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "backends/dispatch.hpp"
#include "base/heap.hpp"
#include "base/limits.hpp"
#include "loops/wall_tree.hpp"

namespace hitmask::detail {

inline constexpr Heights endless_heights = {-infinity, infinity};

// A node's children are adjacent, and come after it. New ones go at the end, so a subtree that is
// built again leaves unused bundles behind.
struct WallStore : OnHeap {
    struct Place {
        std::uint32_t leaf;
        std::uint32_t lane;
    };

    // The root's parent, that of an unused bundle, and the leaf of a removed wall.
    static constexpr std::uint32_t none = ~0U;

    // Growing drops the contents. Returns false if memory is short.
    [[nodiscard]] bool reserve(std::size_t most_walls, std::size_t most_bundles) {
        return bundles.reserve(most_bundles) && heads.reserve(most_bundles) &&
               records.reserve(most_bundles) && places.reserve(most_walls) &&
               order.reserve(most_walls);
    }

    WallTree tree() const { return {bundles.data(), heads.data(), records.data()}; }

    bool holds(std::uint32_t wall) const { return wall < numbered && places[wall].leaf != none; }
    Segment segment_at(Place place) const {
        const Bundle& walls = bundles[place.leaf];
        const std::uint32_t i = place.lane;
        return {{walls.ax[i], walls.ay[i]}, {walls.bx[i], walls.by[i]}};
    }
    Segment segment_of(std::uint32_t wall) const { return segment_at(places[wall]); }
    std::uint32_t number_at(Place place) const { return records[place.leaf].numbers[place.lane]; }
    Heights heights_of(std::uint32_t wall) const {
        const auto [leaf, lane] = places[wall];
        return {records[leaf].bottom[lane], records[leaf].top[lane]};
    }
    bool has_height(std::uint32_t wall) const {
        return heights_of(wall).z_min > -infinity || heights_of(wall).z_max < infinity;
    }
    bool is_shut(Place place) const { return (heads[place.leaf].live >> place.lane & 1) != 0; }

    // About how far apart the leaves are. It takes each of the root's children to be a square, with
    // a side of `perimeter / (4 * children)`, that is tiled by `walls / (16 * children)` leaves.
    double leaf_spacing() const {
        const auto children = static_cast<double>(count_ones(heads[0].live));
        return records[0].perimeter / std::sqrt(children * records[0].walls + 1);
    }

    bool built = false;
    std::uint32_t numbered = 0;  // Every wall's number is below this.
    // The number that was removed last. The `lane` of its place is the one before, and so on.
    std::uint32_t free_number = none;
    std::uint32_t bundle_count = 0;  // Unused ones included.
    Buffer<Bundle> bundles;
    Buffer<BundleHead> heads;
    Buffer<BundleRecord> records;
    Buffer<Place> places;  // By wall number.

    // Scratch space for building. The last three go by wall number, and only changes need them.
    Buffer<std::uint32_t> order;
    Buffer<Segment> gathered;
    Buffer<Heights> had_heights;
    Buffer<bool> was_shut;
};

inline Status check_walls(const Walls& walls) {
    const WallStore* store = Access::data(walls);
    return store != nullptr && store->built ? Status::ok : Status::walls_not_built;
}

// Returns a bit for each of the fan's lines that is not `blocked`. The walls and the viewpoint must
// be valid. It sets the fan's box and padding, and may overwrite the ends of its lines.
std::uint64_t clear_lines(const Walls& walls, Fan& fan);

// Returns a bit for each line that is `blocked`. The walls and the lines' starts must be valid. It
// may overwrite their ends.
std::uint64_t blocked_lines(const Walls& walls, SightLines& lines);

// Whether no wall touches the line, except at `from`. A point on a wall is seen from both its
// sides, so `blocked` alone would let a line of sight go on from there through the wall.
bool is_on_same_side(const Walls& walls, Vec2 from, Vec2 to, const Climb* climb);

// The rounding margin at a point: four to eight times the spacing of floats there.
inline float rounding_at(Vec2 point) {
    return std::max(std::fabs(point.x), std::fabs(point.y)) * rounding_padding;
}

// What to search for, to find the walls near a checked path. A wall is near if its gap to the disc
// is under `rounding_at(path.from)` plus 5e-6 of the distance travelled. That is more than
// `advance` moves the point where it stops.
inline WallPath padded(const Path& path) {
    return {false,
            path.from,
            path.to,
            path.radius * (1 + relative_padding) + rounding_at(path.from),
            {}};
}

// Calls `visit(wall, number)` with each shut wall that a path comes near up to the time
// `until`, and with some others. If `visit` returns a time, that becomes the new `until`, and the
// walls come roughly from near to far.
template <class Visit>
void for_walls_along(const WallStore& store, const WallPath& path, double until, Visit visit) {
    constexpr bool is_ordered =
        !std::is_void_v<std::invoke_result_t<Visit, Segment, std::uint32_t>>;
    auto take = [&](WallSearch& search, WallStore::Place place) {
        if constexpr (is_ordered) {
            search.until =
                static_cast<float>(visit(store.segment_at(place), store.number_at(place)));
        } else {
            visit(store.segment_at(place), store.number_at(place));
        }
    };
    WallSearch search = {.path = path,
                         .until = static_cast<float>(until),
                         .is_ordered = is_ordered,
                         .take =
                             [](WallSearch& self, std::uint32_t leaf, std::uint32_t lane) {
                                 (*static_cast<decltype(take)*>(self.visitor))(self, {leaf, lane});
                             },
                         .visitor = &take};
    active_kernels().find_walls(store.tree(), search);
}

}  // namespace hitmask::detail
