// What the conformance file cannot say of shots, pairs, zones and origins: null pointers, copies
// and flat forms.
#include <hitmask/flat.h>

#include <math.h>

#include "check.h"

static const float row_x[] = {2, 3, 9};
static const float zeros[] = {0, 0, 0};
static const hitmask_segment fence = {{5, -1}, {5, 1}};

static hitmask_entities three_discs(void) {
    hitmask_entities discs = points_at(row_x, zeros, 3);
    discs.radius = hitmask_uniform(1);
    return discs;
}

static hitmask_shots rays_from(const float* x, size_t count, const hitmask_walls* walls) {
    return (hitmask_shots){.struct_size = sizeof(hitmask_shots),
                           .x = hitmask_array(x, count),
                           .y = hitmask_array(zeros, count),
                           .travel_x = hitmask_uniform(10),
                           .travel_y = hitmask_uniform(0),
                           .walls = walls};
}

static void impacts_are_copied_whole_or_not_at_all(const hitmask_walls* walls) {
    const hitmask_entities discs = three_discs();
    const float starts[] = {0, NAN};
    hitmask_shots shots = rays_from(starts, 2, walls);
    hitmask_impact_lists* lists = hitmask_impact_lists_create();
    hitmask_impact impacts[2] = {{0}};
    hitmask_list_entry entries[2] = {{0}};
    hitmask_stop stops[2] = {{0}};
    CHECK(hitmask_flat_sweep_all(&shots, &discs, NULL, lists, NULL, NULL) == HITMASK_OK);
    CHECK(hitmask_impact_lists_copy(lists, impacts, 1, entries, 2) == HITMASK_BUFFER_TOO_SHORT);
    CHECK(hitmask_impact_lists_copy(lists, impacts, 2, entries, 1) == HITMASK_BUFFER_TOO_SHORT);
    CHECK(hitmask_impact_lists_copy_stops(lists, stops, 1) == HITMASK_BUFFER_TOO_SHORT);
    CHECK(entries[0].count == 0 && stops[0].is_blocked == 0);
    CHECK(hitmask_impact_lists_copy(lists, impacts, 2, entries, 2) == HITMASK_OK);
    CHECK(entries[0].count == 2 && impacts[1].row == 1 && entries[1].status == HITMASK_NOT_FINITE);
    CHECK(hitmask_impact_lists_copy_stops(lists, stops, 2) == HITMASK_OK);
    CHECK(stops[0].is_blocked == 1 && stops[0].impact.time == 0.5f);
    CHECK(hitmask_impact_lists_stop(lists, 2, NULL) == HITMASK_ROW_OUT_OF_RANGE);
    CHECK(hitmask_impact_lists_memory_bytes(lists) > 0);

    shots.radius.value = 1;
    CHECK(is_error(hitmask_sweep_all(&shots, &discs, lists, NULL, NULL), HITMASK_BAD_ENUM_VALUE));
    CHECK(hitmask_impact_lists_size(lists) == 0);
    shots.struct_size = 8;
    CHECK(is_error(hitmask_sweep_all(&shots, &discs, lists, NULL, NULL), HITMASK_BAD_STRUCT_SIZE));
    hitmask_impact_lists_destroy(lists);
}

static void a_refused_call_leaves_no_pairs_and_no_pushes(void) {
    const hitmask_entities discs = three_discs();
    hitmask_pair_list* pairs = hitmask_pair_list_create();
    hitmask_vec2 push[3];
    CHECK(hitmask_collect_pairs(&discs, pairs, 0, NULL, NULL).count == 1);
    CHECK(hitmask_push_apart(&discs, pairs, push, 3) == HITMASK_OK && is_at(push[0], -0.5f, 0));
    CHECK(hitmask_push_apart(NULL, pairs, push, 3) == HITMASK_NULL_POINTER && is_at(push[0], 0, 0));
    CHECK(hitmask_push_apart(&discs, pairs, NULL, 3) == HITMASK_NULL_POINTER);
    CHECK(is_error(hitmask_index_collect_pairs(NULL, pairs, 0, NULL, NULL), HITMASK_NULL_POINTER));
    CHECK(hitmask_pair_list_size(pairs) == 0);
    hitmask_pair_list_destroy(pairs);
}

static void null_is_an_error(hitmask_walls* walls) {
    const hitmask_entities discs = three_discs();
    const hitmask_shots shots = rays_from(zeros, 1, NULL);
    const hitmask_path path = {{1, 2}, {3, 4}, 0};
    const hitmask_vec3 at = {0, 0, 0};
    hitmask_stop stop;
    hitmask_shape shape;
    uint32_t wall = 0;
    size_t count = 1;
    const hitmask_status statuses[] = {hitmask_sweep_all(&shots, &discs, NULL, NULL, NULL).status,
                                       hitmask_collect_pairs(&discs, NULL, 0, NULL, NULL).status,
                                       hitmask_sweep3(NULL, &discs, NULL, 0, NULL).status,
                                       hitmask_walls_sweep3(NULL, walls, NULL, 0).status,
                                       hitmask_advance3(NULL, walls, &stop),
                                       hitmask_advance(&path, walls, NULL),
                                       hitmask_impact_lists_stop(NULL, 0, &stop),
                                       hitmask_impact_lists_copy(NULL, NULL, 0, NULL, 0),
                                       hitmask_impact_lists_copy_stops(NULL, NULL, 0),
                                       hitmask_walls_add(walls, NULL, &wall),
                                       hitmask_walls_remove(NULL, 0),
                                       hitmask_walls_set_height(NULL, 0, 0, 1),
                                       hitmask_walls_set_origin(NULL, 0, 0),
                                       hitmask_zone_set_update(NULL, NULL, NULL, 0, 8, NULL, 0, 8),
                                       hitmask_scaled(&shape, NULL, 1),
                                       hitmask_placed3(&shape, NULL, at, at),
                                       hitmask_sphere(NULL, at, 1),
                                       hitmask_flat_reflect(NULL, 1, 0),
                                       hitmask_flat_reflect3(NULL, 1, 0, 0)};
    for (size_t i = 0; i < COUNT(statuses); ++i) CHECK(statuses[i] == HITMASK_NULL_POINTER);
    CHECK(wall == UINT32_MAX && hitmask_blocked3(NULL, at, at) == 1);
    CHECK(hitmask_advance(&path, NULL, &stop) == HITMASK_NULL_POINTER);
    CHECK(stop.is_blocked == 1 && is_at(stop.at, 1, 2));
    CHECK(hitmask_zone_set_left(NULL, &count) == NULL && count == 0);
    CHECK(hitmask_impact_lists_count(NULL, 0) == 0 && hitmask_pair_list_data(NULL) == NULL);
}

static void walls_and_relative_floats_may_state_an_origin(hitmask_walls* walls) {
    hitmask_entities discs = three_discs();
    const hitmask_filter sight = {
        .struct_size = sizeof sight, .walls = walls, .sight_from = {1, 0}};
    const hitmask_shots shots = rays_from(zeros, 1, walls);
    hitmask_index* index = hitmask_index_create();
    hitmask_impact_lists* lists = hitmask_impact_lists_create();
    uint32_t rows[3];
    discs.origin_x = 1000;
    CHECK(hitmask_index_rebuild(index, &discs) == HITMASK_BAD_ENUM_VALUE);
    discs.x.layout |= HITMASK_LAYOUT_RELATIVE;
    CHECK(hitmask_index_rebuild(index, &discs) == HITMASK_OK);
    CHECK(hitmask_index_nearest_anywhere(index, vec2(0, 0), rows, 3, &sight).count == 2);

    CHECK(hitmask_walls_set_origin(walls, NAN, 0) == HITMASK_NOT_FINITE);
    for (int origin = 999; origin <= 1000; ++origin) {
        const hitmask_status status = origin == 1000 ? HITMASK_OK : HITMASK_ORIGIN_MISMATCH;
        CHECK(hitmask_walls_set_origin(walls, origin, 7) == HITMASK_OK);
        CHECK(hitmask_nearest_anywhere(&discs, vec2(0, 0), rows, 3, &sight).status == status);
        CHECK(hitmask_index_nearest_anywhere(index, vec2(0, 0), rows, 3, &sight).status == status);
        CHECK(hitmask_index_sweep_all(&shots, index, lists, NULL, NULL).status == status);
    }
    hitmask_entities tables[] = {discs, discs};
    tables[1].origin_x = 0;
    CHECK(hitmask_index_rebuild_tables(index, tables, 2, NULL) == HITMASK_ORIGIN_MISMATCH);
    hitmask_impact_lists_destroy(lists);
    hitmask_index_destroy(index);
}

void test_ticks(void) {
    hitmask_walls* walls = hitmask_walls_create();
    CHECK(hitmask_walls_add(walls, &fence, NULL) == HITMASK_OK);
    impacts_are_copied_whole_or_not_at_all(walls);
    a_refused_call_leaves_no_pairs_and_no_pushes();
    null_is_an_error(walls);
    walls_and_relative_floats_may_state_an_origin(walls);
    hitmask_walls_destroy(walls);
}
