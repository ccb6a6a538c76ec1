#include "casts/fan_pool.hpp"

#include <algorithm>
#include <utility>

#include "backends/dispatch.hpp"
#include "base/geometry.hpp"
#include "base/tuning.hpp"
#include "query/filter.hpp"
#include "query/sight.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {

void FanPool::add(std::uint32_t query, const Vec3& eye, std::span<std::uint32_t> hits) {
    if (!tests_sight(filter_)) {
        take_(query, hits);
        return;
    }
    if (!filter_.sight.sides && hits.size() <= tuning::most_pooled_lines && is_in_range(eye)) {
        while (!hits.empty()) {
            const std::size_t count = std::min<std::size_t>(hits.size(), SmallFan::size);
            if (!add_fan(query, eye, hits.first(count))) break;
            hits = hits.subspan(count);
        }
        if (hits.empty()) return;
    }
    flush();
    look_alone(query, eye, hits);
}

// Refuses a fan with an end that the loops cannot take.
bool FanPool::add_fan(std::uint32_t query, const Vec3& eye, HitSpan hits) {
    if (count_ == room) flush();
    SmallFan& fan = fans_[count_];
    std::ranges::fill(fan.x, eye.x);
    std::ranges::fill(fan.y, eye.y);
    std::ranges::fill(fan.z, eye.z);

    const bool has_z = filter_.sight.z.has_value();
    Box box = {ground_of(eye), ground_of(eye)};
    Heights heights = {eye.z, eye.z};
    for (std::size_t i = 0; i < hits.size(); ++i) {
        const std::uint32_t slot = hits_[count_][i] = hits[i];
        const Vec3 to = {records_.x[slot], records_.y[slot],
                         has_z ? middle_of(columns_, slot) : eye.z};
        if (!is_in_range(to)) return false;
        fan.x[i] = to.x;
        fan.y[i] = to.y;
        fan.z[i] = to.z;
        box = joined(box, {ground_of(to), ground_of(to)});
        heights = {std::min(heights.z_min, to.z), std::max(heights.z_max, to.z)};
    }
    fan.from = eye;
    fan.box = box;
    fan.heights = heights;
    fan.count = static_cast<std::uint32_t>(hits.size());
    fan.hidden = 0;
    queries_[count_++] = query;
    return true;
}

void FanPool::flush() {
    if (count_ == 0) return;
    const std::uint64_t given_up = active_kernels().shade_fans(
        Access::data(*filter_.sight.walls)->tree(), fans_, count_, filter_.sight.z.has_value());
    for (std::size_t i = 0, count = std::exchange(count_, 0); i < count; ++i) {
        const SmallFan& fan = fans_[i];
        const std::span hits(hits_[i], fan.count);
        if ((given_up >> i & 1) != 0) {
            look_alone(queries_[i], fan.from, hits);
            continue;
        }
        const LaneBits seen = ~fan.hidden;
        take_(queries_[i],
              hits.first(keep_listed(hits, [&](HitSpan) { return seen & low_bits(fan.count); })));
    }
}

void FanPool::look_alone(std::uint32_t query, const Vec3& eye, std::span<std::uint32_t> hits) {
    filter_.sight.from = ground_of(eye);
    if (filter_.sight.z) filter_.sight.z = eye.z;
    take_(query, hits.first(keep_in_sight(filter_, columns_, hits)));
}

}  // namespace hitmask::detail
