// The last loops of a batch, with a record in each lane: they cut runs into items, test and filter
// those, and pack the hits. No branch depends on one query, so few are mispredicted.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/tuning.hpp"
#include "lanes/lanes.hpp"
#include "loops/load.hpp"
#include "loops/queries.hpp"
#include "loops/records.hpp"
#include "loops/row_tests.hpp"
#include "shapes/shapes.hpp"

namespace hitmask::detail {
namespace {

// Cuts a run into items from `count` on, and returns their end. It writes a fixed number of items
// at a time, and keeps only those that it needs.
template <Lanes L>
HITMASK_INLINE inline std::size_t add_items(const std::uint32_t& first, const std::uint32_t& tag,
                                            Items& items, std::size_t count) {
    using Words = typename L::Words;
    constexpr std::uint32_t size = step_size<L>;
    const Words firsts(first);
    const Words tags(tag);
    const std::size_t needed = (tag + ((size - 1) << query_bits)) / (size << query_bits);
    const auto write = [&](std::uint32_t from) HITMASK_INLINE {
        HITMASK_UNROLL
        for (std::uint32_t i = from; i < from + size; i += L::width) {
            const Words passed = counting_from<L>(i) * Words(size);
            L::store(items.first + count + i, firsts + passed);
            L::store(items.tag + count + i, tags - passed * Words(1U << query_bits));
        }
    };
    write(0);
    if constexpr (size * size < longest_run) {
        for (std::uint32_t from = size; from < needed; from += size) [[unlikely]]
            write(from);
    }
    return count + needed;
}

template <Lanes L>
HITMASK_FLATTEN void cut_run(std::uint32_t first, std::uint32_t count, std::uint32_t query,
                             Items& items) {
    items.count = add_items<L>(first, count << query_bits | query, items, items.count);
}

// Lists the items of the queries from `query` to `end` until the list is full, and returns the
// next.
template <Lanes L>
HITMASK_FLATTEN std::uint32_t list_items(const Runs& runs, std::uint32_t query, std::uint32_t end,
                                         Items& items) {
    const std::size_t run_count = runs.count;
    std::size_t count = items.count;
    for (; query < end && count < max_items; ++query) {
        for (std::size_t run = 0; run < run_count; ++run)
            count = add_items<L>(runs.first[run][query], runs.tag[run][query], items, count);
    }
    items.count = count;
    return query;
}

// The bits that `test(slot, lane)` gives the records of an item, a vector at a time.
template <Lanes L, class Test>
HITMASK_INLINE inline ItemBits test_item(const Items& items, std::size_t i, Test test) {
    const std::size_t first = items.first[i];
    LaneBits passed = 0;
    for (std::uint32_t lane = 0; lane < step_size<L>; lane += L::width) {
        passed |= L::bits(test(first + lane, lane)) << lane;
        if (L::width == 1 && items.tag[i] >> query_bits == lane + 1) break;
    }
    return static_cast<ItemBits>(passed);
}

// Gives each item a bit for each hit. `test_of(query)` is that query's lane test.
template <Lanes L, class TestOf>
HITMASK_INLINE inline void test_items(const Queries& queries, const Targets& targets, Items& items,
                                      TestOf test_of) {
    using V = typename L::Floats;
    using Words = typename L::Words;
    const Words radius_bits(targets.centers_only ? 0U : ~0U);
    const Records records = targets.records;
    const std::size_t count = items.count;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t query = query_of(items.tag[i]);
        auto test = test_of(query);
        const V x(queries.shapes.anchor.x[query]);
        const V y(queries.shapes.anchor.y[query]);
        const Words tag(items.tag[i]);
        items.hits[i] =
            test_item<L>(items, i, [&](std::size_t slot, std::uint32_t lane) HITMASK_INLINE {
                // A lane is in use if the count in the tag is above its number.
                const Words last_tag_without =
                    counting_from<L>(lane + 1) * Words(1U << query_bits) - Words(1U);
                const V radius =
                    L::as_floats(L::as_words(L::load(records.radius + slot)) & radius_bits);
                return L::signed_less(last_tag_without, tag) &
                       test(L::load(records.x + slot) - x, L::load(records.y + slot) - y, radius);
            });
    }
}

template <Lanes L, class Shape>
HITMASK_FLATTEN void test_shapes(const Queries& queries, const Targets& targets, Items& items) {
    using V = typename L::Floats;
    test_items<L>(queries, targets, items, [&](std::size_t query) HITMASK_INLINE {
        Figure<V> shape;
        for_each_number(shape, queries.shapes,
                        [query](V& to, const float* from) HITMASK_INLINE { to = V(from[query]); });
        return typename Shape::template Test<V>(shape);
    });
}

// Each query is a disc. The radii are added first, so it does not matter which of two discs asks.
template <Lanes L>
HITMASK_FLATTEN void test_discs(const Queries& queries, const Targets& targets, Items& items) {
    using V = typename L::Floats;
    struct {
        float outer;
    } const gap = {queries.margin};
    Circle::Test<V> within_margin(gap);
    test_items<L>(queries, targets, items, [&](std::size_t query) HITMASK_INLINE {
        return [&, own = V(queries.radius[query])](V dx, V dy, V radius)
                   HITMASK_INLINE { return within_margin(dx, dy, own + radius); };
    });
}

// Clears the bits of the hits that fail `passes(query, slot)`.
template <Lanes L, class Passes>
HITMASK_INLINE inline void keep_in_items(Items& items, Passes passes) {
    const std::size_t count = items.count;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t query = query_of(items.tag[i]);
        items.hits[i] &= test_item<L>(items, i,
                                      [&](std::size_t slot, std::uint32_t /*lane*/)
                                          HITMASK_INLINE { return passes(query, slot); });
    }
}

// Applies each query's filter, and counts the hits that are left.
template <Lanes L>
HITMASK_FLATTEN std::size_t filter_items(const Queries& queries, const Targets& targets,
                                         Items& items) {
    if (targets.layers != nullptr) {
        const ColumnData<std::uint32_t> layers = *targets.layers;
        const bool tests_any_of = targets.tests_any_of;
        const std::uint32_t all_of = targets.all_of;
        keep_in_items<L>(items, [&](std::uint32_t query, std::size_t slot) HITMASK_INLINE {
            const LayerBits bits = {tests_any_of ? &queries.any_of[query] : nullptr,
                                    queries.none_of[query], all_of};
            return LayerTest<L>(bits)(load_sorted<L>(layers, slot));
        });
    }
    if (targets.tests_z) {
        const ColumnData<float> z = *targets.z;
        const ColumnData<float> height = *targets.height;
        keep_in_items<L>(items, [&](std::uint32_t query, std::size_t slot) HITMASK_INLINE {
            return HeightTest<L>({queries.z_min[query], queries.z_max[query]})(
                load_sorted<L>(z, slot), load_sorted<L>(height, slot));
        });
    }
    if (targets.tests_skip_row) {
        const std::uint32_t* const rows = targets.records.row;
        keep_in_items<L>(items, [&](std::uint32_t query, std::size_t slot) HITMASK_INLINE {
            return L::as_mask(L::load(rows + slot) != typename L::Words(queries.skip_row[query]));
        });
    }
    constexpr std::size_t per_word = sizeof(std::uint64_t) / sizeof(ItemBits);
    for (std::size_t i = 0; i < per_word; ++i) items.hits[items.count + i] = 0;
    std::size_t total = 0;
    for (std::size_t i = 0; i < items.count; i += per_word)
        total += count_ones(read<std::uint64_t>(items.hits + i));
    return total;
}

// Writes the rows of one item's hits, or their slots if `rows` is null, and perhaps a vector of
// junk.
template <Lanes L>
HITMASK_INLINE inline std::size_t pack_item(std::uint32_t first, LaneBits hits,
                                            const std::uint32_t* rows, std::uint32_t* to) {
    std::size_t count = 0;
    HITMASK_UNROLL
    for (std::uint32_t lane = 0; lane < step_size<L>; lane += L::width) {
        const std::uint32_t slot = first + lane;
        const auto chosen = static_cast<LaneBits>(hits >> lane & low_bits(L::width));
        count += L::compress(rows != nullptr ? L::load(rows + slot) : counting_from<L>(slot),
                             chosen, to + count);
    }
    return count;
}

// Writes a value for each hit that an item could have.
template <Lanes L>
HITMASK_INLINE inline void fill_item(std::uint32_t* to, std::uint32_t value) {
    for (std::uint32_t lane = 0; lane < step_size<L>; lane += L::width)
        L::store(to + lane, typename L::Words(value));
}

// Writes the hits from `to[count]` on. A query that has an item gets the end of its hits in `ends`.
template <Lanes L>
HITMASK_FLATTEN void pack_hits(ItemSpan items, const std::uint32_t* rows, std::uint32_t* to,
                               std::size_t count, std::uint32_t* ends) {
    for (std::size_t i = 0; i < items.count; ++i) {
        count += pack_item<L>(items.first[i], items.hits[i], rows, to + count);
        prefetch(to + count, tuning::prefetch_bytes);
        ends[query_of(items.tag[i])] = static_cast<std::uint32_t>(count);
    }
}

// Writes the row of each hit to `others`, and its query's entry of `own_rows` to `owns`.
template <Lanes L>
HITMASK_FLATTEN std::size_t pack_pairs(ItemSpan items, const std::uint32_t* rows,
                                       const std::uint32_t* own_rows, std::uint32_t* owns,
                                       std::uint32_t* others) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < items.count; ++i) {
        fill_item<L>(owns + count, own_rows[query_of(items.tag[i])]);
        count += pack_item<L>(items.first[i], items.hits[i], rows, others + count);
    }
    return count;
}

}  // namespace
}  // namespace hitmask::detail
