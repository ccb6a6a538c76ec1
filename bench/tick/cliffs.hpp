/// Worlds in which no one size of cell suits every cast.
#pragma once

#include "harness/case.hpp"
#include "tick/world.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace hitmask::bench {

struct Cliff {
    std::string name;
    std::size_t rows;
    Lazy<TickWorld> world;
};

std::vector<Cliff> cliffs();

}  // namespace hitmask::bench
