// One grid of an index. Its records are sorted by cell, so a strip's neighboring cells are one run.
#pragma once

#include <hitmask/vec2.hpp>

#include <cstdint>

#include "lanes/single.hpp"
#include "loops/cells.hpp"

namespace hitmask::detail {

// A cell with more records than this gets a grid of its own.
inline constexpr std::uint32_t crowd = 64;

struct Grid {
    GridMap map;
    Box centers;          // Around those of its own cells, which leaves out the giants.
    float padded_radius;  // The largest in those cells.

    // Its slots: the cells' from `first`, and then the giants' up to `end`.
    std::uint32_t first, giants, end;
    // The first slot of each cell, the extra ones too, and then the end of the last.
    std::uint32_t* starts;

    // Its children are consecutive grids, in the order of their slots. For each `crowd` slots, this
    // names the first child that starts there or later. It is null if there are none.
    const std::uint32_t* child_from;
    std::uint32_t children_end;
};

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

// Where the records of each line of an axis lie, with room for the rounding in `line_of`.
class LineEdges {
public:
    // All of them lie from `least` to `most`.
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
}  // namespace hitmask::detail
