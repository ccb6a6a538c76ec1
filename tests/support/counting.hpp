// Counts the rows that a query gives to its lane tests: its cost, without a clock.
#pragma once

#include "backends/dispatch.hpp"
#include "support/checks.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace hitmask::test {

// Runs a query on the active backend. Every hit was tested, so a count
// below theirs means that the query went around the counter.
template <class Query>
std::size_t rows_tested_by(Query query, Status allowed = Status::truncated) {
    using namespace detail;
    static std::size_t tested = 0;
    static const Kernels* real = nullptr;
    const Implementation& before = active_implementation();
    Implementation counting = before;
    real = &before.kernels;
    static constexpr auto count_items = [](const Items& items) {
        tested += items.count * std::max<std::size_t>(real->width, block_size);
    };
    const auto batch_counters = []<std::size_t... Kinds>(std::index_sequence<Kinds...>) {
        return std::array<TestItems, kind_count>{
            [](const Queries& queries, const Targets& targets, Items& items) {
                count_items(items);
                real->test_shapes[Kinds](queries, targets, items);
            }...};
    }(std::make_index_sequence<kind_count>());
    counting.kernels.test_discs = [](const Queries& queries, const Targets& targets, Items& items) {
        count_items(items);
        real->test_discs(queries, targets, items);
    };
    for (std::size_t kind = 0; kind < kind_count; ++kind) {
        counting.kernels.test_blocks[kind] = [](const ShapeData& shape, const Records& records,
                                                bool centers_only, Candidates& list) {
            tested += list.count * block_size;
            real->test_blocks[static_cast<std::size_t>(shape.kind)](shape, records, centers_only,
                                                                    list);
        };
        if (real->test_shapes[kind] != nullptr)
            counting.kernels.test_shapes[kind] = batch_counters.at(kind);
        for (ScanLoops& loops : counting.kernels.scan) {
            loops.in_shape[kind] = [](const ShapeData& shape, const Discs& discs,
                                      const Chunk& chunk) {
                tested += chunk.count;
                const ScanLoops& own = real->scan[static_cast<std::size_t>(discs.loader)];
                return own.in_shape[static_cast<std::size_t>(shape.kind)](shape, discs, chunk);
            };
        }
    }
    tested = 0;
    chosen_implementation.store(&counting);
    const Result result = query();
    chosen_implementation.store(&before);
    REQUIRE((result.ok() || result.status == allowed));
    CHECK(tested >= result.total);
    return tested;
}

// Of a `collect` that must find something.
template <class Targets>
std::size_t rows_tested(const Shape& shape, const Targets& targets) {
    return rows_tested_by([&] {
        const Result result = collect(shape, targets, {});
        CHECK(result.total > 0);
        return result;
    });
}

}  // namespace hitmask::test
