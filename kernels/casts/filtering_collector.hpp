// Fills a row buffer with those of a stream of hits that pass one more filter.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/compiler.hpp"
#include "query/filter.hpp"
#include "query/hits.hpp"

namespace hitmask::detail {

class FilteringCollector {
public:
    // A hit is a place in `columns`. `rows` has the row of each; it is null if that is the place.
    FilteringCollector(std::span<std::uint32_t> room, const Filter& filter, const Entities& columns,
                       const std::uint32_t* rows)
        : collector_(room), filter_(filter), columns_(columns), rows_(rows) {}

    HITMASK_NOINLINE void operator()(std::span<const std::uint32_t> hits) {
        for (std::size_t first = 0; first < hits.size(); first += word_rows) {
            std::uint32_t copy[word_rows];
            const std::size_t count = std::min(word_rows, hits.size() - first);
            std::copy_n(&hits[first], count, copy);
            const std::span passed(copy, filter_list(filter_, columns_, {copy, count}, rows_));
            if (rows_ != nullptr) {
                for (std::uint32_t& hit : passed) hit = rows_[hit];
            }
            collector_.offer(passed);
            total_ += passed.size();
        }
    }

    // With those that did not fit.
    std::size_t total() const { return total_; }

private:
    Collector collector_;
    const Filter& filter_;
    const Entities& columns_;
    const std::uint32_t* rows_;
    std::size_t total_ = 0;
};

}  // namespace hitmask::detail
