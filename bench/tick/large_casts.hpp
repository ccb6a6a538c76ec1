/// The cases that time a shape which covers the world, with each filter.
#pragma once

#include "harness/case.hpp"
#include "harness/options.hpp"

namespace hitmask::bench {

/// large/QUERY/WAY, where WAY is the index or the scan.
void add_large_cast_cases(Cases& cases, Mode mode);

}  // namespace hitmask::bench
