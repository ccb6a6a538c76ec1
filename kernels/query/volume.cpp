#include "query/volume.hpp"

#include <algorithm>

#include "backends/dispatch.hpp"
#include "query/hits.hpp"

namespace hitmask::detail {
namespace {

// Gathers up to a word of hits into full vectors, and gives a bit for each that the volume hits.
std::uint64_t gather_and_test(const ShapeData& shape, const Entities& entities, bool centers_only,
                              HitSpan hits) {
    Bodies bodies;
    const auto take = [&](const ColumnData<float>& column, float* to) {
        std::fill_n(to + ((hits.size() - 1) & ~(max_width - 1)), max_width, 0.0F);
        gather(column, hits, to);
    };
    take(data_of(entities.x), bodies.x);
    take(data_of(entities.y), bodies.y);
    take(data_of(entities.z), bodies.z);
    take(centers_only ? no_radius : data_of(entities.radius), bodies.radius);
    take(data_of(entities.height), bodies.height);
    return active_kernels().test_bodies(shape, bodies, hits.size());
}

}  // namespace

Tally keep_in_volume(const ShapeData& shape, const Entities& entities, bool centers_only,
                     const Chunk& chunk, Tally tally) {
    return keep_listed(active_kernels(), chunk, tally, [&](HitSpan hits) {
        return gather_and_test(shape, entities, centers_only, hits);
    });
}

std::size_t keep_in_volume(const ShapeData& shape, const Entities& entities, bool centers_only,
                           std::span<std::uint32_t> hits) {
    return keep_listed(
        hits, [&](HitSpan part) { return gather_and_test(shape, entities, centers_only, part); });
}

}  // namespace hitmask::detail
