// C leaves the order of arguments and initializers open, so each draw is a statement of its own.
#include "golden_recipe.h"

#include <stdlib.h>
#include <string.h>

static const uint64_t multiplier = UINT64_C(6364136223846793005);
static uint64_t dice;

void seed(uint64_t state) { dice = state; }

int below(int limit) {
    dice = dice * multiplier + UINT64_C(1442695040888963407);
    return (int)(dice >> 33) % limit;
}

Point draw_near(Point center, int spread) {
    const int x = center.x - spread + below(2 * spread);
    const int y = center.y - spread + below(2 * spread);
    return (Point){x, y};
}

typedef struct Draw {
    const char* name;
    size_t count;
    float numbers[16];
} Draw;

static Draw number_draw(const char* name, int steps) { return (Draw){name, 1, {real(steps)}}; }

static Draw point_draw(const char* name, Point point) {
    return (Draw){name, 2, {real(point.x), real(point.y)}};
}

static Draw draw_points(Point at) {
    static const Point spokes[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                   {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    Draw points = {"points", 0, {0}};
    for (size_t i = 0; i < COUNT(spokes); ++i) {
        const int along = (1 << 19) + below(1 << 22);
        points.numbers[points.count++] = real(at.x + spokes[i].x * along);
        points.numbers[points.count++] = real(at.y + spokes[i].y * along);
    }
    return points;
}

// Gives a factory the draws that its line names.
static hitmask_shape shape_of(hitmask_factory factory, const Draw* draws, size_t draw_count) {
    float numbers[32];
    size_t count = 0;
    const char* word = line_of(HITMASK_GOLDEN_SHAPE_HASHES, factory);
    for (size_t length = 0; word != NULL; word = word[length] == ' ' ? word + length + 1 : NULL) {
        length = strcspn(word, " ,");
        for (const Draw* draw = draws; draw != draws + draw_count; ++draw) {
            if (strlen(draw->name) != length || strncmp(draw->name, word, length) != 0) continue;
            for (size_t i = 0; i < draw->count; ++i) numbers[count++] = draw->numbers[i];
        }
    }
    hitmask_shape shape;
    CHECK(hitmask_flat_shape(&shape, factory, numbers, count) == HITMASK_OK);
    return shape;
}

hitmask_shape draw_shape(hitmask_factory factory, bool is_placed, Point center) {
    const Point at = is_placed ? draw_near(world_origin, 1 << 19) : center;
    Draw draws[10];
    draws[0] = point_draw("at", at);
    draws[1] = point_draw("facing", draw_near(world_origin, 1 << 22));
    const float turn = (float)below(1441);
    draws[2] = (Draw){"degrees", 2, {turn / 4, HITMASK_ANGLE_DEGREES}};
    draws[3] = (Draw){"radians", 2, {turn / 256, HITMASK_ANGLE_RADIANS}};
    draws[4] = number_draw("length", (1 << 21) + below(1 << 22));
    draws[5] = number_draw("width", below(1 << 22));
    draws[6] = number_draw("inner", below(1 << 21));
    draws[7] = number_draw("outer", (1 << 21) + below(1 << 21));
    draws[8] = point_draw("to", draw_near(at, 1 << 22));
    draws[9] = draw_points(at);
    hitmask_shape shape = shape_of(factory, draws, COUNT(draws));
    if (is_placed) {
        hitmask_placed(&shape, &shape, real_point(center),
                       real_point(draw_near(world_origin, 1 << 22)));
    }
    return shape;
}

void add(uint64_t* hash, uint64_t number) {
    *hash = (*hash ^ number) * multiplier + 1;
    *hash ^= *hash >> 32;
}

void add_overlap(uint64_t* hash, const hitmask_shape* shape, const hitmask_entities* entities,
                 const hitmask_filter* filter) {
    uint64_t mask[HITMASK_MASK_WORDS(golden_rows)];
    add(hash, hitmask_overlap(shape, entities, mask, COUNT(mask), filter).count);
    for (size_t i = 0; i < COUNT(mask); ++i) add(hash, mask[i]);
}

const char* line_of(const char* lines, int number) {
    for (; number > 0; --number) {
        lines += strcspn(lines, ",");
        if (*lines++ == '\0') return NULL;
    }
    return lines;
}

uint64_t hash_in(const char* line) { return strtoull(line + strcspn(line, " "), NULL, 16); }

void on_every_backend(void (*test)(void)) {
    hitmask_backend backends[8];
    const size_t count = hitmask_available_backends(backends, COUNT(backends));
    CHECK(count > 0);
    for (size_t i = count; i-- > 0;) {
        CHECK(hitmask_use_backend(backends[i]) == HITMASK_OK);
        CHECK(hitmask_active_backend() == backends[i]);
        test();
    }
}
