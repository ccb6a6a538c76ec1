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
    // Whether the filter's z bounds are measured from the world's zero, or from each query's z.
    enum class Bounds : std::uint8_t { absolute, relative };

    // `table` is a Casts or a Shots, and must outlast this.
    FilterTable(const auto& table, const Filter& filter, Bounds bounds)
        : any_of_(table.any_of),
          none_of_(table.none_of),
          skip_row_(table.skip_row),
          z_(table.z),
          moves_bounds_(bounds == Bounds::relative && is_given(z_) && tests_z(filter)),
          own_(filter) {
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
        if (!moves_bounds_) return;
        if (own_.z_min) filter.z_min = *own_.z_min + value_at(data_of(z_), query);
        if (own_.z_max) filter.z_max = *own_.z_max + value_at(data_of(z_), query);
    }

    Filter own_of(std::size_t query) const {
        Filter filter = own_;
        adapt(query, filter);
        return filter;
    }

    // The rest of the call's filter: `exclude`, `sight`, and an `any_of` or `skip_row` whose place
    // a column has taken.
    const Filter& late() const { return late_; }

    // The z from which a query looks, if `sight` has one.
    float eye_of(std::size_t query) const {
        return late_.sight.z.value_or(0) + value_at(data_of(z_), query);
    }

    // Turns a copy of `late()`, or that of another query, into this query's.
    void look_from(std::size_t query, Vec2 origin, Filter& filter) const {
        filter.sight.from = origin;
        if (filter.sight.z) filter.sight.z = eye_of(query);
    }

    Filter late_of(std::size_t query, Vec2 origin) const {
        Filter filter = late_;
        look_from(query, origin, filter);
        return filter;
    }

    bool needs_z() const { return tests_z(own_) || sees_heights(late_); }

    bool tests_layers() const { return detail::tests_layers(own_) || is_given(none_of_); }
    bool has_own_tests() const { return drops_rows(own_) || tests_layers(); }

private:
    const Column<std::uint32_t>& any_of_;
    const Column<std::uint32_t>& none_of_;
    const Column<std::uint32_t>& skip_row_;
    const Column<float>& z_;
    const bool moves_bounds_;
    Filter own_, late_;
};

}  // namespace hitmask::detail
