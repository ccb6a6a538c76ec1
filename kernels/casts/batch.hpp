// Answers many casts on a tree.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/parallel.hpp>

#include "casts/cast_table.hpp"
#include "casts/store.hpp"
#include "index/tree.hpp"
#include "loops/kernels.hpp"

namespace hitmask::detail {

Result cast_on_tree(const Kernels& kernels, const CastTable& casts, const Tree& tree,
                    const Entities& columns, const ParallelFor& parallel, ListStore& store);

}  // namespace hitmask::detail
