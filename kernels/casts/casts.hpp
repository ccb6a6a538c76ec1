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
#include "query/filter_table.hpp"

namespace hitmask::detail {

Status check_casts(const Casts& casts);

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

    bool has_z() const { return is_given(casts_.z) || is_given(casts_.facing_z); }

    std::span<const Shape> skills() const { return casts_.skills; }

    // Whether any cast's skill is a volume.
    bool has_volumes() const;

    bool has_scale() const { return is_given(casts_.scale); }
    float scale(std::size_t cast) const { return value_at(data_of(casts_.scale), cast); }

    bool has_most() const { return is_given(casts_.most); }
    const ColumnData<std::uint32_t>& most_column() const { return data_of(casts_.most); }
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
        if (!has_z()) return;
        gather(data_of(casts_.z), casts, to.origin_z);
        gather(data_of(casts_.facing_z), casts, to.aim_z);
    }

    // The skill, scaled and placed.
    Shape shape(std::size_t cast) const;

    const FilterTable& filters() const { return filters_; }

    // Checks that the targets have the columns that the skills and the filters need.
    Status check_targets(const Entities& columns) const;

private:
    const Casts& casts_;
    FilterTable filters_;
    ColumnData<std::uint32_t> skill_;
    ColumnData<float> x_, y_, facing_x_, facing_y_;
};

// A table of casts, and the tree that answers them.
struct TreeCasts {
    const Kernels& kernels;
    const CastTable& casts;
    const Tree& tree;
    const Entities& columns;  // In slot order.
    ListStore& store;
};

// Answers some casts that have `most`.
void cast_nearest_first(const TreeCasts& job, HitSpan casts, HitWriter& writer);

Result cast_on_tree(const TreeCasts& job, const ParallelFor& parallel);

}  // namespace hitmask::detail
