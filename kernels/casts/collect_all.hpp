// `collect_all`, for the C API and JNI.
#pragma once

#include <hitmask/casts.hpp>

#include "index/reading.hpp"

namespace hitmask::detail {

Result collect_all(const Casts& casts, const Entities& entities, HitLists& lists,
                   const Filter& filter, const ParallelFor& parallel, Reading reading);

// An index is a copy already.
inline Result collect_all(const Casts& casts, const Index& index, HitLists& lists,
                          const Filter& filter, const ParallelFor& parallel, Reading /*reading*/) {
    return index_collect_all(casts, index, lists, filter, parallel);
}

}  // namespace hitmask::detail
