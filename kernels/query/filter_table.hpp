// The filters of a table of casts or shots: that of the call, and the columns of the table.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

#include "query/columns.hpp"
#include "query/filter.hpp"

namespace hitmask::detail {

class FilterTable {
public:
    // `table` is a Casts or a Shots, and must outlast this.
    FilterTable(const auto& table, const Filter& filter)
        : any_of_(table.any_of), none_of_(table.none_of), skip_row_(table.skip_row), own_(filter) {
        late_.centers_only = filter.centers_only;
        late_.exclude = std::exchange(own_.exclude, {});
        late_.sight = std::exchange(own_.sight, {});
        if (is_given(any_of_)) late_.any_of = std::exchange(own_.any_of, 0);
        if (is_given(skip_row_)) late_.skip_row = std::exchange(own_.skip_row, 0);
    }

    Status check(const Entities& columns) const {
        Filter all = own_;
        if (tests_layers()) all.any_of = 0;
        all.sight = late_.sight;
        const Vec2 from = std::exchange(all.sight.from, {});
        if (tests_sight(all) && from != Sight().from && from != Vec2{})
            return Status::unused_viewpoint;
        return check_filter(all, columns);
    }

    // A hit must pass two filters. The query's own has what a batch tests in vectors: layers,
    // heights and a row to skip. This is what all queries' own filters start from.
    const Filter& own() const { return own_; }

    // Turns a copy of `own()`, or the filter of another query, into this query's.
    void adapt(std::size_t query, Filter& filter) const {
        if (is_given(any_of_)) filter.any_of = value_at(data_of(any_of_), query);
        if (is_given(none_of_)) filter.none_of = own_.none_of | value_at(data_of(none_of_), query);
        if (is_given(skip_row_)) filter.skip_row = value_at(data_of(skip_row_), query);
    }

    Filter own_of(std::size_t query) const {
        Filter filter = own_;
        adapt(query, filter);
        return filter;
    }

    // The rest of the call's filter: `exclude`, `sight`, and an `any_of` or `skip_row` whose place
    // a column has taken.
    const Filter& late() const { return late_; }

    Filter late_from(Vec2 viewpoint) const {
        Filter filter = late_;
        filter.sight.from = viewpoint;
        return filter;
    }

    bool tests_layers() const { return detail::tests_layers(own_) || is_given(none_of_); }
    bool has_own_tests() const { return drops_rows(own_) || tests_layers(); }

private:
    const Column<std::uint32_t>& any_of_;
    const Column<std::uint32_t>& none_of_;
    const Column<std::uint32_t>& skip_row_;
    Filter own_, late_;
};

}  // namespace hitmask::detail
