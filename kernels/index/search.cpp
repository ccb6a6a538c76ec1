// The search for a large shape. Runs that nearly touch are joined, and a long one is tested as a
// scan tests arrays. So a shape that covers the world costs no more than a scan.
#include "index/search.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "base/compiler.hpp"
#include "index/slab.hpp"

namespace hitmask::detail {
namespace {

// So many records between two runs are tested sooner than left out.
constexpr std::uint32_t small_gap = 2 * block_size;

// From here on, a run is tested sooner into a mask than block by block.
constexpr std::uint32_t long_run = 2 * short_run;

constexpr std::uint32_t rows_at_a_time = max_blocks * block_size;

class WideSearch {
public:
    WideSearch(const Search& search, Sink sink)
        : search_(search),
          sink_(sink),
          reach_(reach_of(search.shape, search.filter.centers_only)),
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
    // Meets the slots in ascending order.
    // NOLINTBEGIN(misc-no-recursion): as deep as the tree, which has few generations.
    void visit(const Grid& grid) {
        const float padding = reach_.padding(grid);
        const Box box = reach_.box(padding);
        const bool thin = slab_.is_thinner_than(box);
        if (!thin && box_holds(box, grid.centers)) {
            add_run({grid.first, grid.giants});
        } else if (boxes_meet(box, grid.centers)) {
            const CellWindow window = window_under(box, grid.map);
            const LineEdges strips(grid.map.y, grid.centers.min.y, grid.centers.max.y);
            for (std::uint32_t strip = window.strips.first; strip <= window.strips.last; ++strip) {
                const Lines columns = thin
                                          ? slab_.cut(window.columns, grid.map.x, strips.low(strip),
                                                      strips.high(strip), padding)
                                          : window.columns;
                if (!columns.empty()) add_cells(grid, slots_of(grid, columns, strip));
            }
        }
        add_cells(grid, {grid.giants, grid.end});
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
        if (run.first - run_.end > small_gap) {
            test_run();
            run_.first = run.first;
            prefetch_run(search_.tree.records, run.first);
        }
        run_.end = run.end;
    }

    void test_run() {
        while (run_.count() != 0) {
            const bool is_long = run_.count() >= long_run;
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
        static float
            points[rows_at_a_time];  // Never written: as a constant it would fill the file.
        const Records& records = search_.tree.records;
        const Run run = {records.x + slots.first, records.y + slots.first,
                         search_.filter.centers_only ? points : records.radius + slots.first,
                         slots.count()};
        std::uint64_t mask[rows_at_a_time / word_rows];
        const Tally tally = test_rows(search_.kernels, search_.shape, run, mask);
        if (tally.hits == 0) return;

        std::uint32_t hits[rows_at_a_time + max_width];
        if (search_.by_slot) {
            search_.kernels.list_rows(mask, tally.occupied, tally, slots.first, hits);
        } else {
            list_named(mask, tally.occupied, records.row + slots.first, hits);
        }
        take({hits, filter_hits(search_, {hits, tally.hits})});
    }

    // Neighbors are hit together, so most words that hold a hit are full.
    static void list_named(const std::uint64_t* mask, std::uint64_t occupied,
                           const std::uint32_t* names, std::uint32_t* to) {
        for (; occupied != 0; occupied &= occupied - 1) {
            std::uint64_t word = mask[lowest_one(occupied)];
            const std::uint32_t* const from = names + lowest_one(occupied) * word_rows;
            if (word == ~std::uint64_t{0}) {
                to = std::copy_n(from, word_rows, to);
                continue;
            }
            for (; word != 0; word &= word - 1) *to++ = from[lowest_one(word)];
        }
    }

    void flush_list() {
        if (list_.count == 0) return;
        std::uint32_t hits[list_room_for_hits];
        test_list(search_, list_);
        take({hits, list_hits(search_, list_, hits)});
        list_.count = 0;
    }

    void take(std::span<const std::uint32_t> hits) {
        sink_.take(sink_.visitor, hits);
        total_ += hits.size();
    }

    const Search& search_;
    const Sink sink_;
    const Reach reach_;
    const Slab slab_;
    Slots run_ = {0, 0};  // Met, and not yet tested.
    std::size_t total_ = 0;
    Candidates list_;
};

}  // namespace

std::size_t search_widely(const Search& search, Sink sink) {
    return WideSearch(search, sink).run();
}

}  // namespace hitmask::detail
