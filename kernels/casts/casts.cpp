#include "casts/casts.hpp"

#include <algorithm>

#include "shapes/build.hpp"

namespace hitmask::detail {

Status check_casts(const Casts& casts) {
    if (const Status status = check_entities({casts.x, casts.y}); status != Status::ok)
        return status;
    if (!is_whole_vector(casts.facing_x, casts.facing_y, casts.facing_z))
        return Status::missing_facing;
    if (casts.skills.size() > 1 && !is_given(casts.skill) && Access::data(casts.x).size != 0)
        return Status::missing_skill;
    return check_columns(Access::data(casts.x).size, casts.skill, casts.facing_x, casts.facing_y,
                         casts.any_of, casts.none_of, casts.skip_row, casts.scale, casts.most,
                         casts.z, casts.facing_z);
}

CastTable::CastTable(const Casts& casts, const Filter& filter)
    : casts_(casts),
      filters_(casts, filter, FilterTable::Bounds::relative),
      skill_(data_of(casts.skill)),
      x_(data_of(casts.x)),
      y_(data_of(casts.y)),
      facing_x_(is_given(casts.facing_x)
                    ? data_of(casts.facing_x)
                    : ColumnData<float>{.layout = Layout::uniform, .value = 1}),
      facing_y_(data_of(casts.facing_y)) {}

bool CastTable::has_volumes() const {
    const auto is_volume = [](const Shape& skill) {
        return skill.status() == Status::ok && Access::data(skill).is_volume != 0;
    };
    if (skills().size() <= size() && std::ranges::none_of(skills(), is_volume)) return false;
    for (std::size_t cast = 0; cast < size(); ++cast) {
        const std::uint32_t number = value_at(skill_, cast);
        if (number < skills().size() && is_volume(skills()[number])) return true;
    }
    return false;
}

Status CastTable::check_targets(const Entities& columns) const {
    return first_error(filters_.check(columns),
                       !is_given(columns.z) && has_volumes() ? Status::missing_z : Status::ok);
}

Shape CastTable::shape(std::size_t cast) const {
    auto shape = Access::make<Shape>(Unfilled());
    ShapeData& data = Access::data(shape);
    if (const std::uint32_t number = value_at(skill_, cast); number >= skills().size()) {
        data.status = Status::no_such_skill;
    } else {
        const ShapeData& authored = Access::data(skills()[number]);
        if (has_scale()) detail::scale(authored, scale(cast), data);
        place(has_scale() ? data : authored,
              raised(origin(cast), value_at(data_of(casts_.z), cast)),
              raised(facing(cast), value_at(data_of(casts_.facing_z), cast)), data);
    }
    return shape;
}

}  // namespace hitmask::detail
