// The double loop that `collect_pairs` must agree with.
#pragma once

#include "support/world.hpp"

#include <hitmask/pairs.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace hitmask::test {

using Pairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

// In the list's own order.
Pairs pairs_of(const PairList& list);

Pairs ascending(Pairs pairs);

// Ascending. With `has_z`, the rows' spans of height must meet too.
Pairs expected_pairs(const World& world, bool has_z, float margin = 0, const Filter& filter = {});

}  // namespace hitmask::test
