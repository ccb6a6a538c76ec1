#include "casts/casts.hpp"

#include <utility>

namespace hitmask::detail {

Status check_casts(const Casts& casts) {
    if (const Status status = check_entities({casts.x, casts.y}); status != Status::ok)
        return status;
    if (is_given(casts.facing_x) != is_given(casts.facing_y)) return Status::missing_facing;
    if (casts.skills.size() > 1 && !is_given(casts.skill) && Access::data(casts.x).size != 0)
        return Status::missing_skill;
    return check_columns(Access::data(casts.x).size, casts.skill, casts.facing_x, casts.facing_y,
                         casts.any_of, casts.none_of, casts.skip_row);
}

Status check_filter(const Casts& casts, Filter filter, const Entities& columns) {
    if (is_given(casts.any_of) || is_given(casts.none_of)) filter.any_of = 0;
    const Vec2 from = std::exchange(filter.sight.from, {});
    if (tests_sight(filter) && from != Sight().from && from != Vec2{})
        return Status::unused_viewpoint;
    return check_filter(filter, columns);
}

CastTable::CastTable(const Casts& casts, const Filter& filter)
    : casts_(casts),
      filter_(filter),
      skill_(data_of(casts.skill)),
      x_(data_of(casts.x)),
      y_(data_of(casts.y)),
      facing_x_(is_given(casts.facing_x)
                    ? data_of(casts.facing_x)
                    : ColumnData<float>{.layout = Layout::uniform, .value = 1}),
      facing_y_(data_of(casts.facing_y)) {
    if (is_given(casts.any_of)) second_filter_.any_of = filter.any_of;
    if (is_given(casts.skip_row)) second_filter_.skip_row = filter.skip_row;
}

void CastTable::place(std::size_t cast, ShapeData& shape) const { place(cast, pose(cast), shape); }

}  // namespace hitmask::detail
