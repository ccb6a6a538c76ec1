// A C program holds a shape's bytes, and may write over them. The answers then mean nothing, but
// every call must stay within its buffers. The sanitizers see the rest.
#include <float.h>
#include <math.h>
#include <string.h>

#include "check.h"

// Enough rows for a scan to reject some early, and for an index to have cells.
enum { side = 36, row_count = side * side };
static float x[row_count], y[row_count];
static hitmask_entities entities;
static hitmask_index* grid;
static hitmask_hit_lists* lists;

static bool draws_only_finite_points(const hitmask_shape* shape) {
    hitmask_vec2 points[32];
    for (size_t i = 0; i < COUNT(points); ++i) points[i] = vec2(NAN, NAN);
    const hitmask_lines lines = hitmask_outline(shape, points, COUNT(points), 4);
    const size_t count = lines.sizes[0] + lines.sizes[1];
    if (count > COUNT(points)) return false;
    for (size_t i = 0; i < count; ++i) {
        if (!isfinite(points[i].x) || !isfinite(points[i].y)) return false;
    }
    return true;
}

static bool is_survived(const hitmask_shape* shape) {
    uint32_t rows[3];
    hitmask_shape moved;
    hitmask_placed(&moved, shape, vec2(1, 2), vec2(3, 4));
    const hitmask_casts cast = {.struct_size = sizeof cast,
                                .skills = shape,
                                .skill_count = 1,
                                .x = hitmask_array(x, 1),
                                .y = hitmask_array(y, 1)};
    return hitmask_index_collect_all(&cast, grid, lists, NULL, NULL).count <= row_count &&
           hitmask_collect(shape, &entities, rows, 3, NULL).count <= 3 &&
           hitmask_index_collect(shape, grid, rows, 3, NULL).count <= 3 &&
           hitmask_index_nearest(&moved, grid, vec2(0, 0), rows, 3, NULL).count <= 3 &&
           draws_only_finite_points(shape) && draws_only_finite_points(&moved);
}

static void any_overwritten_word_is_survived(const hitmask_shape* made) {
    const float floats[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, -1, 0, 1e-45f, 1e-44f};
    bool survived = true;
    // A triangle ends well before this, and nothing reads further.
    for (size_t at = 0; at < 160; at += sizeof(float)) {
        for (size_t i = 0; i < COUNT(floats); ++i) {
            hitmask_shape shape = *made;
            memcpy((unsigned char*)&shape + at, &floats[i], sizeof(float));
            survived = survived && is_survived(&shape);
        }
    }
    CHECK(survived);
}

static void any_overwritten_byte_is_survived(const hitmask_shape* made) {
    bool survived = true;
    for (size_t at = 0; at < sizeof *made; ++at) {
        for (unsigned byte = 0x3F; byte <= 0xFF; byte += 0x40) {
            hitmask_shape shape = *made;
            ((unsigned char*)&shape)[at] = (unsigned char)byte;
            survived = survived && is_survived(&shape);
        }
    }
    CHECK(survived);
}

static void a_view_is_refused_once_it_or_its_vertices_change(void) {
    hitmask_vec2 vertices[20];
    for (size_t i = 0; i < COUNT(vertices); ++i) vertices[i] = vec2((float)i, (float)(i * i) / 16);
    hitmask_shape view;
    hitmask_shape moved;
    CHECK(hitmask_polygon_view(&view, vertices, COUNT(vertices)) == HITMASK_OK);
    CHECK(hitmask_placed(&moved, &view, vec2(100, 0), vec2(1, 0)) == HITMASK_OK);
    CHECK(hitmask_touches(&moved, vec2(110, 9), 0) == 1);
    any_overwritten_word_is_survived(&view);
    any_overwritten_byte_is_survived(&view);

    vertices[19].y += 1;
    CHECK(hitmask_shape_status(&view) == HITMASK_EMPTY_SHAPE);
    CHECK(hitmask_collect(&moved, &entities, NULL, 0, NULL).status == HITMASK_EMPTY_SHAPE);
    CHECK(hitmask_polygon_view(&view, NULL, 20) == HITMASK_NULL_POINTER);
    CHECK(hitmask_polygon_view(&view, vertices, HITMASK_MAX_VIEW_VERTICES + 1) ==
          HITMASK_TOO_MANY_VERTICES);
}

void test_damaged_shapes(void) {
    for (size_t row = 0; row < row_count; ++row) {
        const size_t line = row / side;
        x[row] = (float)(row % side);
        y[row] = (float)line;
    }
    entities = (hitmask_entities){.struct_size = sizeof entities,
                                  .x = hitmask_array(x, row_count),
                                  .y = hitmask_array(y, row_count),
                                  .z = hitmask_uniform(0)};
    grid = hitmask_index_create();
    lists = hitmask_hit_lists_create();
    CHECK(hitmask_index_rebuild(grid, &entities) == HITMASK_OK);

    const hitmask_vec2 corners[] = {{4, 4}, {9, 5}, {6, 8}};
    hitmask_shape shapes[7];
    hitmask_polygon(&shapes[0], corners, COUNT(corners));
    hitmask_ring_sector(&shapes[1], corners[0], corners[1], hitmask_degrees(90), 1, 2);
    hitmask_circle(&shapes[2], corners[0], 2);
    hitmask_rect(&shapes[3], corners[0], corners[1], 30, 1);
    hitmask_capsule(&shapes[4], corners[0], corners[1], 1);
    const hitmask_vec3 apex = {4, 4, 0};
    hitmask_cone(&shapes[5], apex, (hitmask_vec3){1, 1, 1}, hitmask_degrees(90), 9);
    hitmask_beam(&shapes[6], apex, (hitmask_vec3){9, 5, 1}, 1);
    for (size_t i = 0; i < COUNT(shapes); ++i) any_overwritten_word_is_survived(&shapes[i]);
    any_overwritten_byte_is_survived(&shapes[0]);
    any_overwritten_byte_is_survived(&shapes[1]);
    a_view_is_refused_once_it_or_its_vertices_change();
    hitmask_index_destroy(grid);
    hitmask_hit_lists_destroy(lists);
}
