// `nearest` without a shape, on an index: branch and bound. It goes outward from the point, strip
// by strip and cell by cell, for as long as what is left could hold a nearer row.
#include <hitmask/index.hpp>

#include <algorithm>
#include <utility>

#include "base/arguments.hpp"
#include "index/snapshot.hpp"
#include "query/check.hpp"
#include "query/nearest.hpp"
#include "query/row_filter.hpp"

namespace hitmask::detail {
namespace {

constexpr double endless = infinity;

// How far `value` lies outside [low, high].
double gap_to(double low, double high, double value) {
    return std::max({low - value, value - high, 0.0});
}

// NOLINTBEGIN(misc-no-recursion): as deep as the tree, which has few generations.
class OutwardSearch {
public:
    OutwardSearch(const Snapshot& snapshot, Vec2 from, const Filter& filter, Nearest& nearest)
        : snapshot_(snapshot), from_(from), filter_(filter), nearest_(nearest) {}

    void visit(const Grid& grid) {
        if (grid.first != grid.giants) visit_strips(grid);
        if (grid.giants != grid.end) visit_cells(grid, {grid.giants, grid.end});
    }

private:
    // Whether a row at least so far off along x and along y could still be among the nearest. Its
    // float distance may come out a little short, or underflow.
    bool is_in_reach(double x, double y) const {
        return x != endless && y != endless &&
               (x * x + y * y) * (1 - 1e-6) - 1e-36 <= nearest_.bound_squared();
    }

    void visit_strips(const Grid& grid) {
        const auto& [low, high] = grid.centers;
        const double across = gap_to(low.x, high.x, from_.x);
        const double least_up = gap_to(low.y, high.y, from_.y);
        if (!is_in_reach(across, least_up)) return;

        const LineEdges columns(grid.map.x, low.x, high.x);
        const LineEdges strips(grid.map.y, low.y, high.y);
        const std::uint32_t home = line_at(from_.y, grid.map.y);
        visit_strip(grid, columns, home, least_up);
        for (Lines done = {home, home};;) {
            const double below = done.first == 0 ? endless : from_.y - strips.high(done.first - 1);
            const double above =
                done.last == strips.last() ? endless : strips.low(done.last + 1) - from_.y;
            const double up = std::max(std::min(below, above), least_up);
            if (!is_in_reach(across, up)) return;
            visit_strip(grid, columns, below < above ? --done.first : ++done.last, up);
        }
    }

    // Goes from record to record and not from cell to cell, so empty land costs nothing.
    void visit_strip(const Grid& grid, const LineEdges& columns, std::uint32_t strip, double up) {
        const std::uint32_t* const starts = grid.starts + std::size_t{strip} * grid.map.pitch;
        const Slots all = {starts[0], starts[grid.map.pitch]};
        const auto column_of = [&](std::uint32_t slot) {
            return line_at(snapshot_.tree.records.x[slot], grid.map.x);
        };
        const std::uint32_t home = starts[line_at(from_.x, grid.map.x)];
        for (Slots done = {home, home};;) {
            const std::uint32_t left = done.first == all.first ? 0 : column_of(done.first - 1);
            const std::uint32_t right = done.end == all.end ? 0 : column_of(done.end);
            const double to_left = done.first == all.first ? endless : from_.x - columns.high(left);
            const double to_right = done.end == all.end ? endless : columns.low(right) - from_.x;
            if (!is_in_reach(std::max(std::min(to_left, to_right), 0.0), up)) return;

            // A search that has been long, because few rows pass, takes longer steps.
            const auto more = static_cast<std::uint32_t>(rows_met_ / 128);
            if (to_left < to_right) {
                const std::uint32_t first = starts[left - std::min(left, more)];
                visit_cells(grid, {first, std::exchange(done.first, first)});
            } else {
                const std::uint32_t end = starts[std::min(right + more, columns.last()) + 1];
                visit_cells(grid, {std::exchange(done.end, end), end});
            }
        }
    }

    void visit_cells(const Grid& grid, Slots cells) {
        split_run(
            snapshot_.tree, grid, cells, [this](Slots run) { offer(run); },
            [this](const Grid& child) { visit(child); });
    }

    void offer(Slots run) {
        const Records& records = snapshot_.tree.records;
        const bool any_radius = filter_.centers_only;
        rows_met_ += run.count();
        while (run.count() != 0) {
            const float bound = nearest_.bound_squared();
            std::size_t count = 0;
            for (const std::uint32_t end = run.first + std::min(run.count(), crowd);
                 run.first != end; ++run.first) {
                const std::uint32_t slot = near_[count] = run.first;
                const bool is_near =
                    distance_squared(from_, records.x[slot], records.y[slot]) <= bound;
                const bool is_good = any_radius || records.radius[slot] >= 0;
                count += static_cast<std::size_t>(is_near) & static_cast<std::size_t>(is_good);
            }
            if (count != 0 && drops_rows(filter_))
                count = filter_list(filter_, snapshot_.filter_columns, {near_, count}, records.row);
            nearest_.offer({near_, count});
        }
    }

    const Snapshot& snapshot_;
    const Vec2 from_;
    const Filter& filter_;
    Nearest& nearest_;
    std::size_t rows_met_ = 0;
    std::uint32_t near_[crowd];
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Result index_nearest(const Index& index, Vec2 from, std::span<std::uint32_t> rows,
                     const Filter& filter) noexcept {
    const Status status = first_error(check_index(index, filter), check_point(from));
    if (status != Status::ok || rows.empty()) return {status};
    const Snapshot& snapshot = *Access::data(index);
    Nearest nearest(rows, from, places_of(snapshot.tree.records));
    OutwardSearch(snapshot, from, filter, nearest).visit(snapshot.tree.root());
    return nearest.result();
}

}  // namespace hitmask::detail
