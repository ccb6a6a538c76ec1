// The C API of single queries, on entities and on an index, and of masks.
#include <hitmask/hitmask.h>
#include <hitmask/index.hpp>
#include <hitmask/mask.hpp>
#include <hitmask/query.hpp>
#include <hitmask/sweep.hpp>

#include "base/limits.hpp"
#include "c_api/convert.hpp"
#include "c_api/stored_shape.hpp"
#include "query/hits.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

namespace {

// A `World` is hitmask_entities or hitmask_index.
template <class World>
Status check_query(const void* subject, const World* world, const void* output, size_t size,
                   const hitmask_filter* filter) {
    return detail::first_error(check_pointer(subject), check(world), check(filter),
                               check_buffer(output, size));
}

template <class World>
Result overlap_in(const hitmask_shape* shape, const World* world, uint64_t* mask, size_t words,
                  const hitmask_filter* filter) {
    const Status status = check_query(shape, world, mask, words, filter);
    if (status == Status::ok) {
        return overlap(shape_in(shape), from_c(world), {mask, words}, from_c(filter));
    }
    if (mask == nullptr) return {status};
    return detail::clear_mask_and_fail(
        detail::check_mask(status, {mask, words}, 0, from_c(filter).exclude), {mask, words});
}

template <class World>
Result collect_in(const hitmask_shape* shape, const World* world, uint32_t* rows, size_t capacity,
                  const hitmask_filter* filter) {
    const Status status = check_query(shape, world, rows, capacity, filter);
    if (status != Status::ok) return {status};
    return collect(shape_in(shape), from_c(world), {rows, capacity}, from_c(filter));
}

template <class World>
Result nearest_in(const hitmask_shape* shape, const World* world, hitmask_vec2 from, uint32_t* rows,
                  size_t capacity, const hitmask_filter* filter) {
    const Status status = check_query(shape, world, rows, capacity, filter);
    if (status != Status::ok) return {status};
    return nearest(shape_in(shape), from_c(world), from_c(from), {rows, capacity}, from_c(filter));
}

template <class World>
Result nearest_anywhere_in(const World* world, hitmask_vec2 from, uint32_t* rows, size_t capacity,
                           const hitmask_filter* filter) {
    const Status status = check_query(&from, world, rows, capacity, filter);
    if (status != Status::ok) return {status};
    return nearest(from_c(world), from_c(from), {rows, capacity}, from_c(filter));
}

template <class World>
Result sweep_in(const hitmask_path* path, const World* world, hitmask_impact* impacts,
                size_t capacity, const hitmask_filter* filter) {
    const Status status = check_query(path, world, impacts, capacity, filter);
    if (status != Status::ok) return {status};
    return sweep(from_c(*path), from_c(world), impacts_at(impacts, capacity), from_c(filter));
}

}  // namespace

hitmask_result hitmask_overlap(const hitmask_shape* shape, const hitmask_entities* entities,
                               uint64_t* mask, size_t words, const hitmask_filter* filter) {
    return to_c(overlap_in(shape, entities, mask, words, filter));
}

hitmask_result hitmask_collect(const hitmask_shape* shape, const hitmask_entities* entities,
                               uint32_t* rows, size_t capacity, const hitmask_filter* filter) {
    return to_c(collect_in(shape, entities, rows, capacity, filter));
}

hitmask_result hitmask_nearest(const hitmask_shape* shape, const hitmask_entities* entities,
                               hitmask_vec2 from, uint32_t* rows, size_t capacity,
                               const hitmask_filter* filter) {
    return to_c(nearest_in(shape, entities, from, rows, capacity, filter));
}

hitmask_result hitmask_nearest_anywhere(const hitmask_entities* entities, hitmask_vec2 from,
                                        uint32_t* rows, size_t capacity,
                                        const hitmask_filter* filter) {
    return to_c(nearest_anywhere_in(entities, from, rows, capacity, filter));
}

hitmask_result hitmask_sweep(const hitmask_path* path, const hitmask_entities* entities,
                             hitmask_impact* impacts, size_t capacity,
                             const hitmask_filter* filter) {
    return to_c(sweep_in(path, entities, impacts, capacity, filter));
}

hitmask_status hitmask_find_invalid(const hitmask_entities* entities, uint32_t* row) {
    const Status status = check(entities);
    return to_c(status == Status::ok ? find_invalid(from_c(entities)) : InvalidRow{status}, row);
}

hitmask_result hitmask_index_overlap(const hitmask_shape* shape, const hitmask_index* index,
                                     uint64_t* mask, size_t words, const hitmask_filter* filter) {
    return to_c(overlap_in(shape, index, mask, words, filter));
}

hitmask_result hitmask_index_collect(const hitmask_shape* shape, const hitmask_index* index,
                                     uint32_t* rows, size_t capacity,
                                     const hitmask_filter* filter) {
    return to_c(collect_in(shape, index, rows, capacity, filter));
}

hitmask_result hitmask_index_nearest(const hitmask_shape* shape, const hitmask_index* index,
                                     hitmask_vec2 from, uint32_t* rows, size_t capacity,
                                     const hitmask_filter* filter) {
    return to_c(nearest_in(shape, index, from, rows, capacity, filter));
}

hitmask_result hitmask_index_nearest_anywhere(const hitmask_index* index, hitmask_vec2 from,
                                              uint32_t* rows, size_t capacity,
                                              const hitmask_filter* filter) {
    return to_c(nearest_anywhere_in(index, from, rows, capacity, filter));
}

hitmask_result hitmask_index_sweep(const hitmask_path* path, const hitmask_index* index,
                                   hitmask_impact* impacts, size_t capacity,
                                   const hitmask_filter* filter) {
    return to_c(sweep_in(path, index, impacts, capacity, filter));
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
