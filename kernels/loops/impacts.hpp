// The loops of `sweep_all`. They do the arithmetic of `capsule`, `beam` and `sweep`, and give the
// same bits.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/bodies.hpp"
#include "loops/queries.hpp"
#include "loops/row_tests.hpp"
#include "shapes/approach.hpp"
#include "shapes/footprint.hpp"
#include "shapes/shapes.hpp"
#include "shapes/volumes.hpp"

namespace hitmask::detail {

// Good paths, and the numbers of their capsules. Those past `count` must be harmless.
struct alignas(cache_line) Paths {
    Point<FloatEach> from, to;
    FloatEach radius;
    Point<FloatEach> facing;
    FloatEach length;
    Volume<FloatEach> beams;  // Their `z` is that of `from`.
    FloatEach to_z;
    std::size_t count;
    bool has_z;
};

// Pairs of a path and a disc. If the discs do not move, each is hit, and no capsule is needed.
struct Strikes {
    Paths paths;
    Point<FloatEach> center, travel;
    FloatEach radius;
    FloatEach z, height, travel_z;  // If the paths have a z.
    bool moves;
};

// Where the results for some strikes go. The time of a miss is infinite.
struct ImpactArrays {
    float* time;
    Point3<float*> normal;  // Its z is written only if the paths have one.
};

namespace {

template <Lanes L>
Point<typename L::Doubles> widened_offset(const Point<FloatEach>& from, const Point<FloatEach>& to,
                                          std::size_t i) {
    return {L::load_widened(to.x + i) - L::load_widened(from.x + i),
            L::load_widened(to.y + i) - L::load_widened(from.y + i)};
}

template <Lanes L>
typename L::Doubles rise_of(const Paths& paths, std::size_t i) {
    return L::load_widened(paths.to_z + i) - L::load_widened(paths.beams.z + i);
}

// Sets each path's `facing` and `length`, and the rest of its beam if it has a z.
template <Lanes L>
HITMASK_FLATTEN void aim_paths(Paths& paths) {
    for (std::size_t i = 0; i < paths.count; i += double_width<L>) {
        const auto way = widened_offset<L>(paths.from, paths.to, i);
        const auto length = L::square_root(along(way, way));
        const auto facing = direction_along<L>(way, length);
        L::store_rounded(paths.facing.x + i, facing.x);
        L::store_rounded(paths.facing.y + i, facing.y);
        L::store_rounded(paths.length + i, length);
        if (paths.has_z)
            VolumeLanes<L>(i).aim_beam(Heading<L>({way.x, way.y, rise_of<L>(paths, i)}),
                                       paths.beams);
    }
}

// `touched` has a one for each row that its approach says is touched. But one that stands is hit if
// the capsule or beam hits it, so that zero travel agrees with no travel inside the band too.
template <Lanes L>
void drop_misses(const Strikes& strikes, const float* touched, float* time) {
    using V = typename L::Floats;
    const Paths& paths = strikes.paths;
    for (std::size_t i = 0; i < paths.count; i += L::width) {
        const auto at = [i](const float* values) { return L::load(values + i); };
        const auto size_at = [&](const float* values) { return L::as_words(abs(at(values))); };
        Figure<V> capsule;
        capsule.anchor = {at(paths.from.x), at(paths.from.y)};
        capsule.facing = {at(paths.facing.x), at(paths.facing.y)};
        capsule.front = at(paths.length);
        capsule.outer = at(paths.radius);
        const DiscLanes<L> disc = {at(strikes.center.x), at(strikes.center.y), at(strikes.radius)};
        LaneBits in_path = L::bits(Capsule::Test<V>(capsule)(
            disc.x - capsule.anchor.x, disc.y - capsule.anchor.y, disc.radius));
        auto travel = L::signed_max(size_at(strikes.travel.x), size_at(strikes.travel.y));
        auto is_good = are_good_sizes<L>(disc.radius, max_magnitude_bits);
        if (paths.has_z) {
            Volume<V> beam;
            for_each_of_volume(beam, paths.beams, [&](V& to, const float* from) { to = at(from); });
            in_path = volume_hits<L, Beam>(capsule, beam, disc, at(strikes.z), at(strikes.height),
                                           in_path);
            travel = L::signed_max(travel, size_at(strikes.travel_z));
            is_good = is_good & are_good_heights<L>(at(strikes.z), at(strikes.height));
        }
        const V hit = select(L::as_floats(travel) == V(0.0F),
                             select(mask_of<L>(in_path), V(1.0F), V(0.0F)), at(touched));
        is_good = is_good & is_within<L>(travel, max_magnitude_bits);
        L::store(time + i, select(is_good & (V(0.0F) < hit), at(time), V(infinity)));
    }
}

// Writes the results of the first `end` strikes. `approach_at(i, ground)` gives their approaches.
template <Lanes L, class ApproachAt>
HITMASK_INLINE inline void time_strikes(const Strikes& strikes, std::size_t end, ImpactArrays to,
                                        float* touched, ApproachAt approach_at) {
    using D = typename L::Doubles;
    const Paths& paths = strikes.paths;
    for (std::size_t i = 0; i < end; i += double_width<L>) {
        const Point<D> way = widened_offset<L>(paths.from, paths.to, i);
        const auto approach = approach_at(
            i,
            Approach<L>{widened_offset<L>(paths.from, strikes.center, i),
                        {way.x - L::load_widened(strikes.travel.x + i),
                         way.y - L::load_widened(strikes.travel.y + i)},
                        L::load_widened(paths.radius + i) + L::load_widened(strikes.radius + i)});
        const D time = approach.time();
        const auto normal = approach.normal_at(time);
        L::store_rounded(to.time + i, time);
        L::store_rounded(to.normal.x + i, normal.x);
        L::store_rounded(to.normal.y + i, normal.y);
        if constexpr (requires { normal.z; }) L::store_rounded(to.normal.z + i, normal.z);
        if (strikes.moves)
            L::store_rounded(touched + i, select(approach.touches(), D(1.0), D(0.0)));
    }
}

// The axes of the bodies are rounded to floats, as the beam's test has them.
template <Lanes L>
HITMASK_NOINLINE HITMASK_FLATTEN void time_bodies(const Strikes& strikes, std::size_t end,
                                                  ImpactArrays to, float* touched) {
    using V = typename L::Floats;
    FloatEach low;
    FloatEach high;
    for (std::size_t i = 0; i < end; i += L::width) {
        const Body<V> body(V(0.0F), V(0.0F),
                           L::load(strikes.z + i) - L::load(strikes.paths.beams.z + i),
                           L::load(strikes.radius + i), L::load(strikes.height + i));
        L::store(low + i, body.low);
        L::store(high + i, body.high);
    }
    time_strikes<L>(
        strikes, end, to, touched, [&](std::size_t i, const Approach<L>& ground) HITMASK_INLINE {
            return CapsuleApproach<L>(
                ground, rise_of<L>(strikes.paths, i) - L::load_widened(strikes.travel_z + i),
                L::load_widened(low + i), L::load_widened(high + i));
        });
}

// It writes whole vectors of floats.
template <Lanes L>
HITMASK_FLATTEN void find_impacts(const Strikes& strikes, ImpactArrays to) {
    const std::size_t end = (strikes.paths.count + L::width - 1) / L::width * L::width;
    FloatEach touched;
    if (strikes.paths.has_z) {
        time_bodies<L>(strikes, end, to, touched);
    } else {
        time_strikes<L>(strikes, end, to, touched,
                        [](std::size_t /*i*/, const Approach<L>& ground)
                            HITMASK_INLINE { return ground; });
    }
    if (strikes.moves) drop_misses<L>(strikes, touched, to.time);
}

}  // namespace
}  // namespace hitmask::detail
