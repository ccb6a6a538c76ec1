// Building a tree from arrays that another thread may change by mistake.
#pragma once

#include <hitmask/index.hpp>

#include <cstdint>
#include <span>

namespace hitmask::detail {

// A sort reads plain arrays twice, and a search goes astray if they differed. C++ may not change
// them meanwhile. In Java and C# that mistake must crash nothing, so the C API and JNI have them
// copied first, which adds 5 to 10% to a rebuild.
enum class Reading : std::uint8_t { in_place, once };

// `rebuild_parallel` and `rebuild_tables`.
Status rebuild(Index& index, const Entities& entities, const ParallelFor& parallel,
               Reading reading);
Status rebuild_tables(Index& index, std::span<const Entities> tables, const ParallelFor& parallel,
                      Reading reading);

}  // namespace hitmask::detail
