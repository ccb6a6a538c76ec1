/// The ratios that matter, each beside its target if it has one.
#pragma once

#include "harness/results.hpp"
#include "report/table.hpp"

#include <cstddef>

namespace hitmask::bench {

/// What to do with a target that the run has no times for.
enum class Unmeasured { list, omit };

/// Times each comparison for so many `rounds`. `file_rows` is the size of the `--scene` file, if
/// there was one.
Table target_table(const Results& results, Unmeasured unmeasured, std::size_t file_rows,
                   std::size_t rounds);

}  // namespace hitmask::bench
