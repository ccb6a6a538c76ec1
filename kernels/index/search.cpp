#include "index/search.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "shapes/bounds.hpp"

namespace hitmask::detail {
namespace {

// The band that a long shape lies in, which is far less than its box if it runs diagonally.
class Slab {
public:
    Slab(const ShapeData& shape, const GridMap& map, float padding) : shape_(shape), map_(map) {
        // A wall runs across its facing.
        const auto [low, high] = facing_aligned_bounds(shape);
        const bool is_wall = high.y - low.y > high.x - low.x;
        const Vec2 axis = is_wall ? Vec2{shape.facing.y, -shape.facing.x} : shape.facing;
        if (std::fabs(axis.y) < 1e-3F) return;  // Along the strips, it is no less than its box.

        // Along x, the band lies this far to either side of the line through the anchor.
        const double one_side = -(double{is_wall ? low.x : low.y} - padding) / axis.y;
        const double other_side = -(double{is_wall ? high.x : high.y} + padding) / axis.y;
        left_ = std::min(one_side, other_side);
        right_ = std::max(one_side, other_side);
        slope_ = double{axis.x} / axis.y;
    }

    // How many columns it crosses in one strip.
    double width() const {
        return (right_ - left_ + std::fabs(slope_) / map_.cells_per_y) * map_.cells_per_x + 1;
    }

    // Those of `columns` that it crosses in `strip`; there may be none.
    Lines cut(Lines columns, std::int32_t strip) const {
        if (std::abs(strip) >= static_cast<std::int32_t>(last_line)) return columns;  // Endless.
        // Lines are truncated towards zero, after a rounded product.
        const double slack = (std::abs(strip) + 1.0) * FLT_EPSILON;
        const double low = (strip > 0 ? strip : strip - 1) - slack;
        const double high = (strip < 0 ? strip : strip + 1) + slack;
        const double at_low = (low / map_.cells_per_y - shape_.anchor.y) * slope_;
        const double at_high = (high / map_.cells_per_y - shape_.anchor.y) * slope_;
        const auto column = [&](double offset) {
            return line_at(static_cast<float>(shape_.anchor.x + offset), map_.cells_per_x);
        };
        return {std::max(columns.first, column(std::min(at_low, at_high) + left_)),
                std::min(columns.last, column(std::max(at_low, at_high) + right_))};
    }

private:
    const ShapeData& shape_;
    const GridMap& map_;
    double left_ = -1e100;
    double right_ = 1e100;
    double slope_ = 0;
};

class WideSearch {
public:
    WideSearch(const Search& search, Sink sink) : search_(search), sink_(sink) {
        start_list(search, list_);
    }

    std::size_t run() {
        for (std::size_t i = 0; i < search_.snapshot.grid_count; ++i) {
            visit(search_.snapshot.grids[i]);
        }
        flush();
        return total_;
    }

private:
    void visit(const Grid& grid) {
        const ShapeData& shape = search_.shape;
        const Window window = locate(search_.kernels, grid, shape, list_.centers_only);
        if (window.empty()) return;

        const Slab slab(shape, grid.map, list_.centers_only ? 0 : grid.padded_radius);
        auto width = static_cast<double>(window.columns.count());
        const bool thin = slab.width() < width;
        if (thin) width = slab.width();

        // Costs are in records tested. Past some size, one pass over them all is the cheapest.
        const bool folded = window.is_folded(grid);
        const std::uint32_t first_slot = grid.starts[0];
        const std::uint32_t end_slot = grid.starts[grid.map.cell_count];
        const double records = end_slot - first_slot;
        const double strip_cost = 24 + (folded ? 3 : 1) * width * records / grid.map.cell_count;
        if (strip_cost * static_cast<double>(window.strips.count()) > records) {
            add_run(first_slot, end_slot, [](std::size_t) {});
            return;
        }
        for (std::int32_t strip = window.strips.first; strip <= window.strips.last; ++strip) {
            const Lines columns = thin ? slab.cut(window.columns, strip) : window.columns;
            if (!columns.empty()) add_strip(grid, columns, strip, folded);
        }
    }

    // Some cells of a strip are one run, or two where they wrap round the table.
    void add_strip(const Grid& grid, Lines columns, std::int32_t strip, bool folded) {
        const std::uint32_t cells = grid.map.cell_count;
        // In a folded window a run may hold records of another strip, which would be hit twice.
        const auto trim = [&](std::size_t first_block) {
            if (folded) search_.kernels.keep_strip(list_, first_block, grid.map.cells_per_y, strip);
        };
        const auto add = [&](std::uint32_t first_entry, std::uint32_t end_entry) {
            add_run(grid.starts[first_entry], grid.starts[end_entry], trim);
        };
        const std::uint32_t first = entry_of(grid.map, columns.first, strip);
        const auto end =
            static_cast<std::uint32_t>(first + std::min<std::uint64_t>(columns.count(), cells));
        add(first, std::min(end, cells));
        if (end > cells) add(0, end - cells);
    }

    // Calls `trim` with the first of the blocks that it has just added.
    template <class Trim>
    void add_run(std::uint32_t first, std::uint32_t end, Trim trim) {
        while (first != end) {
            if (is_full(list_)) flush();
            const std::size_t first_block = list_.count;
            const std::uint32_t length = std::min(end - first, short_run);
            prefetch(list_.records + first);
            add_short_run(list_, first, length);
            trim(first_block);
            first += length;
        }
    }

    void flush() {
        const auto visit = [&](std::span<const std::uint32_t> hits) {
            sink_.take(sink_.visitor, hits);
        };
        total_ += test_list(search_, list_, visit);
        list_.count = 0;
    }

    const Search& search_;
    Sink sink_;
    std::size_t total_ = 0;
    Candidates list_;
};

}  // namespace

std::size_t search_widely(const Search& search, Sink sink) {
    return WideSearch(search, sink).run();
}

}  // namespace hitmask::detail
