#include "casts/cast_lanes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/tuning.hpp"
#include "index/build.hpp"
#include "shapes/build.hpp"

namespace hitmask::detail {
namespace {

HITMASK_INLINE inline void set_shape(Queries& queries, std::size_t lane, const ShapeData& shape) {
    const auto set = [lane](float* to, float number) { to[lane] = number; };
    for_each_number(queries.shapes, shape, set);
    if (shape.is_volume != 0) for_each_of_volume(*queries.volumes, shape.volume, set);
}

// Skills with the same number may share a batch.
std::uint32_t family_of(const ShapeData& skill) {
    return 2 * static_cast<std::uint32_t>(skill.kind) + skill.is_volume;
}

}  // namespace

CastLanes::CastLanes(const Kernels& kernels, const CastTable& casts, Queries& queries,
                     Volume<FloatEach>& volumes)
    : kernels_(kernels), casts_(casts), queries_(queries), volumes_(volumes) {
    // Spare lanes are placed too, and must not divide by zero.
    std::ranges::fill(queries.shapes.facing.x, 1.0F);
}

CastSpan CastLanes::run(std::span<std::uint32_t> casts, Callback<> take_batch) {
    if (casts_.skills().size() > 1) sort_by_kind(casts);
    std::size_t left_out = 0;
    for (std::size_t next = 0; next < casts.size();) {
        const std::span some =
            casts.subspan(next, std::min<std::size_t>(casts.size() - next, batch_size));
        const std::uint32_t taken = queries_.count = take_skills(some);
        const std::uint32_t count = std::max(taken, 1U);
        std::copy_n(some.begin(), count, numbers_);
        if (taken != 0) place();
        if (queries_.count != 0) {
            kernels_.bound_queries[static_cast<std::size_t>(kind_)](queries_);
            take_batch();
        }
        // Those without a lane move to the front. They are swapped, so that `casts` keeps them all
        // for a piece that runs again.
        if (queries_.count != count) std::copy_n(numbers_, count, some.begin());
        for (std::size_t i = queries_.count; i < count; ++i) std::swap(casts[left_out++], some[i]);
        next += count;
    }
    return casts.first(left_out);
}

// A counting sort. It is out of line, so that its arrays are gone while the casts are answered.
HITMASK_NOINLINE void CastLanes::sort_by_kind(std::span<std::uint32_t> casts) const {
    HITMASK_ASSERT(casts.size() <= tuning::casts_in_cache);
    std::uint32_t unsorted[tuning::casts_in_cache];
    std::uint32_t keys[tuning::casts_in_cache] = {};
    std::array<std::uint32_t, 2 * kind_count> next = {};
    casts_.gather_skills(casts, keys);
    const std::span<const Shape> skills = casts_.skills();
    for (std::size_t i = 0; i < casts.size(); ++i) {
        unsorted[i] = casts[i];
        keys[i] = keys[i] < skills.size() ? family_of(Access::data(skills[keys[i]])) : 0;
        ++next[keys[i]];
    }
    assign_slots(next, 0);
    // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): the first loop wrote them all.
    for (std::size_t i = 0; i < casts.size(); ++i) casts[next[keys[i]]++] = unsorted[i];
}

// Gives a lane to each of the first casts whose skills are good and alike, and counts them.
std::uint32_t CastLanes::take_skills(CastSpan casts) {
    WordEach numbers = {};
    casts_.gather_skills(casts, numbers);
    const std::span<const Shape> skills = casts_.skills();
    if (numbers[0] >= skills.size()) return 0;
    const ShapeData& first = Access::data(skills[numbers[0]]);
    kind_ = first.kind;
    if (kernels_.test_shapes[static_cast<std::size_t>(kind_)] == nullptr) return 0;

    Queries& queries = queries_;
    queries.volumes = first.is_volume != 0 ? &volumes_ : nullptr;
    if (first.is_volume != 0 && !std::exchange(has_cleared_volumes_, true)) volumes_ = {};
    const std::uint32_t family = family_of(first);
    const bool has_scale = casts_.has_scale();
    std::uint32_t count = 0;
    for (ShapeData resized; count < casts.size() && numbers[count] < skills.size(); ++count) {
        const ShapeData* skill = &Access::data(skills[numbers[count]]);
        if (family_of(*skill) != family) break;
        if (has_scale) {
            scale(*skill, casts_.scale(casts[count]), resized);
            skill = &resized;
        }
        if (skill->status != Status::ok) break;
        set_shape(queries, count, *skill);
    }
    return count;
}

// The few poses that the lanes cannot place go through `placed`, which also finds the bad ones.
// Those move behind the queries.
void CastLanes::place() {
    casts_.gather_poses(casts(), queries_);
    std::uint64_t odd = kernels_.place_queries(kind_, queries_);
    if (casts_.has_z() || queries_.volumes != nullptr) odd |= kernels_.find_bad_heights(queries_);
    while (odd != 0) {
        const auto lane = static_cast<std::size_t>(std::bit_width(odd) - 1);
        odd ^= std::uint64_t{1} << lane;
        const Shape shape = casts_.shape(numbers_[lane]);
        if (shape.status() == Status::ok) {
            set_shape(queries_, lane, Access::data(shape));
            continue;
        }
        const std::uint32_t last = --queries_.count;
        std::swap(numbers_[lane], numbers_[last]);
        const auto move = [=](float* to, const float* from) { to[lane] = from[last]; };
        for_each_number(queries_.shapes, queries_.shapes, move);
        if (queries_.volumes != nullptr) for_each_of_volume(volumes_, volumes_, move);
        move(queries_.origin.x, queries_.origin.x);
        move(queries_.origin.y, queries_.origin.y);
    }
}

}  // namespace hitmask::detail
