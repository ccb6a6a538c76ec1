// A recursive grid: records sorted by cell, in which each crowded cell is sorted again by a grid
// of its own, its child. So cells suit the wild and the town alike. A search tests a cell whole or
// asks its child, and so costs by what is near, at any scale.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/parallel.hpp>

#include <cstddef>
#include <cstdint>

#include "base/buffer.hpp"
#include "index/grid.hpp"
#include "loops/kernels.hpp"
#include "loops/records.hpp"

namespace hitmask::detail {

// Rows to be sorted. They may lie in the tree's own arrays.
struct Unsorted {
    Run discs;
    const std::uint32_t* rows;  // Null for 0, 1, 2 and so on.
};

struct Tree {
    // Sizes every buffer for the worst world of this many rows, so that no later one allocates.
    [[nodiscard]] bool reserve(std::size_t rows);
    std::size_t bytes() const;

    // Room has been reserved. The order of the records depends on nothing but `unsorted`.
    void build(const Kernels& kernels, const Unsorted& unsorted, const ParallelFor& parallel);

    // All of a table's rows, whose `discs` are arrays, as `build` should read them.
    Unsorted all_of(const Entities& table, const Run& discs) const;

    const Grid& root() const { return grids[0]; }

    DiscArrays arrays() const { return {records.x, records.y, records.radius}; }

    // The records, by slot.
    Entities discs() const;

    Records records = {};  // The arrays of `x`, `y`, `radius` and `row`.
    Buffer<Grid> grids;

    std::size_t capacity = 0;
    Buffer<float> x, y, radius;
    Buffer<std::uint32_t> row;
    Buffer<std::uint32_t> tables;  // The `starts` and `child_from` of all grids.

    // Scratch space: nothing in it outlasts the call that builds the tree.
    Buffer<Record> moved;
    Buffer<std::uint32_t> cells;
    Buffer<std::uint32_t> histograms;
};

namespace {

// Takes whole cells of a grid apart: calls `on_child` with the grids among them and `on_run` with
// the slots in between, perhaps none, in order.
template <class OnRun, class OnChild>
// NOLINTNEXTLINE(misc-no-recursion): a search goes as deep as the tree, which has few generations.
void split_run(const Tree& tree, const Grid& grid, Slots run, OnRun on_run, OnChild on_child) {
    if (run.count() > crowd && grid.child_from != nullptr) {
        std::uint32_t number = grid.child_from[(run.first - grid.first) / crowd];
        for (; number != grid.children_end && tree.grids[number].first < run.end; ++number) {
            const Grid& child = tree.grids[number];
            if (child.first < run.first) continue;
            on_run(Slots{run.first, child.first});
            on_child(child);
            run.first = child.end;
        }
    }
    on_run(run);
}

}  // namespace
}  // namespace hitmask::detail
