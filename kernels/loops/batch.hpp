// The loops that answer a batch of queries on an index. The first few take a query in each lane,
// and the others a record. None has a branch that depends on one query, so none is mispredicted.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "lanes/lanes.hpp"
#include "loops/load.hpp"
#include "loops/queries.hpp"
#include "loops/records.hpp"
#include "loops/row_tests.hpp"
#include "shapes/pose.hpp"
#include "shapes/shapes.hpp"

namespace hitmask::detail {
namespace {

// A query in each lane.

// Does what `placed` does to each shape. It checks little: it returns a bit for each query that it
// may have got wrong, whose facing is tiny or not finite, or whose position is out of range.
template <Lanes L>
HITMASK_FLATTEN std::uint64_t place_queries(Queries& queries) {
    using V = typename L::Floats;
    using D = typename L::Doubles;
    const auto is_size_within = [](const Point<FloatEach>& points, std::size_t i, float least,
                                   float most) {
        const auto size = L::signed_max(L::as_words(abs(L::load(points.x + i))),
                                        L::as_words(abs(L::load(points.y + i))));
        const auto low = reinterpret<std::uint32_t>(least);
        return is_within<L>(size - typename L::Words(low), reinterpret<std::uint32_t>(most) - low);
    };
    std::uint64_t plain = 0;
    for (std::size_t i = 0; i < queries.count; i += L::width) {
        const auto is_plain = is_size_within(queries.aim, i, 1e-13F, FLT_MAX) &
                              is_size_within(queries.origin, i, 0, max_magnitude);
        L::store(queries.aim.x + i, select(is_plain, L::load(queries.aim.x + i), V(1.0F)));
        plain |= std::uint64_t{L::bits(is_plain)} << i;
    }
    Figure<FloatEach>& shapes = queries.shapes;
    for (std::size_t i = 0; i < queries.count; i += double_width<L>) {
        const auto load = [i](const Point<FloatEach>& points) {
            return Point<D>{L::load_widened(points.x + i), L::load_widened(points.y + i)};
        };
        const auto store = [i](Point<FloatEach>& points, Point<D> point) {
            L::store_rounded(points.x + i, point.x);
            L::store_rounded(points.y + i, point.y);
        };
        Pose<D> pose = Placement<L>(load(queries.origin), load(queries.aim))
                           .placed({load(shapes.anchor), load(shapes.facing)});
        store(shapes.anchor, pose.anchor);
        store(shapes.facing, pose.facing);
    }
    std::uint64_t in_range = 0;
    for (std::size_t i = 0; i < queries.count; i += L::width)
        in_range |= std::uint64_t{L::bits(is_size_within(shapes.anchor, i, 0, max_magnitude))} << i;
    return ~(plain & in_range) & low_bits(queries.count);
}

template <Lanes L, class Shape>
HITMASK_FLATTEN void bound_queries(Queries& queries) {
    using V = typename L::Floats;
    for (std::size_t i = 0; i < queries.count; i += L::width) {
        Figure<V> shapes;
        for_each_number(shapes, queries.shapes,
                        [i](V& to, const float* from) HITMASK_INLINE { to = L::load(from + i); });
        Extents<V> box = bounds_along<Shape>(shapes, shapes.facing.x, -shapes.facing.y);
        L::store(queries.low.x + i, box.min_x);
        L::store(queries.low.y + i, box.min_y);
        L::store(queries.high.x + i, box.max_x);
        L::store(queries.high.y + i, box.max_y);
    }
}

template <Lanes L>
typename L::Words choose(auto mask, typename L::Words yes, typename L::Words no) {
    return L::as_words(select(mask, L::as_floats(yes), L::as_floats(no)));
}

// Finds the cells of a grid in which a query may hit a row. It has no strips if it misses all their
// centers. Given `only`, it leaves the queries alone that now have another window than that.
// Returns a bit for each of the others.
template <Lanes L>
HITMASK_FLATTEN std::uint64_t find_windows(const Queries& queries, const Grid* grids,
                                           std::uint32_t grid, bool centers_only,
                                           const Window* only, Windows& windows) {
    using V = typename L::Floats;
    using Words = typename L::Words;
    const Grid own = grids[grid];
    const GridMap& map = own.map;
    const Box& all = own.centers;
    const float radius = centers_only ? 0 : own.padded_radius;
    std::uint64_t chosen = 0;
    for (std::size_t i = 0; i < queries.count; i += L::width) {
        auto is_chosen = L::as_mask(Words(0U) == Words(0U));
        if (only != nullptr) {
            const auto has = [i](const std::uint32_t* each, std::uint32_t value) {
                return L::as_mask(L::load(each + i) == Words(value));
            };
            is_chosen = has(windows.grid, only->grid) & has(windows.first_cell, only->first_cell) &
                        has(windows.columns, only->columns) & has(windows.strips, only->strips);
            if (L::bits(is_chosen) == 0) continue;
        }
        chosen |= std::uint64_t{L::bits(is_chosen)} << i;
        const auto edge = [i](const float* anchor, const float* offset, float padding) {
            return L::load(anchor + i) + (L::load(offset + i) + V(padding));
        };
        const V left = edge(queries.shapes.anchor.x, queries.low.x, -radius);
        const V right = edge(queries.shapes.anchor.x, queries.high.x, radius);
        const V bottom = edge(queries.shapes.anchor.y, queries.low.y, -radius);
        const V top = edge(queries.shapes.anchor.y, queries.high.y, radius);
        const auto meets = (left <= V(all.max.x)) & (right >= V(all.min.x)) &
                           (bottom <= V(all.max.y)) & (top >= V(all.min.y));
        const auto line = [&](V coordinate, const Axis& axis) {
            return L::truncate(line_of(coordinate, axis));
        };
        const auto set = [&](std::uint32_t* each, Words value) {
            L::store(each + i,
                     only == nullptr ? value : choose<L>(is_chosen, value, L::load(each + i)));
        };
        const Words column = line(left, map.x);
        const Words strip = line(bottom, map.y);
        set(windows.grid, Words(grid));
        set(windows.first_cell, strip * Words(map.pitch) + column);
        set(windows.columns, line(right, map.x) - column + Words(1U));
        set(windows.strips, choose<L>(meets, line(top, map.y) - strip + Words(1U), Words(0U)));
        set(windows.offset, Words(static_cast<std::uint32_t>(own.starts - grids->starts)));
        set(windows.pitch, Words(map.pitch));
        set(windows.first_oversized, Words(own.first_oversized));
        set(windows.end, Words(own.end));
    }
    return chosen;
}

// Looks up the runs under each window. Returns a bit for each query whose runs are of no use: it
// has many strips, or a run that is long and so may hold a child grid.
template <Lanes L>
HITMASK_FLATTEN std::uint64_t find_runs(const Queries& queries, const Windows& windows,
                                        const std::uint32_t* root_starts, Runs& runs) {
    using Words = typename L::Words;
    const std::size_t count = queries.count;
    const Words zero(0U);
    std::uint64_t hard = 0;
    Words most_strips = zero;
    LaneBits has_oversized = 0;
    for (std::size_t i = 0; i < count; i += L::width) {
        const auto is_used =
            L::signed_less(counting_from<L>(static_cast<std::uint32_t>(i)), Words(queries.count));
        const Words strips = choose<L>(is_used, L::load(windows.strips + i), zero);
        const auto is_large = L::signed_less(Words(tuning::few_strips), strips);
        hard |= std::uint64_t{L::bits(is_large)} << i;
        most_strips = L::signed_max(most_strips, choose<L>(is_large, zero, strips));
        has_oversized |=
            L::bits(L::as_mask(L::load(windows.first_oversized + i) != L::load(windows.end + i)));
    }
    std::uint32_t strip_count = 0;
    while (L::bits(L::signed_less(Words(strip_count), most_strips)) != 0) ++strip_count;
    runs.count = strip_count + (has_oversized != 0 ? 1 : 0);

    // Each run is first the places of its two ends in the table, and then those ends.
    for (std::uint32_t strip = 0; strip < strip_count; ++strip) {
        std::uint32_t* const first = runs.first[strip];
        std::uint32_t* const end = runs.tag[strip];
        for (std::size_t i = 0; i < count; i += L::width) {
            const auto is_there = L::signed_less(Words(strip), L::load(windows.strips + i));
            const Words cell = L::load(windows.offset + i) + L::load(windows.first_cell + i) +
                               Words(strip) * L::load(windows.pitch + i);
            L::store(first + i, choose<L>(is_there, cell, zero));
            L::store(end + i, choose<L>(is_there, cell + L::load(windows.columns + i), zero));
        }
        HITMASK_UNROLL
        for (std::size_t i = 0; i < count; ++i) {
            first[i] = root_starts[first[i]];
            end[i] = root_starts[end[i]];
        }
    }
    for (std::size_t run = 0; run < runs.count; ++run) {
        const std::uint32_t* const firsts =
            run < strip_count ? runs.first[run] : windows.first_oversized;
        const std::uint32_t* const ends = run < strip_count ? runs.tag[run] : windows.end;
        for (std::size_t i = 0; i < count; i += L::width) {
            const Words end = L::load(ends + i);
            const Words first = min(max(L::load(firsts + i), L::load(queries.first_slot + i)), end);
            const Words whole = end - L::load(firsts + i);
            const Words longest(longest_run);
            hard |=
                std::uint64_t{L::bits(L::as_mask((min(whole, longest) != whole) & (first != end)))}
                << i;
            L::store(runs.first[run] + i, first);
            L::store(runs.tag[run] + i, (end - first) * Words(1U << query_bits) |
                                            counting_from<L>(static_cast<std::uint32_t>(i)));
        }
    }
    return hard & low_bits(count);
}

// A record in each lane.

template <Lanes L>
inline constexpr std::uint32_t item_size = L::width > block_size ? L::width : block_size;

// Cuts a run into items from `count` on, and returns their end. It writes a fixed number of items
// at a time, and keeps only those that it needs.
template <Lanes L>
HITMASK_INLINE inline std::size_t add_items(const std::uint32_t& first, const std::uint32_t& tag,
                                            Items& items, std::size_t count) {
    using Words = typename L::Words;
    constexpr std::uint32_t size = item_size<L>;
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
    for (std::uint32_t lane = 0; lane < item_size<L>; lane += L::width) {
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
        keep_in_items<L>(items, [&](std::uint32_t query, std::size_t slot) HITMASK_INLINE {
            const LayerBits bits = {tests_any_of ? &queries.any_of[query] : nullptr,
                                    queries.none_of[query]};
            return LayerTest<L>(bits)(load_sorted<L>(layers, slot));
        });
    }
    if (targets.z != nullptr) {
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

// Writes the hits of one item, as `value_at(slot)` gives them, and perhaps a vector of junk.
template <Lanes L, class ValueAt>
HITMASK_INLINE inline std::size_t pack_item(std::uint32_t first, LaneBits hits, std::uint32_t* to,
                                            ValueAt value_at) {
    std::size_t count = 0;
    HITMASK_UNROLL
    for (std::uint32_t lane = 0; lane < item_size<L>; lane += L::width) {
        const auto chosen = static_cast<LaneBits>(hits >> lane & low_bits(L::width));
        count += L::compress(value_at(first + lane), chosen, to + count);
    }
    return count;
}

// Writes the rows of the hits from `to[count]` on, or their slots if `rows` is null. A query that
// has an item gets the end of its hits in `ends`.
template <Lanes L>
HITMASK_FLATTEN void pack_hits(ItemSpan items, const std::uint32_t* rows, std::uint32_t* to,
                               std::size_t count, std::uint32_t* ends) {
    for (std::size_t i = 0; i < items.count; ++i) {
        count += pack_item<L>(
            items.first[i], items.hits[i], to + count, [rows](std::uint32_t slot) HITMASK_INLINE {
                return rows != nullptr ? L::load(rows + slot) : counting_from<L>(slot);
            });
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
        const typename L::Words own(own_rows[query_of(items.tag[i])]);
        for (std::uint32_t lane = 0; lane < item_size<L>; lane += L::width)
            L::store(owns + count + lane, own);
        count += pack_item<L>(items.first[i], items.hits[i], others + count,
                              [rows](std::uint32_t slot)
                                  HITMASK_INLINE { return L::load(rows + slot); });
    }
    return count;
}

}  // namespace
}  // namespace hitmask::detail
