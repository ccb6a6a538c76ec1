// Sorts rows by cell with a counting sort. A large grid takes two rounds, most significant digit
// first: into buckets of consecutive cells, and then each bucket alone, in the cache. Both rounds
// can run on several threads.
#include "index/build.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/geometry.hpp"
#include "base/limits.hpp"
#include "base/pieces.hpp"
#include "base/tuning.hpp"
#include "query/columns.hpp"

namespace hitmask::detail {
namespace {

constexpr Coverage no_coverage = {{{infinity, infinity}, {-infinity, -infinity}}, 0, false};

// Each piece of the first round needs a histogram of its own.
constexpr std::size_t first_round_pieces(std::size_t rows) {
    return std::min<std::size_t>(rows / (2 * tuning::piece_rows), 16);
}

Coverage joined(const Coverage& a, const Coverage& b) {
    return {detail::joined(a.centers, b.centers), std::max(a.max_radius, b.max_radius),
            a.may_have_bad_radius || b.may_have_bad_radius};
}

class Sorter {
public:
    Sorter(const Kernels& kernels, Tree& tree, const Grid& grid)
        : kernels_(kernels),
          tree_(tree),
          map_(grid.map),
          first_slot_(grid.first),
          ends_(grid.starts + 1, grid.map.cell_count + extra_cells) {}

    Coverage sort_at_once(const Unsorted& unsorted) const {
        const Run& discs = unsorted.discs;
        const Coverage coverage = discs.count == 0
                                      ? no_coverage
                                      : for_rows(kernels_, discs.count)
                                            .assign_cells(map_, discs, &tree_.cells[first_slot_]);
        sort_cells(unsorted, first_slot_, ends_);
        return coverage;
    }

    Coverage sort_in_two_rounds(const Unsorted& unsorted, const ParallelFor& parallel) const {
        // Uses a bucket per cell if it can, or else the fewest buckets that each fit the cache.
        const std::size_t rows = unsorted.discs.count;
        const std::size_t wanted = ends_.size() <= tuning::max_buckets
                                       ? tuning::max_buckets
                                       : std::min(rows / tuning::bucket_rows, tuning::max_buckets);
        const auto shift = static_cast<unsigned>(std::bit_width((ends_.size() - 1) / wanted));
        const std::size_t buckets = ((ends_.size() - 1) >> shift) + 1;

        const Pieces pieces(parallel, rows, tuning::piece_rows, first_round_pieces(rows));
        const auto histogram = [&](std::size_t piece) {
            return std::span(&tree_.histograms[piece * tuning::max_buckets], buckets);
        };
        std::array<Coverage, max_pieces> coverages;
        pieces.run([&](std::size_t piece, std::size_t first, std::size_t end) {
            coverages[piece] = count_buckets(unsorted, first, end, shift, histogram(piece));
        });

        std::uint32_t slot = first_slot_;
        for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
            for (std::size_t piece = 0; piece < pieces.count(); ++piece)
                slot += std::exchange(histogram(piece)[bucket], slot);
        }
        pieces.run([&](std::size_t piece, std::size_t first, std::size_t end) {
            scatter(unsorted, first, end, &tree_.cells[first_slot_], histogram(piece).data());
        });

        finish_buckets(histogram(pieces.count() - 1), shift, parallel);
        Coverage coverage = no_coverage;
        for (std::size_t i = 0; i < pieces.count(); ++i) coverage = joined(coverage, coverages[i]);
        return coverage;
    }

private:
    // Writes the bucket of each row from `first` to `end`, and counts them.
    Coverage count_buckets(const Unsorted& unsorted, std::size_t first, std::size_t end,
                           unsigned shift, std::span<std::uint32_t> counts) const {
        std::ranges::fill(counts, 0);
        Coverage coverage = no_coverage;
        for (; first < end; first += tuning::rows_in_cache) {
            const Run run =
                part_of(unsorted.discs, first, std::min(tuning::rows_in_cache, end - first));
            const std::span cells(&tree_.cells[first_slot_ + first], run.count);
            coverage = joined(coverage,
                              for_rows(kernels_, run.count).assign_cells(map_, run, cells.data()));
            HITMASK_UNROLL
            for (std::uint32_t& cell : cells) ++counts[cell >>= shift];
        }
        return coverage;
    }

    // The second round. Each piece sorts the buckets that end in its range of the slots.
    void finish_buckets(std::span<const std::uint32_t> bucket_ends, unsigned shift,
                        const ParallelFor& parallel) const {
        const Pieces pieces(parallel, bucket_ends.back() - first_slot_, tuning::piece_rows);
        pieces.run([&](std::size_t piece, std::size_t first, std::size_t end) {
            const auto past = [&](std::size_t rows) {
                const auto found = std::ranges::upper_bound(bucket_ends, first_slot_ + rows);
                return static_cast<std::size_t>(found - bucket_ends.begin());
            };
            const std::size_t end_bucket = past(end);
            for (std::size_t bucket = piece == 0 ? 0 : past(first); bucket < end_bucket; ++bucket) {
                const Slots slots = {bucket == 0 ? first_slot_ : bucket_ends[bucket - 1],
                                     bucket_ends[bucket]};
                unzip(slots);
                if (shift == 0) {
                    ends_[bucket] = slots.end;
                    continue;
                }
                const std::span<std::uint32_t> rest = ends_.subspan(bucket << shift);
                const Unsorted unsorted = rows_in(tree_.records, slots);
                if (slots.count() != 0)
                    for_rows(kernels_, slots.count())
                        .find_cells(map_, unsorted.discs, &tree_.cells[slots.first]);
                sort_cells(unsorted, slots.first,
                           rest.first(std::min(rest.size(), std::size_t{1} << shift)));
            }
        });
    }

    // Sorts rows whose cells are already in `tree_.cells`. `ends` is those cells' part of `ends_`.
    void sort_cells(const Unsorted& unsorted, std::uint32_t first_slot,
                    std::span<std::uint32_t> ends) const {
        const std::size_t count = unsorted.discs.count;
        std::ranges::fill(ends, count == 0 ? first_slot : 0);
        if (count == 0) return;
        std::uint32_t* const cells = &tree_.cells[first_slot];
        std::uint32_t* const counts = ends_.data();
        HITMASK_UNROLL
        for (std::size_t i = 0; i < count; ++i) ++counts[cells[i]];
        assign_slots(ends, first_slot);
        scatter(unsorted, 0, count, cells, counts);
        unzip({first_slot, first_slot + static_cast<std::uint32_t>(count)});
    }

    // Moves each row to the `next` slot of its bucket, which leaves `next` at the bucket's end.
    void scatter(const Unsorted& unsorted, std::size_t first, std::size_t end,
                 std::uint32_t* buckets, std::uint32_t* next) const {
        in_whole_vectors(
            kernels_, first, end, [&](const Kernels& kernels, std::size_t at, std::size_t count) {
                kernels.scatter(part_of(unsorted.discs, at, count),
                                unsorted.rows != nullptr ? unsorted.rows + at : nullptr,
                                static_cast<std::uint32_t>(at), buckets + at, next,
                                tree_.moved.data());
            });
    }

    HITMASK_NOINLINE void unzip(Slots slots) const {
        if (slots.count() == 0) return;
        const Records& all = tree_.records;
        const std::uint32_t first = slots.first;
        for_rows(kernels_, slots.count())
            .unzip(&tree_.moved[first], slots.count(),
                   {all.x + first, all.y + first, all.radius + first, all.row + first});
    }

    const Kernels& kernels_;
    const Tree& tree_;
    const GridMap& map_;
    const std::uint32_t first_slot_;
    const std::span<std::uint32_t> ends_;  // Each cell's end, which is the next one's start.
};

}  // namespace

std::size_t histogram_size(std::size_t rows) {
    return is_large(rows) ? first_round_pieces(rows) * tuning::max_buckets : 0;
}

Coverage sort_into(const Kernels& kernels, Tree& tree, Grid& grid, const Unsorted& unsorted,
                   const ParallelFor& parallel) {
    const Sorter sorter(kernels, tree, grid);
    const std::size_t rows = unsorted.discs.count;
    const bool takes_two_rounds =
        is_large(rows) && (parallel.run != nullptr || rows > tuning::most_rows_in_one_round);
    const Coverage coverage = takes_two_rounds ? sorter.sort_in_two_rounds(unsorted, parallel)
                                               : sorter.sort_at_once(unsorted);
    grid.starts[0] = grid.first;
    grid.first_oversized = grid.starts[grid.map.cell_count];
    grid.end = grid.starts[grid.map.cell_count + 1];
    grid.centers = coverage.centers;
    grid.padded_radius = coverage.max_radius * (1 + relative_padding);
    return coverage;
}

}  // namespace hitmask::detail
