// A tick's shots, and the single calls that `sweep_all` must agree with.
#pragma once

#include "support/combat.hpp"

namespace hitmask::test {

// An empty vector is a missing column, except for the first four.
struct Salvo {
    std::vector<float> x = {}, y = {}, travel_x = {}, travel_y = {}, radius = {};
    Rows most = {}, any_of = {}, none_of = {}, skip_row = {};
    const Walls* walls = nullptr;
    std::vector<float> z = {}, travel_z = {};

    std::size_t size() const { return x.size(); }
    Shots shots() const;
    Path path(std::size_t shot) const;
    Path3 pitched_path(std::size_t shot) const;  // Only with `z`.
};

// Shots of up to `length`, from about where entities stand. Each optional column is there by
// chance.
Salvo random_salvo(Random& random, const World& world, std::size_t shots, double length);

// What `advance` gives.
Stop stop_of(const Salvo& salvo, std::size_t shot);

// The first impacts of `sweep` that come before that stop, and pass both filters.
Impacts sweep_one(const Salvo& salvo, std::size_t shot, const Entities& entities, Filter filter);

}  // namespace hitmask::test
