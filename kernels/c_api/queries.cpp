// The C API of single queries. Each is written in its flat form, which the other two call.
#include "c_api/stored_shape.hpp"
#include "c_api/targets.hpp"
#include "query/hits.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

namespace {

// `subject` is the status of the shape or path, and `output` that of the buffer.
template <class Query>
hitmask_status run_query(Status subject, Targets targets, const hitmask_filter* filter,
                         Status output, hitmask_result* result, Query query) {
    const Status status = detail::first_error(subject, targets.check(filter), output);
    return report(result, [&] { return targets.ask(status, filter, query); });
}

// A `CPath` is a hitmask_path or a hitmask_path3.
template <class CPath>
hitmask_status sweep_targets(const CPath* path, Targets targets, hitmask_impact* impacts,
                             size_t capacity, const hitmask_filter* filter,
                             hitmask_result* result) {
    return run_query(check_pointer(path), targets, filter, check_buffer(impacts, capacity), result,
                     [&](const auto& all, const Filter& only) {
                         return sweep(from_c(*path), all, impacts_at(impacts, capacity), only);
                     });
}

// The flat form takes a null shape to mean anywhere.
hitmask_result nearest_in(const hitmask_shape* shape, Targets targets, hitmask_vec2 from,
                          uint32_t* rows, size_t capacity, const hitmask_filter* filter) {
    if (shape == nullptr) return {HITMASK_NULL_POINTER, 0, 0};
    return result_of(hitmask_flat_nearest, shape, targets.entities, targets.index, from.x, from.y,
                     rows, capacity, filter);
}

}  // namespace

hitmask_status hitmask_flat_overlap(const hitmask_shape* shape, const hitmask_entities* entities,
                                    const hitmask_index* index, uint64_t* mask, size_t words,
                                    const hitmask_filter* filter, hitmask_result* result) {
    const Targets targets = {entities, index};
    const Status status =
        detail::first_error(check_pointer(shape), targets.check(filter), check_buffer(mask, words));
    return report(result, [&] {
        if (status != Status::ok && mask != nullptr) {
            return detail::clear_mask_and_fail(
                detail::check_mask(status, {mask, words}, 0, from_c(filter).exclude),
                {mask, words});
        }
        return targets.ask(status, filter, [&](const auto& all, const Filter& only) {
            return overlap(shape_in(shape), all, {mask, words}, only);
        });
    });
}

hitmask_status hitmask_flat_collect(const hitmask_shape* shape, const hitmask_entities* entities,
                                    const hitmask_index* index, uint32_t* rows, size_t capacity,
                                    const hitmask_filter* filter, hitmask_result* result) {
    return run_query(check_pointer(shape), {entities, index}, filter, check_buffer(rows, capacity),
                     result, [&](const auto& all, const Filter& only) {
                         return collect(shape_in(shape), all, {rows, capacity}, only);
                     });
}

hitmask_status hitmask_flat_nearest(const hitmask_shape* shape, const hitmask_entities* entities,
                                    const hitmask_index* index, float from_x, float from_y,
                                    uint32_t* rows, size_t capacity, const hitmask_filter* filter,
                                    hitmask_result* result) {
    const Vec2 from = {from_x, from_y};
    return run_query(Status::ok, {entities, index}, filter, check_buffer(rows, capacity), result,
                     [&](const auto& all, const Filter& only) {
                         return shape != nullptr
                                    ? nearest(shape_in(shape), all, from, {rows, capacity}, only)
                                    : nearest(all, from, {rows, capacity}, only);
                     });
}

hitmask_status hitmask_flat_sweep(const hitmask_path* path, const hitmask_entities* entities,
                                  const hitmask_index* index, hitmask_impact* impacts,
                                  size_t capacity, const hitmask_filter* filter,
                                  hitmask_result* result) {
    return sweep_targets(path, {entities, index}, impacts, capacity, filter, result);
}

hitmask_status hitmask_flat_sweep3(const hitmask_path3* path, const hitmask_entities* entities,
                                   const hitmask_index* index, hitmask_impact* impacts,
                                   size_t capacity, const hitmask_filter* filter,
                                   hitmask_result* result) {
    return sweep_targets(path, {entities, index}, impacts, capacity, filter, result);
}

hitmask_result hitmask_overlap(const hitmask_shape* shape, const hitmask_entities* entities,
                               uint64_t* mask, size_t words, const hitmask_filter* filter) {
    return result_of(hitmask_flat_overlap, shape, entities, nullptr, mask, words, filter);
}

hitmask_result hitmask_index_overlap(const hitmask_shape* shape, const hitmask_index* index,
                                     uint64_t* mask, size_t words, const hitmask_filter* filter) {
    return result_of(hitmask_flat_overlap, shape, nullptr, index, mask, words, filter);
}

hitmask_result hitmask_collect(const hitmask_shape* shape, const hitmask_entities* entities,
                               uint32_t* rows, size_t capacity, const hitmask_filter* filter) {
    return result_of(hitmask_flat_collect, shape, entities, nullptr, rows, capacity, filter);
}

hitmask_result hitmask_index_collect(const hitmask_shape* shape, const hitmask_index* index,
                                     uint32_t* rows, size_t capacity,
                                     const hitmask_filter* filter) {
    return result_of(hitmask_flat_collect, shape, nullptr, index, rows, capacity, filter);
}

hitmask_result hitmask_nearest(const hitmask_shape* shape, const hitmask_entities* entities,
                               hitmask_vec2 from, uint32_t* rows, size_t capacity,
                               const hitmask_filter* filter) {
    return nearest_in(shape, {entities, nullptr}, from, rows, capacity, filter);
}

hitmask_result hitmask_index_nearest(const hitmask_shape* shape, const hitmask_index* index,
                                     hitmask_vec2 from, uint32_t* rows, size_t capacity,
                                     const hitmask_filter* filter) {
    return nearest_in(shape, {nullptr, index}, from, rows, capacity, filter);
}

hitmask_result hitmask_nearest_anywhere(const hitmask_entities* entities, hitmask_vec2 from,
                                        uint32_t* rows, size_t capacity,
                                        const hitmask_filter* filter) {
    return result_of(hitmask_flat_nearest, nullptr, entities, nullptr, from.x, from.y, rows,
                     capacity, filter);
}

hitmask_result hitmask_index_nearest_anywhere(const hitmask_index* index, hitmask_vec2 from,
                                              uint32_t* rows, size_t capacity,
                                              const hitmask_filter* filter) {
    return result_of(hitmask_flat_nearest, nullptr, nullptr, index, from.x, from.y, rows, capacity,
                     filter);
}

hitmask_result hitmask_sweep(const hitmask_path* path, const hitmask_entities* entities,
                             hitmask_impact* impacts, size_t capacity,
                             const hitmask_filter* filter) {
    return result_of(hitmask_flat_sweep, path, entities, nullptr, impacts, capacity, filter);
}

hitmask_result hitmask_index_sweep(const hitmask_path* path, const hitmask_index* index,
                                   hitmask_impact* impacts, size_t capacity,
                                   const hitmask_filter* filter) {
    return result_of(hitmask_flat_sweep, path, nullptr, index, impacts, capacity, filter);
}

hitmask_result hitmask_sweep3(const hitmask_path3* path, const hitmask_entities* entities,
                              hitmask_impact* impacts, size_t capacity,
                              const hitmask_filter* filter) {
    return result_of(hitmask_flat_sweep3, path, entities, nullptr, impacts, capacity, filter);
}

hitmask_result hitmask_index_sweep3(const hitmask_path3* path, const hitmask_index* index,
                                    hitmask_impact* impacts, size_t capacity,
                                    const hitmask_filter* filter) {
    return result_of(hitmask_flat_sweep3, path, nullptr, index, impacts, capacity, filter);
}

hitmask_status hitmask_find_invalid(const hitmask_entities* entities, uint32_t* row) {
    const Status status = check(entities);
    return to_c(status == Status::ok ? find_invalid(from_c(entities)) : InvalidRow{status}, row);
}

namespace {

Status check_masks(const uint64_t* mask, size_t words, const uint64_t* other, size_t other_words) {
    return detail::first_error(check_buffer(mask, words), check_buffer(other, other_words));
}

}  // namespace

size_t hitmask_mask_count(const uint64_t* mask, size_t words) {
    return mask != nullptr ? mask_count({mask, words}) : 0;
}

hitmask_status hitmask_mask_union(uint64_t* mask, size_t words, const uint64_t* other,
                                  size_t other_words) {
    const Status status = check_masks(mask, words, other, other_words);
    return to_c(status == Status::ok ? mask_union({mask, words}, {other, other_words}) : status);
}

hitmask_status hitmask_mask_intersection(uint64_t* mask, size_t words, const uint64_t* other,
                                         size_t other_words) {
    const Status status = check_masks(mask, words, other, other_words);
    if (status == Status::ok) mask_intersection({mask, words}, {other, other_words});
    return to_c(status);
}

hitmask_status hitmask_mask_difference(uint64_t* mask, size_t words, const uint64_t* other,
                                       size_t other_words) {
    const Status status = check_masks(mask, words, other, other_words);
    if (status == Status::ok) mask_difference({mask, words}, {other, other_words});
    return to_c(status);
}
