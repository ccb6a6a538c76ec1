#include "casts/cast_lanes.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "base/pieces.hpp"
#include "base/tuning.hpp"
#include "index/cast_order.hpp"
#include "shapes/build.hpp"

namespace hitmask::detail {
namespace {

HITMASK_INLINE inline void set_shape(Queries& queries, std::size_t lane, const ShapeData& shape) {
    for_each_number(queries.shapes, shape, [lane](float* to, float number) { to[lane] = number; });
}

}  // namespace

CastSpan order_casts(const CastTable& casts, const Tree* tree, const ParallelFor& parallel,
                     std::uint32_t* memory) {
    const std::size_t count = casts.size();
    const std::size_t most = std::min(count / tuning::casts_per_region, max_cast_keys / kind_count);
    std::optional<Regions> regions;
    if (tree != nullptr && tree->root().end > tuning::most_records_unordered && most > 1)
        regions.emplace(*tree, static_cast<std::uint32_t>(most), /*least_bits=*/12);

    std::uint32_t* const keys = memory + count;
    Pieces(parallel, count, 16 * tuning::piece_casts)
        .run([&](std::size_t /*piece*/, std::size_t first, std::size_t end) {
            const CastTable table = casts;  // A copy, which the keys cannot alias.
            for (std::size_t cast = first; cast < end; ++cast) {
                const ShapeData* const skill = table.skill(cast);
                keys[cast] = static_cast<std::uint32_t>(skill != nullptr ? skill->kind : Kind{});
            }
            for (std::size_t cast = first; cast < end && regions; ++cast)
                keys[cast] += regions->at(table.origin(cast)) * std::uint32_t{kind_count};
        });
    // Where their places do not matter, casts stay near their neighbors in memory.
    const std::size_t step = regions ? count : tuning::casts_in_cache;
    for (std::size_t first = 0; first < count; first += step) {
        sort_casts({memory + first, std::min(step, count - first)}, first,
                   (regions ? regions->count() : 1) * kind_count,
                   [keys](std::size_t cast) { return keys[cast]; });
    }
    return {memory, count};
}

CastLanes::CastLanes(const Kernels& kernels, const CastTable& casts, Queries& queries)
    : kernels_(kernels), casts_(casts), queries_(queries) {
    // Spare lanes are placed too, and must not divide by zero.
    std::ranges::fill(queries.shapes.facing.x, 1.0F);
}

CastSpan CastLanes::fill(CastSpan order, Callback<std::uint32_t> take_alone) {
    const std::uint32_t count = queries_.count =
        take_skills(order.first(std::min<std::size_t>(order.size(), batch_size)));
    if (count == 0) {
        take_alone(order.front());
        return order.subspan(1);
    }
    std::copy_n(order.begin(), count, numbers_);
    place(take_alone);
    kernels_.bound_queries[static_cast<std::size_t>(kind_)](queries_);
    return order.subspan(count);
}

// Gives a lane to each of the first casts whose skills are good and alike, and counts them.
std::uint32_t CastLanes::take_skills(CastSpan casts) {
    const ShapeData* const first = casts_.skill(casts.front());
    if (first == nullptr || kernels_.test_shapes[static_cast<std::size_t>(first->kind)] == nullptr)
        return 0;
    const Kind kind = kind_ = first->kind;
    WordEach skills;
    casts_.gather_skills(casts, skills);
    const bool has_scale = casts_.has_scale();
    std::uint32_t count = 0;
    for (ShapeData resized; count < casts.size(); ++count) {
        const ShapeData* skill = casts_.skill_numbered(skills[count]);
        if (skill == nullptr || skill->kind != kind) break;
        if (has_scale) {
            resized = *skill;
            scale(resized, casts_.scale(casts[count]));
            skill = &resized;
        }
        if (skill->status != Status::ok) break;
        set_shape(queries_, count, *skill);
    }
    return count;
}

// The few poses that the lanes cannot place go through `placed`, which also finds the bad ones.
void CastLanes::place(Callback<std::uint32_t> take_alone) {
    casts_.gather_poses(casts(), queries_);
    for (std::uint64_t odd = kernels_.place_queries(queries_); odd != 0;) {
        const auto lane = static_cast<std::size_t>(std::bit_width(odd) - 1);
        odd ^= std::uint64_t{1} << lane;
        const Shape shape = casts_.shape(numbers_[lane]);
        if (shape.status() == Status::ok) {
            set_shape(queries_, lane, Access::data(shape));
            continue;
        }
        take_alone(numbers_[lane]);
        const std::uint32_t last = --queries_.count;
        numbers_[lane] = numbers_[last];
        for_each_number(queries_.shapes, queries_.shapes,
                        [=](float* to, const float* from) { to[lane] = from[last]; });
    }
}

}  // namespace hitmask::detail
