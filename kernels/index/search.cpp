// Searches an index for a large shape. Runs of records that nearly touch are joined, and a long run
// is scanned like an array, so a shape that covers the world costs about as much as a scan.
#include "index/search.hpp"

#include <hitmask/detail/shape_data.hpp>

#include <algorithm>
#include <cmath>

#include "base/compiler.hpp"
#include "base/tuning.hpp"
#include "index/tree.hpp"
#include "shapes/bounds.hpp"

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

constexpr std::uint32_t rows_at_a_time = max_blocks * block_size;

class WideSearch {
public:
    WideSearch(const Search& search, Sink sink)
        : search_(search),
          sink_(sink),
          reach_(reach_of(search.shape, search.centers_only)),
          slab_(search.shape) {
        list_.count = 0;
    }

    std::size_t run() {
        visit(search_.tree.root());
        test_run();
        flush_list();
        return total_;
    }

private:
    // Visits the slots in ascending order, which `add_run` relies on.
    // NOLINTBEGIN(misc-no-recursion): as deep as the tree, which has few levels.
    void visit(const Grid& grid) {
        const float padding = reach_.padding(grid);
        const Box box = reach_.box(padding);
        const bool thin = slab_.is_thinner_than(box);
        if (!thin && box_holds(box, grid.centers)) {
            add_run({grid.first, grid.first_oversized});
        } else if (const Box near = thin ? slab_.clip(box, grid.centers, padding) : box;
                   boxes_meet(near, grid.centers)) {
            add_window(grid, window_under(near, grid.map), thin);
        }
        add_cells(grid, {grid.first_oversized, grid.end});
    }

    void add_window(const Grid& grid, const CellWindow& window, bool thin) {
        const auto [columns, strips] = window;
        if (grid.map.pitch <= tuning::few_columns) {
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
            if (!crossed.empty()) add_cells(grid, slots_of(grid, crossed, strip));
        }
    }

    void add_cells(const Grid& grid, Slots cells) {
        split_run(
            search_.tree, grid, cells, [this](Slots run) { add_run(run); },
            [this](const Grid& child) { visit(child); });
    }
    // NOLINTEND(misc-no-recursion)

    void add_run(Slots run) {
        if (run.count() == 0) return;
        HITMASK_ASSERT(run.first >= run_.end);
        if (run.first - run_.end > tuning::small_gap) {
            test_run();
            run_.first = run.first;
            prefetch_run(search_.tree.records, run.first);
        }
        run_.end = run.end;
    }

    void test_run() {
        while (run_.count() != 0) {
            const bool is_long = run_.count() >= tuning::long_run;
            const std::uint32_t length =
                std::min(run_.count(), is_long ? rows_at_a_time : short_run);
            if (is_long) {
                scan({run_.first, run_.first + length});
            } else {
                if (is_full(list_)) flush_list();
                add_short_run(list_, run_.first, length);
            }
            run_.first += length;
        }
    }

    void scan(Slots slots) {
        const Records& records = search_.tree.records;
        const ColumnData<float> radii =
            search_.centers_only ? no_radius : array_data(records.radius);
        std::uint64_t mask[rows_at_a_time / word_rows];
        const Chunk chunk = {slots.first, slots.count(), mask};
        Tally tally = test_chunk(
            search_.kernels, search_.shape,
            {array_data(records.x), array_data(records.y), radii, Loader::arrays}, chunk);
        if (tests_columns(search_.filter))
            tally =
                filter_by_columns(search_.kernels, search_.filter, search_.columns, chunk, tally);
        if (tally.hits == 0) return;

        std::uint32_t hits[rows_at_a_time + max_width];
        const std::uint32_t* const rows = search_.by_slot ? nullptr : records.row;
        if (rows != nullptr && tally.hits == slots.count()) {
            std::copy_n(rows + slots.first, tally.hits, hits);
        } else {
            search_.kernels.list_blocks(blocks_of(slots, mask, tally.occupied), rows, hits);
        }
        take({hits, filter_by_rows(search_.filter, {hits, tally.hits},
                                   search_.by_slot ? records.row : nullptr)});
    }

    static Candidates blocks_of(Slots slots, const std::uint64_t* mask, std::uint64_t occupied) {
        static_assert(short_run == word_rows);
        Candidates list;
        list.count = 0;
        for (; occupied != 0; occupied &= occupied - 1) {
            const std::uint64_t word = mask[lowest_one(occupied)];
            const std::uint32_t first = slots.first + lowest_one(occupied) * short_run;
            BlockBits* const listed = list.listed + list.count;
            add_short_run(list, first, std::min(slots.end - first, short_run));
            for (std::uint32_t i = 0; i < short_run_blocks; ++i)
                listed[i] = static_cast<BlockBits>(word >> i * block_size);
        }
        return list;
    }

    void flush_list() {
        if (list_.count == 0) return;
        test_list(search_, list_);
        const auto hand_on = [this](std::span<const std::uint32_t> hits) { take(hits); };
        visit_hits(search_, list_, hand_on);
        list_.count = 0;
    }

    void take(std::span<const std::uint32_t> hits) {
        sink_.offer(hits);
        total_ += hits.size();
    }

    const Search& search_;
    const Sink sink_;
    const Reach reach_;
    const Slab slab_;
    Slots run_ = {0, 0};  // Slots that have been found and not yet tested.
    std::size_t total_ = 0;
    Candidates list_;
};

}  // namespace

std::size_t search_widely(const Search& search, Sink sink) {
    return WideSearch(search, sink).run();
}

}  // namespace hitmask::detail
