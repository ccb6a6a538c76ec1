// One tick: a hero blasts and shoots at monsters, one of which stands behind a wall.
#include <hitmask/hitmask.h>

#include <stdio.h>

int main(void) {
    const float x[] = {3, 0, 7};
    const float y[] = {0, 2, 0};
    int health[] = {100, 100, 100};
    const hitmask_entities monsters = {.struct_size = sizeof monsters,
                                       .x = hitmask_array(x, 3),
                                       .y = hitmask_array(y, 3),
                                       .radius = hitmask_uniform(0.5f)};

    // Once a level. A fault here or in a factory comes back as the status of a query or cast.
    const hitmask_segment wall = {{5, -1}, {5, 1}};
    hitmask_walls* walls = hitmask_walls_create();
    hitmask_walls_rebuild(walls, &wall, 1);
    hitmask_hit_lists* lists = hitmask_hit_lists_create();
    hitmask_impact_lists* impacts = hitmask_impact_lists_create();
    hitmask_shape blast;
    hitmask_circle(&blast, (hitmask_vec2){0, 0}, 8);

    // All of the tick's casts in one call. Each hits only what it can see.
    const float cast_x[] = {0};
    const float cast_y[] = {0};
    const hitmask_casts casts = {.struct_size = sizeof casts,
                                 .skills = &blast,
                                 .skill_count = 1,
                                 .x = hitmask_array(cast_x, 1),
                                 .y = hitmask_array(cast_y, 1)};
    const hitmask_filter in_sight = {.struct_size = sizeof in_sight, .walls = walls};
    const hitmask_result all = hitmask_collect_all(&casts, &monsters, lists, &in_sight, NULL);
    if (all.status != HITMASK_OK) puts(hitmask_describe(all.status));
    for (size_t cast = 0; cast < hitmask_hit_lists_size(lists); ++cast) {
        const hitmask_status status = hitmask_hit_lists_status(lists, cast);
        if (status != HITMASK_OK) puts(hitmask_describe(status));
        const uint32_t* rows = hitmask_hit_lists_rows(lists, cast);
        for (size_t i = 0; i < hitmask_hit_lists_count(lists, cast); ++i) health[rows[i]] -= 10;
    }

    // Likewise all of its shots. An arrow pierces everyone in sight before the first wall. It
    // starts at the shooter's center, since a muzzle may be beyond a wall.
    const hitmask_shots arrows = {.struct_size = sizeof arrows,
                                  .x = hitmask_array(cast_x, 1),
                                  .y = hitmask_array(cast_y, 1),
                                  .travel_x = hitmask_uniform(10),
                                  .travel_y = hitmask_uniform(0),
                                  .radius = hitmask_uniform(0.1f),
                                  .walls = walls};
    const hitmask_result flown = hitmask_sweep_all(&arrows, &monsters, impacts, &in_sight, NULL);
    if (flown.status != HITMASK_OK) puts(hitmask_describe(flown.status));
    for (size_t shot = 0; shot < hitmask_impact_lists_size(impacts); ++shot) {
        hitmask_stop stop;
        hitmask_impact_lists_stop(impacts, shot, &stop);
        if (stop.status != HITMASK_OK) puts(hitmask_describe(stop.status));
        const hitmask_impact* hits = hitmask_impact_lists_impacts(impacts, shot);
        for (size_t i = 0; i < hitmask_impact_lists_count(impacts, shot); ++i)
            health[hits[i].row] -= 25;
    }

    printf("health: %d %d %d\n", health[0], health[1], health[2]);
    hitmask_impact_lists_destroy(impacts);
    hitmask_hit_lists_destroy(lists);
    hitmask_walls_destroy(walls);
    return 0;
}
