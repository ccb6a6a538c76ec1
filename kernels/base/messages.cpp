// The library's text: its version, what each status means, and a failed assertion.
#include <hitmask/status.hpp>
#include <hitmask/version.hpp>

#include <cstdio>
#include <cstdlib>

#include "base/compiler.hpp"

#define HITMASK_QUOTED(text) #text
#define HITMASK_TEXT_OF(macro) HITMASK_QUOTED(macro)

namespace hitmask {

const char* version() noexcept {
    return HITMASK_TEXT_OF(HITMASK_VERSION_MAJOR) "."  //
        HITMASK_TEXT_OF(HITMASK_VERSION_MINOR) "."     //
        HITMASK_TEXT_OF(HITMASK_VERSION_PATCH);
}

const char* describe(Status status) noexcept {
    switch (status) {
        case Status::ok: return "ok";
        case Status::truncated: return "the row buffer is too small: the hits were truncated";

        case Status::empty_shape:
            return "the shape is empty: no factory made it, or its vertices are gone";
        case Status::not_finite: return "a position, facing, size or angle is not finite";
        case Status::too_large: return "a coordinate or size has a magnitude above 1e9";
        case Status::negative_size:
            return "a radius, length, width, range, scale or margin is negative";
        case Status::zero_facing: return "the facing is a zero vector";
        case Status::opening_out_of_range:
            return "the opening is outside 0 to 360 degrees, or a cone's is above 180";
        case Status::inner_exceeds_outer: return "the inner radius is larger than the outer radius";
        case Status::too_few_vertices: return "too few vertices: a polygon needs 3, a hull 1";
        case Status::too_many_vertices:
            return "too many vertices: a polygon or hull takes 16, a view or large polygon 1,024";
        case Status::self_intersecting: return "the polygon crosses or touches itself";
        case Status::no_such_skill: return "the cast's skill is past the end of the skills";
        case Status::no_such_wall:
            return "the wall's number is past the last wall, or it was removed";

        case Status::origin_mismatch:
            return "positions that meet in one call are measured from different origins; give "
                   "entities, casts, shots and walls the same";
        case Status::missing_position: return "the x or y column is missing";
        case Status::uniform_position: return "the x or y column is uniform";
        case Status::column_length_mismatch: return "the columns have different lengths";
        case Status::misaligned_column:
            return "a column's stride or pointer misaligns its elements";
        case Status::stride_too_large: return "a column's stride is negative or too large";
        case Status::too_many_rows: return "there are more than 2^32 - 1 rows";
        case Status::null_pointer: return "a pointer is null where data is needed";
        case Status::missing_facing: return "the column facing_x or facing_y is missing";
        case Status::missing_travel: return "the column travel_x or travel_y is missing";
        case Status::missing_skill:
            return "there are several skills, but the skill column is missing";

        case Status::missing_layers: return "the filter tests layers, but that column is missing";
        case Status::missing_z:
            return "the z column is missing, which a volume, a pitched shot, a z bound or sight.z "
                   "needs";
        case Status::invalid_z_bounds:
            return "the filter's z bounds, or a wall's heights, are reversed or NaN";
        case Status::missing_viewpoint:
            return "the filter's sight has walls, but no viewpoint; in the C API, one at (0, 0) "
                   "needs HITMASK_FILTER_SIGHT_FROM";
        case Status::unused_viewpoint:
            return "the filter's sight has a viewpoint, but each cast or shot looks from its own "
                   "origin";
        case Status::unsupported_sight: return "the filter has a sight, which pairs cannot use";

        case Status::mask_too_short: return "the mask is too short for the rows";
        case Status::mask_aliases_exclude:
            return "the mask shares memory with the filter's exclude";
        case Status::buffer_too_short: return "the buffer is too short for the result";
        case Status::segments_out_of_range: return "the segment count is outside 4 to 65,536";
        case Status::row_out_of_range: return "a row lies past the end of the mask or column";
        case Status::too_many_hits: return "the call finds more than 2^32 - 1 hits or pairs";
        case Status::pairs_mismatch:
            return "the pairs were found among other entities, with another number of rows";

        case Status::index_not_built:
            return "the index was never built, was moved from, or its rebuild failed";
        case Status::out_of_memory: return "out of memory";
        case Status::missing_ids:
            return "the id column is missing, or gives every row one id: it is uniform or has a "
                   "stride of zero";
        case Status::walls_not_built:
            return "the walls were never built, were moved from, or their rebuild failed";
        case Status::repeated_zone_id: return "two zones have the same id";

        case Status::bad_row_position: return "the row's position is not finite";
        case Status::bad_row_radius: return "the row's radius is NaN, negative or above 1e9";
        case Status::bad_row_z: return "the row's z is not finite";
        case Status::bad_row_height: return "the row's height is not finite, or is negative";
        case Status::bad_row_travel:
            return "the row's travel is not finite, or has a magnitude above 1e9";

        case Status::backend_unavailable:
            return "the backend is not available in this build or on this CPU";

        case Status::bad_struct_size:
            return "a struct's size field is not the struct's size in this release";
        case Status::bad_enum_value:
            return "an enum value or flag is unknown, or a field is set without its flag or layout";
        case Status::bad_argument_count: return "the factory takes more numbers, or fewer";
    }
    return "unknown status";
}

#ifdef HITMASK_ASSERTS
void detail::fail_assertion(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: hitmask has a bug: `%s` does not hold\n", file, line, condition);
    std::abort();
}
#endif

}  // namespace hitmask
