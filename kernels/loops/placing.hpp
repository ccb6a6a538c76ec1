// The first loop of a batch of casts: it places a skill in each lane.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/queries.hpp"
#include "loops/row_tests.hpp"
#include "shapes/footprint.hpp"
#include "shapes/pose.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L>
HITMASK_INLINE inline void place_flat_shapes(Queries& queries) {
    using D = typename L::Doubles;
    Figure<FloatEach>& shapes = queries.shapes;
    for (std::size_t i = 0; i < queries.count; i += double_width<L>) {
        const auto load = [i](const Point<FloatEach>& points) {
            return Point<D>{L::load_widened(points.x + i), L::load_widened(points.y + i)};
        };
        const auto store = [i](Point<FloatEach>& points, Point<D> point) {
            L::store_rounded(points.x + i, point.x);
            L::store_rounded(points.y + i, point.y);
        };
        const Pose<D> pose = Placement<L>(load(queries.origin), load(queries.aim))
                                 .placed({load(shapes.anchor), load(shapes.facing)});
        store(shapes.anchor, pose.anchor);
        store(shapes.facing, pose.facing);
    }
}

template <Lanes L>
HITMASK_NOINLINE HITMASK_FLATTEN void place_volumes(Kind kind, Queries& queries) {
    for (std::size_t i = 0; i < queries.count; i += double_width<L>) {
        const auto load = [i](const Point<FloatEach>& ground, const float* z) {
            return Point3<typename L::Doubles>{L::load_widened(ground.x + i),
                                               L::load_widened(ground.y + i),
                                               L::load_widened(z + i)};
        };
        VolumeLanes<L>(i).place(kind, load(queries.origin, queries.origin_z),
                                Heading<L>(load(queries.aim, queries.aim_z)), queries.shapes,
                                *queries.volumes);
    }
}

// A bit for each query whose z is out of range, as it is given or as it is placed.
template <Lanes L>
HITMASK_FLATTEN std::uint64_t find_bad_heights(const Queries& queries) {
    const float* const placed = queries.volumes != nullptr ? queries.volumes->z : queries.origin_z;
    std::uint64_t good = 0;
    for (std::size_t i = 0; i < queries.count; i += L::width) {
        const auto is_good = [i](const float* each, std::uint32_t max_bits) {
            return is_within<L>(L::as_words(abs(L::load(each + i))), max_bits);
        };
        good |= std::uint64_t{L::bits(is_good(queries.origin_z, max_magnitude_bits) &
                                      is_good(placed, max_magnitude_bits) &
                                      is_good(queries.aim_z, max_finite_bits))}
                << i;
    }
    return ~good & low_bits(queries.count);
}

// Does what `placed` does to each shape. It checks little: it returns a bit for each query that it
// may have got wrong, whose facing is tiny or not finite, or whose position is out of range.
template <Lanes L>
HITMASK_FLATTEN std::uint64_t place_queries(Kind kind, Queries& queries) {
    using V = typename L::Floats;
    const auto is_size_within = [](const Point<FloatEach>& points, std::size_t i, float least,
                                   float most) {
        const auto size = L::signed_max(L::as_words(abs(L::load(points.x + i))),
                                        L::as_words(abs(L::load(points.y + i))));
        const auto low = reinterpret<std::uint32_t>(least);
        return is_within<L>(size - typename L::Words(low), reinterpret<std::uint32_t>(most) - low);
    };
    std::uint64_t plain = 0;
    for (std::size_t i = 0; i < queries.count; i += L::width) {
        const auto is_plain = is_size_within(queries.aim, i, 1e-13F, FLT_MAX) &
                              is_size_within(queries.origin, i, 0, max_magnitude);
        L::store(queries.aim.x + i, select(is_plain, L::load(queries.aim.x + i), V(1.0F)));
        plain |= std::uint64_t{L::bits(is_plain)} << i;
    }
    queries.volumes != nullptr ? place_volumes<L>(kind, queries) : place_flat_shapes<L>(queries);
    const Figure<FloatEach>& shapes = queries.shapes;
    std::uint64_t in_range = 0;
    for (std::size_t i = 0; i < queries.count; i += L::width)
        in_range |= std::uint64_t{L::bits(is_size_within(shapes.anchor, i, 0, max_magnitude))} << i;
    return ~(plain & in_range) & low_bits(queries.count);
}

}  // namespace
}  // namespace hitmask::detail
