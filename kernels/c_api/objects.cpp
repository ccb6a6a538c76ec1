// The C API of the index, the walls and the zone tracker.
#include <hitmask/hitmask.h>
#include <hitmask/index.hpp>
#include <hitmask/sweep.hpp>
#include <hitmask/walls.hpp>
#include <hitmask/zone_tracker.hpp>

#include <cstddef>
#include <new>
#include <span>

#include "base/heap.hpp"
#include "base/limits.hpp"
#include "c_api/convert.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

namespace {

// Invalidates the index when its entities are refused, or queries would answer for the last tick.
hitmask_status fail_rebuild(Index& index, Status error) {
    index.rebuild({});
    return to_c(error);
}

Status copy_tables(const hitmask_entities* tables, size_t count, detail::Buffer<Entities>& copies) {
    if (std::uint64_t{count} > detail::max_rows) return Status::too_many_rows;
    if (!copies.grow(count)) return Status::out_of_memory;
    for (size_t i = 0; i < count; ++i) {
        if (const Status status = check(&tables[i]); status != Status::ok) return status;
        copies[i] = from_c(&tables[i]);
    }
    return Status::ok;
}

}  // namespace

hitmask_index* hitmask_index_create() { return new (std::nothrow) hitmask_index; }

void hitmask_index_destroy(hitmask_index* index) { delete index; }

hitmask_status hitmask_index_rebuild(hitmask_index* index, const hitmask_entities* entities) {
    if (index == nullptr) return HITMASK_NULL_POINTER;
    const Status status = check(entities);
    if (status != Status::ok) return fail_rebuild(index->index, status);
    return to_c(index->index.rebuild(from_c(entities)));
}

hitmask_status hitmask_index_rebuild_tables(hitmask_index* index, const hitmask_entities* tables,
                                            size_t count, const hitmask_parallel_for* parallel) {
    if (index == nullptr) return HITMASK_NULL_POINTER;
    const Status status = copy_tables(tables, count, index->tables);
    if (status != Status::ok) return fail_rebuild(index->index, status);
    return to_c(index->index.rebuild_tables({index->tables.data(), count}, from_c(parallel)));
}

hitmask_status hitmask_index_table_row(const hitmask_index* index, uint32_t row, uint32_t* table,
                                       uint32_t* row_in_table) {
    const TableRow found =
        index != nullptr ? index->index.table_row(row) : TableRow{UINT32_MAX, UINT32_MAX};
    if (table != nullptr) *table = found.table;
    if (row_in_table != nullptr) *row_in_table = found.row;
    if (index == nullptr) return HITMASK_NULL_POINTER;
    return row < index->index.size() ? HITMASK_OK : HITMASK_ROW_OUT_OF_RANGE;
}

size_t hitmask_index_size(const hitmask_index* index) {
    return index != nullptr ? index->index.size() : 0;
}

size_t hitmask_index_memory_bytes(const hitmask_index* index) {
    return index != nullptr ? index->index.memory_bytes() + index->tables.bytes() : 0;
}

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

struct hitmask_zone_tracker : detail::OnHeap {
    ZoneTracker zone;
};

namespace {

hitmask_members members(std::span<const uint64_t> ids, std::span<const uint32_t> rows = {}) {
    return {ids.data(), rows.data(), ids.size()};
}

}  // namespace

hitmask_zone_tracker* hitmask_zone_tracker_create() {
    return new (std::nothrow) hitmask_zone_tracker;
}

void hitmask_zone_tracker_destroy(hitmask_zone_tracker* tracker) { delete tracker; }

hitmask_status hitmask_zone_tracker_update(hitmask_zone_tracker* tracker, const uint32_t* rows,
                                           size_t row_count, const uint64_t* ids, size_t id_count,
                                           size_t id_stride) {
    if (tracker == nullptr) return HITMASK_NULL_POINTER;
    if (const Status status = check_buffer(rows, row_count); status != Status::ok) {
        tracker->zone.update({}, {});  // This call fails too, which empties the lists.
        return to_c(status);
    }
    return to_c(tracker->zone.update({rows, row_count}, strided(ids, id_count, id_stride)));
}

hitmask_status hitmask_zone_tracker_clear(hitmask_zone_tracker* tracker) {
    if (tracker == nullptr) return HITMASK_NULL_POINTER;
    tracker->zone.clear();
    return HITMASK_OK;
}

hitmask_members hitmask_zone_tracker_entered(const hitmask_zone_tracker* tracker) {
    if (tracker == nullptr) return {};
    return members(tracker->zone.entered(), tracker->zone.entered_rows());
}

hitmask_members hitmask_zone_tracker_stayed(const hitmask_zone_tracker* tracker) {
    if (tracker == nullptr) return {};
    return members(tracker->zone.stayed(), tracker->zone.stayed_rows());
}

hitmask_members hitmask_zone_tracker_left(const hitmask_zone_tracker* tracker) {
    if (tracker == nullptr) return {};
    return members(tracker->zone.left());
}
