#include "query/columns.hpp"

#include "base/limits.hpp"

namespace hitmask {
namespace detail {

Status check_with_travel(const Entities& entities) {
    const Status status = check_entities(entities);
    if (status != Status::ok) return status;
    if (!is_whole_vector(entities.travel_x, entities.travel_y, entities.travel_z))
        return Status::missing_travel;
    return check_columns(row_count(entities), entities.travel_x, entities.travel_y,
                         entities.travel_z);
}

Status join_origins(const Origins& other, Origins& origins) {
    for (std::size_t axis = 0; axis < origins.size(); ++axis) {
        if (!origins[axis]) origins[axis] = other[axis];
        if (other[axis] && origins[axis] != other[axis]) return Status::origin_mismatch;
    }
    return Status::ok;
}

Status join_origins(const Entities& table, Origins& origins) {
    if (row_count(table) == 0) return Status::ok;
    const auto stated = [](const Column<float>& column) {
        const ColumnData<float> data = data_of(column);
        return is_converted(data) ? std::optional(data.origin) : std::nullopt;
    };
    return join_origins(Origins{stated(table.x), stated(table.y), stated(table.z)}, origins);
}

Run as_arrays(const Kernels& kernels, const Discs& discs, std::size_t first, std::size_t count,
              const DiscArrays& room) {
    if (!is_array(discs.x) || !is_array(discs.y)) {
        copy_discs(kernels, discs, first, count, room);
        return {room.x, room.y, room.radius, count};
    }
    return {address_of<float>(discs.x, first), address_of<float>(discs.y, first),
            as_array(kernels, discs.radius, first, count, room.radius), count};
}

}  // namespace detail

InvalidRow find_invalid(const Entities& entities) noexcept {
    using namespace detail;
    if (const Status status = check_with_travel(entities); status != Status::ok) return {status};
    for (std::uint32_t row = 0; row < row_count(entities); ++row) {
        const auto of = [row](const Column<float>& column) {
            return value_at(data_of(column), row);
        };
        if (!is_finite(of(entities.x)) || !is_finite(of(entities.y)))
            return {Status::bad_row_position, row};
        if (!is_good_size(of(entities.radius), max_magnitude_bits))
            return {Status::bad_row_radius, row};
        if (!is_finite(of(entities.z))) return {Status::bad_row_z, row};
        if (!is_good_size(of(entities.height), max_finite_bits))
            return {Status::bad_row_height, row};
        if (!is_in_range({of(entities.travel_x), of(entities.travel_y), of(entities.travel_z)}))
            return {Status::bad_row_travel, row};
    }
    return {};
}

}  // namespace hitmask
