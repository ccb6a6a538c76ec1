/// Points, angles and scalar geometry.
#ifndef HITMASK_C_GEOMETRY_H
#define HITMASK_C_GEOMETRY_H

// NOLINTBEGIN(modernize-*): this is C.

#include <hitmask/c/library.h>

#ifdef __cplusplus
extern "C" {
#endif

// Points and angles -------------------------------------------------------------------------------

/// A point or a direction. Counter-clockwise means from +x towards +y.
typedef struct hitmask_vec2 {
    float x;  ///< Along the first ground axis.
    float y;  ///< Along the second ground axis: a Y-up game's z.
} hitmask_vec2;

/// A point or a direction in three dimensions. Up is z.
typedef struct hitmask_vec3 {
    float x;  ///< Along the first ground axis.
    float y;  ///< Along the second ground axis: a Y-up game's z.
    float z;  ///< Upwards: a Y-up game's y.
} hitmask_vec3;

/// An axis-aligned box, edges included.
typedef struct hitmask_box {
    hitmask_vec2 min;  ///< The corner with the least x and y.
    hitmask_vec2 max;  ///< The corner with the greatest x and y.
} hitmask_box;

/// What an angle counts.
typedef int32_t hitmask_angle_unit;
enum { HITMASK_ANGLE_DEGREES = 0, HITMASK_ANGLE_RADIANS = 1 };

/// An angle that knows its unit. With an unknown unit, a function without a status gives NaN.
typedef struct hitmask_angle {
    float value;              ///< The size.
    hitmask_angle_unit unit;  ///< What `value` counts.
} hitmask_angle;

/// An angle in degrees.
static inline hitmask_angle hitmask_degrees(float value) {
    const hitmask_angle angle = {value, HITMASK_ANGLE_DEGREES};
    return angle;
}

/// An angle in radians. The float nearest to a multiple of pi/4, up to a full turn either way,
/// means exactly that multiple of 45 degrees.
static inline hitmask_angle hitmask_radians(float value) {
    const hitmask_angle angle = {value, HITMASK_ANGLE_RADIANS};
    return angle;
}

// Scalar geometry, with the same bits on every CPU ------------------------------------------------

/// The angle's size in degrees.
HITMASK_EXPORT float hitmask_to_degrees(hitmask_angle angle);

/// The angle's size in radians.
HITMASK_EXPORT float hitmask_to_radians(hitmask_angle angle);

/// The unit vector `angle` counter-clockwise from +x.
HITMASK_EXPORT hitmask_vec2 hitmask_direction(hitmask_angle angle);

/// `a.x * b.x + a.y * b.y`.
HITMASK_EXPORT float hitmask_dot(hitmask_vec2 a, hitmask_vec2 b);

/// `a.x * b.y - a.y * b.x`: positive when `b` points to the left of `a`.
HITMASK_EXPORT float hitmask_cross(hitmask_vec2 a, hitmask_vec2 b);

/// The squared distance from `point` to the line through `origin` along `facing`.
HITMASK_EXPORT float hitmask_distance_squared_to_line(hitmask_vec2 point, hitmask_vec2 origin,
                                                      hitmask_vec2 facing);

/// The squared distance from `point` to the ray from `origin` along `facing`.
HITMASK_EXPORT float hitmask_distance_squared_to_ray(hitmask_vec2 point, hitmask_vec2 origin,
                                                     hitmask_vec2 facing);

/// The squared distance from `point` to the segment between `from` and `to`, which may coincide.
HITMASK_EXPORT float hitmask_distance_squared_to_segment(hitmask_vec2 point, hitmask_vec2 from,
                                                         hitmask_vec2 to);

/// How a disc lies from a point: what falloff and knockback need.
typedef struct hitmask_contact_info {
    float distance;          ///< To the disc's edge; zero inside it.
    hitmask_vec2 direction;  ///< The unit vector towards its center; (1, 0) from the center itself.
} hitmask_contact_info;

/// From a point, such as the center of a blast, to the disc about `center`.
HITMASK_EXPORT hitmask_contact_info hitmask_contact(hitmask_vec2 from, hitmask_vec2 center,
                                                    float radius);

/// `velocity` after a bounce off a surface; unchanged if it already leaves that. `normal` may have
/// any length.
HITMASK_EXPORT hitmask_vec2 hitmask_reflect(hitmask_vec2 velocity, hitmask_vec2 normal);

/// `hitmask_reflect` in three dimensions.
HITMASK_EXPORT hitmask_vec3 hitmask_reflect3(hitmask_vec3 velocity, hitmask_vec3 normal);

/// `point` turned counter-clockwise about `pivot`.
HITMASK_EXPORT hitmask_vec2 hitmask_rotate(hitmask_vec2 point, hitmask_vec2 pivot,
                                           hitmask_angle angle);

/// The counter-clockwise angle from +x to `vector`, in degrees: above -180 and up to 180.
HITMASK_EXPORT hitmask_angle hitmask_signed_angle(hitmask_vec2 vector);

/// The counter-clockwise angle from the direction `from` to the direction `to`, likewise.
HITMASK_EXPORT hitmask_angle hitmask_signed_angle_between(hitmask_vec2 from, hitmask_vec2 to);

// The facings of MMO servers ----------------------------------------------------------------------

/// The unit vector of a 16-bit heading: 0 is +x, 16,384 is +y, and 65,536 a full turn. Other bits
/// are ignored, so it may be signed.
HITMASK_EXPORT hitmask_vec2 hitmask_direction16(int32_t heading);

/// The unit vector of one of twelve facings: 0 is +x, and they go clockwise in steps of 30 degrees.
/// Numbers outside 0 to 11 wrap.
HITMASK_EXPORT hitmask_vec2 hitmask_direction12(int32_t facing);

/// The facing, 0 to 11, in which `to` lies as seen from `from`; 9 if they coincide.
HITMASK_EXPORT int32_t hitmask_facing12(hitmask_vec2 from, hitmask_vec2 to);

/// `from` moved by `length` along one of the twelve facings.
HITMASK_EXPORT hitmask_vec2 hitmask_step12(hitmask_vec2 from, int32_t facing, float length);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif
