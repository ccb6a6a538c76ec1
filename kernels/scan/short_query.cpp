// The queries on a short table, whose positions and radii are known to be sound. A filter, a list
// and a selection are set up only once there is a hit.
#include <hitmask/mask.hpp>
#include <hitmask/query.hpp>

#include <algorithm>

#include "backends/dispatch.hpp"
#include "base/arguments.hpp"
#include "base/compiler.hpp"
#include "query/check.hpp"
#include "query/collector.hpp"
#include "query/nearest.hpp"
#include "scan/offer.hpp"
#include "scan/query.hpp"
#include "scan/short_scan.hpp"

namespace hitmask::detail {
namespace {

// Also nulls a `filtering` that was there only to be checked.
Status check_query(const Shape& shape, const Table& table, const Filtering*& filtering) {
    if (shape.status() != Status::ok || filtering == nullptr) return shape.status();
    const auto& [filter, columns] = *filtering;
    if (!drops_rows(filter)) filtering = nullptr;
    const auto check = [&](const auto& column) {
        return check_column(Access::data(column), table.count);
    };
    return first_error(check(columns.z), check(columns.height), check(columns.layers),
                       check_filter(filter, columns));
}

// `start()` makes the Collector or Nearest.
template <class Start>
Result select(const Shape& shape, const Table& table, const Filtering* filtering, Start start) {
    const Kernels& kernels = active_kernels();
    std::uint64_t mask[mask_words(short_rows)];
    const Tally tally = scan_short(kernels, shape, table, mask);
    if (tally.hits == 0) return {};
    auto selection = start();
    return selection.result(
        offer_hits(kernels, filtering, {table.count, 0, mask, tally}, selection));
}

}  // namespace

HITMASK_FLATTEN Result scan_overlap(const Shape& shape, const Table& table,
                                    const Filtering* filtering,
                                    std::span<std::uint64_t> mask) noexcept {
    const auto exclude =
        filtering != nullptr ? filtering->filter.exclude : std::span<const std::uint64_t>();
    const Status status =
        check_mask(check_query(shape, table, filtering), mask, table.count, exclude);
    if (status != Status::ok) [[unlikely]]
        return clear_mask_and_fail(status, mask);
    std::ranges::fill(mask.subspan(mask_words(table.count)), 0);

    const Kernels& kernels = active_kernels();
    Chunk chunk = {table.count, 0, mask.data(), scan_short(kernels, shape, table, mask.data())};
    filter_chunk(kernels, filtering, chunk);
    return {Status::ok, chunk.tally.hits, chunk.tally.hits};
}

HITMASK_FLATTEN Result scan_collect(const Shape& shape, const Table& table,
                                    const Filtering* filtering,
                                    std::span<std::uint32_t> rows) noexcept {
    if (const Status status = check_query(shape, table, filtering); status != Status::ok)
        [[unlikely]]
        return {status};
    return select(shape, table, filtering, [rows] { return Collector(rows); });
}

Result scan_nearest(const Shape& shape, const Table& table, const Filtering* filtering, Vec2 from,
                    std::span<std::uint32_t> rows) noexcept {
    const Status status = first_error(check_query(shape, table, filtering), check_point(from));
    if (status != Status::ok) [[unlikely]]
        return {status};
    return select(shape, table, filtering, [&] {
        return Nearest(
            rows, from,
            {source_at<float>(table.x, table.stride), source_at<float>(table.y, table.stride)});
    });
}

Result scan_into(const Shape& shape, const Table& table, const Filtering* filtering, Sink sink) {
    if (const Status status = check_query(shape, table, filtering); status != Status::ok)
        [[unlikely]]
        return {status};
    return select(shape, table, filtering, [sink] { return sink; });
}

}  // namespace hitmask::detail
