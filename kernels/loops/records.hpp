// The records of an index, and lists of those to be tested.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hitmask::detail {

// An entity while it is sorted: one store moves it.
struct Record {
    float x;
    float y;
    float radius;
    std::uint32_t row;
};

// Sorted records, as the lane tests read them. A record's place among them is its slot. A bad
// radius is NaN.
struct Records {
    float* x;
    float* y;
    float* radius;
    std::uint32_t* row;
};

// Records are listed in blocks of neighbors. The size suits the runs that a cast meets, whatever
// the vector: a narrow one takes a block in several steps, and a wide one takes several blocks.
inline constexpr std::uint32_t block_size = 8;
inline constexpr std::size_t max_blocks = 128;

// A bit for each record of a block.
using BlockBits = std::uint8_t;
static_assert(block_size <= 8 * sizeof(BlockBits));

// Records to be tested. A block is read whole, also where only some of its records are listed.
struct Candidates {
    std::size_t count;                 // Of blocks.
    std::uint32_t firsts[max_blocks];  // The slot at which a block starts.
    BlockBits listed[max_blocks];
};

}  // namespace hitmask::detail
