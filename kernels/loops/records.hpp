// The records of an index, and lists of those to be tested.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hitmask::detail {

// An entity in the index: one store to sort it, one cache line to find it. The position is finite
// and a bad radius is NaN.
struct Record {
    float x;
    float y;
    float radius;
    std::uint32_t row;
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
    const Record* records;
    std::size_t count;  // Of blocks.
    bool centers_only;
    bool by_slot;                      // Name a hit by its slot in `records`, not by its row.
    std::uint32_t firsts[max_blocks];  // The slot at which a block starts.
    BlockBits listed[max_blocks];
};

}  // namespace hitmask::detail
