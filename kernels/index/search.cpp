// Searches an index for a large shape. Runs of records that nearly touch are joined, and a long run
// is scanned like an array, so a shape that covers the world costs about as much as a scan.
#include "index/search.hpp"

#include <hitmask/detail/shape_data.hpp>

#include <algorithm>

#include "base/compiler.hpp"
#include "base/tuning.hpp"
#include "index/tree.hpp"
#include "index/walk.hpp"

namespace hitmask::detail {
namespace {

constexpr std::uint32_t rows_at_a_time = max_blocks * block_size;

class WideSearch {
public:
    WideSearch(const Search& search, Sink sink) : search_(search), sink_(sink) { list_.count = 0; }

    std::size_t run(const Horizon* horizon) {
        walk(
            search_.tree, search_.tree.root(), search_.shape,
            reach_of(search_.shape, search_.centers_only), [this](Slots run) { add_run(run); },
            horizon);
        test_run();
        flush_list();
        return total_;
    }

private:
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
        if (search_.shape.is_volume != 0)
            tally =
                keep_in_volume(search_.shape, search_.columns, search_.centers_only, chunk, tally);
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
    Slots run_ = {0, 0};  // Slots that have been found and not yet tested.
    std::size_t total_ = 0;
    Candidates list_;
};

}  // namespace

std::size_t search_widely(const Search& search, Sink sink, const Horizon* horizon) {
    return WideSearch(search, sink).run(horizon);
}

}  // namespace hitmask::detail
