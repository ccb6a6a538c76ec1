/// The cases that time `nearest`.
#pragma once

#include "baselines/figures.hpp"
#include "harness/case.hpp"
#include "harness/options.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

namespace hitmask::bench {

/// Indexes the targets, and writes the row of the nearest one for each seeker.
using Matcher = std::function<void(const Columns& targets, const Columns& seekers,
                                   std::span<std::uint32_t> found)>;

Matcher nanoflann_matcher(std::size_t leaf_size);

/// enemy/FIELD/ROWS/METHOD, in which every unit finds its nearest enemy; and
/// ranked/WAY/HITS/METHOD, in which one shape's hits are put in order.
void add_nearest_cases(Cases& cases, Mode mode);

}  // namespace hitmask::bench
