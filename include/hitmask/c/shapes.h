/// Areas of effect.
#ifndef HITMASK_C_SHAPES_H
#define HITMASK_C_SHAPES_H

// NOLINTBEGIN(modernize-*): this is C.

#include <hitmask/c/geometry.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Any shape, as a value that may be copied. Its bytes are private and may change between releases,
/// so store or send a factory's arguments and not its result.
///
/// A factory overwrites `*shape` and returns its status, which queries repeat. A shape that no
/// factory wrote, such as a zeroed one, has `HITMASK_EMPTY_SHAPE`. Every size is the whole size,
/// and a facing may have any length but zero.
typedef struct hitmask_shape {
    uint64_t opaque[35];  ///< Private.
} hitmask_shape;

/// The most points that `hitmask_polygon` and `hitmask_convex_hull` take.
enum { HITMASK_MAX_VERTICES = 16 };

/// The most vertices that `hitmask_polygon_view` takes.
enum { HITMASK_MAX_VIEW_VERTICES = 1024 };

/// A disc.
HITMASK_EXPORT hitmask_status hitmask_circle(hitmask_shape* shape, hitmask_vec2 center,
                                             float radius);

/// A rectangle about `center`, with `length` along `facing`.
HITMASK_EXPORT hitmask_status hitmask_rect(hitmask_shape* shape, hitmask_vec2 center,
                                           hitmask_vec2 facing, float length, float width);

/// A rectangle whose rear edge is centered on `origin`, with `length` along `facing`.
HITMASK_EXPORT hitmask_status hitmask_front_rect(hitmask_shape* shape, hitmask_vec2 origin,
                                                 hitmask_vec2 facing, float length, float width);

/// A fan centered on `facing`, with an opening of 0 to 360 degrees.
HITMASK_EXPORT hitmask_status hitmask_sector(hitmask_shape* shape, hitmask_vec2 apex,
                                             hitmask_vec2 facing, hitmask_angle opening,
                                             float range);

/// A donut between two radii.
HITMASK_EXPORT hitmask_status hitmask_ring(hitmask_shape* shape, hitmask_vec2 center, float inner,
                                           float outer);

/// A slice of a donut, centered on `facing`.
HITMASK_EXPORT hitmask_status hitmask_ring_sector(hitmask_shape* shape, hitmask_vec2 apex,
                                                  hitmask_vec2 facing, hitmask_angle opening,
                                                  float inner, float outer);

/// A rectangle about `center` and its quarter turn: a plus sign.
HITMASK_EXPORT hitmask_status hitmask_crossed_rects(hitmask_shape* shape, hitmask_vec2 center,
                                                    hitmask_vec2 facing, float length, float width);

/// Everything within `radius` of a segment.
HITMASK_EXPORT hitmask_status hitmask_capsule(hitmask_shape* shape, hitmask_vec2 from,
                                              hitmask_vec2 to, float radius);

/// The convex hull of 1 to 16 points in any order. They are copied.
HITMASK_EXPORT hitmask_status hitmask_convex_hull(hitmask_shape* shape, const hitmask_vec2* points,
                                                  size_t count);

/// A simple polygon of 3 to 16 vertices, convex or not, in either winding. They are copied.
HITMASK_EXPORT hitmask_status hitmask_polygon(hitmask_shape* shape, const hitmask_vec2* vertices,
                                              size_t count);

/// A polygon of 3 to 1,024 vertices that reads them in place: they must outlast it, and every copy
/// and placement of it. Once they change, it may answer `HITMASK_EMPTY_SHAPE`. Its check is
/// quadratic in them, so make it once.
HITMASK_EXPORT hitmask_status hitmask_polygon_view(hitmask_shape* shape,
                                                   const hitmask_vec2* vertices, size_t count);

/// A ball. It is a volume, as a cone and a beam are: they need the `z` column, and to them an
/// entity is an upright capsule.
HITMASK_EXPORT hitmask_status hitmask_sphere(hitmask_shape* shape, hitmask_vec3 center,
                                             float radius);

/// A slice of a ball about `apex`, centered on `facing`, with an opening of 0 to 180 degrees.
HITMASK_EXPORT hitmask_status hitmask_cone(hitmask_shape* shape, hitmask_vec3 apex,
                                           hitmask_vec3 facing, hitmask_angle opening, float range);

/// Everything within `radius` of a segment at any pitch.
HITMASK_EXPORT hitmask_status hitmask_beam(hitmask_shape* shape, hitmask_vec3 from, hitmask_vec3 to,
                                           float radius);

/// `authored`, made at (0, 0) facing +x, turned to `facing` and moved to `origin`. It may be
/// `shape` itself, but place the authored shape each time: a result placed again and again drifts.
/// A shape that is round about (0, 0) takes a zero facing.
HITMASK_EXPORT hitmask_status hitmask_placed(hitmask_shape* shape, const hitmask_shape* authored,
                                             hitmask_vec2 origin, hitmask_vec2 facing);

/// Likewise in three dimensions. A volume turns and then pitches. A flat shape takes the ground
/// part of `origin` and `facing`.
HITMASK_EXPORT hitmask_status hitmask_placed3(hitmask_shape* shape, const hitmask_shape* authored,
                                              hitmask_vec3 origin, hitmask_vec3 facing);

/// `authored`, made `factor` times as large about (0, 0). It may be `shape` itself.
HITMASK_EXPORT hitmask_status hitmask_scaled(hitmask_shape* shape, const hitmask_shape* authored,
                                             float factor);

/// What the shape's factory returned.
HITMASK_EXPORT hitmask_status hitmask_shape_status(const hitmask_shape* shape);

/// A box that holds every point that the shape hits. That of a null or invalid shape is empty: its
/// `min` is above its `max`.
HITMASK_EXPORT hitmask_box hitmask_bounding_box(const hitmask_shape* shape);

/// 1 if one entity is hit, else 0; also 0 for a null or invalid shape. Of a volume, it tests the
/// footprint.
HITMASK_EXPORT int32_t hitmask_touches(const hitmask_shape* shape, hitmask_vec2 center,
                                       float radius);

/// Likewise for an entity that stands on `feet`. A flat shape ignores its z and height.
HITMASK_EXPORT int32_t hitmask_touches3(const hitmask_shape* shape, hitmask_vec3 feet, float radius,
                                        float height);

/// 1 if two shapes share a point, else 0; also 0 if either is null or invalid.
HITMASK_EXPORT int32_t hitmask_intersects(const hitmask_shape* a, const hitmask_shape* b);

/// Closed polylines that lie one after the other in the caller's buffer. The last point of each
/// repeats its first.
typedef struct hitmask_lines {
    hitmask_status status;  ///< `HITMASK_OK`, or why there are no lines.
    uint32_t count;         ///< The lines: two for a ring with a hole, else one.
    uint32_t sizes[2];      ///< The points in each line; zero past `count`.
} hitmask_lines;

/// The points that hold the outline of any shape but a view, which needs one more than it has
/// vertices; zero if `segments` is too large to draw.
HITMASK_EXPORT size_t hitmask_outline_capacity(uint32_t segments);

/// Writes the edge of `shape` into `points`, with `segments` (4 to 65,536) to a full circle.
HITMASK_EXPORT hitmask_lines hitmask_outline(const hitmask_shape* shape, hitmask_vec2* points,
                                             size_t capacity, uint32_t segments);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif
