// The little that the C tests need of a test framework.
#ifndef HITMASK_TESTS_C_CHECK_H
#define HITMASK_TESTS_C_CHECK_H

#include <hitmask/hitmask.h>

#include <stdbool.h>

// Prints a failure and goes on.
#define CHECK(condition) record_check((condition), #condition, __FILE__, __LINE__)
void record_check(bool passed, const char* condition, const char* file, int line);

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

static inline hitmask_vec2 vec2(float x, float y) { return (hitmask_vec2){x, y}; }

static inline bool is_at(hitmask_vec2 point, float x, float y) {
    return point.x == x && point.y == y;
}

static inline bool is_error(hitmask_result result, hitmask_status status) {
    return result.status == status && result.count == 0 && result.total == 0;
}

static inline hitmask_entities points_at(const float* x, const float* y, size_t count) {
    return (hitmask_entities){.struct_size = sizeof(hitmask_entities),
                              .x = hitmask_array(x, count),
                              .y = hitmask_array(y, count)};
}

void test_allocator(void);
void test_bad_arguments(void);
void test_casts(void);
void test_conformance(const char* path);
void test_damaged_shapes(void);
void test_flat(void);
void test_queries(void);
void test_shapes(void);
void test_tables(void);
void test_ticks(void);
void test_walls(void);
void test_zone_tracker(void);

#endif
