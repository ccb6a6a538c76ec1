/// The C API for callers that can neither pass nor return a struct by value, such as Unity's Burst.
/// With the functions of hitmask.h that take only numbers and pointers, it covers a whole tick.
///
/// A query runs on `index`, or on `entities` if that is null. It returns its status, and also
/// writes its outcome to `result` unless that is null.
#ifndef HITMASK_FLAT_H
#define HITMASK_FLAT_H

// NOLINTBEGIN(modernize-*): this is C.

#include <hitmask/hitmask.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Which function makes a shape. Later releases may add values.
typedef int32_t hitmask_factory;
enum {
    HITMASK_FACTORY_CIRCLE = 0,
    HITMASK_FACTORY_RECT = 1,
    HITMASK_FACTORY_FRONT_RECT = 2,
    HITMASK_FACTORY_SECTOR = 3,
    HITMASK_FACTORY_RING = 4,
    HITMASK_FACTORY_RING_SECTOR = 5,
    HITMASK_FACTORY_CROSSED_RECTS = 6,
    HITMASK_FACTORY_CAPSULE = 7,
    HITMASK_FACTORY_CONVEX_HULL = 8,
    HITMASK_FACTORY_POLYGON = 9,
    HITMASK_FACTORY_SPHERE = 10,
    HITMASK_FACTORY_CONE = 11,
    HITMASK_FACTORY_BEAM = 12
};

/// Calls a factory with `count` numbers: its arguments, in order. A point is its x, y and any z,
/// and an angle its value and unit; a polygon or hull takes nothing but its points. Any other count
/// is `HITMASK_BAD_ARGUMENT_COUNT`.
HITMASK_EXPORT hitmask_status hitmask_flat_shape(hitmask_shape* shape, hitmask_factory factory,
                                                 const float* numbers, size_t count);

/// `hitmask_placed`.
HITMASK_EXPORT hitmask_status hitmask_flat_placed(hitmask_shape* shape,
                                                  const hitmask_shape* authored, float x, float y,
                                                  float facing_x, float facing_y);

/// `hitmask_placed3`.
HITMASK_EXPORT hitmask_status hitmask_flat_placed3(hitmask_shape* shape,
                                                   const hitmask_shape* authored, float x, float y,
                                                   float z, float facing_x, float facing_y,
                                                   float facing_z);

/// `hitmask_touches`.
HITMASK_EXPORT int32_t hitmask_flat_touches(const hitmask_shape* shape, float x, float y,
                                            float radius);

/// `hitmask_touches3`.
HITMASK_EXPORT int32_t hitmask_flat_touches3(const hitmask_shape* shape, float x, float y, float z,
                                             float radius, float height);

/// `hitmask_blocked`.
HITMASK_EXPORT int32_t hitmask_flat_blocked(const hitmask_walls* walls, float from_x, float from_y,
                                            float to_x, float to_y);

/// `hitmask_blocked3`.
HITMASK_EXPORT int32_t hitmask_flat_blocked3(const hitmask_walls* walls, float from_x, float from_y,
                                             float from_z, float to_x, float to_y, float to_z);

/// `hitmask_reflect`, in place.
HITMASK_EXPORT hitmask_status hitmask_flat_reflect(hitmask_vec2* velocity, float normal_x,
                                                   float normal_y);

/// `hitmask_reflect3`, in place.
HITMASK_EXPORT hitmask_status hitmask_flat_reflect3(hitmask_vec3* velocity, float normal_x,
                                                    float normal_y, float normal_z);

/// `hitmask_contact`.
HITMASK_EXPORT hitmask_status hitmask_flat_contact(float from_x, float from_y, float x, float y,
                                                   float radius, hitmask_contact_info* contact);

/// `hitmask_overlap`.
HITMASK_EXPORT hitmask_status hitmask_flat_overlap(const hitmask_shape* shape,
                                                   const hitmask_entities* entities,
                                                   const hitmask_index* index, uint64_t* mask,
                                                   size_t words, const hitmask_filter* filter,
                                                   hitmask_result* result);

/// `hitmask_collect`.
HITMASK_EXPORT hitmask_status hitmask_flat_collect(const hitmask_shape* shape,
                                                   const hitmask_entities* entities,
                                                   const hitmask_index* index, uint32_t* rows,
                                                   size_t capacity, const hitmask_filter* filter,
                                                   hitmask_result* result);

/// `hitmask_nearest`, or `hitmask_nearest_anywhere` if `shape` is null.
HITMASK_EXPORT hitmask_status hitmask_flat_nearest(const hitmask_shape* shape,
                                                   const hitmask_entities* entities,
                                                   const hitmask_index* index, float from_x,
                                                   float from_y, uint32_t* rows, size_t capacity,
                                                   const hitmask_filter* filter,
                                                   hitmask_result* result);

/// `hitmask_sweep`.
HITMASK_EXPORT hitmask_status hitmask_flat_sweep(
    const hitmask_path* path, const hitmask_entities* entities, const hitmask_index* index,
    hitmask_impact* impacts, size_t capacity, const hitmask_filter* filter, hitmask_result* result);

/// `hitmask_walls_sweep`.
HITMASK_EXPORT hitmask_status hitmask_flat_walls_sweep(const hitmask_path* path,
                                                       const hitmask_walls* walls,
                                                       hitmask_impact* impacts, size_t capacity,
                                                       hitmask_result* result);

/// `hitmask_sweep3`.
HITMASK_EXPORT hitmask_status hitmask_flat_sweep3(
    const hitmask_path3* path, const hitmask_entities* entities, const hitmask_index* index,
    hitmask_impact* impacts, size_t capacity, const hitmask_filter* filter, hitmask_result* result);

/// `hitmask_walls_sweep3`.
HITMASK_EXPORT hitmask_status hitmask_flat_walls_sweep3(const hitmask_path3* path,
                                                        const hitmask_walls* walls,
                                                        hitmask_impact* impacts, size_t capacity,
                                                        hitmask_result* result);

/// `hitmask_collect_all`, on the caller's thread.
HITMASK_EXPORT hitmask_status hitmask_flat_collect_all(
    const hitmask_casts* casts, const hitmask_entities* entities, const hitmask_index* index,
    hitmask_hit_lists* lists, const hitmask_filter* filter, hitmask_result* result);

/// `hitmask_sweep_all`, on the caller's thread.
HITMASK_EXPORT hitmask_status hitmask_flat_sweep_all(
    const hitmask_shots* shots, const hitmask_entities* entities, const hitmask_index* index,
    hitmask_impact_lists* lists, const hitmask_filter* filter, hitmask_result* result);

/// `hitmask_collect_pairs`, on the caller's thread.
HITMASK_EXPORT hitmask_status hitmask_flat_collect_pairs(const hitmask_entities* entities,
                                                         const hitmask_index* index,
                                                         hitmask_pair_list* pairs, float margin,
                                                         const hitmask_filter* filter,
                                                         hitmask_result* result);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif
