// The C API of the zone tracker and of sets of zones.
#include <new>

#include "c_api/lists.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

struct hitmask_zone_tracker : detail::OnHeap {
    ZoneTracker zone;
};

struct hitmask_zone_set : detail::OnHeap {
    ZoneSet zones;
};

namespace {

hitmask_members members(std::span<const uint64_t> ids, std::span<const uint32_t> rows = {}) {
    return {ids.data(), rows.data(), ids.size()};
}

const hitmask_zone_event* events_of(std::span<const ZoneEvent> events, size_t* count) {
    if (count != nullptr) *count = events.size();
    return reinterpret_cast<const hitmask_zone_event*>(events.data());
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

hitmask_zone_set* hitmask_zone_set_create() { return new (std::nothrow) hitmask_zone_set; }

void hitmask_zone_set_destroy(hitmask_zone_set* zones) { delete zones; }

hitmask_status hitmask_zone_set_update(hitmask_zone_set* zones, const hitmask_hit_lists* inside,
                                       const uint64_t* zone_ids, size_t zone_count,
                                       size_t zone_stride, const uint64_t* ids, size_t id_count,
                                       size_t id_stride) {
    if (zones == nullptr || inside == nullptr) return HITMASK_NULL_POINTER;
    return to_c(zones->zones.update(inside->lists, strided(zone_ids, zone_count, zone_stride),
                                    strided(ids, id_count, id_stride)));
}

const hitmask_zone_event* hitmask_zone_set_entered(const hitmask_zone_set* zones, size_t* count) {
    return events_of(zones != nullptr ? zones->zones.entered() : std::span<const ZoneEvent>(),
                     count);
}

const hitmask_zone_event* hitmask_zone_set_left(const hitmask_zone_set* zones, size_t* count) {
    return events_of(zones != nullptr ? zones->zones.left() : std::span<const ZoneEvent>(), count);
}

size_t hitmask_zone_set_memory_bytes(const hitmask_zone_set* zones) {
    return zones != nullptr ? zones->zones.memory_bytes() : 0;
}
