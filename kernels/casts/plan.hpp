// Chooses how to answer casts on Entities. The choice sets the order of the hits, so it depends
// only on the arguments: never on the CPU, the threads or a clock.
#pragma once

#include <hitmask/entities.hpp>

#include <optional>

#include "casts/casts.hpp"
#include "casts/cull.hpp"
#include "casts/store.hpp"

namespace hitmask::detail {

// Decides from the numbers of casts and rows, without reading their values.
bool scans_are_surely_best(const CastTable& casts, const Entities& entities);

// Either a scan per cast, or a tree: of the rows that `cull_grid` keeps, or of all if it is empty.
struct Plan {
    bool scans = false;
    std::optional<CullGrid> cull_grid = std::nullopt;
};

// Plans from a sample of `discs`, which are the entities as arrays. The store's tree must have room
// for them all. Returns nothing if memory runs out.
std::optional<Plan> make_plan(const Kernels& kernels, const CastTable& casts,
                              const Entities& entities, const Run& discs, ListStore& store);

}  // namespace hitmask::detail
