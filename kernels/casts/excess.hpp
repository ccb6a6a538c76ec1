// Sees without a search that casts have more hits than a call can hold.
#pragma once

#include <hitmask/entities.hpp>

#include "casts/casts.hpp"
#include "index/tree.hpp"

namespace hitmask::detail {

// False does not prove that the hits fit.
bool has_too_many_hits(const CastTable& casts, const Tree& tree, const Entities& columns);

}  // namespace hitmask::detail
