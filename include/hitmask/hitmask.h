/// The C API, valid as C99 and as C++. Each function is the C++ one of the same name, with the same
/// contract and the same bits.
///
/// A null pointer gets `HITMASK_NULL_POINTER`, or the stated answer of a function without a status.
/// A buffer of length zero may be null.
#ifndef HITMASK_HITMASK_H
#define HITMASK_HITMASK_H

// NOLINTBEGIN(modernize-*, bugprone-casting-through-void): this is C.

#include <hitmask/detail/export.h>
#include <hitmask/version.h>

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Status ------------------------------------------------------------------------------------------

/// The outcome of a call. Later releases may add values.
typedef int32_t hitmask_status;
enum {
    HITMASK_OK = 0,         ///< Success.
    HITMASK_TRUNCATED = 1,  ///< A collect filled its buffer, and there were more hits.

    HITMASK_EMPTY_SHAPE = 10,           ///< No factory wrote it, or its vertices changed.
    HITMASK_NOT_FINITE = 11,            ///< A position, facing, size or angle is NaN or infinite.
    HITMASK_TOO_LARGE = 12,             ///< A coordinate or size is above 1e9 in magnitude.
    HITMASK_NEGATIVE_SIZE = 13,         ///< A radius, length, width or range is below zero.
    HITMASK_ZERO_FACING = 14,           ///< The facing is (0, 0).
    HITMASK_OPENING_OUT_OF_RANGE = 15,  ///< The opening is outside 0 to 360 degrees.
    HITMASK_INNER_EXCEEDS_OUTER = 16,   ///< A ring's hole is larger than the ring.
    HITMASK_TOO_FEW_VERTICES = 17,      ///< A polygon has under 3 vertices, or a hull has none.
    HITMASK_TOO_MANY_VERTICES = 18,     ///< A polygon or hull has over 16, or a view 1,024.
    HITMASK_SELF_INTERSECTING = 19,     ///< A polygon crosses or touches itself.
    HITMASK_NO_SUCH_SKILL = 20,         ///< A cast's skill is past the end of the skills.
    HITMASK_NO_SUCH_WALL = 21,          ///< A wall's number is past the last wall.

    HITMASK_ORIGIN_MISMATCH = 29,         ///< Two tables of doubles or integers differ in origin.
    HITMASK_MISSING_POSITION = 30,        ///< The `x` or `y` column is missing.
    HITMASK_UNIFORM_POSITION = 31,        ///< The `x` or `y` column is uniform.
    HITMASK_COLUMN_LENGTH_MISMATCH = 32,  ///< Two columns differ in length.
    HITMASK_MISALIGNED_COLUMN = 33,       ///< A column's pointer or stride misaligns its elements.
    HITMASK_STRIDE_TOO_LARGE = 34,        ///< A column would end beyond the address space.
    HITMASK_TOO_MANY_ROWS = 35,           ///< More than 2^32 - 1 rows.
    HITMASK_NULL_POINTER = 36,            ///< A pointer is null where data is needed.
    HITMASK_MISSING_FACING = 37,  ///< One of the columns `facing_x` and `facing_y` is missing.
    HITMASK_MISSING_TRAVEL = 38,  ///< One of the columns `travel_x` and `travel_y` is missing.
    HITMASK_MISSING_SKILL = 39,   ///< There are several skills, and no `skill` column.

    HITMASK_MISSING_LAYERS = 40,     ///< The filter tests layers, and there is no `layers` column.
    HITMASK_MISSING_Z = 41,          ///< The filter has a z bound, and there is no `z` column.
    HITMASK_INVALID_Z_BOUNDS = 42,   ///< A z bound is NaN, or `z_min` is above `z_max`.
    HITMASK_MISSING_VIEWPOINT = 43,  ///< The filter has `walls`, and no `sight_from`.
    HITMASK_UNUSED_VIEWPOINT = 44,   ///< Casts were given a `sight_from`, which they do not use.
    HITMASK_UNSUPPORTED_SIGHT = 45,  ///< The filter of a search for pairs has `walls`.

    HITMASK_MASK_TOO_SHORT = 50,         ///< The mask has too few words.
    HITMASK_MASK_ALIASES_EXCLUDE = 51,   ///< The mask shares memory with the filter's `exclude`.
    HITMASK_BUFFER_TOO_SHORT = 52,       ///< A result does not fit its buffer.
    HITMASK_SEGMENTS_OUT_OF_RANGE = 53,  ///< An outline's segment count is outside 4 to 65,536.
    HITMASK_ROW_OUT_OF_RANGE = 54,       ///< A row lies past the end of the mask or column.
    HITMASK_TOO_MANY_HITS = 55,          ///< One call finds more than 2^32 - 1 hits or pairs.
    HITMASK_PAIRS_MISMATCH = 56,         ///< The pairs were found among another number of rows.

    HITMASK_INDEX_NOT_BUILT = 60,   ///< The index was never built, or failed to rebuild.
    HITMASK_OUT_OF_MEMORY = 61,     ///< An allocation failed.
    HITMASK_MISSING_IDS = 62,       ///< A column of ids is missing, uniform or of stride zero.
    HITMASK_WALLS_NOT_BUILT = 63,   ///< The walls were never built, were moved from, or failed to.
    HITMASK_REPEATED_ZONE_ID = 64,  ///< Two zones have the same id.

    HITMASK_BAD_ROW_POSITION = 70,  ///< A row's x or y is not finite.
    HITMASK_BAD_ROW_RADIUS = 71,    ///< A row's radius is NaN, negative or above 1e9.
    HITMASK_BAD_ROW_Z = 72,         ///< A row's z is not finite.
    HITMASK_BAD_ROW_HEIGHT = 73,    ///< A row's height is not finite, or negative.
    HITMASK_BAD_ROW_TRAVEL = 74,    ///< A row's travel is not finite, or above 1e9.

    HITMASK_BACKEND_UNAVAILABLE = 80,  ///< This build or CPU lacks the backend.

    HITMASK_BAD_STRUCT_SIZE = 90,    ///< A `struct_size` is not the size of its struct.
    HITMASK_BAD_ENUM_VALUE = 91,     ///< A unit, layout or flag is unknown, or ignores a set field.
    HITMASK_BAD_ARGUMENT_COUNT = 92  ///< A factory was given too few or too many numbers.
};

/// One sentence that names the cause. The text is static and never null.
HITMASK_EXPORT const char* hitmask_describe(hitmask_status status);

/// The linked library's version, as "major.minor.patch".
HITMASK_EXPORT const char* hitmask_version(void);

// Points and angles -------------------------------------------------------------------------------

/// A point or a direction. Counter-clockwise means from +x towards +y.
typedef struct hitmask_vec2 {
    float x;  ///< Along the first ground axis.
    float y;  ///< Along the second ground axis: a Y-up game's z.
} hitmask_vec2;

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

// Shapes ------------------------------------------------------------------------------------------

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

/// A cone or fan centered on `facing`, with an opening of 0 to 360 degrees.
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

/// Everything within `radius` of a segment: a beam with round ends.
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

/// `authored`, made at (0, 0) facing +x, turned to `facing` and moved to `origin`. It may be
/// `shape` itself, but place the authored shape each time: a result placed again and again drifts.
/// A shape that is round about (0, 0) takes a zero facing.
HITMASK_EXPORT hitmask_status hitmask_placed(hitmask_shape* shape, const hitmask_shape* authored,
                                             hitmask_vec2 origin, hitmask_vec2 facing);

/// What the shape's factory returned.
HITMASK_EXPORT hitmask_status hitmask_shape_status(const hitmask_shape* shape);

/// A box that holds every point that the shape hits. That of a null or invalid shape is empty: its
/// `min` is above its `max`.
HITMASK_EXPORT hitmask_box hitmask_bounding_box(const hitmask_shape* shape);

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

// Entities ----------------------------------------------------------------------------------------

/// Where a column's values are. A missing column must be all zero, so that a forgotten layout is
/// `HITMASK_BAD_ENUM_VALUE`.
typedef int32_t hitmask_layout;
enum {
    HITMASK_LAYOUT_MISSING = 0,   ///< Nowhere: a zeroed column is missing.
    HITMASK_LAYOUT_STRIDED = 1,   ///< In memory: `count` values from `first`, `stride` apart.
    HITMASK_LAYOUT_UNIFORM = 2,   ///< In `value`, that of every row. Not for `x` or `y`.
    HITMASK_LAYOUT_INTEGERS = 4,  ///< As if strided, but of `int32_t`. For a `hitmask_column`.
    HITMASK_LAYOUT_DOUBLES = 8    ///< Likewise, of `double`.
};

/// A view of one float a row. A query may load the bytes between the values, but none before the
/// first or after the last. A stride of zero does not mean packed: it repeats the first value.
typedef struct hitmask_column {
    const float* first;     ///< The value of row 0.
    size_t count;           ///< The rows.
    size_t stride;          ///< The bytes from one row to the next.
    hitmask_layout layout;  ///< Which of the other fields count.
    float value;            ///< The value of every row of a uniform column.
} hitmask_column;

/// Likewise, of one `uint32_t` a row: a set of layer bits, a skill or a row.
typedef struct hitmask_layer_column {
    const uint32_t* first;  ///< The value of row 0.
    size_t count;           ///< The rows.
    size_t stride;          ///< The bytes from one row to the next.
    hitmask_layout layout;  ///< Which of the other fields count.
    uint32_t value;         ///< The value of every row of a uniform column.
} hitmask_layer_column;

/// One member of each struct of an array: `hitmask_strided(&units[0].x, count, sizeof units[0])`.
static inline hitmask_column hitmask_strided(const float* first, size_t count, size_t stride) {
    const hitmask_column column = {first, count, stride, HITMASK_LAYOUT_STRIDED, 0};
    return column;
}

/// A plain array: the fastest layout.
static inline hitmask_column hitmask_array(const float* values, size_t count) {
    return hitmask_strided(values, count, sizeof *values);
}

/// One value for every row.
static inline hitmask_column hitmask_uniform(float value) {
    const hitmask_column column = {NULL, 0, 0, HITMASK_LAYOUT_UNIFORM, value};
    return column;
}

/// `hitmask_strided` for doubles. Each stands for `(float)(value - origin)`, with the origin that
/// the table has for this column, or zero.
static inline hitmask_column hitmask_doubles(const double* first, size_t count, size_t stride) {
    hitmask_column column = hitmask_strided((const float*)(const void*)first, count, stride);
    column.layout = HITMASK_LAYOUT_DOUBLES;
    return column;
}

/// Likewise for integers. Their origin must be an `int32_t` too, or it is `HITMASK_BAD_ENUM_VALUE`.
static inline hitmask_column hitmask_integers(const int32_t* first, size_t count, size_t stride) {
    hitmask_column column = hitmask_strided((const float*)(const void*)first, count, stride);
    column.layout = HITMASK_LAYOUT_INTEGERS;
    return column;
}

/// `hitmask_strided` for layers.
static inline hitmask_layer_column hitmask_layer_strided(const uint32_t* first, size_t count,
                                                         size_t stride) {
    const hitmask_layer_column column = {first, count, stride, HITMASK_LAYOUT_STRIDED, 0};
    return column;
}

/// `hitmask_array` for layers.
static inline hitmask_layer_column hitmask_layer_array(const uint32_t* values, size_t count) {
    return hitmask_layer_strided(values, count, sizeof *values);
}

/// `hitmask_uniform` for layers.
static inline hitmask_layer_column hitmask_layer_uniform(uint32_t value) {
    const hitmask_layer_column column = {NULL, 0, 0, HITMASK_LAYOUT_UNIFORM, value};
    return column;
}

/// A non-owning view of a table of entities. `x` sets the number of rows. Zero the fields that you
/// do not set, as a designated initializer does.
///
/// A row is never hit if its position is not finite, or its radius is NaN, negative or above 1e9.
typedef struct hitmask_entities {
    size_t struct_size;           ///< `sizeof(hitmask_entities)`.
    hitmask_column x;             ///< Ground position. Required.
    hitmask_column y;             ///< Ground position; a Y-up game's z. Required.
    hitmask_column radius;        ///< Without it, entities are points.
    hitmask_column z;             ///< Height of the feet, for a filter's z bounds.
    hitmask_column height;        ///< Extent upwards from `z`. Without it, zero.
    hitmask_layer_column layers;  ///< Bits for a filter's `any_of` and `none_of`.
    hitmask_column travel_x;      ///< How far each row moves during the tick. Only sweeps read it.
    hitmask_column travel_y;      ///< With `travel_x`: give both or neither.
    /// Subtracted from an `x` of doubles or integers, so that a large world keeps its precision
    /// near there. Give shapes, paths and walls relative to it too. With floats it must be zero.
    double origin_x;
    double origin_y;  ///< Likewise for `y`.
    double origin_z;  ///< Likewise for `z`.
} hitmask_entities;

/// For debugging: `HITMASK_OK`, a fault of the columns, or the `HITMASK_BAD_ROW_*` of the first row
/// that a query would ignore. `*row` gets that row, or else zero; `row` may be null.
HITMASK_EXPORT hitmask_status hitmask_find_invalid(const hitmask_entities* entities, uint32_t* row);

// Walls -------------------------------------------------------------------------------------------

/// One wall, ends included. It has two sides and no thickness, and may be a point.
typedef struct hitmask_segment {
    hitmask_vec2 from;  ///< One end.
    hitmask_vec2 to;    ///< The other.
} hitmask_segment;

/// The walls of a level. A wall's number is its place among the segments given. Any number of
/// threads may query them at once; to rebuild, open, shut or destroy needs exclusive access.
typedef struct hitmask_walls hitmask_walls;

/// Walls that answer `HITMASK_WALLS_NOT_BUILT` until they are rebuilt; null if out of memory.
HITMASK_EXPORT hitmask_walls* hitmask_walls_create(void);

/// Frees walls. Null is allowed.
HITMASK_EXPORT void hitmask_walls_destroy(hitmask_walls* walls);

/// Copies and sorts the segments, all of them shut. After any failure, the walls are not built.
HITMASK_EXPORT hitmask_status hitmask_walls_rebuild(hitmask_walls* walls,
                                                    const hitmask_segment* segments, size_t count);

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

// Queries -----------------------------------------------------------------------------------------

/// The bits of a filter's `flags`.
enum {
    HITMASK_FILTER_ANY_OF = 1,         ///< Apply `any_of`.
    HITMASK_FILTER_Z_MIN = 2,          ///< Apply `z_min`.
    HITMASK_FILTER_Z_MAX = 4,          ///< Apply `z_max`.
    HITMASK_FILTER_SKIP_ROW = 8,       ///< Apply `skip_row`.
    HITMASK_FILTER_CENTERS_ONLY = 16,  ///< Ignore the `radius` column and test entities as points.
    HITMASK_FILTER_SIGHT_SIDES = 32,   ///< With `walls`: a clear line to a disc's side is enough.
    HITMASK_FILTER_SIGHT_FROM = 64     ///< With `walls`: `sight_from` is set, even if it is (0, 0).
};

/// Conditions that a hit must meet, all of them. A null filter passes everything, and so does one
/// that is zero but for its `struct_size`. A field without its flag must be zero, so that a
/// forgotten flag is `HITMASK_BAD_ENUM_VALUE`.
typedef struct hitmask_filter {
    size_t struct_size;       ///< `sizeof(hitmask_filter)`.
    uint32_t flags;           ///< `HITMASK_FILTER_*` bits.
    uint32_t any_of;          ///< With its flag: the entity's layers must have one of these bits.
    uint32_t none_of;         ///< The entity's layers must have none of these bits.
    float z_min;              ///< With its flag: the entity's `z + height` must be at least this.
    float z_max;              ///< With its flag: the entity's `z` must be at most this.
    uint32_t skip_row;        ///< With its flag: one row to skip, such as the caster.
    const uint64_t* exclude;  ///< A mask of rows to skip. It is zero-extended if short.
    size_t exclude_words;     ///< The length of `exclude`.
    /// Unless null, they may not block the line to the entity's center.
    const hitmask_walls* walls;
    /// With `walls`: where that line starts. (0, 0) is taken for a forgotten viewpoint, unless its
    /// flag is set. For casts, which look from their own origins, it must be zero.
    hitmask_vec2 sight_from;
} hitmask_filter;

/// The outcome of a query. After an error other than `HITMASK_TRUNCATED`, both counts are zero.
typedef struct hitmask_result {
    hitmask_status status;  ///< `HITMASK_OK`, or the cause of the failure.
    size_t count;           ///< The hits written: always safe to loop over.
    size_t total;           ///< The hits there were.
} hitmask_result;

/// Writes one bit a row into `mask`, which needs `HITMASK_MASK_WORDS(rows)` words. All of `mask` is
/// written: bits past the last row are zero, and so is every bit after an error. The exception is a
/// mask that shares memory with the filter's `exclude`, which is refused and left as it was.
HITMASK_EXPORT hitmask_result hitmask_overlap(const hitmask_shape* shape,
                                              const hitmask_entities* entities, uint64_t* mask,
                                              size_t words, const hitmask_filter* filter);

/// Writes the hit rows, ascending. If there are more than `capacity`, `rows` is filled and the
/// status is `HITMASK_TRUNCATED`.
HITMASK_EXPORT hitmask_result hitmask_collect(const hitmask_shape* shape,
                                              const hitmask_entities* entities, uint32_t* rows,
                                              size_t capacity, const hitmask_filter* filter);

/// Writes up to `capacity` hits, ordered by the distance from `from` to their centers, then by row.
/// More hits than that are no error.
HITMASK_EXPORT hitmask_result hitmask_nearest(const hitmask_shape* shape,
                                              const hitmask_entities* entities, hitmask_vec2 from,
                                              uint32_t* rows, size_t capacity,
                                              const hitmask_filter* filter);

/// `nearest` without a shape: the nearest rows that pass the filter, however far. `total` is
/// `count`.
HITMASK_EXPORT hitmask_result hitmask_nearest_anywhere(const hitmask_entities* entities,
                                                       hitmask_vec2 from, uint32_t* rows,
                                                       size_t capacity,
                                                       const hitmask_filter* filter);

/// 1 if one entity is hit, else 0; also 0 for a null or invalid shape.
HITMASK_EXPORT int32_t hitmask_touches(const hitmask_shape* shape, hitmask_vec2 center,
                                       float radius);

// Masks: row i is bit i % 64 of word i / 64 -------------------------------------------------------

/// The words that a mask of `rows` rows needs. A macro, so that it can size an array.
#define HITMASK_MASK_WORDS(rows) ((rows) / 64 + ((rows) % 64 != 0))

/// 1 if `row` is set, else 0; also 0 past the end and for a null mask.
static inline int32_t hitmask_mask_test(const uint64_t* mask, size_t words, size_t row) {
    return mask != NULL && row / 64 < words && ((mask[row / 64] >> (row % 64)) & 1U) != 0 ? 1 : 0;
}

/// Sets `row`, or clears it if `value` is zero. A row past the end is `HITMASK_ROW_OUT_OF_RANGE`.
static inline hitmask_status hitmask_mask_set(uint64_t* mask, size_t words, size_t row,
                                              int32_t value) {
    const uint64_t bit = UINT64_C(1) << (row % 64);
    if (row / 64 >= words) return HITMASK_ROW_OUT_OF_RANGE;
    if (mask == NULL) return HITMASK_NULL_POINTER;
    mask[row / 64] = value != 0 ? mask[row / 64] | bit : mask[row / 64] & ~bit;
    return HITMASK_OK;
}

/// The number of set rows; zero for a null mask.
HITMASK_EXPORT size_t hitmask_mask_count(const uint64_t* mask, size_t words);

/// Adds the rows of `other` to `mask`. If one of them lies past the end of `mask`, the status is
/// `HITMASK_MASK_TOO_SHORT`. After an error, this and the next two leave `mask` as it was.
HITMASK_EXPORT hitmask_status hitmask_mask_union(uint64_t* mask, size_t words,
                                                 const uint64_t* other, size_t other_words);

/// Keeps in `mask` only the rows that are also in `other`, which is zero-extended if short.
HITMASK_EXPORT hitmask_status hitmask_mask_intersection(uint64_t* mask, size_t words,
                                                        const uint64_t* other, size_t other_words);

/// Takes the rows of `other`, which is zero-extended if short, out of `mask`.
HITMASK_EXPORT hitmask_status hitmask_mask_difference(uint64_t* mask, size_t words,
                                                      const uint64_t* other, size_t other_words);

// Threads -----------------------------------------------------------------------------------------

/// Does one piece of `work`. It never allocates, locks or waits for another.
typedef void (*hitmask_task_function)(const void* work, size_t piece);

/// The parallel-for of a job system. Results and their order are the same with any, or with null.
typedef struct hitmask_parallel_for {
    /// Must call `task(work, piece)` once for each piece from 0 to `count - 1`, in any order and on
    /// any threads, and return when all have ended. `count` is 2 to 64.
    void (*run)(void* context, size_t count, hitmask_task_function task, const void* work);
    void* context;  ///< For `run`: the job system.
} hitmask_parallel_for;

// The index ---------------------------------------------------------------------------------------

/// A spatial index over a snapshot of entities, made to be rebuilt every tick. Any number of
/// threads may query one at once; rebuilding and destroying need exclusive access.
typedef struct hitmask_index hitmask_index;

/// An index that answers `HITMASK_INDEX_NOT_BUILT` until it is rebuilt; null if out of memory.
HITMASK_EXPORT hitmask_index* hitmask_index_create(void);

/// Frees an index. Null is allowed.
HITMASK_EXPORT void hitmask_index_destroy(hitmask_index* index);

/// Copies and sorts the columns. After any failure, queries answer `HITMASK_INDEX_NOT_BUILT`.
HITMASK_EXPORT hitmask_status hitmask_index_rebuild(hitmask_index* index,
                                                    const hitmask_entities* entities);

/// Rebuilds from `count` tables as if they had been joined: rows are numbered on from one to the
/// next. Those of doubles or integers must have the same origin. With one table and a `parallel`,
/// it is `rebuild_parallel`. `parallel` may be null.
HITMASK_EXPORT hitmask_status hitmask_index_rebuild_tables(hitmask_index* index,
                                                           const hitmask_entities* tables,
                                                           size_t count,
                                                           const hitmask_parallel_for* parallel);

/// Where a row of the snapshot came from: which table, and which row of that. After an error, such
/// as `HITMASK_ROW_OUT_OF_RANGE`, both are `UINT32_MAX`. Either pointer may be null.
HITMASK_EXPORT hitmask_status hitmask_index_table_row(const hitmask_index* index, uint32_t row,
                                                      uint32_t* table, uint32_t* row_in_table);

/// The rows of the snapshot; zero if there is none, or for null.
HITMASK_EXPORT size_t hitmask_index_size(const hitmask_index* index);

/// The heap memory that the snapshot holds, in bytes; zero for null.
HITMASK_EXPORT size_t hitmask_index_memory_bytes(const hitmask_index* index);

/// `hitmask_overlap` on an index. It writes the whole mask, so in a large world collect instead.
HITMASK_EXPORT hitmask_result hitmask_index_overlap(const hitmask_shape* shape,
                                                    const hitmask_index* index, uint64_t* mask,
                                                    size_t words, const hitmask_filter* filter);

/// `hitmask_collect` on an index. The order is unspecified, but the same on every CPU.
HITMASK_EXPORT hitmask_result hitmask_index_collect(const hitmask_shape* shape,
                                                    const hitmask_index* index, uint32_t* rows,
                                                    size_t capacity, const hitmask_filter* filter);

/// `hitmask_nearest` on an index.
HITMASK_EXPORT hitmask_result hitmask_index_nearest(const hitmask_shape* shape,
                                                    const hitmask_index* index, hitmask_vec2 from,
                                                    uint32_t* rows, size_t capacity,
                                                    const hitmask_filter* filter);

/// `hitmask_nearest_anywhere` on an index. It stops as soon as no row can be nearer.
HITMASK_EXPORT hitmask_result hitmask_index_nearest_anywhere(const hitmask_index* index,
                                                             hitmask_vec2 from, uint32_t* rows,
                                                             size_t capacity,
                                                             const hitmask_filter* filter);

// Projectiles -------------------------------------------------------------------------------------

/// A disc that moves in a straight line, at a steady speed, during one tick.
typedef struct hitmask_path {
    hitmask_vec2 from;  ///< Its center at time 0.
    hitmask_vec2 to;    ///< Its center at time 1.
    float radius;       ///< Zero for a ray.
} hitmask_path;

/// The first touch of a projectile and one target.
typedef struct hitmask_impact {
    uint32_t row;         ///< The entity's row, or the wall's number.
    float time;           ///< From 0 to 1; zero if they touch at the start.
    hitmask_vec2 normal;  ///< The unit vector from the target towards the projectile at that time.
    float normal_z;       ///< Its third component, which is zero for a flat path.
} hitmask_impact;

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

// All of a tick's casts in one call ---------------------------------------------------------------

/// A non-owning view of a table of casts. `x` sets their number. Cast `i` is `skills[skill[i]]`,
/// placed at its origin and facing. Zero the fields that you do not set.
typedef struct hitmask_casts {
    size_t struct_size;           ///< `sizeof(hitmask_casts)`.
    const hitmask_shape* skills;  ///< Each authored at (0, 0), facing +x. Each call reads them all.
    size_t skill_count;           ///< The length of `skills`.
    hitmask_layer_column skill;   ///< Into `skills`. Required if there are several.
    hitmask_column x;             ///< The origin. Required.
    hitmask_column y;             ///< The origin. Required.
    hitmask_column facing_x;      ///< With `facing_y`. Without both, the facing is (1, 0).
    hitmask_column facing_y;      ///< With `facing_x`.
    hitmask_layer_column any_of;  ///< As a filter's. A hit must pass both this and the filter.
    hitmask_layer_column none_of;   ///< Likewise.
    hitmask_layer_column skip_row;  ///< Likewise. Past the last row, it skips nobody.
    double origin_x;                ///< As that of `hitmask_entities`, and the same.
    double origin_y;                ///< Likewise.
} hitmask_casts;

/// The hits of each cast of a `hitmask_collect_all`. Keep it: it allocates only to grow.
typedef struct hitmask_hit_lists hitmask_hit_lists;

/// No lists; null if out of memory.
HITMASK_EXPORT hitmask_hit_lists* hitmask_hit_lists_create(void);

/// Frees lists. Null is allowed.
HITMASK_EXPORT void hitmask_hit_lists_destroy(hitmask_hit_lists* lists);

/// Gives each cast the hits that `hitmask_collect` would, and counts them all. A bad cast is no
/// error: its list is empty, and `hitmask_hit_lists_status` says why. It needs `lists` to itself,
/// and no other argument may point into them. `filter` and `parallel` may be null.
HITMASK_EXPORT hitmask_result hitmask_collect_all(const hitmask_casts* casts,
                                                  const hitmask_entities* entities,
                                                  hitmask_hit_lists* lists,
                                                  const hitmask_filter* filter,
                                                  const hitmask_parallel_for* parallel);

/// `hitmask_collect_all` on an index.
HITMASK_EXPORT hitmask_result hitmask_index_collect_all(const hitmask_casts* casts,
                                                        const hitmask_index* index,
                                                        hitmask_hit_lists* lists,
                                                        const hitmask_filter* filter,
                                                        const hitmask_parallel_for* parallel);

/// The number of casts; zero after a call that failed, and for null.
HITMASK_EXPORT size_t hitmask_hit_lists_size(const hitmask_hit_lists* lists);

/// The number of rows that a cast hit; zero for a bad cast, past the last one, and for null.
HITMASK_EXPORT size_t hitmask_hit_lists_count(const hitmask_hit_lists* lists, size_t cast);

/// Those rows, until the next call into these lists; perhaps null if there are none. Their order is
/// unspecified, but the same on every CPU.
HITMASK_EXPORT const uint32_t* hitmask_hit_lists_rows(const hitmask_hit_lists* lists, size_t cast);

/// `HITMASK_OK`, or why a cast was bad; past the last one, `HITMASK_ROW_OUT_OF_RANGE`.
HITMASK_EXPORT hitmask_status hitmask_hit_lists_status(const hitmask_hit_lists* lists, size_t cast);

/// The heap memory held, in bytes; zero for null.
HITMASK_EXPORT size_t hitmask_hit_lists_memory_bytes(const hitmask_hit_lists* lists);

/// Where one cast's hits lie among copied rows.
typedef struct hitmask_list_entry {
    uint32_t first;         ///< The place of its first row.
    uint32_t count;         ///< Its rows.
    hitmask_status status;  ///< `HITMASK_OK`, or why the cast was bad.
} hitmask_list_entry;

/// Copies all the lists in one call, as a binding wants. Unless `rows` holds every hit and
/// `entries` every cast, the status is `HITMASK_BUFFER_TOO_SHORT` and nothing is written.
HITMASK_EXPORT hitmask_status hitmask_hit_lists_copy(const hitmask_hit_lists* lists, uint32_t* rows,
                                                     size_t row_capacity,
                                                     hitmask_list_entry* entries,
                                                     size_t entry_capacity);

/// Writes the numbers of the casts in an order that makes querying them one by one faster, once the
/// index has outgrown the cache. Of the casts it reads only `x` and `y`. `order` needs an entry for
/// each.
HITMASK_EXPORT hitmask_status hitmask_cast_order(const hitmask_index* index,
                                                 const hitmask_casts* casts, uint32_t* order,
                                                 size_t capacity);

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

/// `point` turned counter-clockwise about `pivot`.
HITMASK_EXPORT hitmask_vec2 hitmask_rotate(hitmask_vec2 point, hitmask_vec2 pivot,
                                           hitmask_angle angle);

/// The counter-clockwise angle from +x to `vector`, in degrees: above -180 and up to 180.
HITMASK_EXPORT hitmask_angle hitmask_signed_angle(hitmask_vec2 vector);

/// The counter-clockwise angle from the direction `from` to the direction `to`, likewise.
HITMASK_EXPORT hitmask_angle hitmask_signed_angle_between(hitmask_vec2 from, hitmask_vec2 to);

// Twelve facings: 0 is +x, and the numbers go clockwise in steps of 30 degrees --------------------

/// The unit vector of a facing. Numbers outside 0 to 11 wrap.
HITMASK_EXPORT hitmask_vec2 hitmask_direction12(int32_t facing);

/// The facing, 0 to 11, in which `to` lies as seen from `from`; 9 if they coincide.
HITMASK_EXPORT int32_t hitmask_facing12(hitmask_vec2 from, hitmask_vec2 to);

/// `from` moved by `length` along a facing.
HITMASK_EXPORT hitmask_vec2 hitmask_step12(hitmask_vec2 from, int32_t facing, float length);

// Memory ------------------------------------------------------------------------------------------

/// Must return a block that is aligned as `malloc`'s are, or null. `bytes` is never zero.
typedef void* (*hitmask_allocate_function)(void* context, size_t bytes);

/// Takes back a block, never null, with the size that was asked for.
typedef void (*hitmask_deallocate_function)(void* context, void* block, size_t bytes);

/// Sets where the whole process takes new blocks from, the handles included; two nulls restore the
/// default. Each block goes back to the allocator that gave it.
///
/// No other thread may be in a call that allocates. One function without the other is
/// `HITMASK_NULL_POINTER`, and changes nothing.
HITMASK_EXPORT hitmask_status hitmask_set_allocator(hitmask_allocate_function allocate,
                                                    hitmask_deallocate_function deallocate,
                                                    void* context);

// Backends ----------------------------------------------------------------------------------------

/// An instruction set. They differ in speed only. Later releases may add values.
typedef int32_t hitmask_backend;
enum {
    HITMASK_BACKEND_SCALAR = 0,  ///< Any CPU.
    HITMASK_BACKEND_SSE2 = 1,    ///< Any x86-64 CPU.
    HITMASK_BACKEND_AVX2 = 2,    ///< x86-64 with AVX2, BMI1, BMI2 and POPCNT.
    HITMASK_BACKEND_NEON = 3,    ///< AArch64.
    HITMASK_BACKEND_AVX512 = 4,  ///< x86-64 with all of AVX2's, and AVX-512 F, CD, DQ, BW and VL.
    HITMASK_BACKEND_WASM = 5     ///< WebAssembly with SIMD128.
};

/// Writes up to `capacity` of the backends that this build, CPU and OS support, best first, and
/// returns how many there are. With null it only counts.
HITMASK_EXPORT size_t hitmask_available_backends(hitmask_backend* backends, size_t capacity);

/// The backend in use: the best available, unless `hitmask_use_backend` chose another.
HITMASK_EXPORT hitmask_backend hitmask_active_backend(void);

/// Switches the whole process to `backend`, or returns `HITMASK_BACKEND_UNAVAILABLE` and changes
/// nothing. Safe while other threads query.
HITMASK_EXPORT hitmask_status hitmask_use_backend(hitmask_backend backend);

/// "scalar", "sse2", "avx2", "avx512", "neon", "wasm" or "unknown". The text is static and never
/// null.
HITMASK_EXPORT const char* hitmask_backend_name(hitmask_backend backend);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*, bugprone-casting-through-void)

#endif
