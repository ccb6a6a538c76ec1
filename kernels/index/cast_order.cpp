// Sorts a tick's casts, by counting, into the order in which their records lie in memory.
#include <hitmask/index.hpp>

#include <algorithm>
#include <array>

#include "index/snapshot.hpp"
#include "index/sort.hpp"
#include "index/stretches.hpp"
#include "query/filter.hpp"

namespace hitmask {

using namespace detail;

Result cast_order(const Index& index, Column<float> x, Column<float> y,
                  std::span<std::uint32_t> order) noexcept {
    const Snapshot* snapshot = built_snapshot(index);
    if (snapshot == nullptr) return {Status::index_not_built};
    const Entities origins = {x, y};
    if (const Status status = check_entities(origins); status != Status::ok) return {status};
    const std::size_t count = row_count(origins);
    if (order.size() < count) return {Status::buffer_too_short};

    constexpr std::uint32_t most_stretches = 2048;
    const Stretches stretches(snapshot->tree, most_stretches, 0);
    const auto stretch_of = [&, xs = data_of(x), ys = data_of(y)](std::size_t cast) {
        return stretches.at({value_at(xs, cast), value_at(ys, cast)});
    };

    std::array<std::uint32_t, most_stretches> next = {};
    for (std::size_t cast = 0; cast < count; ++cast) ++next[stretch_of(cast)];
    assign_slots(next, 0);
    // The limit is for Java and C#, where casts that move between the passes must overrun nothing.
    for (std::uint32_t cast = 0; cast < count; ++cast)
        order[std::min<std::size_t>(next[stretch_of(cast)]++, count - 1)] = cast;
    return {Status::ok, count, count};
}

}  // namespace hitmask
