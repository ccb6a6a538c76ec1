// Plays conformance/cases.txt, which explains its own format, on every backend.
#include <hitmask/flat.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

enum { room = 4096 };

// A line's name and arguments.
typedef struct Line {
    char name[32];
    size_t count;
    float floats[256];
    uint32_t words[256];
} Line;

static Line settings[64];  // One that is unset has no name.
static float results[room];
static size_t result_count;

static hitmask_shape shape, skills[32];
static size_t skill_count;
static hitmask_vec2 views[8][128];
static size_t view_count;
static hitmask_index* index_of_entities;
static hitmask_walls* walls;
static hitmask_hit_lists* hit_lists;
static hitmask_impact_lists* impact_lists;
static hitmask_pair_list* pairs;
static hitmask_zone_set* zones;
static hitmask_zone_tracker* tracker;

static Line* setting(const char* name) {
    for (size_t i = 0; i < COUNT(settings); ++i) {
        if (strcmp(settings[i].name, name) == 0) return &settings[i];
    }
    return NULL;
}

static hitmask_column floats(const char* name) {
    const Line* line = setting(name);
    return line != NULL ? hitmask_array(line->floats, line->count) : (hitmask_column){0};
}

static hitmask_layer_column words(const char* name) {
    const Line* line = setting(name);
    return line != NULL ? hitmask_layer_array(line->words, line->count) : (hitmask_layer_column){0};
}

static hitmask_entities entities(void) {
    return (hitmask_entities){sizeof(hitmask_entities),
                              floats("entities.x"),
                              floats("entities.y"),
                              floats("entities.radius"),
                              floats("entities.z"),
                              floats("entities.height"),
                              words("entities.layers"),
                              floats("entities.travel_x"),
                              floats("entities.travel_y"),
                              0,
                              0,
                              0,
                              floats("entities.travel_z")};
}

static hitmask_casts casts(void) {
    return (hitmask_casts){sizeof(hitmask_casts),
                           skills,
                           skill_count,
                           words("casts.skill"),
                           floats("casts.x"),
                           floats("casts.y"),
                           floats("casts.facing_x"),
                           floats("casts.facing_y"),
                           words("casts.any_of"),
                           words("casts.none_of"),
                           words("casts.skip_row"),
                           0,
                           0,
                           floats("casts.scale"),
                           words("casts.most"),
                           floats("casts.z"),
                           floats("casts.facing_z"),
                           0};
}

static hitmask_shots shots(void) {
    return (hitmask_shots){sizeof(hitmask_shots),
                           floats("shots.x"),
                           floats("shots.y"),
                           floats("shots.travel_x"),
                           floats("shots.travel_y"),
                           floats("shots.radius"),
                           words("shots.most"),
                           words("shots.any_of"),
                           words("shots.none_of"),
                           words("shots.skip_row"),
                           setting("shots.walls") != NULL ? walls : NULL,
                           floats("shots.z"),
                           floats("shots.travel_z"),
                           0,
                           0,
                           0};
}

// A condition, or zeros if it is unset. If it is set, `filter` gets its flag.
static const Line* condition(hitmask_filter* filter, const char* name, uint32_t flag) {
    static const Line unset = {"", 0, {0}, {0}};
    if (setting(name) == NULL) return &unset;
    filter->flags |= flag;
    return setting(name);
}

static hitmask_filter filter(void) {
    static uint64_t exclude[4];
    hitmask_filter made = {.struct_size = sizeof made, .exclude = exclude};
    made.any_of = condition(&made, "filter.any_of", HITMASK_FILTER_ANY_OF)->words[0];
    made.none_of = condition(&made, "filter.none_of", 0)->words[0];
    made.all_of = condition(&made, "filter.all_of", 0)->words[0];
    made.z_min = condition(&made, "filter.z_min", HITMASK_FILTER_Z_MIN)->floats[0];
    made.z_max = condition(&made, "filter.z_max", HITMASK_FILTER_Z_MAX)->floats[0];
    made.skip_row = condition(&made, "filter.skip_row", HITMASK_FILTER_SKIP_ROW)->words[0];
    made.sight_z = condition(&made, "filter.sight_z", HITMASK_FILTER_SIGHT_Z)->floats[0];
    condition(&made, "filter.centers_only", HITMASK_FILTER_CENTERS_ONLY);
    condition(&made, "filter.sides", HITMASK_FILTER_SIGHT_SIDES);
    const Line* rows = condition(&made, "filter.exclude", 0);
    memset(exclude, 0, sizeof exclude);
    for (size_t i = 0; i < rows->count; ++i)
        hitmask_mask_set(exclude, made.exclude_words = COUNT(exclude), rows->words[i], 1);
    const Line* sight = setting("filter.sight");
    if (sight != NULL) made.walls = walls;
    if (sight != NULL && sight->count != 0) {
        made.sight_from = vec2(sight->floats[0], sight->floats[1]);
        made.flags |= HITMASK_FILTER_SIGHT_FROM;
    }
    return made;
}

// These return the status of success, to end a call with.

static hitmask_status put(double number) {
    results[result_count++] = (float)number;
    return HITMASK_OK;
}

static hitmask_status put_point(hitmask_vec2 point) {
    put(point.x);
    return put(point.y);
}

static void put_rows(const uint32_t* rows, size_t count) {
    for (size_t i = 0; i < count; ++i) put(rows[i]);
}

static void put_impacts(const hitmask_impact* impacts, size_t count) {
    for (const hitmask_impact* hit = impacts; count-- != 0; ++hit) {
        put(hit->row);
        put(hit->time);
        put_point(hit->normal);
        put(hit->normal_z);
    }
}

static hitmask_status put_stop(const hitmask_stop* stop) {
    put(stop->is_blocked);
    put_point(stop->at);
    put(stop->z);
    put_impacts(&stop->impact, 1);
    return stop->status;
}

static void put_members(hitmask_members members) {
    for (size_t i = 0; i < members.count; ++i) put((double)members.ids[i]);
    if (members.rows != NULL) put_rows(members.rows, members.count);
}

static void put_events(const hitmask_zone_event* events, size_t count) {
    for (size_t i = 0; i < count; ++i) put_point(vec2((float)events[i].zone, (float)events[i].id));
}

#define IS(call) (strcmp(line->name, call) == 0)

// What a group of calls returns for one that is not among them.
enum { not_mine = -1 };

static hitmask_vec2 point_at(const Line* line, size_t i) {
    return vec2(line->floats[i], line->floats[i + 1]);
}

static hitmask_vec3 point3_at(const Line* line, size_t i) {
    return (hitmask_vec3){line->floats[i], line->floats[i + 1], line->floats[i + 2]};
}

static hitmask_status play_geometry(const Line* line) {
    const float* n = line->floats;
    const hitmask_vec2 a = point_at(line, 0);
    const hitmask_vec2 b = point_at(line, 2);
    const hitmask_vec2 c = point_at(line, 4);
    const hitmask_angle angle = {n[0], (int32_t)line->words[1]};
    if (IS("to_degrees")) return put(hitmask_to_degrees(angle));
    if (IS("to_radians")) return put(hitmask_to_radians(angle));
    if (IS("direction")) return put_point(hitmask_direction(angle));
    if (IS("dot")) return put(hitmask_dot(a, b));
    if (IS("cross")) return put(hitmask_cross(a, b));
    if (IS("distance_squared_to_line")) return put(hitmask_distance_squared_to_line(a, b, c));
    if (IS("distance_squared_to_ray")) return put(hitmask_distance_squared_to_ray(a, b, c));
    if (IS("distance_squared_to_segment")) return put(hitmask_distance_squared_to_segment(a, b, c));
    if (IS("reflect")) return put_point(hitmask_reflect(a, b));
    if (IS("rotate")) return put_point(hitmask_rotate(a, b, (hitmask_angle){n[4], (int32_t)n[5]}));
    if (IS("signed_angle")) return put(hitmask_signed_angle(a).value);
    if (IS("signed_angle_between")) return put(hitmask_signed_angle_between(a, b).value);
    if (IS("direction12")) return put_point(hitmask_direction12((int32_t)n[0]));
    if (IS("facing12")) return put(hitmask_facing12(a, b));
    if (IS("step12")) return put_point(hitmask_step12(a, (int32_t)n[2], n[3]));
    if (IS("direction16")) return put_point(hitmask_direction16((int32_t)n[0]));
    if (IS("contact")) {
        const hitmask_contact_info found = hitmask_contact(a, b, n[4]);
        put(found.distance);
        return put_point(found.direction);
    }
    if (!IS("reflect3")) return not_mine;
    const hitmask_vec3 away = hitmask_reflect3(point3_at(line, 0), point3_at(line, 3));
    put_point(vec2(away.x, away.y));
    return put(away.z);
}

static hitmask_status make_shape(const Line* line, hitmask_shape* made) {
    static const char* const factories[] = {
        "circle",  "rect",        "front_rect", "sector", "ring", "ring_sector", "crossed_rects",
        "capsule", "convex_hull", "polygon",    "sphere", "cone", "beam"};
    for (size_t i = 0; i < COUNT(factories); ++i) {
        if (IS(factories[i]))
            return hitmask_flat_shape(made, (hitmask_factory)i, line->floats, line->count);
    }
    if (IS("placed")) return hitmask_placed(made, &shape, point_at(line, 0), point_at(line, 2));
    if (IS("placed3")) return hitmask_placed3(made, &shape, point3_at(line, 0), point3_at(line, 3));
    if (IS("scaled")) return hitmask_scaled(made, &shape, line->floats[0]);
    if (!IS("polygon_view")) return not_mine;
    memcpy(views[view_count], line->floats, sizeof line->floats);
    return hitmask_polygon_view(made, views[view_count++], line->count / 2);
}

static hitmask_status play_shapes(const Line* line) {
    const float* n = line->floats;
    if (IS("skill")) skills[skill_count++] = shape;
    if (IS("no_skills")) skill_count = 0;
    if (IS("skill") || IS("no_skills")) return HITMASK_OK;
    if (IS("touches")) return put(hitmask_touches(&shape, point_at(line, 0), n[2]));
    if (IS("touches3")) return put(hitmask_touches3(&shape, point3_at(line, 0), n[3], n[4]));
    if (IS("intersects")) return put(hitmask_intersects(&shape, &skills[line->words[0]]));
    if (IS("bounding_box")) {
        put_point(hitmask_bounding_box(&shape).min);
        return put_point(hitmask_bounding_box(&shape).max);
    }
    if (IS("outline")) {
        hitmask_vec2 points[64];
        const hitmask_lines lines = hitmask_outline(&shape, points, COUNT(points), line->words[0]);
        for (size_t i = 0, next = 0; i < lines.count; ++i) {
            put(lines.sizes[i]);
            for (size_t k = 0; k < lines.sizes[i]; ++k) put_point(points[next++]);
        }
        return lines.status;
    }
    hitmask_shape made;
    const hitmask_status status = make_shape(line, &made);
    if (status == HITMASK_OK) shape = made;
    return status;
}

static hitmask_path path_at(const Line* line, size_t i) {
    return (hitmask_path){point_at(line, i), point_at(line, i + 2), line->floats[i + 4]};
}

static hitmask_path3 path3_at(const Line* line, size_t i) {
    return (hitmask_path3){point3_at(line, i), point3_at(line, i + 3), line->floats[i + 6]};
}

static hitmask_status play_walls(const Line* line) {
    const uint32_t* n = line->words;
    hitmask_segment segments[64];
    memcpy(segments, line->floats, sizeof segments);
    if (IS("walls")) return hitmask_walls_rebuild(walls, segments, line->count / 4);
    if (IS("remove_wall")) return hitmask_walls_remove(walls, n[0]);
    if (IS("set_open")) return hitmask_walls_set_open(walls, n[0], (int32_t)n[1]);
    if (IS("set_height"))
        return hitmask_walls_set_height(walls, n[0], line->floats[1], line->floats[2]);
    if (IS("blocked")) return put(hitmask_blocked(walls, segments->from, segments->to));
    if (IS("blocked3")) return put(hitmask_blocked3(walls, point3_at(line, 0), point3_at(line, 3)));
    if (IS("add_wall")) {
        uint32_t wall = 0;
        const hitmask_status status = hitmask_walls_add(walls, segments, &wall);
        return status + put(wall);
    }
    const hitmask_path path = path_at(line, 0);
    const hitmask_path3 path3 = path3_at(line, 0);
    hitmask_stop stop = {.status = not_mine};
    if (IS("advance")) hitmask_advance(&path, walls, &stop);
    if (IS("advance3")) hitmask_advance3(&path3, walls, &stop);
    return stop.status == not_mine ? not_mine : put_stop(&stop);
}

static hitmask_status put_result(hitmask_result result, const uint32_t* rows,
                                 const hitmask_impact* impacts) {
    put((double)result.total);
    if (rows != NULL) put_rows(rows, result.count);
    if (impacts != NULL) put_impacts(impacts, result.count);
    return result.status == HITMASK_TRUNCATED ? HITMASK_OK : result.status;
}

// Calls either form of a query. FIRST are the arguments before the targets, each with its comma.
#define SPREAD(...) __VA_ARGS__
#define ON_TARGETS(query, FIRST, ...)                                         \
    (setting("targets.index") != NULL                                         \
         ? hitmask_index_##query(SPREAD FIRST index_of_entities, __VA_ARGS__) \
         : hitmask_##query(SPREAD FIRST table, __VA_ARGS__))

static hitmask_status play_queries(const Line* line, const hitmask_entities* table,
                                   const hitmask_filter* only) {
    const size_t size = line->words[0];
    const hitmask_vec2 from = point_at(line, 1);
    const hitmask_path path = path_at(line, 1);
    const hitmask_path3 path3 = path3_at(line, 1);
    uint32_t rows[16] = {0};
    hitmask_impact hits[16] = {{0}};
    if (IS("collect"))
        return put_result(ON_TARGETS(collect, (&shape, ), rows, size, only), rows, NULL);
    if (IS("nearest"))
        return put_result(ON_TARGETS(nearest, (&shape, ), from, rows, size, only), rows, NULL);
    if (IS("nearest_anywhere"))
        return put_result(ON_TARGETS(nearest_anywhere, (), from, rows, size, only), rows, NULL);
    if (IS("sweep")) return put_result(ON_TARGETS(sweep, (&path, ), hits, size, only), NULL, hits);
    if (IS("sweep3"))
        return put_result(ON_TARGETS(sweep3, (&path3, ), hits, size, only), NULL, hits);
    if (IS("sweep_walls"))
        return put_result(hitmask_walls_sweep(&path, walls, hits, size), NULL, hits);
    if (IS("sweep_walls3"))
        return put_result(hitmask_walls_sweep3(&path3, walls, hits, size), NULL, hits);
    if (IS("find_invalid")) {
        put(hitmask_find_invalid(table, rows));
        return put(rows[0]);
    }
    if (!IS("overlap")) return not_mine;
    uint64_t mask[4];
    const hitmask_status status = ON_TARGETS(overlap, (&shape, ), mask, COUNT(mask), only).status;
    for (uint32_t row = 0; row < 64 * COUNT(mask); ++row) {
        if (hitmask_mask_test(mask, COUNT(mask), row)) put(row);
    }
    return status;
}

static hitmask_status play_casts_and_shots(const Line* line, const hitmask_entities* table,
                                           const hitmask_filter* only) {
    const hitmask_casts all_casts = casts();
    const hitmask_shots all_shots = shots();
    hitmask_status status = not_mine;
    if (IS("collect_all")) {
        status =
            put_result(ON_TARGETS(collect_all, (&all_casts, ), hit_lists, only, NULL), NULL, NULL);
        for (size_t i = 0; i < hitmask_hit_lists_size(hit_lists); ++i) {
            put(hitmask_hit_lists_status(hit_lists, i));
            put((double)hitmask_hit_lists_count(hit_lists, i));
            put_rows(hitmask_hit_lists_rows(hit_lists, i), hitmask_hit_lists_count(hit_lists, i));
        }
    } else if (IS("sweep_all")) {
        status =
            put_result(ON_TARGETS(sweep_all, (&all_shots, ), impact_lists, only, NULL), NULL, NULL);
        for (size_t i = 0; i < hitmask_impact_lists_size(impact_lists); ++i) {
            const size_t count = hitmask_impact_lists_count(impact_lists, i);
            hitmask_stop stop;
            put(hitmask_impact_lists_stop(impact_lists, i, &stop));
            put_stop(&stop);
            put((double)count);
            put_impacts(hitmask_impact_lists_impacts(impact_lists, i), count);
        }
    } else if (IS("cast_order")) {
        uint32_t order[64] = {0};
        status = hitmask_cast_order(index_of_entities, &all_casts, order, line->words[0]);
        put_rows(order, line->words[0]);
    }
    return status;
}

static hitmask_status play_pairs(const Line* line, const hitmask_entities* table,
                                 const hitmask_filter* only) {
    hitmask_status status = not_mine;
    if (IS("collect_pairs")) {
        status = put_result(ON_TARGETS(collect_pairs, (), pairs, line->floats[0], only, NULL), NULL,
                            NULL);
        const hitmask_pair* all = hitmask_pair_list_data(pairs);
        for (size_t i = 0; i < hitmask_pair_list_size(pairs); ++i)
            put_point(vec2((float)all[i].a, (float)all[i].b));
    } else if (IS("push_apart")) {
        hitmask_vec2 push[256];
        status = hitmask_push_apart(table, pairs, push, line->words[0]);
        for (size_t i = 0; i < line->words[0]; ++i) put_point(push[i]);
    }
    return status;
}

static size_t widen(const char* name, uint64_t* ids) {
    const hitmask_layer_column narrow = words(name);
    for (size_t i = 0; i < narrow.count; ++i) ids[i] = narrow.first[i];
    return narrow.count;
}

static hitmask_status play_zones(const Line* line) {
    uint64_t zone_ids[256];
    uint64_t ids[256];
    const size_t zone_count = widen("ids.zones", zone_ids);
    const size_t id_count = widen("ids.rows", ids);
    hitmask_status status = not_mine;
    if (IS("zone_set")) {
        size_t count = 0;
        status = hitmask_zone_set_update(zones, hit_lists, zone_ids, zone_count, sizeof *ids, ids,
                                         id_count, sizeof *ids);
        const hitmask_zone_event* events = hitmask_zone_set_entered(zones, &count);
        put((double)count);
        put_events(events, count);
        events = hitmask_zone_set_left(zones, &count);
        put_events(events, count);
    } else if (IS("zone_tracker")) {
        status = hitmask_zone_tracker_update(tracker, line->words, line->count, ids, id_count,
                                             sizeof *ids);
        put_members(hitmask_zone_tracker_entered(tracker));
        put(-1);
        put_members(hitmask_zone_tracker_stayed(tracker));
        put(-1);
        put_members(hitmask_zone_tracker_left(tracker));
    }
    return status;
}

static hitmask_status play(const Line* line) {
    if (strncmp(line->name, "clear.", 6) == 0) {
        for (size_t i = 0; i < COUNT(settings); ++i) {
            if (strstr(settings[i].name, line->name + 6) == settings[i].name)
                settings[i].name[0] = 0;
        }
        return HITMASK_OK;
    }
    if (strchr(line->name, '.') != NULL) {
        *setting(setting(line->name) != NULL ? line->name : "") = *line;
        return HITMASK_OK;
    }
    const hitmask_entities table = entities();
    const hitmask_filter only = filter();
    hitmask_index_rebuild(index_of_entities, &table);
    hitmask_status status = play_geometry(line);
    if (status == not_mine) status = play_shapes(line);
    if (status == not_mine) status = play_walls(line);
    if (status == not_mine) status = play_queries(line, &table, &only);
    if (status == not_mine) status = play_casts_and_shots(line, &table, &only);
    if (status == not_mine) status = play_pairs(line, &table, &only);
    return status == not_mine ? play_zones(line) : status;
}

// Reads numbers for as long as there are any, and leaves `*text` at what follows.
static size_t read_numbers(char** text, float* numbers, size_t most) {
    size_t count = 0;
    for (char* end = NULL; count < most; *text = end) {
        numbers[count] = (float)strtod(*text, &end);
        if (end == *text) break;
        ++count;
    }
    return count;
}

static bool passes(char* text) {
    static float expected[room];
    Line line = {"", 0, {0}, {0}};
    const size_t length = strcspn(text, " \n");
    memcpy(line.name, text, length);
    text += length;
    line.count = read_numbers(&text, line.floats, COUNT(line.floats));
    for (size_t i = 0; i < line.count; ++i)
        line.words[i] = isfinite(line.floats[i]) ? (uint32_t)(int64_t)line.floats[i] : 0;
    const bool is_refused = strchr(text, '!') != NULL;
    text += strspn(text, " =!");
    const size_t count = read_numbers(&text, expected, COUNT(expected));

    result_count = 0;
    const hitmask_status status = play(&line);
    if (is_refused) return status == (hitmask_status)expected[0];
    bool is_same = status == HITMASK_OK && result_count == count;
    for (size_t i = 0; is_same && i < count; ++i) {
        is_same = isnan(expected[i])
                      ? isnan(results[i])
                      : results[i] == expected[i] && !signbit(results[i]) == !signbit(expected[i]);
    }
    return is_same;
}

static void play_file(const char* path) {
    static char text[1 << 16];
    memset(settings, 0, sizeof settings);
    view_count = 0;
    index_of_entities = hitmask_index_create();
    walls = hitmask_walls_create();
    hit_lists = hitmask_hit_lists_create();
    impact_lists = hitmask_impact_lists_create();
    pairs = hitmask_pair_list_create();
    zones = hitmask_zone_set_create();
    tracker = hitmask_zone_tracker_create();

    FILE* file = fopen(path, "r");
    int number = 0;
    while (file != NULL && fgets(text, sizeof text, file) != NULL) {
        ++number;
        if (text[0] != '#' && text[0] != '\n')
            record_check(passes(text), "this case", path, number);
    }
    CHECK(file != NULL && fclose(file) == 0 && number > 1000);

    hitmask_index_destroy(index_of_entities);
    hitmask_walls_destroy(walls);
    hitmask_hit_lists_destroy(hit_lists);
    hitmask_impact_lists_destroy(impact_lists);
    hitmask_pair_list_destroy(pairs);
    hitmask_zone_set_destroy(zones);
    hitmask_zone_tracker_destroy(tracker);
}

void test_conformance(const char* path) {
    hitmask_backend backends[8];
    // The best comes last, and so stays.
    for (size_t i = hitmask_available_backends(backends, COUNT(backends)); i-- != 0;) {
        CHECK(hitmask_use_backend(backends[i]) == HITMASK_OK);
        play_file(path);
    }
}
