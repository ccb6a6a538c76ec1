/// What went wrong, and how many hits there were.

// Xlib defines `Status` as a macro for `int`. A type of that name serves Xlib as well, and leaves
// ours alone. This is outside the guard, since Xlib may come between two of our headers.
#ifdef Status
#undef Status
using Status = int;
#endif

#ifndef HITMASK_STATUS_HPP
#define HITMASK_STATUS_HPP

#include <hitmask/detail/export.h>

#include <cstddef>
#include <cstdint>

namespace hitmask {

/// The outcome of a call. Later releases may add values; the numbers here never change.
enum class Status : std::int32_t {
    ok = 0,         ///< Success.
    truncated = 1,  ///< `collect` filled its buffer, and there were more hits.

    empty_shape = 10,           ///< A default-constructed `Shape`.
    not_finite = 11,            ///< A position, facing, size or angle is NaN or infinite.
    too_large = 12,             ///< A coordinate or size is above 1e9 in magnitude.
    negative_size = 13,         ///< A size, such as a radius, or a scale is below zero.
    zero_facing = 14,           ///< The facing is zero.
    opening_out_of_range = 15,  ///< The opening is outside 0 to 360 degrees; a cone's, 180.
    inner_exceeds_outer = 16,   ///< A ring's hole is larger than the ring.
    too_few_vertices = 17,      ///< A polygon has under 3 vertices, or a hull has no point.
    too_many_vertices = 18,     ///< A polygon or hull has more than 16, or a view 1,024.
    self_intersecting = 19,     ///< A polygon crosses or touches itself.
    no_such_skill = 20,         ///< A cast's skill is past the end of the skills.
    no_such_wall = 21,          ///< No wall has this number, or it was removed.

    origin_mismatch = 29,         ///< Two tables' `converted` positions have different origins.
    missing_position = 30,        ///< The `x` or `y` column is missing.
    uniform_position = 31,        ///< The `x` or `y` column is uniform.
    column_length_mismatch = 32,  ///< Two columns differ in length.
    misaligned_column = 33,       ///< A column's pointer or stride misaligns its elements.
    stride_too_large = 34,        ///< A column would end beyond the address space.
    too_many_rows = 35,           ///< More than 2^32 - 1 rows.
    null_pointer = 36,            ///< A pointer is null where data is needed.
    missing_facing = 37,          ///< There is a facing column, but not both for x and y.
    missing_travel = 38,          ///< The column `travel_x` or `travel_y` is missing.
    missing_skill = 39,           ///< There are several skills, and no `skill` column.

    missing_layers = 40,     ///< The filter tests layers, and there is no `layers` column.
    missing_z = 41,          ///< The call needs heights, and there is no `z` column.
    invalid_z_bounds = 42,   ///< A filter's z bounds or a wall's heights are NaN or reversed.
    missing_viewpoint = 43,  ///< The filter's `sight` has walls, and no `from`.
    unused_viewpoint = 44,   ///< `sight.from` is set, but casts and shots look from their own.
    unsupported_sight = 45,  ///< The filter of `collect_pairs` has a `sight`.

    mask_too_short = 50,         ///< The mask has too few words.
    mask_aliases_exclude = 51,   ///< The mask shares memory with the filter's `exclude`.
    buffer_too_short = 52,       ///< An outline, a cast order or a push does not fit its buffer.
    segments_out_of_range = 53,  ///< An outline's segment count is outside 4 to 65,536.
    row_out_of_range = 54,       ///< A row lies past the end of the mask or column.
    too_many_hits = 55,          ///< One call finds more than 2^32 - 1 hits or pairs.
    pairs_mismatch = 56,         ///< The pairs were found among another number of rows.

    index_not_built = 60,   ///< The index was never built, was moved from, or failed to rebuild.
    out_of_memory = 61,     ///< An allocation failed.
    missing_ids = 62,       ///< A column of ids is missing, uniform or of stride zero.
    walls_not_built = 63,   ///< The walls were never built, were moved from, or failed to.
    repeated_zone_id = 64,  ///< Two zones have the same id.

    bad_row_position = 70,  ///< From `find_invalid`: x or y is not finite.
    bad_row_radius = 71,    ///< From `find_invalid`: the radius is NaN, negative or above 1e9.
    bad_row_z = 72,         ///< From `find_invalid`: z is not finite.
    bad_row_height = 73,    ///< From `find_invalid`: the height is not finite, or negative.
    bad_row_travel = 74,    ///< From `find_invalid`: the travel is not finite, or above 1e9.

    backend_unavailable = 80,  ///< This build or CPU lacks the backend.

    bad_struct_size = 90,     ///< C ABI: a `struct_size` is not the size of its struct.
    bad_enum_value = 91,      ///< C ABI: an enumerator is unknown, or ignores a field that is set.
    bad_argument_count = 92,  ///< C ABI: a factory was given too few or too many numbers.
};

/// One sentence that names the cause. The text is static and never null.
[[nodiscard]] HITMASK_EXPORT const char* describe(Status status) noexcept;

/// The outcome of a query. After an error other than `truncated`, both counts are zero.
struct [[nodiscard]] Result {
    Status status = Status::ok;  ///< `ok`, or the cause of the failure.
    std::size_t count = 0;       ///< The hits written: always safe to loop over.
    std::size_t total = 0;       ///< The hits there were.

    /// Whether `status` is `Status::ok`.
    [[nodiscard]] constexpr bool ok() const noexcept { return status == Status::ok; }
};

}  // namespace hitmask

#endif
