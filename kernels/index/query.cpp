// The queries on an Index.
#include <hitmask/index.hpp>

#include <algorithm>

#include "base/arguments.hpp"
#include "index/search.hpp"
#include "query/check.hpp"
#include "query/selection.hpp"

namespace hitmask::detail {
namespace {

using Hits = std::span<const std::uint32_t>;

Status check_query(const Shape& shape, const Index& index, const Filter& filter) {
    if (shape.status() != Status::ok) return shape.status();
    const Snapshot* snapshot = built_snapshot(index);
    if (snapshot == nullptr) return Status::index_not_built;
    return drops_rows(filter) ? check_filter(filter, snapshot->filter_columns) : Status::ok;
}

Search search_for(const Shape& shape, const Index& index, const Filter& filter, bool by_slot) {
    return {active_kernels(), *Access::data(index), Access::data(shape), filter, by_slot};
}

}  // namespace

Result index_overlap(const Shape& shape, const Index& index, std::span<std::uint64_t> mask,
                     const Filter& filter) noexcept {
    const Status status =
        check_mask(check_query(shape, index, filter), mask, index.size(), filter.exclude);
    if (status != Status::ok) return clear_mask_and_fail(status, mask);
    std::ranges::fill(mask, 0);
    const std::size_t total = find_hits(search_for(shape, index, filter, false), [&](Hits rows) {
        for (const std::uint32_t row : rows)
            mask[row / word_rows] |= std::uint64_t{1} << row % word_rows;
    });
    return {Status::ok, total, total};
}

HITMASK_FLATTEN Result index_collect(const Shape& shape, const Index& index,
                                     std::span<std::uint32_t> rows, const Filter& filter) noexcept {
    if (const Status status = check_query(shape, index, filter); status != Status::ok)
        return {status};
    Collector collector(rows);
    return collector.result(find_hits(search_for(shape, index, filter, false),
                                      [&](Hits hits) { collector.offer(hits); }));
}

Result index_nearest(const Shape& shape, const Index& index, Vec2 from,
                     std::span<std::uint32_t> rows, const Filter& filter) noexcept {
    const Status status = first_error(check_query(shape, index, filter), check_point(from));
    if (status != Status::ok) return {status};
    // Only a slot leads to a position, so `rows` holds slots until the end.
    const Snapshot& snapshot = *Access::data(index);
    const Record* records = snapshot.records.data();
    Nearest nearest(rows, [from, records](std::uint32_t slot) {
        return nearness(from, records[slot].x, records[slot].y, records[slot].row);
    });
    const Result result = nearest.result(find_hits(search_for(shape, index, filter, true),
                                                   [&](Hits slots) { nearest.offer(slots); }));
    for (std::uint32_t& entry : rows.first(result.count)) entry = records[entry].row;
    return result;
}

}  // namespace hitmask::detail
