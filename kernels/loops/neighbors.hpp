// Sorts a cast's few hits by their distance.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/queries.hpp"
#include "shapes/shapes.hpp"

namespace hitmask::detail {

// A few rows, to be put in the order of `nearest`. The arrays have room for a vector of padding.
struct Neighbors {
    Vec2 from;
    std::size_t count;
    float x[batch_size + max_width], y[batch_size + max_width];
    std::uint32_t rows[batch_size + max_width];
};

namespace {

// Puts each row after as many others as come before it. That is quadratic, but has no branch, and
// so for the few dozen hits of a cast it is faster than a heap. `tick/uniform/10000/most`
template <Lanes L>
HITMASK_FLATTEN void sort_by_distance(Neighbors& neighbors, std::uint32_t* sorted) {
    using V = typename L::Floats;
    using Words = typename L::Words;
    const std::size_t count = neighbors.count;
    L::store(neighbors.x + count, V(neighbors.from.x));
    L::store(neighbors.y + count, V(neighbors.from.y));
    L::store(neighbors.rows + count, Words(0U));
    // The bits of squared distances sort as those do.
    WordEach distances;
    WordEach rows;
    WordEach ranks;
    for (std::size_t i = 0; i < count; i += L::width) {
        L::store(distances + i,
                 L::as_words(square(L::load(neighbors.x + i) - V(neighbors.from.x)) +
                             square(L::load(neighbors.y + i) - V(neighbors.from.y))));
        L::store(rows + i, L::load(neighbors.rows + i) + Words(unsigned_bias));
    }
    for (std::size_t i = 0; i < count; i += L::width) {
        const Words distance = L::load(distances + i);
        const Words row = L::load(rows + i);
        Words rank(0U);
        for (std::size_t other = 0; other < count; ++other) {
            const Words bound =
                choose<L>(L::signed_less(Words(rows[other]), row), distance + Words(1U), distance);
            rank = rank +
                   choose<L>(L::signed_less(Words(distances[other]), bound), Words(1U), Words(0U));
        }
        L::store(ranks + i, rank);
    }
    for (std::size_t i = 0; i < count; ++i) sorted[ranks[i]] = neighbors.rows[i];
}

}  // namespace
}  // namespace hitmask::detail
