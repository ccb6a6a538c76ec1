/// The cases that time one call.
#pragma once

#include "harness/case.hpp"
#include "harness/options.hpp"

namespace hitmask::bench {

/// scan/SHAPE/ROWS/HIT%/METHOD: one shape against one table. Likewise ecs/ and beam/.
void add_scan_cases(Cases& cases, Mode mode);

/// build/SHAPE/METHOD: making a shape.
void add_build_cases(Cases& cases);

}  // namespace hitmask::bench
