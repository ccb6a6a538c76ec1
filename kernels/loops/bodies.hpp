// The second stage of a volume's test: of the rows that its footprint has hit, it keeps those whose
// bodies it reaches.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/load.hpp"
#include "loops/queries.hpp"
#include "loops/row_tests.hpp"
#include "loops/rows.hpp"
#include "shapes/volumes.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L, class Solid, class V = typename L::Floats>
HITMASK_INLINE inline LaneBits volume_hits(const auto& footprint, const auto& volume,
                                           DiscLanes<L> disc, V z, V height, LaneBits lanes) {
    const Body<V> body(disc.x - V(footprint.anchor.x), disc.y - V(footprint.anchor.y),
                       z - V(volume.z), disc.radius, height);
    return Solid::template hits<L>(footprint, volume, body,
                                   lanes & L::bits(are_good_heights<L>(z, height)));
}

// Gives a bit for each of the first `count` bodies that is hit.
template <Lanes L>
HITMASK_FLATTEN std::uint64_t test_bodies(const ShapeData& shape, const Bodies& bodies,
                                          std::size_t count) {
    return visit_volume(shape.kind, [&]<class Solid>(Solid) HITMASK_INLINE {
        std::uint64_t hits = 0;
        HITMASK_NO_UNROLL
        for (std::size_t i = 0; i < count; i += L::width) {
            const auto lanes = static_cast<LaneBits>(low_bits(count) >> i & low_bits(L::width));
            const LaneBits kept = volume_hits<L, Solid>(
                shape, shape.volume,
                {L::load(bodies.x + i), L::load(bodies.y + i), L::load(bodies.radius + i)},
                L::load(bodies.z + i), L::load(bodies.height + i), lanes);
            hits |= std::uint64_t{kept} << i;
        }
        return hits;
    });
}

template <Lanes L, class Solid>
HITMASK_NOINLINE HITMASK_FLATTEN void keep_in_volumes_of(const Queries& queries,
                                                         const Targets& targets, Items& items) {
    using V = typename L::Floats;
    const typename L::Words radius_bits(targets.centers_only ? 0U : ~0U);
    const Records records = targets.records;
    const ColumnData<float> z = *targets.z;
    const ColumnData<float> height = *targets.height;
    const Volume<FloatEach>& volumes = *queries.volumes;
    for (std::size_t i = 0, count = items.count; i < count; ++i) {
        const auto take = [query = query_of(items.tag[i])](V& to, const float* from)
                              HITMASK_INLINE { to = V(from[query]); };
        Figure<V> footprint;
        Volume<V> volume;
        for_each_number(footprint, queries.shapes, take);
        for_each_of_volume(volume, volumes, take);
        LaneBits kept = 0;
        HITMASK_NO_UNROLL
        for (std::uint32_t lane = 0; lane < step_size<L>; lane += L::width) {
            const auto lanes = static_cast<LaneBits>(items.hits[i] >> lane & low_bits(L::width));
            if (L::width == 1 && lanes == 0) continue;
            const std::size_t slot = items.first[i] + lane;
            const V radius =
                L::as_floats(L::as_words(L::load(records.radius + slot)) & radius_bits);
            kept |= volume_hits<L, Solid>(
                        footprint, volume,
                        {L::load(records.x + slot), L::load(records.y + slot), radius},
                        load_sorted<L>(z, slot), load_sorted<L>(height, slot), lanes)
                    << lane;
        }
        items.hits[i] = static_cast<ItemBits>(kept);
    }
}

// Likewise for the items of a batch, whose footprints are of this kind. It drops those without a
// hit first, since this test costs far more than the footprint's.
template <Lanes L>
void keep_in_volumes(Kind kind, const Queries& queries, const Targets& targets, Items& items) {
    std::size_t kept = 0;
    for (std::size_t i = 0, count = items.count; i < count; ++i) {
        items.first[kept] = items.first[i];
        items.tag[kept] = items.tag[i];
        const ItemBits hits = items.hits[kept] = items.hits[i];
        kept += hits != 0 ? 1 : 0;
    }
    items.count = kept;
    visit_volume(
        kind, [&]<class Solid>(Solid) { keep_in_volumes_of<L, Solid>(queries, targets, items); });
}

}  // namespace
}  // namespace hitmask::detail
