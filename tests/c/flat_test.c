// flat.h gives what hitmask.h gives.
#include <hitmask/flat.h>

#include <string.h>

#include "check.h"

// They are good arguments for every factory, and those that it could confuse differ.
static const float flat_numbers[] = {1, 2, 3, 4, 5, 1, 7, 8};

static bool is_made_by(hitmask_factory factory, size_t count, const hitmask_shape* expected) {
    hitmask_shape shape = {{0}};
    return hitmask_flat_shape(&shape, factory, flat_numbers, count) == HITMASK_OK &&
           memcmp(&shape, expected, sizeof shape) == 0;
}

static void each_number_is_its_factory(void) {
    const hitmask_vec2 points[] = {{1, 2}, {3, 4}, {5, 1}};
    const hitmask_vec2 at = points[0];
    const hitmask_vec2 facing = points[1];
    hitmask_shape named = {{0}};
    hitmask_circle(&named, at, 3);
    CHECK(is_made_by(HITMASK_FACTORY_CIRCLE, 3, &named));
    hitmask_rect(&named, at, facing, 5, 1);
    CHECK(is_made_by(HITMASK_FACTORY_RECT, 6, &named));
    hitmask_front_rect(&named, at, facing, 5, 1);
    CHECK(is_made_by(HITMASK_FACTORY_FRONT_RECT, 6, &named));
    hitmask_sector(&named, at, facing, hitmask_radians(5), 7);
    CHECK(is_made_by(HITMASK_FACTORY_SECTOR, 7, &named));
    hitmask_ring(&named, at, 3, 4);
    CHECK(is_made_by(HITMASK_FACTORY_RING, 4, &named));
    hitmask_ring_sector(&named, at, facing, hitmask_radians(5), 7, 8);
    CHECK(is_made_by(HITMASK_FACTORY_RING_SECTOR, 8, &named));
    hitmask_crossed_rects(&named, at, facing, 5, 1);
    CHECK(is_made_by(HITMASK_FACTORY_CROSSED_RECTS, 6, &named));
    hitmask_capsule(&named, at, points[1], 5);
    CHECK(is_made_by(HITMASK_FACTORY_CAPSULE, 5, &named));
    hitmask_convex_hull(&named, points, 3);
    CHECK(is_made_by(HITMASK_FACTORY_CONVEX_HULL, 6, &named));
    hitmask_polygon(&named, points, 3);
    CHECK(is_made_by(HITMASK_FACTORY_POLYGON, 6, &named));
}

static bool factory_refuses(hitmask_status status, hitmask_factory factory, const float* numbers,
                            size_t count) {
    hitmask_shape shape;
    return hitmask_flat_shape(&shape, factory, numbers, count) == status &&
           hitmask_shape_status(&shape) == status;
}

static void bad_numbers_are_refused(void) {
    CHECK(factory_refuses(HITMASK_BAD_ARGUMENT_COUNT, HITMASK_FACTORY_CIRCLE, flat_numbers, 2));
    CHECK(factory_refuses(HITMASK_BAD_ARGUMENT_COUNT, HITMASK_FACTORY_CIRCLE, flat_numbers, 4));
    CHECK(factory_refuses(HITMASK_BAD_ARGUMENT_COUNT, HITMASK_FACTORY_POLYGON, flat_numbers, 7));
    CHECK(factory_refuses(HITMASK_BAD_ENUM_VALUE, HITMASK_FACTORY_SECTOR, flat_numbers + 1, 7));
    CHECK(factory_refuses(HITMASK_BAD_ENUM_VALUE, -1, flat_numbers, 3));
    CHECK(factory_refuses(HITMASK_NULL_POINTER, HITMASK_FACTORY_CIRCLE, NULL, 3));
    CHECK(hitmask_flat_shape(NULL, HITMASK_FACTORY_CIRCLE, flat_numbers, 3) ==
          HITMASK_NULL_POINTER);
}

static const float flat_x[] = {9, 3, 2};
static const float flat_y[] = {1, 1, 1};

static void queries_find_the_rows(const hitmask_entities* entities, const hitmask_index* index) {
    hitmask_shape skill;
    hitmask_shape cast;
    hitmask_front_rect(&skill, vec2(0, 0), vec2(1, 0), 4, 1);
    CHECK(hitmask_flat_placed(&cast, &skill, 5, 1, -1, 0) == HITMASK_OK);
    CHECK(hitmask_flat_touches(&cast, 3, 2, 0.75f) == 1 &&
          hitmask_flat_touches(&cast, 3, 2, 0) == 0);

    uint64_t mask = 0;
    uint32_t row = 9;
    hitmask_result found;
    CHECK(hitmask_flat_overlap(&cast, entities, index, &mask, 1, NULL, NULL) == HITMASK_OK);
    CHECK(mask == 6);
    CHECK(hitmask_flat_collect(&cast, entities, index, &row, 1, NULL, &found) == HITMASK_TRUNCATED);
    CHECK(found.count == 1 && found.total == 2);
    hitmask_flat_nearest(&cast, entities, index, 9, 0, &row, 1, NULL, &found);
    CHECK(found.total == 2 && row == 1);
    hitmask_flat_nearest(NULL, entities, index, 9, 0, &row, 1, NULL, &found);
    CHECK(found.total == 1 && row == 0);

    const hitmask_path path = {{0, 1}, {4, 1}, 1};
    hitmask_impact impact;
    hitmask_flat_sweep(&path, entities, index, &impact, 1, NULL, &found);
    CHECK(found.total == 2 && impact.row == 2 && impact.time == 0.25f);

    const hitmask_casts casts = {.struct_size = sizeof casts,
                                 .skills = &skill,
                                 .skill_count = 1,
                                 .x = hitmask_array(flat_y, 3),
                                 .y = hitmask_array(flat_y, 3)};
    hitmask_hit_lists* lists = hitmask_hit_lists_create();
    CHECK(hitmask_flat_collect_all(&casts, entities, index, lists, NULL, &found) == HITMASK_OK);
    CHECK(found.count == 6);
    hitmask_hit_lists_destroy(lists);
}

static void walls_and_contacts_answer(void) {
    const hitmask_segment wall = {{2, -1}, {2, 1}};
    const hitmask_path path = {{0, 0}, {4, 0}, 0};
    hitmask_walls* walls = hitmask_walls_create();
    hitmask_walls_rebuild(walls, &wall, 1);
    hitmask_impact impact;
    CHECK(hitmask_flat_walls_sweep(&path, walls, &impact, 1, NULL) == HITMASK_OK);
    CHECK(impact.time == 0.5f);
    CHECK(hitmask_flat_blocked(walls, 1, 0, 3, 0) == 1 &&
          hitmask_flat_blocked(walls, 0, 1, 0, 3) == 0);
    hitmask_walls_destroy(walls);

    hitmask_contact_info touch;
    CHECK(hitmask_flat_contact(1, 2, 1, 7, 1, &touch) == HITMASK_OK);
    CHECK(touch.distance == 4 && is_at(touch.direction, 0, 1));
    CHECK(hitmask_flat_contact(1, 2, 1, 7, 1, NULL) == HITMASK_NULL_POINTER);
}

void test_flat(void) {
    each_number_is_its_factory();
    bad_numbers_are_refused();
    walls_and_contacts_answer();

    const hitmask_entities entities = points_at(flat_x, flat_y, 3);
    hitmask_index* index = hitmask_index_create();
    hitmask_index_rebuild(index, &entities);
    queries_find_the_rows(&entities, NULL);
    queries_find_the_rows(NULL, index);
    hitmask_index_destroy(index);
    CHECK(hitmask_flat_nearest(NULL, NULL, NULL, 0, 0, NULL, 0, NULL, NULL) ==
          HITMASK_NULL_POINTER);
}
