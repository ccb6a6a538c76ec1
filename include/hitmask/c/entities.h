/// The caller's entities, as columns.
#ifndef HITMASK_C_ENTITIES_H
#define HITMASK_C_ENTITIES_H

// NOLINTBEGIN(modernize-*, bugprone-casting-through-void): this is C.

#include <hitmask/c/library.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Where a column's values are. A missing column must be all zero, so that a forgotten layout is
/// `HITMASK_BAD_ENUM_VALUE`.
typedef int32_t hitmask_layout;
enum {
    HITMASK_LAYOUT_MISSING = 0,   ///< Nowhere: a zeroed column is missing.
    HITMASK_LAYOUT_STRIDED = 1,   ///< In memory: `count` values from `first`, `stride` apart.
    HITMASK_LAYOUT_UNIFORM = 2,   ///< In `value`, that of every row. Not for `x` or `y`.
    HITMASK_LAYOUT_INTEGERS = 4,  ///< As if strided, but of `int32_t`. For a `hitmask_column`.
    HITMASK_LAYOUT_DOUBLES = 8,   ///< Likewise, of `double`.
    /// Added to strided or uniform: floats from which their table's origin has been subtracted.
    HITMASK_LAYOUT_RELATIVE = 16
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
    hitmask_column z;             ///< Height of the feet; a Y-up game's y.
    hitmask_column height;        ///< Extent upwards from `z`. Without it, zero.
    hitmask_layer_column layers;  ///< Bits for a filter to test.
    hitmask_column travel_x;      ///< How far each row moves during the tick. Only sweeps read it.
    hitmask_column travel_y;      ///< With `travel_x`: give both or neither.
    /// Subtracted from an `x` of doubles or integers, so that a large world keeps its precision
    /// near there. Give shapes and paths relative to it too. With plain floats it must be zero.
    double origin_x;
    double origin_y;          ///< Likewise for `y`.
    double origin_z;          ///< Likewise for `z`.
    hitmask_column travel_z;  ///< With the other two, for paths that have a z. Without it, zero.
} hitmask_entities;

/// For debugging: `HITMASK_OK`, a fault of the columns, or the `HITMASK_BAD_ROW_*` of the first row
/// that a query would ignore. `*row` gets that row, or else zero; `row` may be null.
HITMASK_EXPORT hitmask_status hitmask_find_invalid(const hitmask_entities* entities, uint32_t* row);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*, bugprone-casting-through-void)

#endif
