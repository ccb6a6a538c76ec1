// A recursive grid: records sorted by cell, where each crowded cell is sorted again by a grid of
// its own, its child. Cells so suit both sparse and dense areas. A search tests a cell whole or
// descends into its child, so its cost depends on what is near the shape, at any scale.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/parallel.hpp>
#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/heap.hpp"
#include "base/tuning.hpp"
#include "lanes/scalar.hpp"
#include "loops/kernels.hpp"
#include "loops/records.hpp"

namespace hitmask::detail {

// Columns or strips, both ends included.
struct Lines {
    bool empty() const { return first > last; }
    std::uint32_t count() const { return last - first + 1; }

    std::uint32_t first;
    std::uint32_t last;
};

struct CellWindow {
    Lines columns;
    Lines strips;
};

// Slots from `first` up to `end`.
struct Slots {
    std::uint32_t count() const { return end - first; }

    std::uint32_t first;
    std::uint32_t end;
};

namespace {

inline std::uint32_t line_at(float coordinate, const Axis& axis) {
    const float line = line_of(Float(coordinate), axis).value;
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(line));
}

inline std::uint32_t last_line(const Axis& axis) { return line_at(axis.high, axis); }

inline std::uint32_t cell_at(Vec2 point, const GridMap& map) {
    return (line_at(point.y, map.y) * map.pitch + line_at(point.x, map.x)) & map.wrap_mask;
}

inline CellWindow window_under(const Box& box, const GridMap& map) {
    return {{line_at(box.min.x, map.x), line_at(box.max.x, map.x)},
            {line_at(box.min.y, map.y), line_at(box.max.y, map.y)}};
}

inline Slots slots_of(const Grid& grid, Lines columns, std::uint32_t strip) {
    const std::uint32_t* const starts = grid.starts + std::size_t{strip} * grid.map.pitch;
    return {starts[columns.first], starts[columns.last + 1]};
}

// The range of coordinates in each line of an axis, padded for the rounding in `line_of`.
class LineEdges {
public:
    // All records lie from `least` to `most`, which bound the two outermost lines.
    LineEdges(const Axis& axis, float least, float most)
        : origin_(axis.low),
          step_(1.0 / axis.lines_per_unit),
          last_(last_line(axis)),
          least_(least),
          most_(most) {}

    std::uint32_t last() const { return last_; }
    double step() const { return step_; }

    double low(std::uint32_t line) const {
        return line == 0 ? least_ : origin_ + line * step_ * (1 - slack);
    }
    double high(std::uint32_t line) const {
        return line == last_ ? most_ : origin_ + (line + 1) * step_ * (1 + slack);
    }

private:
    static constexpr double slack = 0x1p-21;

    double origin_, step_;
    std::uint32_t last_;
    double least_, most_;
};

}  // namespace

// Rows to be sorted. They may lie in the tree's own arrays.
struct Unsorted {
    Run discs;
    const std::uint32_t* rows;  // Null for 0, 1, 2 and so on.
};

struct Tree {
    // Sizes every buffer for the worst case of `rows` rows, so that `build` never allocates.
    [[nodiscard]] bool reserve(std::size_t rows);
    std::size_t bytes() const;

    // The size of an array in slot order. A vector may reach past the last record.
    std::size_t padded_capacity() const { return capacity + max_width; }

    // Call `reserve` first. The order of the records depends only on `unsorted` and `crowd`,
    // the most records that a cell holds without a child. That is at least `tuning::crowd`.
    void build(const Kernels& kernels, const Unsorted& unsorted, const ParallelFor& parallel,
               std::size_t crowd = tuning::crowd);

    // All rows of `table` as input for `build`. `discs` holds the table's columns as arrays.
    Unsorted all_of(const Entities& table, const Run& discs) const;

    const Grid& root() const { return grids[0]; }
    std::span<const Grid> all_grids() const { return {grids.data(), grid_count}; }

    DiscArrays arrays() const { return {records.x, records.y, records.radius}; }

    // The records as a table, in slot order.
    Entities discs() const;

    Records records = {};  // The arrays of `x`, `y`, `radius` and `row`.
    Buffer<Grid> grids;
    std::uint32_t grid_count = 0;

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

// Splits a run of whole cells at the grid's children. In slot order, it calls `on_child` with each
// child and `on_run` with the slots between them, which may be empty.
template <class OnRun, class OnChild>
// NOLINTNEXTLINE(misc-no-recursion): a search goes as deep as the tree, which has few levels.
void split_run(const Tree& tree, const Grid& grid, Slots run, OnRun on_run, OnChild on_child) {
    if (run.count() > tuning::crowd && grid.child_from != nullptr) {
        std::uint32_t number = grid.child_from[(run.first - grid.first) / tuning::crowd];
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
