// Turns casts into the queries of a batch: sorts them, and places and bounds one in each lane.
#pragma once

#include <hitmask/detail/shape_data.hpp>

#include <cstdint>
#include <span>

#include "base/callback.hpp"
#include "casts/casts.hpp"
#include "loops/kernels.hpp"
#include "loops/queries.hpp"

namespace hitmask::detail {

using CastSpan = std::span<const std::uint32_t>;

class CastLanes {
public:
    // `queries` must be zeroed. `volumes` is scratch space, which it zeroes if it meets a volume.
    CastLanes(const Kernels& kernels, const CastTable& casts, Queries& queries,
              Volume<FloatEach>& volumes);

    // Fills the queries with some casts of one kind and calls `take_batch`, until all have had
    // their turn. Returns those that get no lane: bad casts and polygons. It reorders `casts`, of
    // which there are at most `tuning::casts_in_cache`.
    CastSpan run(std::span<std::uint32_t> casts, Callback<> take_batch);

    Kind kind() const { return kind_; }

    // The cast that each query is.
    CastSpan casts() const { return {numbers_, queries_.count}; }

private:
    void sort_by_kind(std::span<std::uint32_t> casts) const;
    std::uint32_t take_skills(CastSpan casts);
    void place();

    const Kernels& kernels_;
    const CastTable& casts_;
    Queries& queries_;
    Volume<FloatEach>& volumes_;
    bool has_cleared_volumes_ = false;
    Kind kind_ = {};
    WordEach numbers_;
};

}  // namespace hitmask::detail
