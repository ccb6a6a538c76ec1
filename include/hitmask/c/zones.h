/// Who entered and left a zone.
#ifndef HITMASK_C_ZONES_H
#define HITMASK_C_ZONES_H

// NOLINTBEGIN(modernize-*): this is C.

#include <hitmask/c/casts.h>

#ifdef __cplusplus
extern "C" {
#endif

// The zone tracker --------------------------------------------------------------------------------

/// Compares one zone's hits from tick to tick by stable id.
typedef struct hitmask_zone_tracker hitmask_zone_tracker;

/// One of a tracker's lists, ascending by id. It lasts until the tracker is updated, cleared or
/// destroyed. Those of a null tracker are empty.
typedef struct hitmask_members {
    const uint64_t* ids;   ///< The ids.
    const uint32_t* rows;  ///< This tick's row of each id; null for those who left.
    size_t count;          ///< The length of both.
} hitmask_members;

/// A zone with nobody in it; null if out of memory.
HITMASK_EXPORT hitmask_zone_tracker* hitmask_zone_tracker_create(void);

/// Frees a tracker. Null is allowed.
HITMASK_EXPORT void hitmask_zone_tracker_destroy(hitmask_zone_tracker* tracker);

/// Takes this tick's hit rows, in any order, and the id of every row of the table: `id_count` of
/// them, `id_stride` bytes apart. A stride of zero would give several rows one id, and is then
/// `HITMASK_MISSING_IDS`. To end a zone, pass no rows: everyone leaves.
///
/// After an error the lists are empty, and the next update compares with the last good one.
HITMASK_EXPORT hitmask_status hitmask_zone_tracker_update(hitmask_zone_tracker* tracker,
                                                          const uint32_t* rows, size_t row_count,
                                                          const uint64_t* ids, size_t id_count,
                                                          size_t id_stride);

/// Forgets everyone without reporting that they left.
HITMASK_EXPORT hitmask_status hitmask_zone_tracker_clear(hitmask_zone_tracker* tracker);

/// Those who are hit now and were not before.
HITMASK_EXPORT hitmask_members hitmask_zone_tracker_entered(const hitmask_zone_tracker* tracker);

/// Those who are hit now and were before.
HITMASK_EXPORT hitmask_members hitmask_zone_tracker_stayed(const hitmask_zone_tracker* tracker);

/// Those who were hit before and are not now. They may no longer exist.
HITMASK_EXPORT hitmask_members hitmask_zone_tracker_left(const hitmask_zone_tracker* tracker);

// Many zones --------------------------------------------------------------------------------------

/// An entity that entered or left a zone.
typedef struct hitmask_zone_event {
    uint64_t zone;  ///< The zone's id.
    uint64_t id;    ///< The entity's id.
} hitmask_zone_event;

/// Compares the lists of a `hitmask_collect_all` from tick to tick, by stable ids. Keep it: it
/// allocates only to grow.
typedef struct hitmask_zone_set hitmask_zone_set;

/// No zones; null if out of memory.
HITMASK_EXPORT hitmask_zone_set* hitmask_zone_set_create(void);

/// Frees zones. Null is allowed.
HITMASK_EXPORT void hitmask_zone_set_destroy(hitmask_zone_set* zones);

/// Takes this tick's lists, the id of the zone that each is, and the id of every row of the table.
/// A stride is the bytes from one id to the next. All leave a zone that is gone, and a zone whose
/// cast was bad keeps its members. An error changes nothing.
HITMASK_EXPORT hitmask_status hitmask_zone_set_update(hitmask_zone_set* zones,
                                                      const hitmask_hit_lists* inside,
                                                      const uint64_t* zone_ids, size_t zone_count,
                                                      size_t zone_stride, const uint64_t* ids,
                                                      size_t id_count, size_t id_stride);

/// Who is in a zone now and was not before, ascending by zone and then by id, until the next
/// update. `*count` gets their number, which is zero for null zones; `count` may be null.
HITMASK_EXPORT const hitmask_zone_event* hitmask_zone_set_entered(const hitmask_zone_set* zones,
                                                                  size_t* count);

/// Likewise, who was in a zone and is not now. The zone or the entity may no longer exist.
HITMASK_EXPORT const hitmask_zone_event* hitmask_zone_set_left(const hitmask_zone_set* zones,
                                                               size_t* count);

/// The heap memory held, in bytes; zero for null.
HITMASK_EXPORT size_t hitmask_zone_set_memory_bytes(const hitmask_zone_set* zones);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif
