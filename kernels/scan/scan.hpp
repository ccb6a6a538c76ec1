// One shape against the caller's own columns, for what is built on that.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/shape.hpp>

#include "query/hits.hpp"

namespace hitmask::detail {

// Hands the hits of checked arguments to a sink, ascending.
void scan_into(const Shape& shape, const Entities& entities, const Filter& filter, Sink sink);

}  // namespace hitmask::detail
