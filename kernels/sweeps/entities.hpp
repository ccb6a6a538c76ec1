// One projectile against entities, as `sweep` and `sweep_all` share it.
#pragma once

#include <hitmask/sweep.hpp>

#include <span>

#include "base/limits.hpp"
#include "index/snapshot.hpp"
#include "sweeps/approach.hpp"

namespace hitmask::detail {

// Which impacts a sweep keeps. The filters have been checked.
struct Quarry {
    const Filter& filter;
    const Filter* second_filter = nullptr;
    float before = infinity;  // A time.
};

Result sweep_for(const Quarry& quarry, const Course& course, const Entities& entities,
                 std::span<Impact> impacts);
Result sweep_for(const Quarry& quarry, const Course& course, const Snapshot& snapshot,
                 std::span<Impact> impacts);

}  // namespace hitmask::detail
