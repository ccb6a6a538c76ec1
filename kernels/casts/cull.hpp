// The ground that a tick's casts cover, as marks on a spatial hash. Streaming the entities past it
// costs a fraction of sorting them, and leaves only those that some cast might hit.
#pragma once

#include <hitmask/parallel.hpp>
#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#include "index/tree.hpp"
#include "loops/kernels.hpp"
#include "loops/records.hpp"

namespace hitmask::detail {

class CullGrid {
public:
    static std::size_t marks_for(std::size_t boxes);

    // A row of up to `radius_limit` is hit only if its center is in one of the boxes. There is at
    // least one, and `marks` has room for `marks_for` them.
    CullGrid(std::span<const Box> boxes, float radius_limit, std::uint8_t* marks);

    // How many of some live rows `cull` would keep.
    std::size_t count_kept(std::span<const Record> records) const;

    // Moves the rows that stand on a mark, or are larger than the limit, to the tree's arrays, in
    // order. They may lie there already.
    Unsorted cull(const Kernels& kernels, const Run& discs, const Records& to,
                  const ParallelFor& parallel) const;

private:
    void mark(const Box& box);
    std::uint64_t marks_of(const std::uint32_t* cells) const;
    std::size_t cull_piece(const Kernels& kernels, const Run& discs, std::size_t first,
                           std::size_t end, const Records& to) const;

    GridMap map_;
    std::uint8_t* marks_;
};

}  // namespace hitmask::detail
