// The C API of walls, and of lines and paths among them.
#include "c_api/targets.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

namespace {

std::span<const Segment> segments_at(const hitmask_segment* first, size_t count) {
    return {reinterpret_cast<const Segment*>(first), count};
}

// A `CPath` is a hitmask_path or a hitmask_path3.
template <class CPath>
hitmask_status advance_along(const CPath* path, const hitmask_walls* walls, hitmask_stop* stop) {
    if (stop == nullptr) return HITMASK_NULL_POINTER;
    // Walls that are not built refuse any path, and leave it at its start.
    const Walls none;
    *stop = to_c(advance(from_c(path != nullptr ? *path : CPath{}),
                         path != nullptr && walls != nullptr ? walls->walls : none));
    if (path == nullptr || walls == nullptr) stop->status = HITMASK_NULL_POINTER;
    return stop->status;
}

template <class CPath>
hitmask_status sweep_walls(const CPath* path, const hitmask_walls* walls, hitmask_impact* impacts,
                           size_t capacity, hitmask_result* result) {
    const Status status = detail::first_error(check_pointer(path), check_pointer(walls),
                                              check_buffer(impacts, capacity));
    return report(result, [&] {
        return status == Status::ok
                   ? sweep(from_c(*path), walls->walls, impacts_at(impacts, capacity))
                   : Result{status};
    });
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

hitmask_status hitmask_walls_add(hitmask_walls* walls, const hitmask_segment* segment,
                                 uint32_t* wall) {
    const AddedWall added = walls != nullptr && segment != nullptr
                                ? walls->walls.add({from_c(segment->from), from_c(segment->to)})
                                : AddedWall{Status::null_pointer};
    if (wall != nullptr) *wall = added.wall;
    return to_c(added.status);
}

hitmask_status hitmask_walls_remove(hitmask_walls* walls, uint32_t wall) {
    return walls != nullptr ? to_c(walls->walls.remove(wall)) : HITMASK_NULL_POINTER;
}

hitmask_status hitmask_walls_set_height(hitmask_walls* walls, uint32_t wall, float bottom,
                                        float top) {
    return walls != nullptr ? to_c(walls->walls.set_height(wall, bottom, top))
                            : HITMASK_NULL_POINTER;
}

hitmask_status hitmask_walls_set_origin(hitmask_walls* walls, double x, double y) {
    if (walls == nullptr) return HITMASK_NULL_POINTER;
    if (!detail::is_finite(x) || !detail::is_finite(y)) return HITMASK_NOT_FINITE;
    walls->origins = {x, y};
    return HITMASK_OK;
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

int32_t hitmask_blocked3(const hitmask_walls* walls, hitmask_vec3 from, hitmask_vec3 to) {
    return walls == nullptr || blocked(walls->walls, from_c(from), from_c(to)) ? 1 : 0;
}

hitmask_status hitmask_advance(const hitmask_path* path, const hitmask_walls* walls,
                               hitmask_stop* stop) {
    return advance_along(path, walls, stop);
}

hitmask_status hitmask_advance3(const hitmask_path3* path, const hitmask_walls* walls,
                                hitmask_stop* stop) {
    return advance_along(path, walls, stop);
}

hitmask_status hitmask_flat_walls_sweep(const hitmask_path* path, const hitmask_walls* walls,
                                        hitmask_impact* impacts, size_t capacity,
                                        hitmask_result* result) {
    return sweep_walls(path, walls, impacts, capacity, result);
}

hitmask_status hitmask_flat_walls_sweep3(const hitmask_path3* path, const hitmask_walls* walls,
                                         hitmask_impact* impacts, size_t capacity,
                                         hitmask_result* result) {
    return sweep_walls(path, walls, impacts, capacity, result);
}

hitmask_result hitmask_walls_sweep(const hitmask_path* path, const hitmask_walls* walls,
                                   hitmask_impact* impacts, size_t capacity) {
    return result_of(hitmask_flat_walls_sweep, path, walls, impacts, capacity);
}

hitmask_result hitmask_walls_sweep3(const hitmask_path3* path, const hitmask_walls* walls,
                                    hitmask_impact* impacts, size_t capacity) {
    return result_of(hitmask_flat_walls_sweep3, path, walls, impacts, capacity);
}
