// Sorts the entities into grids, by counting.
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <functional>
#include <numeric>
#include <span>

#include "backends/dispatch.hpp"
#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "index/join.hpp"
#include "index/snapshot.hpp"
#include "index/survey.hpp"

namespace hitmask::detail {
namespace {

Coverage assign_cells(const Kernels& kernels, const Run& discs, const GridMap& map,
                      std::uint32_t* cells) {
    Coverage coverage = {infinity, infinity, -infinity, -infinity, 0, false};
    const std::size_t whole = in_whole_vectors(kernels, discs.count);
    kernels.assign_cells(map, {discs.x, discs.y, discs.radius, whole}, cells, coverage);
    if (whole < discs.count) {
        // The rest, in a vector that tombstones fill.
        float x[max_width];
        float y[max_width] = {};
        float radius[max_width] = {};
        std::ranges::fill(x, not_a_number);
        for (std::size_t i = 0; i < discs.count - whole; ++i) {
            x[i] = discs.x[whole + i];
            y[i] = discs.y[whole + i];
            radius[i] = discs.radius[whole + i];
        }
        kernels.assign_cells(map, {x, y, radius, kernels.width}, cells + whole, coverage);
    }
    return coverage;
}

void set_coverage(Grid& grid, const Coverage& coverage) {
    const GridMap& map = grid.map;
    grid.sides = {{-coverage.min_x, -coverage.min_y, coverage.max_x, coverage.max_y},
                  {-map.cells_per_x, -map.cells_per_y, map.cells_per_x, map.cells_per_y}};
    grid.padded_radius = coverage.max_radius * (1 + relative_padding);
}

void count_cells(std::span<const std::uint32_t> cells, std::span<std::uint32_t> counts) {
    std::ranges::fill(counts, 0);
    for (const std::uint32_t cell : cells) ++counts[cell];
}

// Cells suit the typical entity, so a city in a land of wildlife can lie within one. Its rows go on
// to the next grid, which is surveyed for them.
void pass_on_crowds(std::span<std::uint32_t> cells, std::span<std::uint32_t> counts) {
    constexpr std::uint32_t full = 64;
    constexpr std::uint32_t worth_a_grid = 512;  // A power of two.
    const auto next_grid = static_cast<std::uint32_t>(counts.size() - extra_cells);
    const std::span<std::uint32_t> own = counts.first(next_grid);
    if (std::reduce(own.begin(), own.end(), 0U, std::bit_or()) < worth_a_grid) return;

    std::uint32_t crowded = 0;
    std::uint32_t others = 0;
    for (const std::uint32_t count : own) (count >= full ? crowded : others) += count;
    if (others < crowded / 8) return;  // The next grid would be this one again.

    for (std::uint32_t& cell : cells) {
        cell = std::max(cell, next_grid * static_cast<std::uint32_t>(counts[cell] >= full));
    }
    std::ranges::replace_if(own, [](std::uint32_t count) { return count >= full; }, 0);
    counts[next_grid] += crowded;
}

// Moves each row to the `next` slot of its cell, which so becomes the cell's end. A row's cell is
// replaced with its slot some rows ahead, so that the cache misses overlap.
template <class RecordAt>
void scatter(std::span<std::uint32_t> cells, std::uint32_t* next, Record* records,
             RecordAt record_at) {
    const auto claim_slot = [&](std::size_t i) {
        cells[i] = next[cells[i]]++;
        prefetch(records + cells[i]);
    };
    const auto store = [&](std::size_t i) {
        const auto record = record_at(i);
        static_assert(sizeof record == sizeof(Record));
        std::memcpy(records + cells[i], &record, sizeof record);
    };
    const std::size_t lookahead = std::min<std::size_t>(32, cells.size());
    for (std::size_t i = 0; i < lookahead; ++i) claim_slot(i);
    for (std::size_t i = lookahead; i < cells.size(); ++i) {
        claim_slot(i);
        store(i - lookahead);
    }
    for (std::size_t i = cells.size() - lookahead; i < cells.size(); ++i) store(i);
}

// So that a query need not check a radius.
void turn_bad_radii_to_nan(std::span<Record> records) {
    for (Record& record : records) {
        if (!is_good_size(record.radius, max_magnitude_bits)) record.radius = not_a_number;
    }
}

// Each pass makes a grid for the rows that are left, and sorts into it those that it suits.
class Sorter {
public:
    Sorter(const Kernels& kernels, const Run& discs, Snapshot& snapshot)
        : kernels_(kernels),
          snapshot_(snapshot),
          left_(discs),
          table_(snapshot.starts.data()),
          free_cells_(Snapshot::cell_budget(discs.count)) {}

    void sort() {
        snapshot_.grid_count = 0;
        for (; left_.count != 0; ++pass_) {
            Grid grid = plan_grid();
            const Coverage coverage = assign_cells(kernels_, left_, grid.map, row_cells().data());
            lay_out_cells(grid.map);
            move_to_cells();
            keep_grid(grid, coverage);
            take_passed_on(grid.map);
        }
    }

private:
    bool is_last_pass() const { return pass_ + 1 == Snapshot::max_grids; }
    std::span<std::uint32_t> row_cells() const { return {snapshot_.cells.data(), left_.count}; }

    Grid plan_grid() const {
        HITMASK_ASSERT(pass_ < Snapshot::max_grids);
        // Each grid leaves some cells for those that follow.
        const std::size_t max_cells = std::clamp<std::size_t>(free_cells_ / 4 * 3, 1, left_.count);
        Grid grid = survey(kernels_, left_, max_cells, snapshot_.sample.data());
        if (is_last_pass()) grid.map.radius_limit = infinity;
        grid.starts = table_;
        return grid;
    }

    // Writes each cell's first slot one entry late. Moving the rows makes it the cell's end, which
    // is the next one's start.
    void lay_out_cells(const GridMap& map) {
        const std::span<std::uint32_t> counts(table_ + 1, map.cell_count + extra_cells);
        count_cells(row_cells(), counts);
        if (!is_last_pass()) pass_on_crowds(row_cells(), counts);
        assign_slots(counts, first_slot_);
        table_[0] = first_slot_;
    }

    void move_to_cells() {
        const auto move_with = [&](auto row_of) {
            scatter(row_cells(), table_ + 1, snapshot_.records.data(),
                    [discs = left_, row_of](std::size_t i) {
                        // Four members of one type, which the compiler stores as one vector.
                        return std::array{discs.x[i], discs.y[i], discs.radius[i],
                                          std::bit_cast<float>(row_of(i))};
                    });
        };
        if (pass_ == 0) {
            move_with([](std::size_t i) { return static_cast<std::uint32_t>(i); });
        } else {
            move_with([rows = snapshot_.passed_on.data()](std::size_t i) { return rows[i]; });
        }
    }

    // Adds the grid to the snapshot, unless it holds nothing.
    void keep_grid(Grid& grid, const Coverage& coverage) {
        const std::span<Record> own(snapshot_.records.data() + first_slot_,
                                    table_[grid.map.cell_count] - first_slot_);
        if (own.empty()) return;
        if (coverage.may_have_bad_radius) turn_bad_radii_to_nan(own);
        set_coverage(grid, coverage);
        snapshot_.grids[snapshot_.grid_count++] = grid;
    }

    // The rows in the grid's first extra cell are what is left for the next pass.
    void take_passed_on(const GridMap& map) {
        first_slot_ = table_[map.cell_count];
        left_ = {snapshot_.x.data(), snapshot_.y.data(), snapshot_.radius.data(),
                 table_[map.cell_count + 1] - first_slot_};
        for (std::size_t i = 0; i < left_.count; ++i) {
            const Record record = snapshot_.records[first_slot_ + i];
            snapshot_.x[i] = record.x;
            snapshot_.y[i] = record.y;
            snapshot_.radius[i] = record.radius;
            snapshot_.passed_on[i] = record.row;
        }
        table_ += 1 + map.cell_count + extra_cells;
        free_cells_ -= std::min<std::size_t>(free_cells_, map.cell_count);
    }

    const Kernels& kernels_;
    Snapshot& snapshot_;
    Run left_;
    std::uint32_t* table_;  // This pass's part of `starts`.
    std::size_t free_cells_;
    std::uint32_t first_slot_ = 0;
    std::size_t pass_ = 0;
};

}  // namespace

void Snapshot::fill(std::span<const Entities> tables, std::size_t rows) {
    HITMASK_ASSERT(capacity != 0 && rows <= capacity);
    const Kernels& kernels = active_kernels();
    row_count = rows;
    const Run discs = join(kernels, tables, *this);
    // A block may reach past the last record.
    std::fill_n(records.data() + row_count, block_size, Record{});
    Sorter(kernels, discs, *this).sort();
    built = true;
}

}  // namespace hitmask::detail
