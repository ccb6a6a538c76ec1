/// A level's walls, and lines of sight through them.
#ifndef HITMASK_C_WALLS_H
#define HITMASK_C_WALLS_H

// NOLINTBEGIN(modernize-*): this is C.

#include <hitmask/c/geometry.h>

#ifdef __cplusplus
extern "C" {
#endif

/// One wall, ends included. It has two sides and no thickness, and may be a point.
typedef struct hitmask_segment {
    hitmask_vec2 from;  ///< One end.
    hitmask_vec2 to;    ///< The other.
} hitmask_segment;

/// The walls of a level. A wall's number is its place among the segments given, or what
/// `hitmask_walls_add` gave it. Any number of threads may query them at once; to change or destroy
/// them needs exclusive access.
typedef struct hitmask_walls hitmask_walls;

/// Walls that answer `HITMASK_WALLS_NOT_BUILT` until they are rebuilt; null if out of memory.
HITMASK_EXPORT hitmask_walls* hitmask_walls_create(void);

/// Frees walls. Null is allowed.
HITMASK_EXPORT void hitmask_walls_destroy(hitmask_walls* walls);

/// Copies and sorts the segments, all of them shut. After any failure, the walls are not built.
HITMASK_EXPORT hitmask_status hitmask_walls_rebuild(hitmask_walls* walls,
                                                    const hitmask_segment* segments, size_t count);

/// Adds a shut wall, also to walls that are not built. `*wall` gets its number, which may be that
/// of a removed wall, or `UINT32_MAX` after an error; `wall` may be null.
HITMASK_EXPORT hitmask_status hitmask_walls_add(hitmask_walls* walls,
                                                const hitmask_segment* segment, uint32_t* wall);

/// Removes a wall. The others keep their numbers and doors.
HITMASK_EXPORT hitmask_status hitmask_walls_remove(hitmask_walls* walls, uint32_t wall);

/// Makes a wall reach only from `bottom` to `top`, both included; either may be infinite. A new
/// wall is endlessly high, and so is every wall to a call that has no z.
HITMASK_EXPORT hitmask_status hitmask_walls_set_height(hitmask_walls* walls, uint32_t wall,
                                                       float bottom, float top);

/// States what has been subtracted from the segments, now and after any rebuild. A call in which
/// they meet a table with another origin is then `HITMASK_ORIGIN_MISMATCH`. New walls state none.
HITMASK_EXPORT hitmask_status hitmask_walls_set_origin(hitmask_walls* walls, double x, double y);

/// Opens a door, or shuts it if `open` is zero: queries pass through an open wall.
HITMASK_EXPORT hitmask_status hitmask_walls_set_open(hitmask_walls* walls, uint32_t wall,
                                                     int32_t open);

/// 1 if there is such a wall and it is open, else 0.
HITMASK_EXPORT int32_t hitmask_walls_is_open(const hitmask_walls* walls, uint32_t wall);

/// `HITMASK_OK` or `HITMASK_WALLS_NOT_BUILT`.
HITMASK_EXPORT hitmask_status hitmask_walls_status(const hitmask_walls* walls);

/// The number of walls, open ones included; zero if they are not built, or for null.
HITMASK_EXPORT size_t hitmask_walls_size(const hitmask_walls* walls);

/// The heap memory held, in bytes; zero for null.
HITMASK_EXPORT size_t hitmask_walls_memory_bytes(const hitmask_walls* walls);

/// Why a rebuild would refuse the segments. `*wall` gets the first bad one, or else zero; `wall`
/// may be null.
HITMASK_EXPORT hitmask_status hitmask_find_invalid_wall(const hitmask_segment* segments,
                                                        size_t count, uint32_t* wall);

/// 1 if a wall shares a point with the line, other than the line's own two ends, else 0. So that a
/// mistake lets nothing through, also 1 if the walls are null or not built, or an end is not
/// finite.
HITMASK_EXPORT int32_t hitmask_blocked(const hitmask_walls* walls, hitmask_vec2 from,
                                       hitmask_vec2 to);

/// Likewise for a line that may pass over or under a wall that has a height.
HITMASK_EXPORT int32_t hitmask_blocked3(const hitmask_walls* walls, hitmask_vec3 from,
                                        hitmask_vec3 to);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif
