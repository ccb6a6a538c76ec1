// `nearest` without a shape, on the caller's own columns. It scans for a circle that shrinks as
// nearer rows turn up.
#include <hitmask/query.hpp>

#include <algorithm>

#include "backends/dispatch.hpp"
#include "base/arguments.hpp"
#include "base/compiler.hpp"
#include "query/check.hpp"
#include "query/nearest.hpp"
#include "scan/offer.hpp"
#include "scan/skimming.hpp"
#include "scan/stage.hpp"

namespace hitmask::detail {
namespace {

// The circle is tested against centers, and may be endless, so it lets bad rows through.
class GoodRows {
public:
    GoodRows(const DiscColumns& discs, Nearest& nearest) : discs_(discs), nearest_(nearest) {}

    static bool wants_more() { return true; }

    HITMASK_NOINLINE void offer(std::span<const std::uint32_t> rows) {
        nearest_.offer_if(rows,
                          [discs = discs_](std::uint32_t row) { return is_good_disc(discs, row); });
    }

private:
    DiscColumns discs_;
    Nearest& nearest_;
};

HITMASK_NOINLINE void offer_rows(const Entities& entities, Vec2 from, const Filtering& filtering,
                                 Nearest& nearest) {
    const Filter& filter = filtering.filter;
    const Kernels& kernels = active_kernels();
    const std::size_t count = row_count(entities);
    GoodRows good_rows(discs_of(entities, filter.centers_only), nearest);
    Stage stage(kernels, entities, /*centers_only=*/true);
    ShapeData circle = {};
    circle.anchor = from;
    // The first chunks are short, so that few rows meet a circle that is still wide.
    for (std::size_t first = 0, size = 0; first < count; first += size) {
        size = std::min({std::max(first, word_rows), Block::capacity, count - first});
        circle.outer = nearest.bound();
        std::uint64_t mask[Block::capacity / word_rows];
        const Tally tally =
            skim_circle(kernels, circle, table_of(stage.load(first, size), 0), mask);
        if (tally.hits == 0) continue;
        offer_hits(kernels, drops_rows(filter) ? &filtering : nullptr, {count, first, mask, tally},
                   good_rows);
    }
}

}  // namespace

Result scan_nearest(const Entities& entities, Vec2 from, std::span<std::uint32_t> rows,
                    const Filter& filter) noexcept {
    const Filtering filtering = {filter, filter_columns_of(entities)};
    const Status status = first_error(check_entities(entities),
                                      check_filter(filter, filtering.columns), check_point(from));
    if (status != Status::ok || rows.empty()) return {status};

    Nearest nearest(rows, from, {source_of(entities.x), source_of(entities.y)});
    offer_rows(entities, from, filtering, nearest);
    return nearest.result();
}

}  // namespace hitmask::detail
