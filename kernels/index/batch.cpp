#include "index/batch.hpp"

#include "base/compiler.hpp"
#include "base/geometry.hpp"
#include "base/tuning.hpp"
#include "index/walk.hpp"

namespace hitmask::detail {
namespace {

class BatchSearch {
public:
    BatchSearch(const Batch& batch, Kind kind, TestItems test, TakeItems take)
        : batch_(batch),
          queries_(batch.queries),
          kind_(kind),
          test_(test),
          take_(take),
          windows_(batch.memory.windows),
          runs_(batch.memory.runs),
          items_(batch.memory.items) {}

    void run() {
        find_windows(nullptr, 0);
        std::uint64_t hard = find_runs();
        while (move_into_children(hard)) hard = find_runs();

        items_.count = 0;
        std::uint32_t query = 0;
        for (; hard != 0; hard &= hard - 1) {
            add_queries(query, lowest_one(hard));
            query = lowest_one(hard);
            add_grid(batch_.tree.grids[windows_.grid[query]], window_of(query), query);
            ++query;
        }
        add_queries(query, queries_.count);
        hand_on();
    }

private:
    std::uint64_t find_windows(const Window* only, std::uint32_t grid) {
        return batch_.kernels.find_windows(queries_, batch_.tree.grids.data(), grid,
                                           batch_.targets.centers_only, only, windows_);
    }

    Window window_of(std::uint32_t query) const {
        return {windows_.grid[query], windows_.first_cell[query], windows_.columns[query],
                windows_.strips[query]};
    }

    std::uint64_t find_runs() {
        return batch_.kernels.find_runs(queries_, windows_, batch_.tree.root().starts, runs_);
    }

    // Most queries in a crowd lie within one cell, and so need only that cell's child. Those start
    // again from there. Returns whether there were any.
    bool move_into_children(std::uint64_t queries) {
        bool has_moved = false;
        while (queries != 0) {
            const Window window = window_of(lowest_one(queries));
            queries &= queries - 1;
            const Grid& grid = batch_.tree.grids[window.grid];
            if (window.columns != 1 || window.strips != 1 || grid.first_oversized != grid.end)
                continue;
            split_run(
                batch_.tree, grid, strip_of(grid, window, 0), [](Slots) {},
                [&](const Grid& child) {
                    queries &= ~find_windows(&window, number_of(child));
                    has_moved = true;
                });
        }
        return has_moved;
    }

    void add_queries(std::uint32_t first, std::uint32_t end) {
        while (first != end) {
            if (items_.count >= max_items) hand_on();
            first = batch_.kernels.list_items(runs_, first, end, items_);
        }
    }

    // The rest lists the items of one query that the flat loop cannot take.

    // NOLINTBEGIN(misc-no-recursion): as deep as the tree, which has few levels.
    void add_grid(const Grid& grid, Window window, std::uint32_t query) {
        if (window.strips > tuning::few_strips) {
            add_large(grid, query);
            return;
        }
        for (std::uint32_t strip = 0; strip < window.strips; ++strip)
            add_cells(grid, strip_of(grid, window, strip), query);
        add_cells(grid, {grid.first_oversized, grid.end}, query);
    }

    void add_cells(const Grid& grid, Slots cells, std::uint32_t query) {
        if (cells.end <= std::max(cells.first, queries_.first_slot[query])) return;
        split_run(
            batch_.tree, grid, cells, [&](Slots run) { add_run(run, query); },
            [&](const Grid& child) {
                if (child.end > queries_.first_slot[query])
                    add_grid(child, window_in(child, query), query);
            });
    }
    // NOLINTEND(misc-no-recursion)

    HITMASK_NOINLINE void add_large(const Grid& grid, std::uint32_t query) {
        ShapeData shape = {};
        shape.kind = kind_;
        for_each_number(shape, queries_.shapes,
                        [&](float& to, const float* from) { to = from[query]; });
        walk(batch_.tree, grid, shape, reach_of(query), [&](Slots run) { add_run(run, query); });
    }

    // Whoever is handed items may raise a query's `first_slot`, to end its search.
    void add_run(Slots run, std::uint32_t query) {
        while ((run.first = std::max(run.first, queries_.first_slot[query])) < run.end) {
            if (items_.count >= max_items) hand_on();
            const std::uint32_t count = std::min(run.count(), longest_run);
            batch_.kernels.cut_run(run.first, count, query, items_);
            run.first += count;
        }
    }

    static Slots strip_of(const Grid& grid, Window window, std::size_t strip) {
        const std::uint32_t* const starts =
            grid.starts + window.first_cell + strip * grid.map.pitch;
        return {starts[0], starts[window.columns]};
    }

    std::uint32_t number_of(const Grid& grid) const {
        return static_cast<std::uint32_t>(&grid - batch_.tree.grids.data());
    }

    Reach reach_of(std::uint32_t query) const {
        return detail::reach_of(queries_, query, batch_.targets.centers_only);
    }

    Window window_in(const Grid& grid, std::uint32_t query) const {
        const Reach reach = reach_of(query);
        const Box box = reach.box(reach.padding(grid));
        if (!boxes_meet(box, grid.centers)) return {};
        const auto [columns, strips] = window_under(box, grid.map);
        return {number_of(grid), strips.first * grid.map.pitch + columns.first, columns.count(),
                strips.count()};
    }

    HITMASK_NOINLINE void hand_on() {
        test_(queries_, batch_.targets, items_);
        if (queries_.volumes != nullptr)
            batch_.kernels.keep_in_volumes(kind_, queries_, batch_.targets, items_);
        const std::size_t hits = batch_.kernels.filter_items(queries_, batch_.targets, items_);
        if (hits != 0) take_({items_.first, items_.tag, items_.hits, items_.count}, hits);
        items_.count = 0;
    }

    const Batch& batch_;
    const Queries& queries_;
    const Kind kind_;
    const TestItems test_;
    const TakeItems take_;
    Windows& windows_;
    Runs& runs_;
    Items& items_;
};

}  // namespace

Targets targets_of(const FilterTable& filters, const Tree& tree, const Entities& columns) {
    const Filter& filter = filters.own();
    return {.records = tree.records,
            .centers_only = filter.centers_only,
            .tests_any_of = filter.any_of.has_value(),
            .tests_skip_row = filter.skip_row.has_value(),
            .tests_z = tests_z(filter),
            .all_of = filter.all_of,
            .layers = filters.tests_layers() ? &data_of(columns.layers) : nullptr,
            .z = &data_of(columns.z),
            .height = &data_of(columns.height)};
}

void set_filters(const FilterTable& filters, std::span<const std::uint32_t> numbers,
                 Queries& queries) {
    if (!filters.has_own_tests()) return;
    Filter filter = filters.own();
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        filters.adapt(numbers[i], filter);
        queries.any_of[i] = filter.any_of.value_or(0);
        queries.none_of[i] = filter.none_of;
        queries.skip_row[i] = filter.skip_row.value_or(0);
        queries.z_min[i] = filter.z_min.value_or(-infinity);
        queries.z_max[i] = filter.z_max.value_or(infinity);
    }
}

void Batch::find_hits(Kind kind, TakeItems take) const {
    BatchSearch(*this, kind, kernels.test_shapes[static_cast<std::size_t>(kind)], take).run();
}

void Batch::find_discs(TakeItems take) const {
    BatchSearch(*this, Kind::circle, kernels.test_discs, take).run();
}

}  // namespace hitmask::detail
