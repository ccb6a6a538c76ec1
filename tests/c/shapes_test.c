// Shapes, outlines and what the library says of itself. The golden hash covers each factory.
#include <string.h>

#include "check.h"

static const hitmask_vec2 zero = {0, 0};
static const hitmask_vec2 east = {1, 0};

static void a_copy_outlives_its_original(void) {
    hitmask_shape original;
    CHECK(hitmask_front_rect(&original, zero, hitmask_direction12(9), 0.4f, 0.8f) == HITMASK_OK);
    const hitmask_shape copy = original;
    CHECK(hitmask_circle(&original, zero, -1) == HITMASK_NEGATIVE_SIZE);
    CHECK(hitmask_shape_status(&original) == HITMASK_NEGATIVE_SIZE);
    CHECK(hitmask_touches(&original, zero, 0) == 0);
    CHECK(hitmask_touches(&copy, vec2(-0.2f, 0.1f), 0) == 1);
    CHECK(hitmask_touches(&copy, vec2(0.2f, 1.1f), 0) == 0);
}

static void a_shape_is_placed_onto_itself(void) {
    hitmask_shape shape;
    hitmask_front_rect(&shape, east, east, 4, 2);
    CHECK(hitmask_placed(&shape, &shape, vec2(10, 10), vec2(0, 3)) == HITMASK_OK);
    CHECK(hitmask_touches(&shape, vec2(11, 15), 0) == 1);
    CHECK(hitmask_touches(&shape, vec2(10, 10), 0) == 0);

    const hitmask_box box = hitmask_bounding_box(&shape);
    CHECK(box.min.x <= 9 && box.min.x > 8.99f && box.min.y <= 11 && box.min.y > 10.99f);
    CHECK(box.max.x >= 11 && box.max.x < 11.01f && box.max.y >= 15 && box.max.y < 15.01f);
}

static void a_ring_has_two_closed_lines(void) {
    hitmask_shape ring;
    hitmask_ring(&ring, zero, 1, 2);
    hitmask_vec2 points[10];
    CHECK(hitmask_outline_capacity(4) >= COUNT(points));
    CHECK(hitmask_outline_capacity(UINT32_MAX) == 0);

    const hitmask_lines lines = hitmask_outline(&ring, points, COUNT(points), 4);
    CHECK(lines.status == HITMASK_OK && lines.count == 2);
    CHECK(lines.sizes[0] == 5 && lines.sizes[1] == 5);
    CHECK(is_at(points[0], 2, 0) && is_at(points[1], 0, 2) && is_at(points[4], 2, 0));
    CHECK(is_at(points[5], 1, 0) && is_at(points[9], 1, 0));

    CHECK(hitmask_outline(&ring, points, 9, 4).status == HITMASK_BUFFER_TOO_SHORT);
    CHECK(hitmask_outline(&ring, points, 10, 3).status == HITMASK_SEGMENTS_OUT_OF_RANGE);
}

static void the_library_describes_itself(void) {
#if HITMASK_VERSION < 100
#error "hitmask.h lacks the version macros"
#endif
    CHECK(strcmp(hitmask_version(), HITMASK_PROJECT_VERSION) == 0);
    CHECK(strstr(hitmask_describe(HITMASK_ZERO_FACING), "facing") != NULL);
    CHECK(strstr(hitmask_describe(-1), "unknown") != NULL);
    CHECK(strcmp(hitmask_backend_name(HITMASK_BACKEND_NEON), "neon") == 0);
    CHECK(strcmp(hitmask_backend_name(HITMASK_BACKEND_AVX512), "avx512") == 0);
    CHECK(strcmp(hitmask_backend_name(HITMASK_BACKEND_WASM), "wasm") == 0);
    CHECK(strcmp(hitmask_backend_name(-1), "unknown") == 0);

    hitmask_backend best[2] = {-1, -1};
    CHECK(hitmask_available_backends(best, 1) == hitmask_available_backends(NULL, 8));
    CHECK(best[0] == hitmask_active_backend() && best[1] == -1);
    CHECK(hitmask_use_backend(-1) == HITMASK_BACKEND_UNAVAILABLE);
    CHECK(best[0] == hitmask_active_backend());
}

void test_shapes(void) {
    a_copy_outlives_its_original();
    a_shape_is_placed_onto_itself();
    a_ring_has_two_closed_lines();
    the_library_describes_itself();
}
