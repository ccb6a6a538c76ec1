/// What a moving disc or ball touches during one tick, and when.
#ifndef HITMASK_C_PROJECTILES_H
#define HITMASK_C_PROJECTILES_H

// NOLINTBEGIN(modernize-*): this is C.

#include <hitmask/c/casts.h>

#ifdef __cplusplus
extern "C" {
#endif

// Projectiles -------------------------------------------------------------------------------------

/// A disc that moves in a straight line, at a steady speed, during one tick.
typedef struct hitmask_path {
    hitmask_vec2 from;  ///< Its center at time 0.
    hitmask_vec2 to;    ///< Its center at time 1.
    float radius;       ///< Zero for a ray.
} hitmask_path;

/// A ball that moves likewise, at any pitch. It meets entities as upright capsules, so they need
/// the `z` column, and passes over and under walls that have a height.
typedef struct hitmask_path3 {
    hitmask_vec3 from;  ///< Its center at time 0.
    hitmask_vec3 to;    ///< Its center at time 1.
    float radius;       ///< Zero for a ray.
} hitmask_path3;

/// The first touch of a projectile and one target.
typedef struct hitmask_impact {
    uint32_t row;         ///< The entity's row, or the wall's number.
    float time;           ///< From 0 to 1; zero if they touch at the start.
    hitmask_vec2 normal;  ///< The unit vector from the target towards the projectile at that time.
    float normal_z;       ///< The normal's third component, which is zero for a flat path.
} hitmask_impact;

/// Where a path ends among walls.
typedef struct hitmask_stop {
    hitmask_status status;  ///< `HITMASK_OK`, or the cause of the failure.
    int32_t is_blocked;     ///< Whether a wall is in the way; also set after an error.
    /// Just short of that wall, or else the path's end; after an error, its start. The next path,
    /// or a blast, may start here.
    hitmask_vec2 at;
    hitmask_impact impact;  ///< The first wall's. With none, its time is 1 and its normal zero.
    float z;                ///< The third coordinate of `at`, which is zero for a flat path.
} hitmask_stop;

/// Moves along a path as far as the first shut wall, writes `*stop`, and returns its status. A disc
/// is stopped only by a wall that it moves into.
HITMASK_EXPORT hitmask_status hitmask_advance(const hitmask_path* path, const hitmask_walls* walls,
                                              hitmask_stop* stop);

/// `hitmask_advance` in three dimensions.
HITMASK_EXPORT hitmask_status hitmask_advance3(const hitmask_path3* path,
                                               const hitmask_walls* walls, hitmask_stop* stop);

/// Writes up to `capacity` of the earliest impacts, by time and then by row. More than that are no
/// error. Entities that have `travel_x` and `travel_y` move during the same tick.
HITMASK_EXPORT hitmask_result hitmask_sweep(const hitmask_path* path,
                                            const hitmask_entities* entities,
                                            hitmask_impact* impacts, size_t capacity,
                                            const hitmask_filter* filter);

/// `hitmask_sweep` on an index.
HITMASK_EXPORT hitmask_result hitmask_index_sweep(const hitmask_path* path,
                                                  const hitmask_index* index,
                                                  hitmask_impact* impacts, size_t capacity,
                                                  const hitmask_filter* filter);

/// `hitmask_sweep` against the walls that are shut. A disc meets only those that it moves into, and
/// a normal never points along the path.
HITMASK_EXPORT hitmask_result hitmask_walls_sweep(const hitmask_path* path,
                                                  const hitmask_walls* walls,
                                                  hitmask_impact* impacts, size_t capacity);

/// `hitmask_sweep` in three dimensions.
HITMASK_EXPORT hitmask_result hitmask_sweep3(const hitmask_path3* path,
                                             const hitmask_entities* entities,
                                             hitmask_impact* impacts, size_t capacity,
                                             const hitmask_filter* filter);

/// `hitmask_index_sweep` in three dimensions.
HITMASK_EXPORT hitmask_result hitmask_index_sweep3(const hitmask_path3* path,
                                                   const hitmask_index* index,
                                                   hitmask_impact* impacts, size_t capacity,
                                                   const hitmask_filter* filter);

/// `hitmask_walls_sweep` in three dimensions.
HITMASK_EXPORT hitmask_result hitmask_walls_sweep3(const hitmask_path3* path,
                                                   const hitmask_walls* walls,
                                                   hitmask_impact* impacts, size_t capacity);

// All of a tick's shots in one call ---------------------------------------------------------------

/// A non-owning view of a table of projectiles. `x` sets their number. Each flies from its start to
/// the float sum of that and its travel. Zero the fields that you do not set.
typedef struct hitmask_shots {
    size_t struct_size;             ///< `sizeof(hitmask_shots)`.
    hitmask_column x;               ///< The start. Required.
    hitmask_column y;               ///< The start. Required.
    hitmask_column travel_x;        ///< How far each goes in this tick. Required.
    hitmask_column travel_y;        ///< With `travel_x`. Required.
    hitmask_column radius;          ///< Without it, shots are rays.
    hitmask_layer_column most;      ///< Keeps only the earliest so many impacts of each.
    hitmask_layer_column any_of;    ///< Each one's own filter. A hit must pass the call's too.
    hitmask_layer_column none_of;   ///< Each one's own filter. A hit must pass the call's too.
    hitmask_layer_column skip_row;  ///< A row for each to skip; -1 for none.
    const hitmask_walls* walls;     ///< What stops them, if anything does.
    /// The start's height. With it, the shots fly in three dimensions, and the height of the
    /// filter's sight is measured from it.
    hitmask_column z;
    hitmask_column travel_z;  ///< With `z`. Without it, the shots are level.
    double origin_x;          ///< As that of the entities, and the same.
    double origin_y;          ///< Likewise.
    double origin_z;          ///< Likewise.
} hitmask_shots;

/// The impacts of each shot of a `hitmask_sweep_all`, and where it stops. Keep it: it allocates
/// only to grow.
typedef struct hitmask_impact_lists hitmask_impact_lists;

/// No lists; null if out of memory.
HITMASK_EXPORT hitmask_impact_lists* hitmask_impact_lists_create(void);

/// Frees lists. Null is allowed.
HITMASK_EXPORT void hitmask_impact_lists_destroy(hitmask_impact_lists* lists);

/// Gives each shot the impacts that `hitmask_sweep` would, as far as the first wall, and counts
/// them all. A bad shot is no error: its list is empty, and `hitmask_impact_lists_stop` says why.
/// It needs `lists` to itself, and no other argument may point into them. `filter` and `parallel`
/// may be null.
HITMASK_EXPORT hitmask_result hitmask_sweep_all(const hitmask_shots* shots,
                                                const hitmask_entities* entities,
                                                hitmask_impact_lists* lists,
                                                const hitmask_filter* filter,
                                                const hitmask_parallel_for* parallel);

/// `hitmask_sweep_all` on an index.
HITMASK_EXPORT hitmask_result hitmask_index_sweep_all(const hitmask_shots* shots,
                                                      const hitmask_index* index,
                                                      hitmask_impact_lists* lists,
                                                      const hitmask_filter* filter,
                                                      const hitmask_parallel_for* parallel);

/// The number of shots; zero after a call that failed, and for null.
HITMASK_EXPORT size_t hitmask_impact_lists_size(const hitmask_impact_lists* lists);

/// The number of a shot's impacts; zero for a bad shot, past the last one, and for null.
HITMASK_EXPORT size_t hitmask_impact_lists_count(const hitmask_impact_lists* lists, size_t shot);

/// Those impacts, by time and then by row, until the next call into these lists; perhaps null if
/// there are none.
HITMASK_EXPORT const hitmask_impact* hitmask_impact_lists_impacts(const hitmask_impact_lists* lists,
                                                                  size_t shot);

/// Returns `HITMASK_OK`, or why a shot was bad; past the last one, `HITMASK_ROW_OUT_OF_RANGE`.
/// Unless `stop` is null, it gets what `hitmask_advance` gives for the shot's whole path.
HITMASK_EXPORT hitmask_status hitmask_impact_lists_stop(const hitmask_impact_lists* lists,
                                                        size_t shot, hitmask_stop* stop);

/// The heap memory held, in bytes; zero for null.
HITMASK_EXPORT size_t hitmask_impact_lists_memory_bytes(const hitmask_impact_lists* lists);

/// As `hitmask_hit_lists_copy`.
HITMASK_EXPORT hitmask_status hitmask_impact_lists_copy(const hitmask_impact_lists* lists,
                                                        hitmask_impact* impacts,
                                                        size_t impact_capacity,
                                                        hitmask_list_entry* entries,
                                                        size_t entry_capacity);

/// Copies every shot's stop. Unless they all fit, the status is `HITMASK_BUFFER_TOO_SHORT` and
/// nothing is written.
HITMASK_EXPORT hitmask_status hitmask_impact_lists_copy_stops(const hitmask_impact_lists* lists,
                                                              hitmask_stop* stops, size_t capacity);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif
