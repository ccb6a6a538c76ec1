// A spatial hash that marks the cells that a tick's casts cover. Culling the entities against it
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

    // A row with a radius up to `radius_limit` can be hit only if its center is in one of `boxes`,
    // which must not be empty. `marks` has room for `marks_for(boxes.size())` bytes.
    CullGrid(std::span<const Box> boxes, float radius_limit, std::uint8_t* marks);

    // How many of these live rows `cull` would keep.
    std::size_t count_kept(std::span<const Record> records) const;

    // Copies to `to`, in order, the rows that are in a marked cell or are oversized. `discs` may be
    // the arrays of `to`.
    Unsorted cull(const Kernels& kernels, const Run& discs, const Records& to,
                  const ParallelFor& parallel) const;

private:
    void mark(const Box& box);
    std::size_t cull_piece(const Kernels& kernels, const Run& discs, std::size_t first,
                           std::size_t end, const Records& to) const;

    GridMap map_;
    std::uint8_t* marks_;
};

}  // namespace hitmask::detail
