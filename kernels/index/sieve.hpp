// Applies to a batch's finds what its loops do not test: the late filter, and perhaps the own one.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#include "loops/finds.hpp"
#include "loops/queries.hpp"
#include "query/filter_table.hpp"
#include "query/hits.hpp"

namespace hitmask::detail {

class Sieve {
public:
    // The places of finds are slots of `records`, which `columns` view.
    Sieve(const FilterTable& filters, const Records& records, const Entities& columns,
          bool applies_own);

    bool passes_all() const { return !applies_own_ && !drops_rows(filters_.late()); }

    // Moves the listed finds that pass to the front, in their order, and counts them. `numbers` has
    // the cast or shot that each query is. The finds are those of `query_count` queries.
    std::size_t sift(const Queries& queries, HitSpan numbers, const Finds& finds,
                     std::span<std::uint32_t> listed, std::size_t query_count);

private:
    std::size_t filter_by_query(const Queries& queries, HitSpan numbers, const Finds& finds,
                                std::span<std::uint32_t> listed);
    std::size_t keep_seen(const Queries& queries, HitSpan numbers, const Finds& finds,
                          std::span<std::uint32_t> listed) const;

    const FilterTable& filters_;
    const Records& records_;
    const Entities& columns_;
    const bool applies_own_;
    Filter own_, late_;
};

}  // namespace hitmask::detail
