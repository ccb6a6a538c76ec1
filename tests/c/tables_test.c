// Columns of doubles and integers, and several tables.
#include "check.h"

static const float table_x[] = {5, 1, 3};
static const float table_y[] = {0, 0, 0};

static void converted_columns_keep_their_precision(void) {
    const double x[] = {1e12 + 0.75, 1e12 + 1.25, 1e12 - 0.5};
    const int32_t y[] = {INT32_MIN, INT32_MIN, INT32_MIN + 1};
    const double z[] = {1e9, 1e9, 1e9 + 0.5};
    const hitmask_entities entities = {.struct_size = sizeof entities,
                                       .x = hitmask_doubles(x, 3, sizeof *x),
                                       .y = hitmask_integers(y, 3, sizeof *y),
                                       .z = hitmask_doubles(z, 3, sizeof *z),
                                       .origin_x = 1e12,
                                       .origin_y = INT32_MIN,
                                       .origin_z = 1e9};
    hitmask_shape shape;
    hitmask_circle(&shape, vec2(0, 0), 1.2f);
    uint64_t mask = 0;
    CHECK(hitmask_overlap(&shape, &entities, &mask, 1, NULL).count == 2 && mask == 5);
    const hitmask_filter high = {
        .struct_size = sizeof high, .flags = HITMASK_FILTER_Z_MIN, .z_min = 0.25f};
    CHECK(hitmask_overlap(&shape, &entities, &mask, 1, &high).count == 1 && mask == 4);

    hitmask_entities tables[] = {entities, entities};
    tables[1].origin_x += 4000;
    hitmask_index* index = hitmask_index_create();
    CHECK(hitmask_index_rebuild_tables(index, tables, 2, NULL) == HITMASK_ORIGIN_MISMATCH);
    hitmask_index_destroy(index);
}

static bool comes_from(const hitmask_index* index, uint32_t row, uint32_t table, uint32_t within) {
    uint32_t found[2];
    return hitmask_index_table_row(index, row, &found[0], &found[1]) == HITMASK_OK &&
           found[0] == table && found[1] == within;
}

static void tables_are_joined(hitmask_index* index) {
    hitmask_entities tables[] = {points_at(table_x, table_y, 2), points_at(NULL, NULL, 0),
                                 points_at(&table_x[2], table_y, 1)};
    CHECK(hitmask_index_rebuild_tables(index, tables, 3, NULL) == HITMASK_OK);
    uint32_t rows[4];
    CHECK(hitmask_index_nearest_anywhere(index, vec2(0, 0), rows, 4, NULL).count == 3);
    CHECK(rows[0] == 1 && rows[1] == 2 && rows[2] == 0);
    CHECK(comes_from(index, 1, 0, 1) && comes_from(index, 2, 2, 0));
    CHECK(hitmask_index_table_row(index, 3, rows, NULL) == HITMASK_ROW_OUT_OF_RANGE);
    CHECK(rows[0] == UINT32_MAX);
    CHECK(hitmask_index_table_row(NULL, 0, NULL, rows) == HITMASK_NULL_POINTER);

    tables[2].struct_size -= 8;
    CHECK(hitmask_index_rebuild_tables(index, tables, 3, NULL) == HITMASK_BAD_STRUCT_SIZE);
    CHECK(is_error(hitmask_index_nearest_anywhere(index, vec2(0, 0), rows, 4, NULL),
                   HITMASK_INDEX_NOT_BUILT));
    CHECK(hitmask_index_rebuild_tables(index, NULL, 1, NULL) == HITMASK_NULL_POINTER);
    CHECK(hitmask_index_rebuild_tables(NULL, tables, 1, NULL) == HITMASK_NULL_POINTER);
    CHECK(hitmask_index_rebuild_tables(index, NULL, 0, NULL) == HITMASK_OK);
}

void test_tables(void) {
    hitmask_index* index = hitmask_index_create();
    converted_columns_keep_their_precision();
    tables_are_joined(index);
    hitmask_index_destroy(index);
}
