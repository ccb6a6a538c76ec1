// Assertions that many tests share. Each `check_` function runs on every backend.
#pragma once

#include "support/backends.hpp"
#include "support/printing.hpp"
#include "support/shapes.hpp"
#include "support/world.hpp"

#include <doctest/doctest.h>
#include <hitmask/hitmask.hpp>

#include <vector>

namespace hitmask::test {

inline Backend any_backend(Random& random) {
    return tested_backends()[random.below(tested_backends().size())];
}

template <class Body>
void on_every_backend(const Body& body) {
    for (const Backend backend : tested_backends()) {
        CAPTURE(backend);
        const UsingBackend scope(backend);
        body();
    }
}

// Targets whose answers are known.
struct Verdicts {
    std::vector<Target> hits = {};
    std::vector<Target> misses = {};

    // Files the target under the oracle's answer, unless it is inside the band. Returns its gap,
    // in bands.
    double judge(const Oracle& oracle, Target target);
};

// `touches` and `overlap` give these answers; for points, also without a radius column.
void check_verdicts(const Shape& shape, const Verdicts& verdicts);
void check_verdicts(const Spec& spec, const Verdicts& verdicts);

// `overlap`, `collect` and `nearest` on a view or an index of `world` agree with the plain loop,
// into buffers that are short, exact and long. Returns the number of hits.
std::size_t check_queries(const Shape& shape, const Entities& entities, const World& world,
                          const Filter& filter = {});
std::size_t check_queries(const Shape& shape, const Index& index, const World& world,
                          const Filter& filter = {});

// All three queries fail with `status`, clear the mask and write no row.
void check_refused(Status status, const Shape& shape, const Entities& entities,
                   const Filter& filter = {});
void check_refused(Status status, const Shape& shape, const Index& index,
                   const Filter& filter = {});

}  // namespace hitmask::test
