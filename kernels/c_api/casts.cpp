// The C API of a tick's casts, and of their lists of hits.
#include <hitmask/hitmask.h>
#include <hitmask/casts.hpp>

#include <new>

#include "base/heap.hpp"
#include "base/limits.hpp"
#include "c_api/bindings.hpp"
#include "c_api/convert.hpp"
#include "c_api/stored_shape.hpp"
#include "query/columns.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

struct hitmask_hit_lists : detail::OnHeap {
    HitLists lists;
    // Scratch space for one call.
    detail::Buffer<Shape> skills;
    detail::Buffer<std::uint32_t> skill;
};

namespace {

// Copies the skills into C++'s form: all of them, or one for each cast if that is fewer. Returns
// false if memory is short.
bool copy_skills(const hitmask_casts& casts, hitmask_hit_lists& to, Casts& table) {
    const std::size_t count = detail::data_of(table.x).size;
    const bool is_by_cast = count < casts.skill_count && detail::is_given(table.skill) &&
                            detail::check_columns(count, table.skill) == Status::ok;
    const std::size_t copies = is_by_cast ? count : casts.skill_count;
    if (!to.skills.grow(copies) || !to.skill.grow(is_by_cast ? count : 0)) return false;
    table.skills = {to.skills.data(), copies};
    if (!is_by_cast) {
        for (std::size_t i = 0; i < copies; ++i) to.skills[i] = shape_in(&casts.skills[i]);
        return true;
    }
    for (std::size_t cast = 0; cast < count; ++cast) {
        const std::uint32_t number = detail::value_at(detail::data_of(table.skill), cast);
        to.skills[cast] = number < casts.skill_count ? shape_in(&casts.skills[number])
                                                     : detail::refused(Status::no_such_skill);
        to.skill[cast] = static_cast<std::uint32_t>(cast);
    }
    table.skill = std::span<const std::uint32_t>(to.skill.data(), count);
    return true;
}

// A `World` is hitmask_entities or hitmask_index.
template <class World>
Result collect_all_in(const hitmask_casts* casts, const World* world, hitmask_hit_lists* out,
                      const hitmask_filter* filter, const hitmask_parallel_for* parallel) {
    if (out == nullptr) return {Status::null_pointer};
    Status status = detail::first_error(check(casts), check(world), check(filter));
    Casts table = status == Status::ok ? from_c(casts) : Casts{};
    if (status == Status::ok && !copy_skills(*casts, *out, table)) status = Status::out_of_memory;
    if (status != Status::ok) {
        // This call fails too, which empties the lists.
        static_cast<void>(collect_all({}, Entities{}, out->lists));
        return {status};
    }
    return collect_all(table, from_c(world), out->lists, from_c(filter), from_c(parallel));
}

}  // namespace

hitmask_hit_lists* hitmask_hit_lists_create() { return new (std::nothrow) hitmask_hit_lists; }

void hitmask_hit_lists_destroy(hitmask_hit_lists* lists) { delete lists; }

hitmask_result hitmask_collect_all(const hitmask_casts* casts, const hitmask_entities* entities,
                                   hitmask_hit_lists* lists, const hitmask_filter* filter,
                                   const hitmask_parallel_for* parallel) {
    return to_c(collect_all_in(casts, entities, lists, filter, parallel));
}

hitmask_result hitmask_index_collect_all(const hitmask_casts* casts, const hitmask_index* index,
                                         hitmask_hit_lists* lists, const hitmask_filter* filter,
                                         const hitmask_parallel_for* parallel) {
    return to_c(collect_all_in(casts, index, lists, filter, parallel));
}

size_t hitmask_hit_lists_size(const hitmask_hit_lists* lists) {
    return lists != nullptr ? lists->lists.size() : 0;
}

size_t hitmask_hit_lists_count(const hitmask_hit_lists* lists, size_t cast) {
    return lists != nullptr ? lists->lists[cast].size() : 0;
}

const uint32_t* hitmask_hit_lists_rows(const hitmask_hit_lists* lists, size_t cast) {
    return lists != nullptr ? lists->lists[cast].data() : nullptr;
}

hitmask_status hitmask_hit_lists_status(const hitmask_hit_lists* lists, size_t cast) {
    return lists != nullptr ? to_c(lists->lists.status(cast)) : HITMASK_NULL_POINTER;
}

size_t hitmask_hit_lists_memory_bytes(const hitmask_hit_lists* lists) {
    return lists != nullptr
               ? lists->lists.memory_bytes() + lists->skills.bytes() + lists->skill.bytes()
               : 0;
}

hitmask_status hitmask_hit_lists_copy(const hitmask_hit_lists* lists, uint32_t* rows,
                                      size_t row_capacity, hitmask_list_entry* entries,
                                      size_t entry_capacity) {
    const Status status =
        detail::first_error(check_pointer(lists), check_buffer(rows, row_capacity),
                            check_buffer(entries, entry_capacity));
    if (status != Status::ok) return to_c(status);
    return to_c(
        detail::copy_lists(lists->lists, {rows, row_capacity},
                           {reinterpret_cast<detail::ListEntry*>(entries), entry_capacity}));
}

hitmask_status hitmask_cast_order(const hitmask_index* index, const hitmask_casts* casts,
                                  uint32_t* order, size_t capacity) {
    const Status status =
        detail::first_error(check(index), check(casts), check_buffer(order, capacity));
    if (status != Status::ok) return to_c(status);
    const Casts table = from_c(casts);
    return to_c(cast_order(from_c(index), table.x, table.y, {order, capacity}).status);
}
