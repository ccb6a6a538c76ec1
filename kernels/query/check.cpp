#include "query/check.hpp"

#include <algorithm>

#include "base/arguments.hpp"
#include "base/assert.hpp"
#include "base/limits.hpp"

namespace hitmask {
namespace detail {

Status check_entities(const Entities& entities) {
    for (const Column<float>* position : {&entities.x, &entities.y}) {
        if (Access::data(*position).layout == Layout::missing) return Status::missing_position;
        if (Access::data(*position).layout == Layout::uniform) return Status::uniform_position;
    }
    const std::size_t rows = row_count(entities);
    if (std::uint64_t{rows} > max_rows) return Status::too_many_rows;
    const auto check = [&](const auto& column) { return check_column(Access::data(column), rows); };
    return first_error(check(entities.x), check(entities.y), check(entities.radius),
                       check(entities.z), check(entities.height), check(entities.layers));
}

Status check_filter(const Filter& filter, Offered columns) {
    if (tests_layers(filter) && !columns.layers) return Status::missing_layers;
    if (!tests_z(filter)) return Status::ok;
    const bool ordered = filter.z_min.value_or(-infinity) <= filter.z_max.value_or(infinity);
    if (!ordered) return Status::invalid_z_bounds;
    return columns.z ? Status::ok : Status::missing_z;
}

Result clear_mask_and_fail(Status error, std::span<std::uint64_t> mask) {
    HITMASK_ASSERT(error != Status::ok);
    if (error != Status::mask_aliases_exclude) std::ranges::fill(mask, 0);
    return {error};
}

}  // namespace detail

InvalidRow find_invalid(const Entities& entities) noexcept {
    using namespace detail;
    if (const Status status = check_entities(entities); status != Status::ok) return {status};
    const Discs discs = discs_of(entities);
    const FilterColumns columns = filter_columns_of(entities);
    for (std::uint32_t row = 0; row < discs.count; ++row) {
        if (!is_finite(discs.x[row]) || !is_finite(discs.y[row]))
            return {Status::bad_row_position, row};
        if (!is_good_size(discs.radius[row], max_magnitude_bits))
            return {Status::bad_row_radius, row};
        if (!is_finite(columns.z[row])) return {Status::bad_row_z, row};
        if (!is_good_size(columns.height[row], max_finite_bits))
            return {Status::bad_row_height, row};
    }
    return {};
}

}  // namespace hitmask
