// The plain data that the loops over a table's rows take and give.
#pragma once

#include <hitmask/detail/table_data.hpp>

#include <cstddef>
#include <cstdint>

namespace hitmask::detail {

enum class Encoding : std::uint8_t {
    plain,     // Floats, or words that are only copied.
    doubles,   // Each stands for `float(value - origin)`.
    integers,  // Likewise, of 32 bits with a sign.
};

// A column of any layout.
struct Values {
    const std::byte* first;
    std::size_t stride;  // Zero for one value in every row.
    Encoding encoding;
    double origin;
};

// Rows whose columns are plain arrays.
struct Run {
    const float* x;
    const float* y;
    const float* radius;
    std::size_t count;
};

// Up to four floats at the same place in each struct, and where each goes: null if it is not
// wanted. The first is wanted, and one or two more.
struct Unpacking {
    const std::byte* first;
    std::size_t stride;
    float* members[4];
};

// What a mask came to.
struct Tally {
    std::size_t hits;
    std::uint64_t occupied;  // Bit w: word w is not zero. Meaningful for up to 64 words.
};

// The values from `high - size` to `high`.
struct Interval {
    float high;
    float size;
};

// What the sieve lets through: a square along the axes, or a parallelogram about a beam.
struct Fence {
    Interval along;   // Of x.
    Interval across;  // Of y - slope * x. A square has no slope, and one size.
    float slope;
    float stretch;  // The most that `across` changes with a step of one.
    bool is_beam;
    bool is_steep;  // The sieve is to be given y for x, and x for y.
};

}  // namespace hitmask::detail
