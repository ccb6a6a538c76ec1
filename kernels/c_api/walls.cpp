// Walls, and the queries on them alone.
#include <hitmask/hitmask.h>
#include <hitmask/sweep.hpp>
#include <hitmask/walls.hpp>

#include <new>
#include <span>

#include "base/arguments.hpp"
#include "c_api/handles.hpp"
#include "c_api/values.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

namespace {

std::span<const Segment> segments_at(const hitmask_segment* first, size_t count) {
    return {reinterpret_cast<const Segment*>(first), count};
}

}  // namespace

hitmask_walls* hitmask_walls_create() { return new (std::nothrow) hitmask_walls; }

void hitmask_walls_destroy(hitmask_walls* walls) { delete walls; }

hitmask_status hitmask_walls_rebuild(hitmask_walls* walls, const hitmask_segment* segments,
                                     size_t count) {
    if (walls == nullptr) return HITMASK_NULL_POINTER;
    if (const Status status = check_buffer(segments, count); status != Status::ok) {
        walls->walls = {};
        return to_c(status);
    }
    return to_c(walls->walls.rebuild(segments_at(segments, count)));
}

hitmask_status hitmask_walls_set_open(hitmask_walls* walls, uint32_t wall, int32_t open) {
    return walls != nullptr ? to_c(walls->walls.set_open(wall, open != 0)) : HITMASK_NULL_POINTER;
}

int32_t hitmask_walls_is_open(const hitmask_walls* walls, uint32_t wall) {
    return walls != nullptr && walls->walls.is_open(wall) ? 1 : 0;
}

hitmask_status hitmask_walls_status(const hitmask_walls* walls) {
    return walls != nullptr ? to_c(walls->walls.status()) : HITMASK_NULL_POINTER;
}

size_t hitmask_walls_size(const hitmask_walls* walls) {
    return walls != nullptr ? walls->walls.size() : 0;
}

size_t hitmask_walls_memory_bytes(const hitmask_walls* walls) {
    return walls != nullptr ? walls->walls.memory_bytes() : 0;
}

hitmask_status hitmask_find_invalid_wall(const hitmask_segment* segments, size_t count,
                                         uint32_t* wall) {
    if (const Status status = check_buffer(segments, count); status != Status::ok)
        return to_c(InvalidRow{status}, wall);
    return to_c(find_invalid_wall(segments_at(segments, count)), wall);
}

int32_t hitmask_blocked(const hitmask_walls* walls, hitmask_vec2 from, hitmask_vec2 to) {
    return walls == nullptr || blocked(walls->walls, from_c(from), from_c(to)) ? 1 : 0;
}

hitmask_result hitmask_walls_sweep(const hitmask_path* path, const hitmask_walls* walls,
                                   hitmask_impact* impacts, size_t capacity) {
    const Status status = detail::first_error(check_pointer(path), check_pointer(walls),
                                              check_buffer(impacts, capacity));
    if (status != Status::ok) return to_c(Result{status});
    return to_c(sweep(from_c(*path), walls->walls, impacts_at(impacts, capacity)));
}
