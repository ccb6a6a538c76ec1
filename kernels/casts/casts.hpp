// A tick's casts: their checks, a reader of their columns, and what the strategies share.
#pragma once

#include <hitmask/casts.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/parallel.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#include "casts/store.hpp"
#include "index/tree.hpp"
#include "loops/kernels.hpp"
#include "query/columns.hpp"
#include "query/filter.hpp"

namespace hitmask::detail {

Status check_casts(const Casts& casts);

// Checks the call's filter together with the filter columns of the casts.
Status check_filter(const Casts& casts, Filter filter, const Entities& columns);

// Reads checked casts, one at a time.
class CastTable {
public:
    // `casts` must outlive the table.
    CastTable(const Casts& casts, const Filter& filter);

    std::size_t size() const { return Access::data(casts_.x).size; }

    Vec2 origin(std::size_t cast) const { return {value_at(x_, cast), value_at(y_, cast)}; }

    Vec2 facing(std::size_t cast) const {
        return {value_at(facing_x_, cast), value_at(facing_y_, cast)};
    }

    std::span<const Shape> skills() const { return casts_.skills; }

    bool has_scale() const { return is_given(casts_.scale); }
    float scale(std::size_t cast) const { return value_at(data_of(casts_.scale), cast); }

    bool has_most() const { return is_given(casts_.most); }
    std::size_t most(std::size_t cast) const {
        return has_most() ? value_at(data_of(casts_.most), cast) : SIZE_MAX;
    }

    // These write some columns of the casts that are listed.
    void gather_skills(std::span<const std::uint32_t> casts, std::uint32_t* to) const {
        gather(skill_, casts, to);
    }
    void gather_poses(std::span<const std::uint32_t> casts, Queries& to) const {
        gather(x_, casts, to.origin.x);
        gather(y_, casts, to.origin.y);
        gather(facing_x_, casts, to.aim.x);
        gather(facing_y_, casts, to.aim.y);
    }

    // The skill, scaled and placed.
    Shape shape(std::size_t cast) const;

    // A hit must pass two filters. The cast's own has what a batch tests in vectors: layers,
    // heights and a row to skip. This is what all casts' own filters start from.
    const Filter& own_filter() const { return own_filter_; }

    // Turns a copy of `own_filter()`, or the filter of another cast, into this cast's.
    void adapt(std::size_t cast, Filter& filter) const {
        if (is_given(casts_.any_of)) filter.any_of = value_at(data_of(casts_.any_of), cast);
        if (is_given(casts_.none_of))
            filter.none_of = own_filter_.none_of | value_at(data_of(casts_.none_of), cast);
        if (is_given(casts_.skip_row)) filter.skip_row = value_at(data_of(casts_.skip_row), cast);
    }

    // The rest of the call's filter: `exclude`, `sight`, and an `any_of` or `skip_row` whose place
    // a column of the casts has taken.
    const Filter& late_filter() const { return late_filter_; }

    bool tests_layers() const {
        return detail::tests_layers(own_filter_) || is_given(casts_.none_of);
    }

private:
    const Casts& casts_;
    Filter own_filter_, late_filter_;
    ColumnData<std::uint32_t> skill_;
    ColumnData<float> x_, y_, facing_x_, facing_y_;
};

Result cast_on_tree(const Kernels& kernels, const CastTable& casts, const Tree& tree,
                    const Entities& columns, const ParallelFor& parallel, ListStore& store);

}  // namespace hitmask::detail
