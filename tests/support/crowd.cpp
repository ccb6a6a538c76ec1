#include "support/crowd.hpp"

#include <algorithm>
#include <cmath>

namespace hitmask::test {

Pairs pairs_of(const PairList& list) {
    Pairs pairs;
    pairs.reserve(list.size());
    for (const auto [a, b] : list) pairs.emplace_back(a, b);
    return pairs;
}

Pairs ascending(Pairs pairs) {
    std::ranges::sort(pairs);
    return pairs;
}

Pairs expected_pairs(const World& world, bool has_z, float margin, const Filter& filter) {
    Rows rows = passing_rows(world, filter);
    std::erase_if(rows, [&](std::uint32_t row) {
        const float height = world.height[row];
        return has_z && (!std::isfinite(world.z[row]) || !std::isfinite(height) || height < 0);
    });
    const auto is_below = [&](std::uint32_t low, std::uint32_t high) {
        return has_z && world.z[low] + world.height[low] < world.z[high];
    };
    Pairs pairs;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (std::size_t k = i + 1; k < rows.size(); ++k) {
            const std::uint32_t a = rows[i];
            const std::uint32_t b = rows[k];
            const float dx = world.x[b] - world.x[a];
            const float dy = world.y[b] - world.y[a];
            const float reach =
                (filter.centers_only ? 0 : world.radius[a] + world.radius[b]) + margin;
            if (dx * dx + dy * dy <= reach * reach && !is_below(a, b) && !is_below(b, a))
                pairs.emplace_back(a, b);
        }
    }
    return pairs;
}

}  // namespace hitmask::test
