// The queries on the caller's own columns.
//
// An ECS table takes a few nanoseconds to test. So a query sets up nothing until it needs it: a Scan
// only for a long table or an odd layout, and a filter or a list only once there is a hit.
#include <hitmask/mask.hpp>
#include <hitmask/query.hpp>

#include <algorithm>
#include <bit>

#include "backends/dispatch.hpp"
#include "base/arguments.hpp"
#include "base/compiler.hpp"
#include "query/check.hpp"
#include "query/row_filter.hpp"
#include "query/selection.hpp"
#include "scan/in_place.hpp"
#include "scan/scan.hpp"
#include "scan/short_scan.hpp"

namespace hitmask {

using namespace detail;

namespace {

struct Query {
    const Shape& shape;
    const Entities& entities;
    const Filter& filter;

    Status check() const {
        return first_error(shape.status(), check_entities(entities), check_filter(filter, entities));
    }

    // Whether the query is sound, and its table one for a single loop.
    bool is_short(const Kernels& kernels, Table& table) const {
        if (shape.status() != Status::ok || !find_table(entities, filter.centers_only, table)) [[unlikely]] return false;
        if (reads_columns(filter)) [[unlikely]] {
            if (check_filter(filter, entities) != Status::ok) return false;
        }
        return is_three_arrays(table) ? is_too_short_to_sieve(table.count, sieve_share_of(kernels, shape))
                                      : table.count <= Block::capacity;
    }

    // Of the chunk that starts at row `first`.
    Tally filtered(const Kernels& kernels, std::size_t first, Tally tally, std::uint64_t* mask) const {
        if (tally.hits == 0 || !drops_rows(filter)) return tally;
        return filter_mask(kernels, filter, entities, first, tally.occupied, mask);
    }
};

// Offers a chunk's hits to a Collector or Nearest, ascending, and returns how many pass the filter.
template <class Selection>
std::size_t offer_hits(const Kernels& kernels, const Query& query, std::size_t first, Tally tally,
                       std::uint64_t* mask, Selection& selection) {
    // A filter tests few hits sooner one by one, and many in vectors.
    bool filters_list = drops_rows(query.filter);
    if (filters_list && tally.hits > word_rows / 4 * std::bit_width(tally.occupied)) {
        tally = query.filtered(kernels, first, tally, mask);
        filters_list = false;
    }
    if (!filters_list && !selection.wants_more()) return tally.hits;

    constexpr std::size_t room = 512;
    std::uint32_t rows[room + max_width];
    const std::size_t step = tally.hits <= room ? chunk_words : room / word_rows;
    std::size_t total = 0;
    for (std::uint64_t left = tally.occupied; left != 0;) {
        const std::uint64_t words = left & low_bits(step) << lowest_one(left);
        left ^= words;
        std::size_t count = kernels.list_rows(mask, words, tally, static_cast<std::uint32_t>(first), rows);
        if (filters_list) count = filter_list(query.filter, query.entities, {rows, count});
        selection.offer({rows, count});
        total += count;
    }
    return total;
}

template <class Start>
HITMASK_NOINLINE Result select_from_mask(const Query& query, Tally tally, std::uint64_t* mask, const Start& start) {
    auto selection = start();
    return selection.result(offer_hits(active_kernels(), query, 0, tally, mask, selection));
}

template <class Start>
HITMASK_NOINLINE Result select_by_scan(const Query& query, Block& block, const Start& start) {
    if (const Status status = query.check(); status != Status::ok) return {status};
    const Kernels& kernels = active_kernels();
    auto selection = start();
    Scan scan(kernels, query.shape, query.entities, query.filter.centers_only, block);
    std::uint64_t mask[chunk_words];
    std::size_t total = 0;
    for (std::size_t word = 0; word < mask_words(row_count(query.entities)); word += chunk_words) {
        const std::size_t first = word * word_rows;
        total += offer_hits(kernels, query, first, scan.test_chunk(first, mask), mask, selection);
    }
    return selection.result(total);
}

// `start()` makes the Collector or Nearest.
template <class Start>
Result select(const Query& query, const Start& start) {
    const Kernels& kernels = active_kernels();
    Table table;
    Block block;
    if (!query.is_short(kernels, table)) [[unlikely]]
        return select_by_scan(query, block, start);
    std::uint64_t mask[chunk_words];
    const Tally tally = scan_short(kernels, Access::data(query.shape), table, block, mask);
    return tally.hits == 0 ? Result{} : select_from_mask(query, tally, mask, start);
}

HITMASK_NOINLINE Result overlap_by_scan(const Query& query, Block& block, std::span<std::uint64_t> mask) {
    const std::size_t rows = row_count(query.entities);
    const Status status = check_mask(query.check(), mask, rows, query.filter);
    if (status != Status::ok) return clear_mask_and_fail(status, mask);
    std::ranges::fill(mask.subspan(mask_words(rows)), 0);

    const Kernels& kernels = active_kernels();
    Scan scan(kernels, query.shape, query.entities, query.filter.centers_only, block);
    if (!drops_rows(query.filter)) {
        const std::size_t hits = scan.test_all(mask.data());
        return {Status::ok, hits, hits};
    }
    std::size_t hits = 0;
    for (std::size_t word = 0; word < mask_words(rows); word += chunk_words) {
        const std::size_t first = word * word_rows;
        hits += query.filtered(kernels, first, scan.test_chunk(first, &mask[word]), &mask[word]).hits;
    }
    return {Status::ok, hits, hits};
}

}  // namespace

HITMASK_FLATTEN Result overlap(const Shape& shape, const Entities& entities,
                               std::span<std::uint64_t> mask, const Filter& filter) noexcept {
    const Query query = {shape, entities, filter};
    const Kernels& kernels = active_kernels();
    Table table;
    Block block;
    if (!query.is_short(kernels, table) ||
        check_mask(Status::ok, mask, table.count, filter) != Status::ok) [[unlikely]] {
        return overlap_by_scan(query, block, mask);
    }
    std::ranges::fill(mask.subspan(mask_words(table.count)), 0);
    const Tally tally = scan_short(kernels, Access::data(shape), table, block, mask.data());
    const std::size_t hits = query.filtered(kernels, 0, tally, mask.data()).hits;
    return {Status::ok, hits, hits};
}

HITMASK_FLATTEN Result collect(const Shape& shape, const Entities& entities,
                               std::span<std::uint32_t> rows, const Filter& filter) noexcept {
    return select({shape, entities, filter}, [rows] { return Collector(rows); });
}

HITMASK_FLATTEN Result nearest(const Shape& shape, const Entities& entities, Vec2 from,
               std::span<std::uint32_t> rows, const Filter& filter) noexcept {
    const Query query = {shape, entities, filter};
    if (check_point(from) != Status::ok) return {first_error(query.check(), check_point(from))};
    return select(query, [&] {
        return Nearest(rows, [from, x = source_of(entities.x), y = source_of(entities.y)](
                                 std::uint32_t row) { return nearness(from, x[row], y[row], row); });
    });
}

bool touches(const Shape& shape, Vec2 center, float radius) noexcept {
    const ShapeData& data = Access::data(shape);
    if (data.status != Status::ok) return false;
    std::uint64_t word = 0;
    const Run entity = {&center.x, &center.y, &radius, 1};
    return test_rows(scalar_implementation.kernels, data, entity, &word).hits != 0;
}

}  // namespace hitmask
