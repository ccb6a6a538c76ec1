// A tick's casts, and the plain calls that `collect_all` must agree with.
#pragma once

#include "support/world.hpp"

#include <hitmask/casts.hpp>

#include <vector>

namespace hitmask::test {

// An empty vector is a missing column, except for `x` and `y`.
struct Volley {
    std::vector<Shape> skills = {};
    Rows skill = {};
    std::vector<float> x = {}, y = {}, facing_x = {}, facing_y = {};
    Rows any_of = {}, none_of = {}, skip_row = {};
    std::vector<float> scale = {};
    Rows most = {};
    std::vector<float> z = {}, facing_z = {};

    std::size_t size() const { return x.size(); }
    Casts casts() const;

    // What the documentation says that a cast is. It has such a skill.
    Shape shape(std::size_t cast) const;
    Filter filter(std::size_t cast) const;
};

// Skills of every kind and of about `size`, cast where entities stand. Each optional column is
// there by chance.
Volley random_volley(Random& random, const World& world, std::size_t casts, double size);

// Each list, in its own order.
std::vector<Rows> rows_of(const HitLists& lists);

// The hits of `collect` for each cast that pass both its own filter and the call's: ascending,
// or with `most` the nearest in order.
std::vector<Rows> collect_each(const Volley& volley, const Entities& entities,
                               const Filter& filter);

// Whether a list has the rows that `collect_each` gave, in their order if that is promised.
bool agrees(const Volley& volley, const Rows& list, const Rows& expected);

// Runs the pieces on the calling thread, last first, and counts them into `*pieces`.
ParallelFor backwards(std::size_t* pieces);

}  // namespace hitmask::test
