// A tick's casts: their checks, a reader of their columns, and what the strategies share.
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

// Checks the call's filter together with the filter columns of the casts.
Status check_filter(const Casts& casts, Filter filter, const Entities& columns);

// Reads checked casts, one at a time.
class CastTable {
public:
    // `casts` and `filter` must outlive the table.
    CastTable(const Casts& casts, const Filter& filter);

    std::size_t size() const { return Access::data(casts_.x).size; }

    Vec2 origin(std::size_t cast) const { return {value_at(x_, cast), value_at(y_, cast)}; }

    // Prefetches the cast's skill, origin and facing.
    void prefetch(std::size_t cast) const {
        detail::prefetch(skill_.first, cast * skill_.stride);
        for (const ColumnData<float>* column : {&x_, &y_, &facing_x_, &facing_y_})
            detail::prefetch(column->first, cast * column->stride);
    }

    // The kind of the cast's shape, or an arbitrary kind if its skill is out of range.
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

    // The filter that was passed to the call, before `adapt`.
    const Filter& filter() const { return filter_; }

    bool tests_layers() const {
        return detail::tests_layers(filter_) || is_given(casts_.any_of) || is_given(casts_.none_of);
    }

    // Turns a copy of `filter()`, or the filter of another cast, into this cast's filter.
    void adapt(std::size_t cast, Filter& filter) const {
        if (is_given(casts_.any_of)) filter.any_of = value_at(data_of(casts_.any_of), cast);
        if (is_given(casts_.none_of))
            filter.none_of = filter_.none_of | value_at(data_of(casts_.none_of), cast);
        if (is_given(casts_.skip_row)) filter.skip_row = value_at(data_of(casts_.skip_row), cast);
        if (tests_sight(filter)) filter.sight.from = origin(cast);
    }

    // A Filter holds one `any_of` and one `skip_row`. If a column of the casts takes that place,
    // the call's own value moves to this second filter, which hits must also pass. Else null.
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

// Collects the hits that pass one more filter.
class FilteringCollector {
public:
    // Hits are indices into `columns`. `rows` maps them to rows, or is null if they are rows.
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

    // The number of hits that passed, including those that did not fit.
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
