// Applies a Filter. It looks only at hits, so on a sparse scan it costs next to nothing.
#pragma once

#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>

#include "base/limits.hpp"
#include "base/tuning.hpp"
#include "loops/kernels.hpp"
#include "query/columns.hpp"
#include "walls/walls.hpp"

namespace hitmask::detail {

inline bool tests_layers(const Filter& filter) {
    return filter.any_of || (filter.none_of | filter.all_of) != 0;
}
inline bool tests_z(const Filter& filter) { return filter.z_min || filter.z_max; }
inline bool tests_sight(const Filter& filter) { return filter.sight.walls != nullptr; }
inline bool sees_heights(const Filter& filter) { return tests_sight(filter) && filter.sight.z; }

// A filter has two parts: one looks at what a row holds, and the other at a row's number.
inline bool tests_columns(const Filter& filter) {
    return tests_layers(filter) || tests_z(filter) || tests_sight(filter);
}
inline bool names_rows(const Filter& filter) { return filter.skip_row || !filter.exclude.empty(); }

// Whether the filter can take away a hit. It has no branch, for the sake of small tables.
inline bool drops_rows(const Filter& filter) {
    const auto is_set = [](const auto& optional) { return std::uintptr_t{optional.has_value()}; };
    return (is_set(filter.any_of) | filter.none_of | filter.all_of | is_set(filter.z_min) |
            is_set(filter.z_max) | filter.exclude.size() | is_set(filter.skip_row) |
            reinterpret_cast<std::uintptr_t>(filter.sight.walls)) != 0;
}

inline Status check_viewpoint(Vec2 from) {
    if (is_in_range(from)) [[likely]]
        return Status::ok;
    return from.x == no_viewpoint || from.y == no_viewpoint ? Status::missing_viewpoint
                                                            : check_point(from);
}

inline Status check_filter(const Filter& filter, const Entities& entities) {
    if (tests_sight(filter)) {
        const Status status =
            first_error(check_walls(*filter.sight.walls), check_viewpoint(filter.sight.from),
                        check_coordinate(filter.sight.z.value_or(0)));
        if (status != Status::ok) return status;
        if (filter.sight.z && !is_given(entities.z)) return Status::missing_z;
    }
    if (tests_layers(filter) && !is_given(entities.layers)) return Status::missing_layers;
    if (!tests_z(filter)) return Status::ok;
    const bool ordered = filter.z_min.value_or(-infinity) <= filter.z_max.value_or(infinity);
    if (!ordered) return Status::invalid_z_bounds;
    return is_given(entities.z) ? Status::ok : Status::missing_z;
}

// A hit is a place in `entities`: a row of the caller's table, or a slot of an index. These two
// apply the tests of columns, to a mask in vectors and to a list one by one. A list keeps those
// that pass at its front, and their number is returned.
Tally filter_by_columns(const Kernels& kernels, const Filter& filter, const Entities& entities,
                        const Chunk& chunk, Tally tally);
std::size_t filter_by_columns(const Filter& filter, const Entities& entities,
                              std::span<std::uint32_t> hits);

// Likewise for `skip_row` and `exclude`. `rows` has the row of each place; it is null if that is
// the place itself. The form for a mask serves only the caller's own table, and the chunk must
// start at a multiple of 64 rows.
Tally filter_by_rows(const Kernels& kernels, const Filter& filter, const Chunk& chunk, Tally tally);
std::size_t filter_by_rows(const Filter& filter, std::span<std::uint32_t> hits,
                           const std::uint32_t* rows = nullptr);

// The whole filter.
inline Tally filter_mask(const Kernels& kernels, const Filter& filter, const Entities& entities,
                         const Chunk& chunk, Tally tally) {
    if (names_rows(filter)) tally = filter_by_rows(kernels, filter, chunk, tally);
    return filter_by_columns(kernels, filter, entities, chunk, tally);
}

inline std::size_t filter_list(const Filter& filter, const Entities& entities,
                               std::span<std::uint32_t> hits, const std::uint32_t* rows = nullptr) {
    if (names_rows(filter)) hits = hits.first(filter_by_rows(filter, hits, rows));
    return tests_columns(filter) ? filter_by_columns(filter, entities, hits) : hits.size();
}

// Calls `visit` with lists, which it may change, of the places from `first` to `end` that pass.
template <class Visit>
void for_each_passing(const Filter& filter, const Entities& entities, std::size_t first,
                      std::size_t end, const std::uint32_t* rows, Visit visit) {
    for (; first < end; first += tuning::rows_in_cache) {
        std::uint32_t room[tuning::rows_in_cache];
        const std::span places(room, std::min(tuning::rows_in_cache, end - first));
        std::iota(places.begin(), places.end(), static_cast<std::uint32_t>(first));
        visit(places.first(filter_list(filter, entities, places, rows)));
    }
}

}  // namespace hitmask::detail
