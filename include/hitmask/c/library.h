/// Statuses, the version, threads, memory and backends.
#ifndef HITMASK_C_LIBRARY_H
#define HITMASK_C_LIBRARY_H

// NOLINTBEGIN(modernize-*): this is C.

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
    HITMASK_NEGATIVE_SIZE = 13,         ///< A size, such as a radius, or a scale is below zero.
    HITMASK_ZERO_FACING = 14,           ///< The facing is zero.
    HITMASK_OPENING_OUT_OF_RANGE = 15,  ///< The opening is outside 0 to 360 degrees; a cone's, 180.
    HITMASK_INNER_EXCEEDS_OUTER = 16,   ///< A ring's hole is larger than the ring.
    HITMASK_TOO_FEW_VERTICES = 17,      ///< A polygon has under 3 vertices, or a hull has none.
    HITMASK_TOO_MANY_VERTICES = 18,     ///< A polygon or hull has over 16, or a view 1,024.
    HITMASK_SELF_INTERSECTING = 19,     ///< A polygon crosses or touches itself.
    HITMASK_NO_SUCH_SKILL = 20,         ///< A cast's skill is past the end of the skills.
    HITMASK_NO_SUCH_WALL = 21,          ///< No wall has this number, or it was removed.

    HITMASK_ORIGIN_MISMATCH = 29,         ///< Positions or walls in one call differ in origin.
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
    HITMASK_MISSING_Z = 41,          ///< The call needs heights, and there is no `z` column.
    HITMASK_INVALID_Z_BOUNDS = 42,   ///< Z bounds or a wall's heights are NaN or reversed.
    HITMASK_MISSING_VIEWPOINT = 43,  ///< The filter's sight has walls, and no viewpoint.
    HITMASK_UNUSED_VIEWPOINT = 44,   ///< Casts or shots were given a viewpoint.
    HITMASK_UNSUPPORTED_SIGHT = 45,  ///< The filter of a search for pairs has a sight.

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

// NOLINTEND(modernize-*)

#endif
