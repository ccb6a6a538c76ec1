// A table to scan, and ways to lay its columns out.
#pragma once

#include "support/checks.hpp"

#include <cstddef>
#include <vector>

namespace hitmask::test {

// A shape, and a crowd of which some rows graze it and some are bad.
struct Scene {
    Spec spec;
    Shape shape;
    World world;

    Scene(Random& random, int number, std::size_t rows)
        : spec(random_cast(random, nth_factory(number), {30, -20}, 10)), shape(build(spec)) {
        const Oracle oracle(spec);
        while (world.size() < rows) {
            if (random.one_in(4)) {
                world.graze(random, 1, oracle);
            } else {
                world.scatter(random, 1, oracle.anchor(), oracle.reach() + 1, 3);
            }
        }
        world.spoil(random, 20);
    }
};

// Copies `values` to every `stride`th place from `first`.
template <class T>
Column<T> spread_out(const std::vector<T>& values, T* first, std::size_t stride) {
    for (std::size_t row = 0; row < values.size(); ++row) first[row * stride] = values[row];
    return strided(first, values.size(), stride * sizeof(T));
}

// The values that `rows` rows span, from the first row's first member to the last row's last.
inline std::size_t extent(std::size_t rows, std::size_t stride, std::size_t members = 1) {
    return rows == 0 ? 0 : (rows - 1) * stride + members;
}

}  // namespace hitmask::test
