// A table of entities, and the plain loop over `touches` that every query must agree with.
#pragma once

#include "support/oracle.hpp"
#include "support/random.hpp"

#include <hitmask/hitmask.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace hitmask::test {

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
inline constexpr float largest_float = std::numeric_limits<float>::max();
inline constexpr float above_limit = 1e9f + 64;  // The next float after 1e9.

using Rows = std::vector<std::uint32_t>;
using Mask = std::vector<std::uint64_t>;

struct World {
    std::vector<float> x, y, radius, z, height;
    std::vector<std::uint32_t> layers;
    Mask excluded;  // For filters to point into; longer than the table needs.

    std::size_t size() const { return x.size(); }
    Vec2 position(std::size_t row) const { return {x[row], y[row]}; }
    Vec3 feet(std::size_t row) const { return {x[row], y[row], z[row]}; }
    bool has_good_heights(std::size_t row) const;
    Entities entities() const { return {x, y, radius, z, height, layers}; }

    // The other columns are drawn from few values, so filters often meet their bounds exactly.
    void add(Random& random, Target target);
    // Evenly over a square, `spread` to each side of `center`.
    void scatter(Random& random, std::size_t count, Vec2 center, double spread,
                 double largest_radius = 1);
    // Inside the accuracy band, where a different rounding gives a different answer.
    void graze(Random& random, std::size_t count, const Oracle& oracle);
    // Gives about one row in `one_in` a bad value in one of its columns.
    void spoil(Random& random, int one_in);
};

// Each bit of `parts` turns on one of the seven members of the filter.
inline constexpr int filter_combinations = 1 << 7;
Filter make_filter(Random& random, const World& world, int parts);
// Few parts, so that hits are left.
Filter random_filter(Random& random, const World& world);

Rows expected_rows(const Shape& shape, const World& world, const Filter& filter = {});
// The good rows that pass the filter, wherever they stand.
Rows passing_rows(const World& world, const Filter& filter);
Rows nearest_first(Rows rows, const World& world, Vec2 from);
Rows sorted(Rows rows);
Mask mask_of(const Rows& rows, std::size_t words);

}  // namespace hitmask::test
