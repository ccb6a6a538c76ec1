// The queries on an Index.
#include <hitmask/index.hpp>

#include <algorithm>

#include "backends/dispatch.hpp"
#include "base/limits.hpp"
#include "index/cast_order.hpp"
#include "index/search.hpp"
#include "index/snapshot.hpp"
#include "query/hits.hpp"
#include "query/top_k.hpp"

namespace hitmask {

using namespace detail;

namespace {

Status check_query(const Shape& shape, const Index& index, const Filter& filter) {
    const Status status = first_error(shape.status(), check_index(index, filter));
    return status != Status::ok ? status : check_shape(shape, Access::data(index)->entities);
}

Search search_for(const Shape& shape, const Index& index, const Filter& filter, bool by_slot) {
    const Snapshot& snapshot = *Access::data(index);
    return {active_kernels(),    snapshot.tree, snapshot.entities,
            Access::data(shape), filter,        by_slot};
}

}  // namespace

Result overlap(const Shape& shape, const Index& index, std::span<std::uint64_t> mask,
               const Filter& filter) noexcept {
    const Status status =
        check_mask(check_query(shape, index, filter), mask, index.size(), filter.exclude);
    if (status != Status::ok) return clear_mask_and_fail(status, mask);
    std::ranges::fill(mask, 0);
    const std::size_t total = find_hits(search_for(shape, index, filter, false), [&](HitSpan rows) {
        for (const std::uint32_t row : rows)
            mask[row / word_rows] |= std::uint64_t{1} << row % word_rows;
    });
    return {Status::ok, total, total};
}

HITMASK_FLATTEN Result collect(const Shape& shape, const Index& index,
                               std::span<std::uint32_t> rows, const Filter& filter) noexcept {
    if (const Status status = check_query(shape, index, filter); status != Status::ok)
        return {status};
    Collector collector(rows);
    return collector.result(find_hits(search_for(shape, index, filter, false),
                                      [&](HitSpan hits) { collector.offer(hits); }));
}

Result nearest(const Shape& shape, const Index& index, Vec2 from, std::span<std::uint32_t> rows,
               const Filter& filter) noexcept {
    const Status status = first_error(check_query(shape, index, filter), check_point(from));
    if (status != Status::ok) return {status};
    Nearest nearest(rows, by_distance(from, Access::data(index)->tree));
    return nearest.result(find_hits(search_for(shape, index, filter, true),
                                    [&](HitSpan slots) { nearest.offer(slots); }));
}

Result cast_order(const Index& index, Column<float> x, Column<float> y,
                  std::span<std::uint32_t> order) noexcept {
    const Snapshot* snapshot = built_snapshot(index);
    if (snapshot == nullptr) return {Status::index_not_built};
    const Entities origins = {x, y};
    if (const Status status = check_entities(origins); status != Status::ok) return {status};
    const std::size_t count = row_count(origins);
    if (order.size() < count) return {Status::buffer_too_short};

    const Regions regions(snapshot->tree, max_regions);
    sort_casts(order.first(count), regions.count(), [&](std::size_t cast) {
        return regions.at({value_at(data_of(x), cast), value_at(data_of(y), cast)});
    });
    return {Status::ok, count, count};
}

}  // namespace hitmask
