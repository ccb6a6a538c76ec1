// The hashes of golden/golden.hpp and golden_test.cpp, through the C API.
#include "golden_recipe.h"

enum { round_count = 120, joined_rows = round_count * golden_rows / 5 };

typedef struct Round {
    hitmask_shape shape;
    Point center;
    Point points[golden_rows];
    float x[golden_rows], y[golden_rows], radius[golden_rows], z[golden_rows], height[golden_rows];
    uint32_t layers[golden_rows];
    uint64_t exclude;
} Round;

static Round rounds[round_count];
static uint64_t expected_hash;  // Of the first `rounds_drawn`.
static int rounds_drawn;

static void bisect(const hitmask_shape* shape, Point ends[2], float radius) {
    const int32_t first_is_hit = hitmask_touches(shape, real_point(ends[0]), radius);
    for (int step = 0; step < 24; ++step) {
        const Point middle = {(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2};
        ends[hitmask_touches(shape, real_point(middle), radius) == first_is_hit ? 0 : 1] = middle;
    }
}

static void draw_round(Round* round, hitmask_factory factory, bool is_placed) {
    round->center = draw_near(world_origin, 1 << 22);
    round->shape = draw_shape(factory, is_placed, round->center);
    for (int first = 0; first < golden_rows; first += 2) {
        const float radius = first % 4 == 0 ? 0 : real(below(1 << 20));
        round->points[first] = draw_near(round->center, 1 << 21);
        round->points[first + 1] = draw_near(round->center, 1 << 23);
        bisect(&round->shape, &round->points[first], radius);
        for (int row = first; row < first + 2; ++row) {
            round->x[row] = real(round->points[row].x);
            round->y[row] = real(round->points[row].y);
            round->radius[row] = radius;
            round->z[row] = (float)below(8);
            round->height[row] = (float)below(3);
            round->layers[row] = (uint32_t)below(32);
        }
    }
    round->exclude = (uint64_t)below(1 << 30);
}

static void add_answers(uint64_t* hash, const Round* round, int number, hitmask_index* index) {
    hitmask_entities entities = points_at(round->x, round->y, golden_rows);
    entities.radius = hitmask_array(round->radius, golden_rows);
    entities.z = hitmask_array(round->z, golden_rows);
    entities.height = hitmask_array(round->height, golden_rows);
    entities.layers = hitmask_layer_array(round->layers, golden_rows);
    hitmask_filter filter = {
        .struct_size = sizeof filter,
        .flags = HITMASK_FILTER_ANY_OF | HITMASK_FILTER_Z_MIN | HITMASK_FILTER_Z_MAX |
                 HITMASK_FILTER_SKIP_ROW,
        .any_of = 7,
        .none_of = 16,
        .z_min = 2,
        .z_max = 6,
        .skip_row = (uint32_t)number,
        .exclude = &round->exclude,
        .exclude_words = 1,
    };
    if (number % 3 == 0) filter.flags |= HITMASK_FILTER_CENTERS_ONLY;

    for (int row = 0; row < golden_rows; ++row) {
        add(hash, (uint64_t)round->points[row].x);
        add(hash, (uint64_t)round->points[row].y);
    }
    add_overlap(hash, &round->shape, &entities, NULL);
    add_overlap(hash, &round->shape, &entities, &filter);

    uint32_t rows[16];
    hitmask_index_rebuild(index, &entities);
    const hitmask_result found = hitmask_index_nearest(
        &round->shape, index, real_point(round->center), rows, COUNT(rows), &filter);
    add(hash, found.total);
    for (size_t i = 0; i < found.count; ++i) add(hash, rows[i]);
}

static void the_rounds_give_their_hash(void) {
    uint64_t hash = 0;
    hitmask_index* index = hitmask_index_create();
    for (int number = 0; number < rounds_drawn; ++number)
        add_answers(&hash, &rounds[number], number, index);
    hitmask_index_destroy(index);
    CHECK(hash == expected_hash);
}

static hitmask_entities joined_world(void) {
    static float x[joined_rows];
    static float y[joined_rows];
    static float radius[joined_rows];
    for (int i = 0; i < joined_rows; ++i) {
        const Round* round = &rounds[5 * i / golden_rows];
        const int row = 5 * i % golden_rows;
        x[i] = round->x[row];
        y[i] = round->y[row];
        radius[i] = round->radius[row];
    }
    hitmask_entities world = points_at(x, y, joined_rows);
    world.radius = hitmask_array(radius, joined_rows);
    return world;
}

static void an_index_gives_its_order(void) {
    static uint32_t rows[joined_rows];
    const hitmask_entities world = joined_world();
    hitmask_index* index = hitmask_index_create();
    hitmask_index_rebuild(index, &world);
    uint64_t hash = 0;
    for (int number = 0; number < round_count; ++number) {
        const hitmask_result found =
            hitmask_index_collect(&rounds[number].shape, index, rows, COUNT(rows), NULL);
        for (size_t i = 0; i < found.count; ++i) add(&hash, rows[i]);
    }
    hitmask_index_destroy(index);
    CHECK(hash == HITMASK_GOLDEN_INDEX_ORDER_HASH);
}

static void casts_give_their_order(void) {
    static hitmask_shape skills[round_count];
    static const float zeros[300];
    uint32_t skill[COUNT(zeros)];
    for (int i = 0; i < round_count; ++i) skills[i] = rounds[i].shape;
    for (uint32_t cast = 0; cast < COUNT(skill); ++cast) skill[cast] = cast % round_count;

    const hitmask_entities world = joined_world();
    hitmask_hit_lists* lists = hitmask_hit_lists_create();
    uint64_t hash = 0;
    for (size_t count = 3; count <= COUNT(skill); count *= 10) {
        const hitmask_casts casts = {.struct_size = sizeof casts,
                                     .skills = skills,
                                     .skill_count = round_count,
                                     .skill = hitmask_layer_array(skill, count),
                                     .x = hitmask_array(zeros, count),
                                     .y = hitmask_array(zeros, count)};
        hitmask_collect_all(&casts, &world, lists, NULL, NULL);
        for (size_t cast = 0; cast < count; ++cast) {
            for (size_t i = 0; i < hitmask_hit_lists_count(lists, cast); ++i)
                add(&hash, hitmask_hit_lists_rows(lists, cast)[i]);
        }
    }
    hitmask_hit_lists_destroy(lists);
    CHECK(hash == HITMASK_GOLDEN_CAST_LISTS_HASH);
}

static void add_pair(uint64_t* hash, hitmask_vec2 pair) {
    const union {
        hitmask_vec2 pair;
        uint64_t bits;
    } both = {pair};
    add(hash, both.bits);
}

static void scalar_geometry_gives_its_hash(void) {
    seed(1);
    uint64_t hash = 0;
    for (int number = 0; number < 2000; ++number) {
        const hitmask_vec2 a = real_point(draw_near(world_origin, 1 << 23));
        const hitmask_vec2 b = real_point(draw_near(world_origin, 1 << 23));
        const hitmask_vec2 c = real_point(draw_near(world_origin, 1 << 23));
        const hitmask_angle angle =
            number % 2 == 0 ? hitmask_degrees(c.x * 16) : hitmask_radians(c.x);
        const hitmask_vec2 pairs[] = {
            hitmask_direction(angle),
            hitmask_rotate(a, b, angle),
            hitmask_step12(a, number, b.x),
            {hitmask_to_degrees(angle), hitmask_to_radians(angle)},
            {hitmask_dot(a, b), hitmask_cross(a, b)},
            {hitmask_signed_angle(a).value, hitmask_signed_angle_between(a, b).value},
            {hitmask_distance_squared_to_line(a, b, c), hitmask_distance_squared_to_ray(a, b, c)},
            {hitmask_distance_squared_to_segment(a, b, c), 0},
        };
        for (size_t i = 0; i < COUNT(pairs); ++i) add_pair(&hash, pairs[i]);
        add(&hash, (uint64_t)hitmask_facing12(a, b));
    }
    CHECK(hash == HITMASK_GOLDEN_GEOMETRY_HASH);
}

void test_golden_hashes(void) {
    seed(1);
    for (rounds_drawn = 0; rounds_drawn < round_count; ++rounds_drawn) {
        draw_round(&rounds[rounds_drawn], rounds_drawn % first_factories,
                   rounds_drawn / first_factories % 2 == 1);
    }
    expected_hash = HITMASK_GOLDEN_HASH;
    on_every_backend(the_rounds_give_their_hash);
    on_every_backend(an_index_gives_its_order);
    on_every_backend(casts_give_their_order);

    for (int factory = 0; line_of(HITMASK_GOLDEN_SHAPE_HASHES, factory) != NULL; ++factory) {
        seed(1000 + (uint64_t)factory);
        for (rounds_drawn = 0; rounds_drawn < 12; ++rounds_drawn)
            draw_round(&rounds[rounds_drawn], factory, rounds_drawn % 2 == 1);
        expected_hash = hash_in(line_of(HITMASK_GOLDEN_SHAPE_HASHES, factory));
        on_every_backend(the_rounds_give_their_hash);
    }
    scalar_geometry_gives_its_hash();
}
