// The draws and the hash of golden/golden.hpp, which explains them.
#ifndef HITMASK_TESTS_C_GOLDEN_RECIPE_H
#define HITMASK_TESTS_C_GOLDEN_RECIPE_H

#include <hitmask/flat.h>

#include "check.h"

enum { golden_rows = 150, first_factories = HITMASK_FACTORY_POLYGON + 1 };

typedef struct Point {
    int x, y;
} Point;

static const Point world_origin = {0, 0};

static inline float real(int steps) { return (float)steps * 0x1p-18f; }
static inline hitmask_vec2 real_point(Point point) { return vec2(real(point.x), real(point.y)); }

void seed(uint64_t state);
int below(int limit);
Point draw_near(Point center, int spread);
hitmask_shape draw_shape(hitmask_factory factory, bool is_placed, Point center);

void add(uint64_t* hash, uint64_t number);
void add_overlap(uint64_t* hash, const hitmask_shape* shape, const hitmask_entities* entities,
                 const hitmask_filter* filter);

// Of a file's lines, which commas part. Null past the last.
const char* line_of(const char* lines, int number);
// The second word of a line.
uint64_t hash_in(const char* line);

void on_every_backend(void (*test)(void));

#endif
