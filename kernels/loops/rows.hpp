// The plain data that the loops over a table's rows take and give.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hitmask::detail {

// Rows whose columns are plain arrays.
struct Run {
    const float* x;
    const float* y;
    const float* radius;
    std::size_t count;
};

// What a mask came to.
struct Tally {
    std::size_t hits;
    std::uint64_t occupied;  // Bit w: word w is not zero. Meaningful for up to 64 words.
};

// In the world, along its axes.
struct Square {
    float right;
    float top;
    float side;
};

// Structs of 2 to 4 floats, and where each member goes: null if it is not wanted, but never the
// first.
struct Unpacking {
    const std::byte* structs;
    std::size_t floats;
    float* members[4];
};

}  // namespace hitmask::detail
