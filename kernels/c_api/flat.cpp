// The flat API: the C API without structs passed by value, for bindings that cannot pass them.
#include <hitmask/flat.h>

#include <new>

#include "c_api/bindings.hpp"
#include "c_api/convert.hpp"
#include "c_api/stored_shape.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

namespace {

// Constructs the query's result in place, because a copy would stall on the stores that it reads.
template <class Query>
hitmask_status report(hitmask_result* result, Query query) {
    hitmask_result unwanted;
    return (new (result != nullptr ? result : &unwanted) hitmask_result(query()))->status;
}

}  // namespace

hitmask_status hitmask_flat_shape(hitmask_shape* shape, hitmask_factory factory,
                                  const float* numbers, size_t count) {
    const auto make = [&] { return detail::shape_by_number(factory, {numbers, count}); };
    return store(shape, make, check_buffer(numbers, count));
}

hitmask_status hitmask_flat_placed(hitmask_shape* shape, const hitmask_shape* authored, float x,
                                   float y, float facing_x, float facing_y) {
    return hitmask_placed(shape, authored, {x, y}, {facing_x, facing_y});
}

int32_t hitmask_flat_touches(const hitmask_shape* shape, float x, float y, float radius) {
    return hitmask_touches(shape, {x, y}, radius);
}

int32_t hitmask_flat_blocked(const hitmask_walls* walls, float from_x, float from_y, float to_x,
                             float to_y) {
    return hitmask_blocked(walls, {from_x, from_y}, {to_x, to_y});
}

hitmask_status hitmask_flat_contact(float from_x, float from_y, float x, float y, float radius,
                                    hitmask_contact_info* contact) {
    if (contact == nullptr) return HITMASK_NULL_POINTER;
    *contact = hitmask_contact({from_x, from_y}, {x, y}, radius);
    return HITMASK_OK;
}

hitmask_status hitmask_flat_overlap(const hitmask_shape* shape, const hitmask_entities* entities,
                                    const hitmask_index* index, uint64_t* mask, size_t words,
                                    const hitmask_filter* filter, hitmask_result* result) {
    return report(result, [&] {
        return index != nullptr ? hitmask_index_overlap(shape, index, mask, words, filter)
                                : hitmask_overlap(shape, entities, mask, words, filter);
    });
}

hitmask_status hitmask_flat_collect(const hitmask_shape* shape, const hitmask_entities* entities,
                                    const hitmask_index* index, uint32_t* rows, size_t capacity,
                                    const hitmask_filter* filter, hitmask_result* result) {
    return report(result, [&] {
        return index != nullptr ? hitmask_index_collect(shape, index, rows, capacity, filter)
                                : hitmask_collect(shape, entities, rows, capacity, filter);
    });
}

hitmask_status hitmask_flat_nearest(const hitmask_shape* shape, const hitmask_entities* entities,
                                    const hitmask_index* index, float from_x, float from_y,
                                    uint32_t* rows, size_t capacity, const hitmask_filter* filter,
                                    hitmask_result* result) {
    const hitmask_vec2 from = {from_x, from_y};
    if (shape == nullptr) {
        return report(result, [&] {
            return index != nullptr
                       ? hitmask_index_nearest_anywhere(index, from, rows, capacity, filter)
                       : hitmask_nearest_anywhere(entities, from, rows, capacity, filter);
        });
    }
    return report(result, [&] {
        return index != nullptr ? hitmask_index_nearest(shape, index, from, rows, capacity, filter)
                                : hitmask_nearest(shape, entities, from, rows, capacity, filter);
    });
}

hitmask_status hitmask_flat_sweep(const hitmask_path* path, const hitmask_entities* entities,
                                  const hitmask_index* index, hitmask_impact* impacts,
                                  size_t capacity, const hitmask_filter* filter,
                                  hitmask_result* result) {
    return report(result, [&] {
        return index != nullptr ? hitmask_index_sweep(path, index, impacts, capacity, filter)
                                : hitmask_sweep(path, entities, impacts, capacity, filter);
    });
}

hitmask_status hitmask_flat_walls_sweep(const hitmask_path* path, const hitmask_walls* walls,
                                        hitmask_impact* impacts, size_t capacity,
                                        hitmask_result* result) {
    return report(result, [&] { return hitmask_walls_sweep(path, walls, impacts, capacity); });
}

hitmask_status hitmask_flat_collect_all(const hitmask_casts* casts,
                                        const hitmask_entities* entities,
                                        const hitmask_index* index, hitmask_hit_lists* lists,
                                        const hitmask_filter* filter, hitmask_result* result) {
    return report(result, [&] {
        return index != nullptr ? hitmask_index_collect_all(casts, index, lists, filter, nullptr)
                                : hitmask_collect_all(casts, entities, lists, filter, nullptr);
    });
}
