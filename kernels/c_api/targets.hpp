// What a query of the C API runs on, and the steps that all such queries share.
#pragma once

#include <new>

#include "base/heap.hpp"
#include "c_api/convert.hpp"
#include "query/columns.hpp"

// C++ knows only the origins of doubles and integers. Here, walls and relative floats have one too.
struct hitmask_index : hitmask::detail::OnHeap {
    hitmask::Index index;
    hitmask::detail::Origins origins;
    hitmask::detail::Buffer<hitmask::Entities> tables;  // Scratch space for one rebuild.
};

struct hitmask_walls : hitmask::detail::OnHeap {
    hitmask::Walls walls;
    hitmask::detail::Origins origins;
};

namespace hitmask::c_api {

// What entities, casts or shots state. A table without rows states none, and an origin that is not
// finite is refused for that.
template <class Table>
detail::Origins origins_of(const Table& table) {
    const auto stated = [&](const hitmask_column& column, double origin) {
        const bool has_origin = column.layout >= HITMASK_LAYOUT_INTEGERS && table.x.count != 0;
        return has_origin && detail::is_finite(origin) ? std::optional(origin) : std::nullopt;
    };
    return {stated(table.x, table.origin_x), stated(table.y, table.origin_y),
            stated(table.z, table.origin_z)};
}

// Walls that are null or not built state none.
inline detail::Origins origins_of(const hitmask_walls* walls) {
    const bool is_built = walls != nullptr && walls->walls.status() == Status::ok;
    return is_built ? walls->origins : detail::Origins();
}

// An index, or the entities if that is null.
struct Targets {
    // Checks them and the filter. `origins` are those of any casts or shots.
    Status check(const hitmask_filter* filter, const detail::Origins* origins = nullptr) const;

    // Returns `query(index_or_entities, filter)`, unless `status` is an error.
    template <class Query>
    Result ask(Status status, const hitmask_filter* filter, Query query) const {
        if (status != Status::ok) return {status};
        const Filter conditions = from_c(filter);
        return index != nullptr ? query(index->index, conditions)
                                : query(from_c(entities), conditions);
    }

    const hitmask_entities* entities;
    const hitmask_index* index;
};

// Constructs the query's result in place, because a copy would stall on the stores that it reads.
template <class Query>
hitmask_status report(hitmask_result* result, Query query) {
    hitmask_result unwanted;
    return to_c((new (result != nullptr ? result : &unwanted) Result(query()))->status);
}

// Calls a query that writes its result through its last parameter, and returns that result.
template <class Query, class... Arguments>
hitmask_result result_of(Query query, Arguments... arguments) {
    hitmask_result result;
    query(arguments..., &result);
    return result;
}

}  // namespace hitmask::c_api
