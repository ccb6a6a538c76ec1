// The loops of a batch that have a query in each lane: they bound it, and find the runs of slots
// under it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/limits.hpp"
#include "base/tuning.hpp"
#include "lanes/lanes.hpp"
#include "loops/queries.hpp"
#include "loops/records.hpp"
#include "loops/row_tests.hpp"
#include "shapes/shapes.hpp"

namespace hitmask::detail {
namespace {

template <Lanes L, class Shape>
HITMASK_FLATTEN void bound_queries(Queries& queries) {
    using V = typename L::Floats;
    for (std::size_t i = 0; i < queries.count; i += L::width) {
        Figure<V> shapes;
        for_each_number(shapes, queries.shapes,
                        [i](V& to, const float* from) HITMASK_INLINE { to = L::load(from + i); });
        const Extents<V> box = bounds_along<Shape>(shapes, shapes.facing.x, -shapes.facing.y);
        L::store(queries.low.x + i, box.min_x);
        L::store(queries.low.y + i, box.min_y);
        L::store(queries.high.x + i, box.max_x);
        L::store(queries.high.y + i, box.max_y);
    }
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

    // The two arrays of a run change in place: from where its ends are in the table, to those ends,
    // and last to its first slot and its tag.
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
            const Words bias(unsigned_bias);
            const Words start = L::load(firsts + i) + bias;
            const Words end = L::load(ends + i) + bias;
            const Words first =
                L::signed_min(L::signed_max(start, L::load(queries.first_slot + i) + bias), end);
            const auto is_long = L::signed_less(Words(longest_run) + bias, end - start + bias);
            hard |= std::uint64_t{L::bits(is_long & L::signed_less(first, end))} << i;
            L::store(runs.first[run] + i, first + bias);
            L::store(runs.tag[run] + i, (end - first) * Words(1U << query_bits) |
                                            counting_from<L>(static_cast<std::uint32_t>(i)));
        }
    }
    return hard & low_bits(count);
}

}  // namespace
}  // namespace hitmask::detail
