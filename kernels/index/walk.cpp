#include "index/walk.hpp"

#include <algorithm>
#include <cmath>

#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "base/tuning.hpp"

namespace hitmask::detail {
namespace {

// The endless strip along a shape's oriented bounds. It culls cells that a diagonal beam misses.
class Slab {
public:
    explicit Slab(const ShapeData& shape) : anchor_(shape.anchor) {
        if (shape.kind == Kind::circle) return;  // That of `nearest` may be infinite.
        const auto [offset, axis, half_length, half_width] = oriented_bounds(shape);
        if (std::fabs(axis.y) < 1e-3F) return;  // Along x, it is no tighter than the box.

        slope_ = double{axis.x} / axis.y;
        stretch_ = 1 / std::fabs(double{axis.y});
        left_ = offset.x - offset.y * slope_ - half_width * stretch_;
        right_ = left_ + 2 * half_width * stretch_;
    }

    // Whether the slab is enough narrower than `box` to be worth using.
    bool is_thinner_than(const Box& box) const {
        return right_ - left_ < tuning::thin_slab * (double{box.max.x} - box.min.x);
    }

    // Trims `box` to the heights where the slab, widened by `padding`, overlaps `centers` in x.
    Box clip(Box box, const Box& centers, float padding) const {
        if (std::fabs(slope_) < 1e-9) return box;
        const double margin = padding * stretch_;
        const double enters = (double{centers.min.x} - anchor_.x - right_ - margin) / slope_;
        const double leaves = (double{centers.max.x} - anchor_.x - left_ + margin) / slope_;
        const auto height = [low = box.min.y, high = box.max.y](double y) {
            return static_cast<float>(std::clamp<double>(y, low, high));
        };
        box.min.y = height(anchor_.y + std::min(enters, leaves));
        box.max.y = height(anchor_.y + std::max(enters, leaves));
        return box;
    }

    // The part of `columns` that the slab, widened by `padding`, crosses from `low_y` to `high_y`.
    // It may be empty.
    Lines cut(Lines columns, const Axis& x, double low_y, double high_y, float padding) const {
        const double at_low = (low_y - anchor_.y) * slope_;
        const double at_high = (high_y - anchor_.y) * slope_;
        const double margin = padding * stretch_;
        const auto column = [&](double offset) {
            return line_at(
                static_cast<float>(std::clamp<double>(anchor_.x + offset, x.low, x.high)), x);
        };
        return {std::max(columns.first, column(std::min(at_low, at_high) + left_ - margin)),
                std::min(columns.last, column(std::max(at_low, at_high) + right_ + margin))};
    }

private:
    Vec2 anchor_;
    // The x offsets of the slab's sides from a parallel line through the anchor.
    double left_ = -1e100;
    double right_ = 1e100;
    double slope_ = 0;
    double stretch_ = 1;  // The slab's width along x, over its true width.
};

class Walker {
public:
    Walker(const Tree& tree, const ShapeData& shape, const Reach& reach, Callback<Slots> add_run,
           const Horizon* horizon)
        : tree_(tree), reach_(reach), slab_(shape), add_run_(add_run), horizon_(horizon) {}

    // NOLINTBEGIN(misc-no-recursion): as deep as the tree, which has few levels.
    void visit(const Grid& grid) {
        const float padding = reach_.padding(grid);
        const Box box = reach_.box(padding);
        const bool thin = slab_.is_thinner_than(box);
        if (!thin && horizon_ == nullptr && box_holds(box, grid.centers)) {
            add_run_({grid.first, grid.first_oversized});
        } else if (const Box near = thin ? slab_.clip(box, grid.centers, padding) : box;
                   boxes_meet(near, grid.centers)) {
            add_window(grid, window_under(near, grid.map), thin);
        }
        add_cells(grid, {grid.first_oversized, grid.end});
    }

private:
    void add_window(const Grid& grid, const CellWindow& window, bool thin) {
        const auto [columns, strips] = window;
        if (grid.map.pitch <= tuning::few_columns && horizon_ == nullptr) {
            const Lines all = {0, grid.map.pitch - 1};
            add_cells(grid, {slots_of(grid, all, strips.first).first,
                             slots_of(grid, all, strips.last).end});
            return;
        }
        const LineEdges edges(grid.map.y, grid.centers.min.y, grid.centers.max.y);
        for (std::uint32_t strip = strips.first; strip <= strips.last; ++strip) {
            const Lines crossed = thin ? slab_.cut(columns, grid.map.x, edges.low(strip),
                                                   edges.high(strip), reach_.padding(grid))
                                       : columns;
            if (horizon_ != nullptr) {
                add_unhidden(grid, crossed, strip, edges);
            } else if (!crossed.empty()) {
                add_cells(grid, slots_of(grid, crossed, strip));
            }
        }
    }

    // Gallops along a strip: it halves a stretch of cells that the horizon cuts, and doubles the
    // next after one that it does not.
    HITMASK_NOINLINE void add_unhidden(const Grid& grid, Lines columns, std::uint32_t strip,
                                       const LineEdges& y) {
        const LineEdges x(grid.map.x, grid.centers.min.x, grid.centers.max.x);
        for (std::uint32_t step = columns.count(); !columns.empty();) {
            const Lines stretch = {columns.first, std::min(columns.first + step - 1, columns.last)};
            const Slots cells = slots_of(grid, stretch, strip);
            const Box box = {rounded({x.low(stretch.first), y.low(strip)}),
                             rounded({x.high(stretch.last), y.high(strip)})};
            const Cover cover =
                cells.count() == 0 ? Cover::full : horizon_->cover(box, grid.padded_radius);
            if (cover == Cover::partial && stretch.count() > 1 &&
                cells.count() > tuning::few_to_see) {
                step = stretch.count() / 2;
                continue;
            }
            if (cover != Cover::full) add_cells(grid, cells);
            columns.first = stretch.last + 1;
            step = 2 * stretch.count();
        }
    }

    void add_cells(const Grid& grid, Slots cells) {
        split_run(tree_, grid, cells, add_run_, [this](const Grid& child) { visit(child); });
    }
    // NOLINTEND(misc-no-recursion)

    const Tree& tree_;
    const Reach reach_;
    const Slab slab_;
    const Callback<Slots> add_run_;
    const Horizon* const horizon_;
};

}  // namespace

void walk(const Tree& tree, const Grid& grid, const ShapeData& shape, const Reach& reach,
          Callback<Slots> add_run, const Horizon* horizon) {
    Walker(tree, shape, reach, add_run, horizon).visit(grid);
}

}  // namespace hitmask::detail
