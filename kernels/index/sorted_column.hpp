// A filter's column in the order of a tree's slots, so that neighbors are read together.
#pragma once

#include <hitmask/column.hpp>
#include <hitmask/parallel.hpp>

#include <cstddef>

#include "base/compiler.hpp"
#include "base/pieces.hpp"
#include "index/sort.hpp"
#include "index/tree.hpp"
#include "query/columns.hpp"

namespace hitmask::detail {

// `to` has room for the tree's records.
template <class T>
HITMASK_NOINLINE Column<T> sorted_column(const ColumnData<T>& by_row, const Tree& tree, T* to,
                                         const ParallelFor& parallel) {
    Pieces(parallel, tree.root().end, 4 * piece_rows)
        .run([&](std::size_t /*piece*/, std::size_t first, std::size_t end) {
            const ColumnData<T> from = by_row;
            const std::uint32_t* const rows = tree.records.row;
            for (std::size_t slot = first; slot < end; ++slot)
                to[slot] = value_at(from, rows[slot]);
        });
    return strided(to, tree.root().end, sizeof(T));
}

}  // namespace hitmask::detail
