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
#include "index/horizon.hpp"
#include "query/hits.hpp"
#include "query/top_k.hpp"

namespace hitmask::detail {

class ListMaker {
public:
    // Hits are places in `columns`. `rows` has the row of each, or is null if they are rows.
    ListMaker(const CastTable& casts, const Entities& columns, const std::uint32_t* rows,
              HitWriter& writer, List* lists)
        : casts_(casts),
          columns_(columns),
          rows_(rows),
          writer_(writer),
          lists_(lists),
          filter_(casts.filters().late()) {}

    // Whether it would keep every hit, so that a list can do without it.
    bool keeps_all() const { return !drops_rows(filter_) && !casts_.has_most(); }

    void begin(std::size_t cast);
    void offer(HitSpan places);
    void end();

    // All three, for a cast that no batch takes. It may be bad.
    void search(std::size_t cast, const Tree& tree, const Horizon* horizon = nullptr);

private:
    const CastTable& casts_;
    const Entities& columns_;
    const std::uint32_t* const rows_;
    HitWriter& writer_;
    List* const lists_;
    Filter filter_;

    std::size_t cast_ = 0;
    std::size_t most_ = 0;
    std::size_t passed_ = 0;  // Past `most_`, it may leave some out.
    std::span<std::uint32_t> room_;
    std::optional<Nearest> nearest_;  // If there is a `most`.
};

}  // namespace hitmask::detail
