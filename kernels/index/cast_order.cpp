// Sorts a tick's casts, by counting, into the order in which their records lie in memory.
#include <hitmask/index.hpp>

#include <algorithm>
#include <array>
#include <bit>

#include "index/candidates.hpp"
#include "query/check.hpp"

namespace hitmask {

using namespace detail;

Result cast_order(const Index& index, Column<float> x, Column<float> y,
                  std::span<std::uint32_t> order) noexcept {
    const Snapshot* snapshot = built_snapshot(index);
    if (snapshot == nullptr) return {Status::index_not_built};
    const Entities origins = {x, y};
    if (const Status status = check_entities(origins); status != Status::ok) return {status};
    const std::size_t count = row_count(origins);
    if (order.size() < count) return {Status::buffer_too_short};

    // So many stretches of the first grid's table that the records of one fit a cache.
    constexpr unsigned stretch_bits = 11;
    const GridMap map = snapshot->grid_count != 0 ? snapshot->grids[0].map : one_cell;
    const auto cell_bits = static_cast<unsigned>(std::countr_zero(map.cell_count));
    const unsigned shift = std::max(cell_bits, stretch_bits) - stretch_bits;
    const auto stretch_of = [&, xs = source_of(x), ys = source_of(y)](std::size_t cast) {
        const Vec2 origin = {xs[cast], ys[cast]};
        if (!is_finite(origin.x) || !is_finite(origin.y)) return std::uint32_t{0};
        const std::int32_t column = line_at(origin.x, map.cells_per_x);
        return entry_of(map, column, line_at(origin.y, map.cells_per_y)) >> shift;
    };

    std::array<std::uint32_t, std::size_t{1} << stretch_bits> next = {};
    for (std::size_t cast = 0; cast < count; ++cast) ++next[stretch_of(cast)];
    assign_slots(next, 0);
    for (std::uint32_t cast = 0; cast < count; ++cast) order[next[stretch_of(cast)]++] = cast;
    return {Status::ok, count, count};
}

}  // namespace hitmask
