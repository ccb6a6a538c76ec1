// The queries on the caller's own columns. Each goes a chunk at a time: reject the rows that are
// far from the shape, test, filter, and hand on the hits. The loops are in `loops/scan.hpp`.
#include "scan/scan.hpp"

#include <hitmask/mask.hpp>
#include <hitmask/query.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "backends/dispatch.hpp"
#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "base/tuning.hpp"
#include "query/columns.hpp"
#include "query/filter.hpp"
#include "query/top_k.hpp"
#include "query/volume.hpp"
#include "shapes/bounds.hpp"
#include "shapes/shapes.hpp"

namespace hitmask {
namespace detail {
namespace {

// A shape and the rows that it is tested against.
struct Subject {
    const Kernels& kernels;
    const ShapeData& shape;
    const Discs& discs;
};

// Tests only the vectors of a whole table that are within the shape's reach, unless they are too
// many. The first is at `row`.
HITMASK_NOINLINE Tally skip_and_test(const Subject& subject, const Chunk& table, std::size_t row) {
    const auto& [widest, shape, discs] = subject;
    const Kernels& kernels = for_rows(widest, table.count);
    const ScanLoops& loops = loops_for(kernels, discs, table.count);
    std::fill_n(table.mask, mask_words(table.count), 0);
    Tally tally = {0, 0};
    for (std::size_t tested = 1; row < table.count; ++tested) {
        if (tested * tuning::rows_per_near_vector > row) return {too_many, 0};
        const std::size_t start =
            std::min(row, table.count - kernels.width);  // The last steps back.
        std::uint64_t bits = 0;
        test_chunk(kernels, shape, discs, {start, kernels.width, &bits});
        bits >>= row - start;
        table.mask[row / word_rows] |= bits << row % word_rows;
        add_word(tally, row / word_rows, bits);
        row = loops.next_in_reach(shape, discs, row + kernels.width, table.count);
    }
    return tally;
}

// Gathers up to a word of rows into full vectors, and gives a bit for each hit.
std::uint64_t gather_and_test(const Subject& subject, HitSpan rows) {
    alignas(cache_line) float room[3][word_rows];
    // The spare lanes of the last vector get zeros, which cannot trap.
    for (float* const column : room)
        std::fill_n(column + ((rows.size() - 1) & ~(max_width - 1)), max_width, 0.0F);
    // With copies, the compiler can move the tests of their layouts out of the loop.
    const ColumnData<float> x = subject.discs.x;
    const ColumnData<float> y = subject.discs.y;
    const ColumnData<float> radius = subject.discs.radius;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        room[0][i] = value_at(x, rows[i]);
        room[1][i] = value_at(y, rows[i]);
        room[2][i] = value_at(radius, rows[i]);
    }
    const std::size_t width = subject.kernels.width;
    std::uint64_t hits = 0;
    test_chunk(subject.kernels, subject.shape,
               {array_data(room[0]), array_data(room[1]), array_data(room[2]), Loader::arrays},
               {0, (rows.size() + width - 1) & ~(width - 1), &hits});
    return hits;
}

// Culls chunks by a shape's bounds, and tests the rows that are left, unless they are too many.
class Culler {
public:
    HITMASK_NOINLINE Tally cull_and_test(const Subject& subject, const Chunk& chunk,
                                         std::size_t last_hits) {
        const auto& [kernels, shape, discs] = subject;
        const std::uint32_t share = kernels.cull_share[static_cast<std::size_t>(shape.kind)];
        // The share is zero for a shape whose own test is as cheap as that of its bounds.
        if (chunk.count * share <= (discs.loader == Loader::arrays ? tuning::least_culled_work : 0))
            return {too_many, 0};
        // A chunk is likely to be as crowded as the last, and about half of the near rows are hits.
        if (2 * last_hits > share * (chunk_rows / 256)) return {too_many, 0};
        if (!bounds_) bounds_ = square_around(shape, share);

        const ScanLoops& loops = loops_for(kernels, discs, chunk.count);
        Tally near = (is_slab_ ? loops.in_slab : loops.in_square)(*bounds_, discs, chunk);
        if (near.hits > tuning::rows_near_for_slab && !std::exchange(has_tried_slab_, true)) {
            // A beam's square holds far more than the beam, and the slab along it does not. That
            // makes `beam/rect/16384/0.5%` nearly twice as fast on AVX2.
            const OrientedBox box = oriented_bounds(shape);
            is_slab_ = box.half_length > tuning::beam_aspect * box.half_width;
            if (is_slab_) bounds_ = bounds_at(shape, box.offset, box.half_width, box.axis, share);
            if (is_slab_ && near.hits == too_many) near = loops.in_slab(*bounds_, discs, chunk);
        }
        if (near.hits == 0 || near.hits == too_many) return near;
        return keep_listed(kernels, chunk, near,
                           [&](HitSpan rows) { return gather_and_test(subject, rows); });
    }

private:
    static Bounds square_around(const ShapeData& shape, std::uint32_t share) {
        const auto [low, high] = axis_aligned_bounds(shape);
        const float half_side = std::max(high.x - low.x, high.y - low.y) / 2;
        return bounds_at(shape, (precise(low) + precise(high)) * 0.5, half_side, {}, share);
    }

    // The bounds grow by as much as rounding their center to floats may move it.
    static Bounds bounds_at(const ShapeData& shape, Precise offset, float half_size, Vec2 axis,
                            std::uint32_t share) {
        const Vec2 center = rounded(precise(shape.anchor) + offset);
        const float lost = rounding_padding * std::max(std::fabs(center.x), std::fabs(center.y));
        return {center.x, center.y, half_size + lost, axis.x, axis.y, share};
    }

    std::optional<Bounds> bounds_;
    bool has_tried_slab_ = false;
    bool is_slab_ = false;
};

// Makes the mask of a shape's hits, a chunk at a time.
//
// Most rows are usually far from the shape, and there are two ways to spare them its lane test.
// They are tried in turn. Each gives up where many rows are near, and in the end all rows are
// tested.
//
// A short table of structs skips the vectors that are out of the shape's reach. That has nothing to
// set up, and makes `ecs/sector/20/0.05%` a third faster than culling does.
//
// A longer table, or one that skipping gave up on, is culled. That has no branch to mispredict, and
// makes `scan/sector/16384/0.05%` three times as fast on AVX2 as testing all.
class Scan {
public:
    Scan(const Shape& shape, const Discs& discs, std::size_t rows)
        : subject_{active_kernels(), Access::data(shape), discs} {
        if (discs.loader != Loader::arrays && rows != 0 && rows <= tuning::short_table_rows)
            first_near_ = loops_for(subject_.kernels, discs, rows)
                              .next_in_reach(subject_.shape, discs, 0, rows);
    }

    // No row before this one is hit. For most short tables of an ECS, that is all of them.
    std::size_t first_near() const { return first_near_; }

    Tally run(const Chunk& chunk, const Entities& entities, bool centers_only) {
        static_assert(tuning::short_table_rows <= chunk_rows);
        Tally hits = {too_many, 0};
        if (first_near_ >= tuning::rows_per_near_vector)
            hits = skip_and_test(subject_, chunk, first_near_);
        if (hits.hits == too_many && chunk.count > tuning::most_rows_unculled)
            hits = culler_.cull_and_test(subject_, chunk, last_hits_);
        if (hits.hits == too_many)
            hits = test_chunk(subject_.kernels, subject_.shape, subject_.discs, chunk);
        last_hits_ = hits.hits;
        if (subject_.shape.is_volume != 0) [[unlikely]]
            return keep_in_volume(subject_.shape, entities, centers_only, chunk, hits);
        return hits;
    }

private:
    const Subject subject_;
    std::size_t first_near_ = 0;
    std::size_t last_hits_ = 0;
    Culler culler_;
};

// Offers the hits of a chunk that pass the filter to a selection, and counts them.
template <class Selection>
std::size_t offer_hits(const Kernels& kernels, const Filter& filter, const Entities& entities,
                       const Chunk& chunk, Tally tally, Selection& selection) {
    bool filters = drops_rows(filter);
    // A filter tests few hits sooner one by one, and many in vectors.
    if (filters && tally.hits > tuning::hits_to_filter_a_word * mask_words(chunk.count)) {
        tally = filter_mask(kernels, filter, entities, chunk, tally);
        filters = false;
    }
    if (!filters && !selection.wants_more()) return tally.hits;
    std::size_t total = 0;
    for_each_list(kernels, chunk, tally, [&](std::span<std::uint32_t> rows) {
        if (filters) rows = rows.first(filter_list(filter, entities, rows));
        selection.offer(rows);
        total += rows.size();
    });
    return total;
}

// It is out of line, so that a table that is out of reach does not pay for its stack frame.
template <class Selection>
HITMASK_NOINLINE std::size_t offer_chunks(Scan& scan, const Entities& entities,
                                          const Filter& filter, Selection& selection) {
    std::uint64_t mask[chunk_words];
    std::size_t total = 0;
    for (Chunk chunk = {0, 0, mask}; next_chunk(chunk, row_count(entities));) {
        const Tally tally = scan.run(chunk, entities, filter.centers_only);
        if (tally.hits != 0)
            total += offer_hits(active_kernels(), filter, entities, chunk, tally, selection);
    }
    return total;
}

// Offers all hits to a selection, and counts them.
template <class Selection>
std::size_t select(const Shape& shape, const Entities& entities, const Filter& filter,
                   Selection& selection) {
    const Discs discs = discs_of(entities, filter.centers_only);
    Scan scan(shape, discs, row_count(entities));
    return scan.first_near() == row_count(entities)
               ? 0
               : offer_chunks(scan, entities, filter, selection);
}

Status check_query(const Shape& shape, const Entities& entities, const Filter& filter) {
    if (const Status status = check_shape(shape, entities); status != Status::ok) return status;
    const Status status = check_entities(entities);
    return status != Status::ok || !drops_rows(filter) ? status : check_filter(filter, entities);
}

ByDistance by_distance(Vec2 from, const Entities& entities) {
    return {from, data_of(entities.x), data_of(entities.y), row_count(entities)};
}

// Scans for a circle that shrinks as nearer rows turn up.
HITMASK_NOINLINE void offer_all(const Entities& entities, Vec2 from, const Filter& filter,
                                Nearest& nearest) {
    const Kernels& kernels = active_kernels();
    const Discs centers = discs_of(entities, /*centers_only=*/true);
    // The circle may be endless, and does not look at radii, so it lets bad rows through.
    auto offer_good = [&, discs = discs_of(entities, filter.centers_only)](HitSpan rows) {
        nearest.offer_if(rows, [&](std::uint32_t row) { return is_good_disc(discs, row); });
    };
    Sink sink(offer_good);
    ShapeData circle = {};
    circle.anchor = from;
    std::uint64_t mask[chunk_words];
    // The first chunks are short, so that few rows meet a circle that is still wide.
    for (Chunk chunk = {0, 0, mask};
         next_chunk(chunk, row_count(entities),
                    std::clamp(chunk.first + chunk.count, word_rows, chunk_rows));) {
        circle.outer = nearest.reach();
        const Tally near = test_chunk(kernels, circle, centers, chunk);
        if (near.hits != 0) offer_hits(kernels, filter, entities, chunk, near, sink);
    }
}

}  // namespace

void scan_into(const Shape& shape, const Entities& entities, const Filter& filter, Sink sink) {
    select(shape, entities, filter, sink);
}

}  // namespace detail

using namespace detail;

HITMASK_FLATTEN Result overlap(const Shape& shape, const Entities& entities,
                               std::span<std::uint64_t> mask, const Filter& filter) noexcept {
    const std::size_t rows = row_count(entities);
    const Status status =
        check_mask(check_query(shape, entities, filter), mask, rows, filter.exclude);
    if (status != Status::ok) [[unlikely]]
        return clear_mask_and_fail(status, mask);
    std::ranges::fill(mask.subspan(mask_words(rows)), 0);

    const Discs discs = discs_of(entities, filter.centers_only);
    Scan scan(shape, discs, rows);
    if (scan.first_near() == rows) {
        std::fill_n(mask.data(), mask_words(rows), 0);
        return {};
    }
    std::size_t total = 0;
    for (Chunk chunk = {0, 0, nullptr}; next_chunk(chunk, rows);) {
        chunk.mask = &mask[chunk.first / word_rows];
        Tally tally = scan.run(chunk, entities, filter.centers_only);
        if (drops_rows(filter) && tally.hits != 0)
            tally = filter_mask(active_kernels(), filter, entities, chunk, tally);
        total += tally.hits;
    }
    return {Status::ok, total, total};
}

HITMASK_FLATTEN Result collect(const Shape& shape, const Entities& entities,
                               std::span<std::uint32_t> rows, const Filter& filter) noexcept {
    if (const Status status = check_query(shape, entities, filter); status != Status::ok)
        [[unlikely]]
        return {status};
    Collector collector(rows);
    return collector.result(select(shape, entities, filter, collector));
}

Result nearest(const Shape& shape, const Entities& entities, Vec2 from,
               std::span<std::uint32_t> rows, const Filter& filter) noexcept {
    const Status status = first_error(check_query(shape, entities, filter), check_point(from));
    if (status != Status::ok) return {status};
    Nearest nearest(rows, by_distance(from, entities));
    return nearest.result(select(shape, entities, filter, nearest));
}

Result nearest(const Entities& entities, Vec2 from, std::span<std::uint32_t> rows,
               const Filter& filter) noexcept {
    const Status status =
        first_error(check_entities(entities), check_filter(filter, entities), check_point(from));
    if (status != Status::ok || rows.empty()) return {status};
    Nearest nearest(rows, by_distance(from, entities));
    offer_all(entities, from, filter, nearest);
    return nearest.result();
}

}  // namespace hitmask
