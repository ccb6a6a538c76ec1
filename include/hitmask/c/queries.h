/// One shape against many entities, or against an index of them.
#ifndef HITMASK_C_QUERIES_H
#define HITMASK_C_QUERIES_H

// NOLINTBEGIN(modernize-*): this is C.

#include <hitmask/c/entities.h>
#include <hitmask/c/shapes.h>
#include <hitmask/c/walls.h>

#ifdef __cplusplus
extern "C" {
#endif

// Queries -----------------------------------------------------------------------------------------

/// The bits of a filter's `flags`.
enum {
    HITMASK_FILTER_ANY_OF = 1,         ///< Apply `any_of`.
    HITMASK_FILTER_Z_MIN = 2,          ///< Apply `z_min`.
    HITMASK_FILTER_Z_MAX = 4,          ///< Apply `z_max`.
    HITMASK_FILTER_SKIP_ROW = 8,       ///< Apply `skip_row`.
    HITMASK_FILTER_CENTERS_ONLY = 16,  ///< Ignores radii, and tests entities as points.
    HITMASK_FILTER_SIGHT_SIDES = 32,   ///< With `walls`: a clear line to a disc's side is enough.
    HITMASK_FILTER_SIGHT_FROM = 64,    ///< With `walls`: `sight_from` is set, even if it is (0, 0).
    HITMASK_FILTER_SIGHT_Z = 128       ///< With `walls`: apply `sight_z`.
};

/// Conditions that a hit must meet, all of them. A null filter passes everything, and so does one
/// that is zero but for its `struct_size`. A field without its flag must be zero, so that a
/// forgotten flag is `HITMASK_BAD_ENUM_VALUE`.
typedef struct hitmask_filter {
    size_t struct_size;       ///< `sizeof(hitmask_filter)`.
    uint32_t flags;           ///< `HITMASK_FILTER_*` bits.
    uint32_t any_of;          ///< With its flag: the entity's layers must have one of these bits.
    uint32_t none_of;         ///< The entity's layers must have none of these bits.
    uint32_t all_of;          ///< The entity's layers must have all of these bits.
    float z_min;              ///< With its flag: the entity's `z + height` must be at least this.
    float z_max;              ///< With its flag: the entity's `z` must be at most this.
    uint32_t skip_row;        ///< With its flag: one row to skip, such as the caster; -1 for none.
    const uint64_t* exclude;  ///< A mask of rows to skip. It is zero-extended if short.
    size_t exclude_words;     ///< The length of `exclude`.
    /// Unless null, they may not block the line to the entity's center.
    const hitmask_walls* walls;
    /// With `walls`: where that line starts. (0, 0) is taken for a forgotten viewpoint, unless its
    /// flag is set. Casts and shots look from where they start, so for them it must be zero.
    hitmask_vec2 sight_from;
    /// With its flag: the viewpoint's height, so that lines pass over and under walls. For a cast
    /// or shot that has a z, it is measured from there.
    float sight_z;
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

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif
