// Chooses how to answer casts on Entities. The choice sets the order of the hits, so it rests on
// the arguments alone: never on the CPU, the threads or a clock.
#pragma once

#include <hitmask/entities.hpp>

#include <optional>

#include "casts/casts.hpp"
#include "casts/cull.hpp"
#include "casts/store.hpp"

namespace hitmask::detail {

// From the numbers of casts and rows, without looking at either.
bool scans_are_surely_best(const CastTable& casts, const Entities& entities);

// A scan for each cast; or else a tree, of the rows that the culling grid keeps if there is one, or
// of all.
struct Plan {
    bool scans = false;
    std::optional<CullGrid> cull_grid = std::nullopt;
};

// From a sample of `discs`, the entities as arrays. The store's tree has room for them. Nothing if
// memory runs out.
std::optional<Plan> make_plan(const CastTable& casts, const Entities& entities, const Run& discs,
                              ListStore& store);

}  // namespace hitmask::detail
