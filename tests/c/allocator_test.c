#include <stdlib.h>

#include "check.h"

typedef struct Heap {
    size_t bytes;
    size_t limit;
} Heap;

static void* take(void* context, size_t bytes) {
    Heap* heap = context;
    if (heap->bytes + bytes > heap->limit) return NULL;
    heap->bytes += bytes;
    return malloc(bytes);
}

static void give_back(void* context, void* block, size_t bytes) {
    ((Heap*)context)->bytes -= bytes;
    free(block);
}

static void handles_and_their_contents_come_from_the_allocator(Heap* heap) {
    hitmask_index* index = hitmask_index_create();
    const size_t handle = heap->bytes;
    CHECK(handle > 0);
    const float values[] = {1, 2, 3};
    const hitmask_entities entities = {.struct_size = sizeof entities,
                                       .x = hitmask_array(values, COUNT(values)),
                                       .y = hitmask_array(values, COUNT(values))};
    CHECK(hitmask_index_rebuild(index, &entities) == HITMASK_OK);
    CHECK(hitmask_index_rebuild_tables(index, &entities, 1, NULL) == HITMASK_OK);
    CHECK(heap->bytes == handle + hitmask_index_memory_bytes(index));
    hitmask_index_destroy(index);
    CHECK(heap->bytes == 0);

    hitmask_shape skill;
    hitmask_circle(&skill, vec2(0, 0), 1);
    const hitmask_casts casts = {.struct_size = sizeof casts,
                                 .skills = &skill,
                                 .skill_count = 1,
                                 .x = entities.x,
                                 .y = entities.y};
    hitmask_hit_lists* lists = hitmask_hit_lists_create();
    const size_t empty_lists = heap->bytes;
    CHECK(hitmask_collect_all(&casts, &entities, lists, NULL, NULL).count == 3);
    CHECK(heap->bytes == empty_lists + hitmask_hit_lists_memory_bytes(lists));
    hitmask_hit_lists_destroy(lists);

    const hitmask_segment wall = {{0, 0}, {1, 1}};
    hitmask_walls* walls = hitmask_walls_create();
    const size_t empty_walls = heap->bytes;
    CHECK(hitmask_walls_rebuild(walls, &wall, 1) == HITMASK_OK);
    CHECK(heap->bytes == empty_walls + hitmask_walls_memory_bytes(walls));
    hitmask_walls_destroy(walls);
    CHECK(heap->bytes == 0);

    hitmask_zone_tracker* zone = hitmask_zone_tracker_create();
    CHECK(heap->bytes > 0);
    hitmask_zone_tracker_destroy(zone);
    CHECK(heap->bytes == 0);
}

void test_allocator(void) {
    Heap heap = {.limit = 100000};
    CHECK(hitmask_set_allocator(take, give_back, &heap) == HITMASK_OK);
    CHECK(hitmask_set_allocator(take, NULL, NULL) == HITMASK_NULL_POINTER);
    handles_and_their_contents_come_from_the_allocator(&heap);

    heap.limit = 0;
    CHECK(hitmask_index_create() == NULL && hitmask_zone_tracker_create() == NULL);
    CHECK(hitmask_walls_create() == NULL && hitmask_hit_lists_create() == NULL);

    CHECK(hitmask_set_allocator(NULL, NULL, NULL) == HITMASK_OK);
    hitmask_index* index = hitmask_index_create();
    CHECK(index != NULL);
    hitmask_index_destroy(index);
}
