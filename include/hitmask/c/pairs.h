/// The entities of a crowd that touch each other, and how to push them apart.
#ifndef HITMASK_C_PAIRS_H
#define HITMASK_C_PAIRS_H

// NOLINTBEGIN(modernize-*): this is C.

#include <hitmask/c/queries.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Two rows that touch each other.
typedef struct hitmask_pair {
    uint32_t a;  ///< The lower row.
    uint32_t b;  ///< The higher row.
} hitmask_pair;

/// The pairs of a `hitmask_collect_pairs`. Keep it: it allocates only to grow.
typedef struct hitmask_pair_list hitmask_pair_list;

/// No pairs; null if out of memory.
HITMASK_EXPORT hitmask_pair_list* hitmask_pair_list_create(void);

/// Frees a list. Null is allowed.
HITMASK_EXPORT void hitmask_pair_list_destroy(hitmask_pair_list* pairs);

/// Lists each two rows whose discs are at most `margin` apart, once. Both must pass the filter,
/// which may have no `walls`. If there is a `z` column, their spans from `z` to `z + height` must
/// meet too. `filter` and `parallel` may be null.
HITMASK_EXPORT hitmask_result hitmask_collect_pairs(const hitmask_entities* entities,
                                                    hitmask_pair_list* pairs, float margin,
                                                    const hitmask_filter* filter,
                                                    const hitmask_parallel_for* parallel);

/// `hitmask_collect_pairs` on an index.
HITMASK_EXPORT hitmask_result hitmask_index_collect_pairs(const hitmask_index* index,
                                                          hitmask_pair_list* pairs, float margin,
                                                          const hitmask_filter* filter,
                                                          const hitmask_parallel_for* parallel);

/// The number of pairs; zero after a call that failed, and for null.
HITMASK_EXPORT size_t hitmask_pair_list_size(const hitmask_pair_list* pairs);

/// Those pairs, until the next call into this list; perhaps null if there are none. Their order is
/// unspecified, but the same on every CPU.
HITMASK_EXPORT const hitmask_pair* hitmask_pair_list_data(const hitmask_pair_list* pairs);

/// The heap memory held, in bytes; zero for null.
HITMASK_EXPORT size_t hitmask_pair_list_memory_bytes(const hitmask_pair_list* pairs);

/// Writes the step that takes each row out of the others: the sum, over its pairs, of half the
/// depth of the overlap, away from the other row. `push` needs an entry for each row. All of it is
/// written: zero for a row that overlaps none, and for all after an error.
HITMASK_EXPORT hitmask_status hitmask_push_apart(const hitmask_entities* entities,
                                                 const hitmask_pair_list* pairs, hitmask_vec2* push,
                                                 size_t capacity);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif
