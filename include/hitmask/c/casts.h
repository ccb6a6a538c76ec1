/// All of a tick's casts in one call.
#ifndef HITMASK_C_CASTS_H
#define HITMASK_C_CASTS_H

// NOLINTBEGIN(modernize-*): this is C.

#include <hitmask/c/queries.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A non-owning view of a table of casts. `x` sets their number. Cast `i` is `skills[skill[i]]`,
/// scaled, and placed at its origin and facing. Zero the fields that you do not set.
typedef struct hitmask_casts {
    size_t struct_size;             ///< `sizeof(hitmask_casts)`.
    const hitmask_shape* skills;    ///< Each authored at (0, 0), facing +x.
    size_t skill_count;             ///< The length of `skills`. Each call reads them all.
    hitmask_layer_column skill;     ///< Each cast's place among the skills, if there are several.
    hitmask_column x;               ///< The origin. Required.
    hitmask_column y;               ///< The origin. Required.
    hitmask_column facing_x;        ///< Each cast's facing. Without it, they face +x.
    hitmask_column facing_y;        ///< With `facing_x`: give both or neither.
    hitmask_layer_column any_of;    ///< Each one's own filter. A hit must pass the call's too.
    hitmask_layer_column none_of;   ///< Each one's own filter. A hit must pass the call's too.
    hitmask_layer_column skip_row;  ///< A row for each to skip; -1 for none.
    double origin_x;                ///< As that of the entities, and the same.
    double origin_y;                ///< Likewise.
    hitmask_column scale;           ///< How many times as large as its skill each is.
    hitmask_layer_column most;  ///< Keeps only so many hits of each: the nearest, in that order.
    /// The origin's height. The filter's z bounds and the height of its sight are measured from it.
    hitmask_column z;
    hitmask_column facing_z;  ///< With the other two. Without it, zero.
    double origin_z;          ///< As `origin_x`, for `z`.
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

/// Those rows, until the next call into these lists; perhaps null if there are none. Without
/// `most`, their order is unspecified, but the same on every CPU.
HITMASK_EXPORT const uint32_t* hitmask_hit_lists_rows(const hitmask_hit_lists* lists, size_t cast);

/// `HITMASK_OK`, or why a cast was bad; past the last one, `HITMASK_ROW_OUT_OF_RANGE`.
HITMASK_EXPORT hitmask_status hitmask_hit_lists_status(const hitmask_hit_lists* lists, size_t cast);

/// The heap memory held, in bytes; zero for null.
HITMASK_EXPORT size_t hitmask_hit_lists_memory_bytes(const hitmask_hit_lists* lists);

/// Where the hits of one cast or shot lie among those that were copied.
typedef struct hitmask_list_entry {
    uint32_t first;         ///< The place of its first hit.
    uint32_t count;         ///< Its hits.
    hitmask_status status;  ///< `HITMASK_OK`, or why it was bad.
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

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif
