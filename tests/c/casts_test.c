// A tick's casts in one call. The entities stand on the whole numbers of the x axis.
#include "check.h"

enum { line_rows = 1100 };
static float line_x[line_rows], line_y[line_rows];
static hitmask_shape line_skills[3];  // The last is zeroed.

static hitmask_casts casts_on_line(size_t count) {
    return (hitmask_casts){.struct_size = sizeof(hitmask_casts),
                           .skills = line_skills,
                           .skill_count = COUNT(line_skills),
                           .skill = hitmask_layer_uniform(0),
                           .x = hitmask_array(line_x, count),
                           .y = hitmask_array(line_y, count)};
}

static uint64_t bits_of(const hitmask_hit_lists* lists, size_t cast) {
    uint64_t bits = 0;
    for (size_t i = 0; i < hitmask_hit_lists_count(lists, cast); ++i)
        bits |= UINT64_C(1) << hitmask_hit_lists_rows(lists, cast)[i];
    return bits;
}

// With fewer casts than skills, only the skills that are cast are read.
static void a_large_table_of_skills_costs_no_memory(void) {
    enum { skill_count = 500 };
    static hitmask_shape skills[skill_count];
    skills[7] = line_skills[0];
    skills[499] = line_skills[0];
    const uint32_t skill[] = {499, 500, 8, 7};
    hitmask_casts casts = casts_on_line(COUNT(skill));
    casts.skill = hitmask_layer_array(skill, COUNT(skill));
    casts.skills = skills;
    casts.skill_count = skill_count;
    const hitmask_entities world = points_at(line_x, line_y, 8);
    hitmask_hit_lists* lists = hitmask_hit_lists_create();
    CHECK(hitmask_collect_all(&casts, &world, lists, NULL, NULL).status == HITMASK_OK);
    CHECK(bits_of(lists, 0) == 0x03 && bits_of(lists, 3) == 0x1C);
    CHECK(hitmask_hit_lists_status(lists, 1) == HITMASK_NO_SUCH_SKILL);
    CHECK(hitmask_hit_lists_status(lists, 2) == HITMASK_EMPTY_SHAPE);
    CHECK(hitmask_hit_lists_memory_bytes(lists) < sizeof skills / 10);

    casts.skill = hitmask_layer_array(skill, 3);
    CHECK(hitmask_collect_all(&casts, &world, lists, NULL, NULL).status ==
          HITMASK_COLUMN_LENGTH_MISMATCH);
    hitmask_hit_lists_destroy(lists);
}

static void each_column_counts_and_a_bad_cast_is_no_error(hitmask_hit_lists* lists) {
    const uint32_t layers[] = {1, 1, 3, 4, 1, 1, 1, 1};
    hitmask_entities world = points_at(line_x, line_y, COUNT(layers));
    world.layers = hitmask_layer_array(layers, COUNT(layers));
    const uint32_t skill[] = {1, 0, 3, 2, 1};
    const double x[] = {1e10 + 5, 1e10 + 6, 1e10, 1e10, 1e10};
    const float facing_x[] = {-1, 1, 1, 1, 0};
    hitmask_casts casts = casts_on_line(COUNT(skill));
    casts.skill = hitmask_layer_array(skill, COUNT(skill));
    casts.x = hitmask_doubles(x, COUNT(x), sizeof *x);
    casts.origin_x = 1e10;
    casts.facing_x = hitmask_array(facing_x, COUNT(facing_x));
    casts.facing_y = hitmask_uniform(0);
    casts.any_of = hitmask_layer_uniform(1);
    casts.none_of = hitmask_layer_uniform(2);
    casts.skip_row = hitmask_layer_uniform(5);

    CHECK(hitmask_collect_all(&casts, &world, lists, NULL, NULL).count == 4);
    CHECK(hitmask_hit_lists_size(lists) == 5);
    CHECK(bits_of(lists, 0) == 0x12 && bits_of(lists, 1) == 0xC0 && bits_of(lists, 2) == 0);
    const hitmask_status statuses[] = {
        HITMASK_OK,          HITMASK_OK,          HITMASK_NO_SUCH_SKILL,
        HITMASK_EMPTY_SHAPE, HITMASK_ZERO_FACING, HITMASK_ROW_OUT_OF_RANGE};
    for (size_t cast = 0; cast < COUNT(statuses); ++cast)
        CHECK(hitmask_hit_lists_status(lists, cast) == statuses[cast]);

    // A hit must pass the filter too, and the circle needs no facing.
    casts.skill = hitmask_layer_uniform(0);
    casts.facing_x = hitmask_uniform(0);
    hitmask_filter filter = {
        .struct_size = sizeof filter, .flags = HITMASK_FILTER_SKIP_ROW, .skip_row = 6};
    CHECK(hitmask_collect_all(&casts, &world, lists, &filter, NULL).status == HITMASK_OK);
    CHECK(bits_of(lists, 0) == 0x10 && bits_of(lists, 1) == 0x80);
    filter.none_of = 1;
    CHECK(hitmask_collect_all(&casts, &world, lists, &filter, NULL).total == 0);
}

static void run_backwards(void* pieces, size_t count, hitmask_task_function task,
                          const void* work) {
    *(size_t*)pieces += count;
    while (count-- != 0) task(work, count);
}

// Each cast of the first skill hits its own row and those next to it.
static bool copy_is_right(const hitmask_hit_lists* lists) {
    static uint32_t rows[3 * line_rows - 2];
    static hitmask_list_entry entries[line_rows];
    const hitmask_status too_short = HITMASK_BUFFER_TOO_SHORT;
    CHECK(hitmask_hit_lists_copy(lists, rows, COUNT(rows) - 1, entries, line_rows) == too_short);
    CHECK(hitmask_hit_lists_copy(lists, rows, COUNT(rows), entries, line_rows - 1) == too_short);
    bool right = hitmask_hit_lists_copy(lists, rows, COUNT(rows), entries, line_rows) == HITMASK_OK;
    for (size_t cast = 0; right && cast < line_rows; ++cast) {
        const hitmask_list_entry entry = entries[cast];
        right = entry.status == HITMASK_OK && entry.count == (cast % (line_rows - 1) == 0 ? 2 : 3);
        for (size_t i = 0; right && i < entry.count; ++i) {
            const uint32_t row = rows[entry.first + i];
            right = row == hitmask_hit_lists_rows(lists, cast)[i] && row + 1 - cast <= 2;
        }
    }
    return right;
}

static void lists_are_copied_whole_with_threads_or_without(hitmask_hit_lists* lists) {
    const hitmask_entities world = points_at(line_x, line_y, line_rows);
    const hitmask_casts casts = casts_on_line(line_rows);
    CHECK(hitmask_collect_all(&casts, &world, lists, NULL, NULL).status == HITMASK_OK);
    CHECK(copy_is_right(lists));

    size_t pieces = 0;
    const hitmask_parallel_for parallel = {run_backwards, &pieces};
    hitmask_index* index = hitmask_index_create();
    CHECK(hitmask_index_rebuild_tables(index, &world, 1, &parallel) == HITMASK_OK);
    CHECK(hitmask_index_collect_all(&casts, index, lists, NULL, &parallel).status == HITMASK_OK);
    CHECK(pieces > 1 && copy_is_right(lists));

    static uint32_t order[line_rows];
    uint64_t seen[HITMASK_MASK_WORDS(line_rows)] = {0};
    CHECK(hitmask_cast_order(index, &casts, order, line_rows) == HITMASK_OK);
    for (size_t i = 0; i < line_rows; ++i) hitmask_mask_set(seen, COUNT(seen), order[i], 1);
    CHECK(hitmask_mask_count(seen, COUNT(seen)) == line_rows);
    CHECK(hitmask_cast_order(index, &casts, order, line_rows - 1) == HITMASK_BUFFER_TOO_SHORT);
    CHECK(hitmask_cast_order(index, &casts, NULL, line_rows) == HITMASK_NULL_POINTER);
    CHECK(hitmask_cast_order(NULL, &casts, order, line_rows) == HITMASK_NULL_POINTER);
    hitmask_index_destroy(index);
}

static bool casts_are_refused(hitmask_status status, const hitmask_casts* casts,
                              hitmask_hit_lists* lists) {
    const hitmask_entities world = points_at(line_x, line_y, 3);
    const hitmask_casts good = casts_on_line(3);
    return hitmask_collect_all(&good, &world, lists, NULL, NULL).count == 7 &&
           is_error(hitmask_collect_all(casts, &world, lists, NULL, NULL), status) &&
           hitmask_hit_lists_size(lists) == 0;
}

static void a_refused_call_empties_the_lists(hitmask_hit_lists* lists) {
    hitmask_casts bad[6];
    for (size_t i = 0; i < COUNT(bad); ++i) bad[i] = casts_on_line(3);
    bad[0].struct_size -= 8;
    bad[1].skills = NULL;
    bad[2].skip_row.value = 1;
    bad[3].facing_x = hitmask_uniform(1);
    bad[4].skill_count = SIZE_MAX;
    bad[4].skill = (hitmask_layer_column){0};
    bad[5].skill = (hitmask_layer_column){0};
    CHECK(casts_are_refused(HITMASK_NULL_POINTER, NULL, lists));
    CHECK(casts_are_refused(HITMASK_BAD_STRUCT_SIZE, &bad[0], lists));
    CHECK(casts_are_refused(HITMASK_NULL_POINTER, &bad[1], lists));
    CHECK(casts_are_refused(HITMASK_BAD_ENUM_VALUE, &bad[2], lists));
    CHECK(casts_are_refused(HITMASK_MISSING_FACING, &bad[3], lists));
    CHECK(casts_are_refused(HITMASK_OUT_OF_MEMORY, &bad[4], lists));
    CHECK(casts_are_refused(HITMASK_MISSING_SKILL, &bad[5], lists));
}

static void null_lists_are_refused(void) {
    const hitmask_entities world = points_at(line_x, line_y, 3);
    const hitmask_casts casts = casts_on_line(3);
    CHECK(is_error(hitmask_collect_all(&casts, &world, NULL, NULL, NULL), HITMASK_NULL_POINTER));
    CHECK(hitmask_hit_lists_size(NULL) == 0 && hitmask_hit_lists_memory_bytes(NULL) == 0);
    CHECK(hitmask_hit_lists_count(NULL, 0) == 0 && hitmask_hit_lists_rows(NULL, 0) == NULL);
    CHECK(hitmask_hit_lists_status(NULL, 0) == HITMASK_NULL_POINTER);
    CHECK(hitmask_hit_lists_copy(NULL, NULL, 0, NULL, 0) == HITMASK_NULL_POINTER);
    hitmask_hit_lists_destroy(NULL);
}

void test_casts(void) {
    for (int row = 0; row < line_rows; ++row) line_x[row] = (float)row;
    hitmask_circle(&line_skills[0], vec2(0, 0), 1.5f);
    hitmask_front_rect(&line_skills[1], vec2(0, 0), vec2(1, 0), 4.5f, 1);
    hitmask_hit_lists* lists = hitmask_hit_lists_create();
    each_column_counts_and_a_bad_cast_is_no_error(lists);
    a_large_table_of_skills_costs_no_memory();
    lists_are_copied_whole_with_threads_or_without(lists);
    a_refused_call_empties_the_lists(lists);
    null_lists_are_refused();
    hitmask_hit_lists_destroy(lists);
}
