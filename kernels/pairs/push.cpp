// `push_apart`.
#include <hitmask/pairs.hpp>

#include <algorithm>

#include "base/geometry.hpp"
#include "pairs/store.hpp"
#include "query/columns.hpp"

namespace hitmask {

using namespace detail;

Status push_apart(const Entities& entities, const PairList& pairs, std::span<Vec2> push) noexcept {
    std::ranges::fill(push, Vec2{});
    if (const Status status = check_entities(entities); status != Status::ok) return status;
    const std::size_t rows = row_count(entities);
    const PairStore* const store = Access::data(pairs);
    if (store != nullptr && store->rows.value_or(rows) != rows) return Status::pairs_mismatch;
    if (push.size() < rows) return Status::buffer_too_short;

    const ColumnData<float> x = data_of(entities.x);
    const ColumnData<float> y = data_of(entities.y);
    const ColumnData<float> radius = data_of(entities.radius);
    const Discs discs = discs_of(x, y, radius);
    for (const auto [a, b] : pairs) {
        // A row may have died since the pairs were found.
        if (!is_good_disc(discs, a) || !is_good_disc(discs, b)) continue;
        const Precise apart = precise(center_at(discs, b)) - precise(center_at(discs, a));
        const double distance = length(apart);
        const double depth = double{value_at(radius, a)} + value_at(radius, b) - distance;
        const double half = std::max(depth, 0.0) / 2;
        const Vec2 step = rounded(distance == 0 ? Precise{half, 0} : apart * (half / distance));
        push[a] = {push[a].x - step.x, push[a].y - step.y};
        push[b] = {push[b].x + step.x, push[b].y + step.y};
    }
    return Status::ok;
}

}  // namespace hitmask
