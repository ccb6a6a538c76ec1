// What C can get wrong and C++ cannot: null pointers, struct sizes, enum values and stray bytes.
#include <float.h>
#include <math.h>
#include <stddef.h>

#include "check.h"

static const hitmask_vec2 zero = {0, 0};
static const hitmask_vec2 east = {1, 0};
static const hitmask_vec2 triangle[] = {{0, 0}, {4, 0}, {0, 4}};
static const float values[] = {0, 1, 2};

static const hitmask_entities good = {
    .struct_size = sizeof(hitmask_entities),
    .x = {values, COUNT(values), sizeof(float), HITMASK_LAYOUT_STRIDED, 0},
    .y = {values, COUNT(values), sizeof(float), HITMASK_LAYOUT_STRIDED, 0},
};

static hitmask_shape circle;

static bool is_nan(float value) { return !(value >= -FLT_MAX) && !(value <= FLT_MAX); }

// Whether the three queries answer `status`, zero the mask and leave the rows alone.
static bool scan_refuses(hitmask_status status, const hitmask_shape* shape,
                         const hitmask_entities* entities, const hitmask_filter* filter) {
    uint64_t mask[2] = {UINT64_MAX, UINT64_MAX};
    uint32_t row = 9;
    return is_error(hitmask_overlap(shape, entities, mask, 2, filter), status) &&
           is_error(hitmask_collect(shape, entities, &row, 1, filter), status) &&
           is_error(hitmask_nearest(shape, entities, zero, &row, 1, filter), status) &&
           mask[0] == 0 && mask[1] == 0 && row == 9;
}

static bool index_refuses(hitmask_status status, const hitmask_shape* shape,
                          const hitmask_index* index, const hitmask_filter* filter) {
    uint64_t mask[2] = {UINT64_MAX, UINT64_MAX};
    uint32_t row = 9;
    return is_error(hitmask_index_overlap(shape, index, mask, 2, filter), status) &&
           is_error(hitmask_index_collect(shape, index, &row, 1, filter), status) &&
           is_error(hitmask_index_nearest(shape, index, zero, &row, 1, filter), status) &&
           mask[0] == 0 && mask[1] == 0 && row == 9;
}

static hitmask_index* good_index(void) {
    hitmask_index* index = hitmask_index_create();
    CHECK(hitmask_index_rebuild(index, &good) == HITMASK_OK);
    return index;
}

static bool queries_refuse(hitmask_status status, const hitmask_shape* shape,
                           const hitmask_filter* filter) {
    hitmask_index* index = good_index();
    const bool refused =
        scan_refuses(status, shape, &good, filter) && index_refuses(status, shape, index, filter);
    hitmask_index_destroy(index);
    return refused;
}

static bool shape_is_refused(hitmask_status status, const hitmask_shape* shape) {
    hitmask_shape cast = circle;
    hitmask_vec2 points[32];
    const hitmask_lines lines = hitmask_outline(shape, points, COUNT(points), 4);
    const hitmask_box box = hitmask_bounding_box(shape);
    return hitmask_shape_status(shape) == status && queries_refuse(status, shape, NULL) &&
           hitmask_placed(&cast, shape, zero, east) == status &&
           hitmask_shape_status(&cast) == status && lines.status == status && lines.count == 0 &&
           box.min.x > box.max.x && hitmask_touches(shape, zero, 1) == 0;
}

static bool entities_are_refused(hitmask_status status, const hitmask_entities* entities) {
    hitmask_index* index = good_index();
    uint32_t row = 9;
    const bool refused = scan_refuses(status, &circle, entities, NULL) &&
                         hitmask_find_invalid(entities, &row) == status && row == 0 &&
                         hitmask_index_rebuild(index, entities) == status &&
                         index_refuses(HITMASK_INDEX_NOT_BUILT, &circle, index, NULL);
    hitmask_index_destroy(index);
    return refused;
}

static void factories_need_somewhere_to_write(void) {
    const hitmask_angle quarter = hitmask_degrees(90);
    CHECK(hitmask_circle(NULL, zero, 1) == HITMASK_NULL_POINTER);
    CHECK(hitmask_rect(NULL, zero, east, 1, 1) == HITMASK_NULL_POINTER);
    CHECK(hitmask_front_rect(NULL, zero, east, 1, 1) == HITMASK_NULL_POINTER);
    CHECK(hitmask_sector(NULL, zero, east, quarter, 1) == HITMASK_NULL_POINTER);
    CHECK(hitmask_ring(NULL, zero, 1, 2) == HITMASK_NULL_POINTER);
    CHECK(hitmask_ring_sector(NULL, zero, east, quarter, 1, 2) == HITMASK_NULL_POINTER);
    CHECK(hitmask_crossed_rects(NULL, zero, east, 1, 1) == HITMASK_NULL_POINTER);
    CHECK(hitmask_capsule(NULL, zero, east, 1) == HITMASK_NULL_POINTER);
    CHECK(hitmask_convex_hull(NULL, triangle, 3) == HITMASK_NULL_POINTER);
    CHECK(hitmask_polygon(NULL, triangle, 3) == HITMASK_NULL_POINTER);
    CHECK(hitmask_placed(NULL, &circle, zero, east) == HITMASK_NULL_POINTER);
}

static void a_failed_factory_replaces_the_last_shape(void) {
    hitmask_shape shapes[4] = {circle, circle, circle, circle};
    const hitmask_angle in_turns = {0.25f, 256};
    hitmask_convex_hull(&shapes[0], NULL, 3);
    hitmask_polygon(&shapes[1], NULL, 3);
    hitmask_sector(&shapes[2], zero, east, in_turns, 1);
    hitmask_ring_sector(&shapes[3], zero, east, in_turns, 1, 2);
    CHECK(shape_is_refused(HITMASK_NULL_POINTER, &shapes[0]));
    CHECK(shape_is_refused(HITMASK_NULL_POINTER, &shapes[1]));
    CHECK(shape_is_refused(HITMASK_BAD_ENUM_VALUE, &shapes[2]));
    CHECK(shape_is_refused(HITMASK_BAD_ENUM_VALUE, &shapes[3]));
    CHECK(hitmask_polygon(&shapes[0], NULL, 0) == HITMASK_TOO_FEW_VERTICES);
    CHECK(hitmask_polygon(&shapes[0], triangle, SIZE_MAX) == HITMASK_TOO_MANY_VERTICES);

    CHECK(is_nan(hitmask_to_degrees(in_turns)) && is_nan(hitmask_to_radians(in_turns)));
    CHECK(is_nan(hitmask_direction(in_turns).x) && is_nan(hitmask_rotate(east, zero, in_turns).x));
}

static void bytes_that_no_factory_wrote_are_empty(void) {
    CHECK(shape_is_refused(HITMASK_NULL_POINTER, NULL));
    for (uint64_t byte = 0; byte < 256; ++byte) {
        hitmask_shape shape;
        for (size_t i = 0; i < COUNT(shape.opaque); ++i)
            shape.opaque[i] = byte * (UINT64_MAX / 255);
        CHECK(shape_is_refused(HITMASK_EMPTY_SHAPE, &shape));
    }
}

static void every_wrong_size_is_refused(size_t size) {
    hitmask_entities entities = good;
    entities.struct_size = size;
    const hitmask_filter filter = {.struct_size = size};
    CHECK(entities_are_refused(HITMASK_BAD_STRUCT_SIZE, &entities) == (size != sizeof entities));
    CHECK(queries_refuse(HITMASK_BAD_STRUCT_SIZE, &circle, &filter) == (size != sizeof filter));
}

static void bad_columns_are_refused(void) {
    CHECK(entities_are_refused(HITMASK_NULL_POINTER, NULL));
    hitmask_entities bad;
    hitmask_column* const columns[] = {&bad.x, &bad.y, &bad.radius, &bad.z, &bad.height};
    for (size_t i = 0; i < COUNT(columns); ++i) {
        bad = good;
        columns[i]->layout = i % 2 == 0 ? 3 : -1;
        CHECK(entities_are_refused(HITMASK_BAD_ENUM_VALUE, &bad));
        *columns[i] = hitmask_array(NULL, 3);
        CHECK(entities_are_refused(HITMASK_NULL_POINTER, &bad));
        *columns[i] = hitmask_array(values, 2);
        CHECK(entities_are_refused(HITMASK_COLUMN_LENGTH_MISMATCH, &bad));
        *columns[i] = hitmask_strided(values, 3, 2);
        CHECK(entities_are_refused(HITMASK_MISALIGNED_COLUMN, &bad));
        *columns[i] = hitmask_strided(values, 3, SIZE_MAX - 3);
        CHECK(entities_are_refused(HITMASK_STRIDE_TOO_LARGE, &bad));
    }
    bad = good;
    bad.layers.layout = 3;
    CHECK(entities_are_refused(HITMASK_BAD_ENUM_VALUE, &bad));
    bad.layers.layout = HITMASK_LAYOUT_DOUBLES;
    CHECK(entities_are_refused(HITMASK_BAD_ENUM_VALUE, &bad));
    bad.layers = hitmask_layer_array(NULL, 3);
    CHECK(entities_are_refused(HITMASK_NULL_POINTER, &bad));
}

static void bad_filters_are_refused(void) {
    hitmask_filter filter = {.struct_size = sizeof filter, .exclude_words = 1};
    CHECK(queries_refuse(HITMASK_NULL_POINTER, &circle, &filter));
    filter.exclude_words = 0;
    for (filter.flags = 32; filter.flags != 0; filter.flags <<= 1) {
        CHECK(queries_refuse(HITMASK_BAD_ENUM_VALUE, &circle, &filter));
    }
}

static void a_forgotten_flag_or_layout_is_refused(void) {
    const size_t size = sizeof(hitmask_filter);
    const hitmask_filter filters[] = {
        {.struct_size = size, .any_of = 2},
        {.struct_size = size, .z_min = -1, .flags = HITMASK_FILTER_Z_MAX},
        {.struct_size = size, .z_max = 1, .flags = HITMASK_FILTER_Z_MIN},
        {.struct_size = size, .skip_row = 1},
        {.struct_size = size, .sight_from = {0, 1}},
    };
    for (size_t i = 0; i < COUNT(filters); ++i) {
        CHECK(queries_refuse(HITMASK_BAD_ENUM_VALUE, &circle, &filters[i]));
    }

    const hitmask_column columns[] = {{.first = values}, {.count = 3}, {.stride = 4}, {.value = 1}};
    hitmask_entities bad = good;
    for (size_t i = 0; i < COUNT(columns); ++i) {
        bad.radius = columns[i];
        CHECK(entities_are_refused(HITMASK_BAD_ENUM_VALUE, &bad));
    }
    bad = good;
    bad.layers.value = 1;
    CHECK(entities_are_refused(HITMASK_BAD_ENUM_VALUE, &bad));
    bad = good;
    bad.travel_y.first = values;
    CHECK(entities_are_refused(HITMASK_BAD_ENUM_VALUE, &bad));
}

static void an_origin_must_suit_its_column(void) {
    hitmask_entities bad = good;
    bad.origin_y = 1;
    CHECK(entities_are_refused(HITMASK_BAD_ENUM_VALUE, &bad));

    const int32_t whole[] = {0, 1, 2};
    const double unfit[] = {0.5, 0x1p31, -0x1p31 - 1, NAN};
    bad.y = hitmask_integers(whole, COUNT(whole), sizeof *whole);
    for (size_t i = 0; i < COUNT(unfit); ++i) {
        bad.origin_y = unfit[i];
        CHECK(entities_are_refused(HITMASK_BAD_ENUM_VALUE, &bad));
    }
    const double wide[] = {0, 1, 2};
    bad.y = hitmask_doubles(wide, COUNT(wide), sizeof *wide);
    bad.origin_y = INFINITY;
    CHECK(entities_are_refused(HITMASK_NOT_FINITE, &bad));
}

static void exclude_is_spared_whatever_else_is_wrong(void) {
    uint64_t mask = 5;
    hitmask_filter filter = {.struct_size = sizeof filter, .exclude = &mask, .exclude_words = 1};
    const hitmask_status aliased = HITMASK_MASK_ALIASES_EXCLUDE;
    CHECK(is_error(hitmask_overlap(&circle, &good, &mask, 1, &filter), aliased));
    CHECK(is_error(hitmask_overlap(NULL, NULL, &mask, 1, &filter), aliased));
    filter.flags = UINT32_MAX;
    CHECK(is_error(hitmask_index_overlap(&circle, NULL, &mask, 1, &filter), aliased));
    CHECK(mask == 5);
}

static void null_buffers_are_refused_unless_empty(void) {
    const hitmask_status null = HITMASK_NULL_POINTER;
    hitmask_index* index = good_index();
    CHECK(is_error(hitmask_overlap(&circle, &good, NULL, 1, NULL), null));
    CHECK(is_error(hitmask_collect(&circle, &good, NULL, 1, NULL), null));
    CHECK(is_error(hitmask_nearest(&circle, &good, zero, NULL, 1, NULL), null));
    CHECK(is_error(hitmask_index_overlap(&circle, index, NULL, 1, NULL), null));
    CHECK(is_error(hitmask_index_collect(&circle, index, NULL, 1, NULL), null));
    CHECK(is_error(hitmask_index_nearest(&circle, index, zero, NULL, 1, NULL), null));
    CHECK(hitmask_outline(&circle, NULL, 64, 4).status == null);
    hitmask_index_destroy(index);

    hitmask_entities nobody = good;
    nobody.x = nobody.y = hitmask_array(NULL, 0);
    CHECK(hitmask_overlap(&circle, &nobody, NULL, 0, NULL).status == HITMASK_OK);
    CHECK(is_error(hitmask_overlap(&circle, &good, NULL, 0, NULL), HITMASK_MASK_TOO_SHORT));
}

static void null_masks_are_refused(void) {
    hitmask_status (*const operations[])(uint64_t*, size_t, const uint64_t*, size_t) = {
        hitmask_mask_union, hitmask_mask_intersection, hitmask_mask_difference};
    for (size_t i = 0; i < COUNT(operations); ++i) {
        uint64_t mask = 5;
        CHECK(operations[i](NULL, 1, &mask, 1) == HITMASK_NULL_POINTER);
        CHECK(operations[i](&mask, 1, NULL, 1) == HITMASK_NULL_POINTER && mask == 5);
        CHECK(operations[i](NULL, 0, NULL, 0) == HITMASK_OK);
    }
    CHECK(hitmask_mask_count(NULL, 1) == 0 && hitmask_mask_test(NULL, 1, 0) == 0);
}

static void a_null_index_is_refused(void) {
    CHECK(index_refuses(HITMASK_NULL_POINTER, &circle, NULL, NULL));
    CHECK(hitmask_index_rebuild(NULL, &good) == HITMASK_NULL_POINTER);
    CHECK(hitmask_index_size(NULL) == 0 && hitmask_index_memory_bytes(NULL) == 0);
    hitmask_index_destroy(NULL);
}

void test_bad_arguments(void) {
    hitmask_circle(&circle, zero, 10);
    factories_need_somewhere_to_write();
    a_failed_factory_replaces_the_last_shape();
    bytes_that_no_factory_wrote_are_empty();

    for (size_t size = 0; size <= 2 * sizeof good; ++size) every_wrong_size_is_refused(size);
    every_wrong_size_is_refused(SIZE_MAX);
    bad_columns_are_refused();
    bad_filters_are_refused();
    a_forgotten_flag_or_layout_is_refused();
    an_origin_must_suit_its_column();
    exclude_is_spared_whatever_else_is_wrong();
    null_buffers_are_refused_unless_empty();
    null_masks_are_refused();
    a_null_index_is_refused();
}
