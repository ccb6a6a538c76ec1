// The structs of the C API that carry their size, as their C++ counterparts.
#pragma once

#include <hitmask/hitmask.h>
#include <hitmask/casts.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>

namespace hitmask::c_api {

// The size is checked first, so that a wrong one never makes us read past the struct.
Status check(const hitmask_entities* entities);
Status check(const hitmask_filter* filter);
Status check(const hitmask_casts* casts);

// Of entities that passed `check`.
Entities from_c(const hitmask_entities* entities);

// Likewise, but without their skills.
Casts from_c(const hitmask_casts* casts);

// Of any filter: as much as can be read, since even a refused query must spare `exclude`.
Filter from_c(const hitmask_filter* filter);

}  // namespace hitmask::c_api
