// Makes the list of one cast at a time, from hits that are yet to pass a filter or the cast's
// limit.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "casts/casts.hpp"
#include "casts/store.hpp"
#include "query/hits.hpp"
#include "query/top_k.hpp"

namespace hitmask::detail {

class ListMaker {
public:
    // Hits are places in `columns`. `rows` has the row of each, or is null if they are rows.
    ListMaker(const Kernels& kernels, const CastTable& casts, const Entities& columns,
              const std::uint32_t* rows, HitWriter& writer, List* lists)
        : kernels_(kernels),
          casts_(casts),
          columns_(columns),
          rows_(rows),
          writer_(writer),
          lists_(lists),
          filter_(casts.late_filter()) {}

    // Whether it would keep every hit, so that a list can do without it.
    bool keeps_all() const { return !drops_rows(filter_) && !casts_.has_most(); }

    void begin(std::size_t cast);
    void offer(HitSpan places);
    void end();

private:
    void keep_nearest(HitSpan places);
    void rank_few();

    const Kernels& kernels_;
    const CastTable& casts_;
    const Entities& columns_;
    const std::uint32_t* const rows_;
    HitWriter& writer_;
    List* const lists_;
    Filter filter_;

    std::size_t cast_ = 0;
    Vec2 origin_ = {};
    std::size_t most_ = 0;
    std::size_t passed_ = 0;
    std::span<std::uint32_t> room_;
    // With a limit, the first hits wait here. Only if there are more do they go through a heap.
    WordEach few_;
    std::optional<Nearest> many_;
};

}  // namespace hitmask::detail
