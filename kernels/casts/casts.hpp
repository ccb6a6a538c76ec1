// A tick's casts: checked, and then read a cast at a time.
#pragma once

#include <hitmask/casts.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/parallel.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "base/compiler.hpp"
#include "casts/store.hpp"
#include "index/tree.hpp"
#include "loops/kernels.hpp"
#include "query/columns.hpp"
#include "query/filter.hpp"
#include "query/hits.hpp"
#include "shapes/build.hpp"

namespace hitmask::detail {

Status check_casts(const Casts& casts);

// The call's filter, with the members that the casts bring.
Status check_filter(const Casts& casts, Filter filter, const Entities& columns);

class CastTable {
public:
    // Both must outlast it.
    CastTable(const Casts& casts, const Filter& filter);

    std::size_t size() const { return Access::data(casts_.x).size; }

    Vec2 origin(std::size_t cast) const { return {value_at(x_, cast), value_at(y_, cast)}; }

    // Of what every cast reads.
    void prefetch(std::size_t cast) const {
        detail::prefetch(skill_.first, cast * skill_.stride);
        for (const ColumnData<float>* column : {&x_, &y_, &facing_x_, &facing_y_})
            detail::prefetch(column->first, cast * column->stride);
    }

    // Any, if it has no such skill.
    Kind kind(std::size_t cast) const {
        const std::uint32_t skill = value_at(skill_, cast);
        return skill < casts_.skills.size() ? Access::data(casts_.skills[skill]).kind : Kind{};
    }

    Pose pose(std::size_t cast) const {
        return {origin(cast), {value_at(facing_x_, cast), value_at(facing_y_, cast)}};
    }

    void place(std::size_t cast, ShapeData& shape) const;

    void place(std::size_t cast, const Pose& pose, ShapeData& shape) const {
        const std::uint32_t skill = value_at(skill_, cast);
        if (skill >= casts_.skills.size()) [[unlikely]] {
            shape.status = Status::no_such_skill;
            return;
        }
        detail::place(Access::data(casts_.skills[skill]), pose, shape);
    }

    // The call's own.
    const Filter& filter() const { return filter_; }

    bool tests_layers() const {
        return detail::tests_layers(filter_) || is_given(casts_.any_of) || is_given(casts_.none_of);
    }

    // Makes a copy of `filter()`, or the filter of another cast, into this cast's.
    void adapt(std::size_t cast, Filter& filter) const {
        if (is_given(casts_.any_of)) filter.any_of = value_at(data_of(casts_.any_of), cast);
        if (is_given(casts_.none_of))
            filter.none_of = filter_.none_of | value_at(data_of(casts_.none_of), cast);
        if (is_given(casts_.skip_row)) filter.skip_row = value_at(data_of(casts_.skip_row), cast);
        if (tests_sight(filter)) filter.sight.from = origin(cast);
    }

    // A Filter has room for one `any_of` and one `skip_row`. Where a column takes that place, the
    // call's own value is here, and a hit must pass it too. Null if there is none.
    const Filter* second_filter() const {
        return drops_rows(second_filter_) ? &second_filter_ : nullptr;
    }

private:
    const Casts& casts_;
    const Filter& filter_;
    Filter second_filter_;
    ColumnData<std::uint32_t> skill_;
    ColumnData<float> x_, y_, facing_x_, facing_y_;
};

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

Result cast_on_tree(const Kernels& kernels, const CastTable& casts, const Tree& tree,
                    const Entities& columns, const ParallelFor& parallel, ListStore& store);

}  // namespace hitmask::detail
