// The queries on the caller's own columns.
#include <hitmask/query.hpp>

#include <algorithm>

#include "backends/dispatch.hpp"
#include "base/arguments.hpp"
#include "query/check.hpp"
#include "query/selection.hpp"
#include "scan/scan.hpp"

namespace hitmask {

using namespace detail;

namespace {

Status check_query(const Shape& shape, const Entities& entities, const Filter& filter) {
    return first_error(shape.status(), check_entities(entities),
                       check_filter(filter, offered_by(entities)));
}

template <class T>
bool is_array(const Column<T>& column, std::size_t rows) {
    return Access::data(column).layout == Layout::packed && Access::data(column).size == rows;
}

template <class T>
bool is_missing_or_array(const Column<T>& column, std::size_t rows) {
    return Access::data(column).layout == Layout::missing || is_array(column, rows);
}

// Plain arrays and no filter: nothing to stage and nothing that could be wrong.
bool is_plain(const Entities& entities, const Filter& filter) {
    const std::size_t rows = row_count(entities);
    return is_array(entities.x, rows) && is_array(entities.y, rows) &&
           is_array(entities.radius, rows) && is_missing_or_array(entities.z, rows) &&
           is_missing_or_array(entities.height, rows) &&
           is_missing_or_array(entities.layers, rows) && !drops_rows(filter) &&
           !filter.centers_only;
}

HITMASK_NOINLINE Result scan_to_mask(const Shape& shape, const Entities& entities,
                                     std::span<std::uint64_t> mask, const Filter& filter) {
    const std::size_t rows = row_count(entities);
    const Status status = check_mask(check_query(shape, entities, filter), mask, rows, filter);
    if (status != Status::ok) return clear_mask_and_fail(status, mask);

    const std::size_t hits = Scan(shape, entities, filter).write_mask(mask.data());
    std::ranges::fill(mask.subspan(mask_words(rows)), 0);
    return {Status::ok, hits, hits};
}

}  // namespace

Result overlap(const Shape& shape, const Entities& entities, std::span<std::uint64_t> mask,
               const Filter& filter) noexcept {
    // An ECS chunk takes a few nanoseconds to test, less than a Scan takes to set up.
    const ShapeData& data = Access::data(shape);
    const auto kind = static_cast<std::size_t>(data.kind);
    const std::size_t rows = row_count(entities);
    const std::size_t words = (rows + word_rows - 1) / word_rows;
    const Kernels& kernels = active_kernels();
    if (data.status != Status::ok || !is_too_short_to_sieve(rows, kernels.sieve_share[kind]) ||
        mask.size() < words || !is_plain(entities, filter)) {
        return scan_to_mask(shape, entities, mask, filter);
    }
    if (mask.size() > words) std::ranges::fill(mask.subspan(words), 0);
    const TestRows test = kernels.test[kind];
    const std::size_t hits =
        test(data, Access::data(entities.x).first, Access::data(entities.y).first,
             Access::data(entities.radius).first, rows, mask.data())
            .hits;
    return {Status::ok, hits, hits};
}

Result collect(const Shape& shape, const Entities& entities, std::span<std::uint32_t> rows,
               const Filter& filter) noexcept {
    if (const Status status = check_query(shape, entities, filter); status != Status::ok)
        return {status};
    Scan scan(shape, entities, filter);
    Collector collector(rows);
    return collector.result(scan.list_hits([&](auto hits) { return collector.offer(hits); }));
}

Result nearest(const Shape& shape, const Entities& entities, Vec2 from,
               std::span<std::uint32_t> rows, const Filter& filter) noexcept {
    const Status status = first_error(check_query(shape, entities, filter), check_point(from));
    if (status != Status::ok) return {status};
    Scan scan(shape, entities, filter);
    Nearest nearest(rows, [from, x = source_of(entities.x), y = source_of(entities.y)](
                              std::uint32_t row) { return nearness(from, x[row], y[row], row); });
    return nearest.result(scan.list_hits([&](auto hits) { return nearest.offer(hits); }));
}

bool touches(const Shape& shape, Vec2 center, float radius) noexcept {
    const ShapeData& data = Access::data(shape);
    if (data.status != Status::ok) return false;
    std::uint64_t word = 0;
    const auto test = scalar_implementation.kernels.test[static_cast<std::size_t>(data.kind)];
    return test(data, &center.x, &center.y, &radius, 1, &word).hits != 0;
}

}  // namespace hitmask
