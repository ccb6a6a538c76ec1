// The scan, for what is built on it.
#pragma once

#include <hitmask/detail/scan_call.hpp>

#include "query/sink.hpp"

namespace hitmask::detail {

// `collect` into a sink, in the two forms that the other queries have.
Result scan_into(const Shape& shape, const Table& table, const Filtering* filtering, Sink sink);
Result scan_into(const Shape& shape, const Entities& entities, const Filter& filter, Sink sink);

}  // namespace hitmask::detail
