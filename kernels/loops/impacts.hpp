// The loops of `sweep_all`. They do the arithmetic of `capsule` and `sweep`, and give the same
// bits.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/queries.hpp"
#include "loops/row_tests.hpp"
#include "shapes/approach.hpp"
#include "shapes/shapes.hpp"

namespace hitmask::detail {

// Good paths, and the numbers of their capsules. Those past `count` must be harmless.
struct alignas(cache_line) Paths {
    Point<FloatEach> from, to;
    FloatEach radius;
    Point<FloatEach> facing;
    FloatEach length;
    std::size_t count;
};

// Pairs of a path and a disc. If the discs do not move, each is hit, and no capsule is needed.
struct Strikes {
    Paths paths;
    Point<FloatEach> center, travel;
    FloatEach radius;
    bool moves;
};

// Where the results for some strikes go. The time of a miss is infinite.
struct ImpactArrays {
    float* time;
    Point<float*> normal;
};

namespace {

template <Lanes L>
Point<typename L::Doubles> widened_offset(const Point<FloatEach>& from, const Point<FloatEach>& to,
                                          std::size_t i) {
    return {L::load_widened(to.x + i) - L::load_widened(from.x + i),
            L::load_widened(to.y + i) - L::load_widened(from.y + i)};
}

// Sets each path's `facing` and `length`.
template <Lanes L>
HITMASK_FLATTEN void aim_paths(Paths& paths) {
    for (std::size_t i = 0; i < paths.count; i += double_width<L>) {
        const auto way = widened_offset<L>(paths.from, paths.to, i);
        const auto length = L::square_root(Approach<L>::along(way, way));
        const auto facing = direction_along<L>(way, length);
        L::store_rounded(paths.facing.x + i, facing.x);
        L::store_rounded(paths.facing.y + i, facing.y);
        L::store_rounded(paths.length + i, length);
    }
}

// `touched` has a one for each disc that `Approach` says is touched. But one that stands is hit if
// the capsule hits it, so that zero travel agrees with no travel inside the band too.
template <Lanes L>
void drop_misses(const Strikes& strikes, const float* touched, float* time) {
    using V = typename L::Floats;
    const Paths& paths = strikes.paths;
    for (std::size_t i = 0; i < paths.count; i += L::width) {
        const auto at = [i](const float* values) { return L::load(values + i); };
        const struct {
            Point<V> facing;
            V front, outer;
        } capsule = {{at(paths.facing.x), at(paths.facing.y)}, at(paths.length), at(paths.radius)};
        const auto is_in_capsule =
            Capsule::Test<V>(capsule)(at(strikes.center.x) - at(paths.from.x),
                                      at(strikes.center.y) - at(paths.from.y), at(strikes.radius));
        const auto travel = L::signed_max(L::as_words(abs(at(strikes.travel.x))),
                                          L::as_words(abs(at(strikes.travel.y))));
        const auto is_good = is_within<L>(travel, max_magnitude_bits) &
                             are_good_sizes<L>(at(strikes.radius), max_magnitude_bits);
        const V hit = select(L::as_floats(travel) == V(0.0F),
                             select(is_in_capsule, V(1.0F), V(0.0F)), at(touched));
        L::store(time + i, select(is_good & (V(0.0F) < hit), at(time), V(infinity)));
    }
}

// It writes whole vectors of floats.
template <Lanes L>
HITMASK_FLATTEN void find_impacts(const Strikes& strikes, ImpactArrays to) {
    using D = typename L::Doubles;
    const Paths& paths = strikes.paths;
    const std::size_t end = (paths.count + L::width - 1) / L::width * L::width;
    FloatEach touched;
    for (std::size_t i = 0; i < end; i += double_width<L>) {
        const Point<D> way = widened_offset<L>(paths.from, paths.to, i);
        const Approach<L> approach = {
            widened_offset<L>(paths.from, strikes.center, i),
            {way.x - L::load_widened(strikes.travel.x + i),
             way.y - L::load_widened(strikes.travel.y + i)},
            L::load_widened(paths.radius + i) + L::load_widened(strikes.radius + i)};
        const D time = approach.time();
        const Point<D> normal = approach.normal_at(time);
        L::store_rounded(to.time + i, time);
        L::store_rounded(to.normal.x + i, normal.x);
        L::store_rounded(to.normal.y + i, normal.y);
        if (strikes.moves)
            L::store_rounded(touched + i, select(approach.touches(), D(1.0), D(0.0)));
    }
    if (strikes.moves) drop_misses<L>(strikes, touched, to.time);
}

}  // namespace
}  // namespace hitmask::detail
