// Compile-time proof that the C header agrees with the C++ ones.
#include <hitmask/hitmask.h>
#include <hitmask/hitmask.hpp>

#include <cstddef>

namespace hitmask::c_api {
namespace {

// A switch, so that the compiler warns of a status that C lacks.
constexpr int c_number(Status status) {
    switch (status) {
        case Status::ok: return HITMASK_OK;
        case Status::truncated: return HITMASK_TRUNCATED;
        case Status::empty_shape: return HITMASK_EMPTY_SHAPE;
        case Status::not_finite: return HITMASK_NOT_FINITE;
        case Status::too_large: return HITMASK_TOO_LARGE;
        case Status::negative_size: return HITMASK_NEGATIVE_SIZE;
        case Status::zero_facing: return HITMASK_ZERO_FACING;
        case Status::opening_out_of_range: return HITMASK_OPENING_OUT_OF_RANGE;
        case Status::inner_exceeds_outer: return HITMASK_INNER_EXCEEDS_OUTER;
        case Status::too_few_vertices: return HITMASK_TOO_FEW_VERTICES;
        case Status::too_many_vertices: return HITMASK_TOO_MANY_VERTICES;
        case Status::self_intersecting: return HITMASK_SELF_INTERSECTING;
        case Status::no_such_skill: return HITMASK_NO_SUCH_SKILL;
        case Status::no_such_wall: return HITMASK_NO_SUCH_WALL;
        case Status::origin_mismatch: return HITMASK_ORIGIN_MISMATCH;
        case Status::missing_position: return HITMASK_MISSING_POSITION;
        case Status::uniform_position: return HITMASK_UNIFORM_POSITION;
        case Status::column_length_mismatch: return HITMASK_COLUMN_LENGTH_MISMATCH;
        case Status::misaligned_column: return HITMASK_MISALIGNED_COLUMN;
        case Status::stride_too_large: return HITMASK_STRIDE_TOO_LARGE;
        case Status::too_many_rows: return HITMASK_TOO_MANY_ROWS;
        case Status::null_pointer: return HITMASK_NULL_POINTER;
        case Status::missing_facing: return HITMASK_MISSING_FACING;
        case Status::missing_travel: return HITMASK_MISSING_TRAVEL;
        case Status::missing_skill: return HITMASK_MISSING_SKILL;
        case Status::missing_layers: return HITMASK_MISSING_LAYERS;
        case Status::missing_z: return HITMASK_MISSING_Z;
        case Status::invalid_z_bounds: return HITMASK_INVALID_Z_BOUNDS;
        case Status::missing_viewpoint: return HITMASK_MISSING_VIEWPOINT;
        case Status::unused_viewpoint: return HITMASK_UNUSED_VIEWPOINT;
        case Status::unsupported_sight: return HITMASK_UNSUPPORTED_SIGHT;
        case Status::mask_too_short: return HITMASK_MASK_TOO_SHORT;
        case Status::mask_aliases_exclude: return HITMASK_MASK_ALIASES_EXCLUDE;
        case Status::buffer_too_short: return HITMASK_BUFFER_TOO_SHORT;
        case Status::segments_out_of_range: return HITMASK_SEGMENTS_OUT_OF_RANGE;
        case Status::row_out_of_range: return HITMASK_ROW_OUT_OF_RANGE;
        case Status::too_many_hits: return HITMASK_TOO_MANY_HITS;
        case Status::pairs_mismatch: return HITMASK_PAIRS_MISMATCH;
        case Status::index_not_built: return HITMASK_INDEX_NOT_BUILT;
        case Status::out_of_memory: return HITMASK_OUT_OF_MEMORY;
        case Status::missing_ids: return HITMASK_MISSING_IDS;
        case Status::walls_not_built: return HITMASK_WALLS_NOT_BUILT;
        case Status::repeated_zone_id: return HITMASK_REPEATED_ZONE_ID;
        case Status::bad_row_position: return HITMASK_BAD_ROW_POSITION;
        case Status::bad_row_radius: return HITMASK_BAD_ROW_RADIUS;
        case Status::bad_row_z: return HITMASK_BAD_ROW_Z;
        case Status::bad_row_height: return HITMASK_BAD_ROW_HEIGHT;
        case Status::bad_row_travel: return HITMASK_BAD_ROW_TRAVEL;
        case Status::backend_unavailable: return HITMASK_BACKEND_UNAVAILABLE;
        case Status::bad_struct_size: return HITMASK_BAD_STRUCT_SIZE;
        case Status::bad_enum_value: return HITMASK_BAD_ENUM_VALUE;
        case Status::bad_argument_count: return HITMASK_BAD_ARGUMENT_COUNT;
    }
    return static_cast<int>(status);
}

constexpr int c_number(Backend backend) {
    switch (backend) {
        case Backend::scalar: return HITMASK_BACKEND_SCALAR;
        case Backend::sse2: return HITMASK_BACKEND_SSE2;
        case Backend::avx2: return HITMASK_BACKEND_AVX2;
        case Backend::neon: return HITMASK_BACKEND_NEON;
        case Backend::avx512: return HITMASK_BACKEND_AVX512;
        case Backend::wasm: return HITMASK_BACKEND_WASM;
    }
    return static_cast<int>(backend);
}

constexpr int c_number(Angle::Unit unit) {
    switch (unit) {
        case Angle::Unit::degrees: return HITMASK_ANGLE_DEGREES;
        case Angle::Unit::radians: return HITMASK_ANGLE_RADIANS;
    }
    return static_cast<int>(unit);
}

template <class Enum>
constexpr bool numbers_agree() {
    for (int number = 0; number < 256; ++number) {
        // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): it tries every number.
        if (c_number(static_cast<Enum>(number)) != number) return false;
    }
    return true;
}

static_assert(numbers_agree<Status>() && numbers_agree<Backend>() && numbers_agree<Angle::Unit>());
static_assert(HITMASK_MAX_VERTICES == max_vertices &&
              HITMASK_MAX_VIEW_VERTICES == max_view_vertices);

// These types pass between C and C++ without a copy.
static_assert(sizeof(hitmask_vec2) == sizeof(Vec2) &&
              offsetof(hitmask_vec2, y) == offsetof(Vec2, y));
static_assert(sizeof(hitmask_segment) == sizeof(Segment) &&
              offsetof(hitmask_segment, to) == offsetof(Segment, to));
static_assert(sizeof(hitmask_impact) == sizeof(Impact) &&
              offsetof(hitmask_impact, time) == offsetof(Impact, time) &&
              offsetof(hitmask_impact, normal) == offsetof(Impact, normal) &&
              offsetof(hitmask_impact, normal_z) == offsetof(Impact, normal_z));
static_assert(sizeof(hitmask_pair) == sizeof(Pair) &&
              offsetof(hitmask_pair, b) == offsetof(Pair, b));
static_assert(sizeof(hitmask_zone_event) == sizeof(ZoneEvent) &&
              offsetof(hitmask_zone_event, id) == offsetof(ZoneEvent, id));
static_assert(sizeof(hitmask_result) == sizeof(Result) &&
              offsetof(hitmask_result, count) == offsetof(Result, count) &&
              offsetof(hitmask_result, total) == offsetof(Result, total));

}  // namespace
}  // namespace hitmask::c_api
