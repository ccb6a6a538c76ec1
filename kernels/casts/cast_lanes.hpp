// Turns casts into the queries of a batch: sorts them, and places and bounds one in each lane.
#pragma once

#include <hitmask/detail/shape_data.hpp>
#include <hitmask/parallel.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/callback.hpp"
#include "casts/casts.hpp"
#include "index/tree.hpp"
#include "loops/kernels.hpp"
#include "loops/queries.hpp"

namespace hitmask::detail {

using CastSpan = std::span<const std::uint32_t>;

// Sorts the casts by their region of a large tree, if there is one, and then by their kind of
// shape. `memory` has two entries for each cast.
CastSpan order_casts(const CastTable& casts, const Tree* tree, const ParallelFor& parallel,
                     std::uint32_t* memory);

class CastLanes {
public:
    CastLanes(const Kernels& kernels, const CastTable& casts, Queries& queries);

    // Fills the queries from the first casts of `order` that are of one kind, and returns the rest.
    // A bad cast or a polygon gets no lane, and goes to `take_alone`. So there may be no query.
    CastSpan fill(CastSpan order, Callback<std::uint32_t> take_alone);

    Kind kind() const { return kind_; }

    // The cast that each query is.
    CastSpan casts() const { return {numbers_, queries_.count}; }

private:
    std::uint32_t take_skills(CastSpan casts);
    void place(Callback<std::uint32_t> take_alone);

    const Kernels& kernels_;
    const CastTable& casts_;
    Queries& queries_;
    Kind kind_ = {};
    WordEach numbers_;
};

}  // namespace hitmask::detail
