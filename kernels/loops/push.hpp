// The loop of `push_apart`, with a pair of discs in each lane.
#pragma once

#include <cstddef>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "lanes/lanes.hpp"
#include "loops/queries.hpp"
#include "loops/row_tests.hpp"
#include "shapes/shapes.hpp"

namespace hitmask::detail {

// Pairs of discs, and the step that takes each `b` halfway out of its `a`.
struct Contacts {
    struct Discs {
        FloatEach x, y, radius;
    };

    std::size_t count;
    Discs a, b;
    Point<FloatEach> step;
};

namespace {

template <Lanes L>
HITMASK_FLATTEN void find_pushes(Contacts& contacts) {
    using V = typename L::Floats;
    // Nearer than this, two centers are one point. The square is far from underflow.
    constexpr float least_distance = 1e-15F;
    for (std::size_t i = 0; i < contacts.count; i += L::width) {
        const V dx = L::load(contacts.b.x + i) - L::load(contacts.a.x + i);
        const V dy = L::load(contacts.b.y + i) - L::load(contacts.a.y + i);
        const V radius_a = L::load(contacts.a.radius + i);
        const V radius_b = L::load(contacts.b.radius + i);
        const V distance = L::square_root(square(dx) + square(dy));
        const V half_depth = (radius_a + radius_b - distance) * V(0.5F);
        // A row may have died since its pair was found. A bad position fails the first test.
        const auto overlaps = (V(0.0F) < half_depth) &
                              are_good_sizes<L>(radius_a, max_magnitude_bits) &
                              are_good_sizes<L>(radius_b, max_magnitude_bits);
        const auto is_one_point = distance < V(least_distance);
        const V size = max(distance, V(least_distance));
        const auto step = [&](V apart, float on_one_point) {
            return select(
                overlaps,
                select(is_one_point, V(on_one_point), L::quotient(apart, size)) * half_depth,
                V(0.0F));
        };
        L::store(contacts.step.x + i, step(dx, 1));
        L::store(contacts.step.y + i, step(dy, 0));
    }
}

}  // namespace
}  // namespace hitmask::detail
