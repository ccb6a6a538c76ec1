// The C API of a tick's casts, and of their lists of hits.
#include "c_api/lists.hpp"
#include "c_api/stored_shape.hpp"
#include "c_api/targets.hpp"
#include "casts/store.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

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

hitmask_status collect_casts(const hitmask_casts* casts, Targets targets, hitmask_hit_lists* out,
                             const hitmask_filter* filter, const hitmask_parallel_for* parallel,
                             hitmask_result* result) {
    Status status = detail::first_error(check_pointer(out), check(casts));
    Casts table;
    if (status == Status::ok) {
        const detail::Origins origins = origins_of(*casts);
        table = from_c(casts);
        status = targets.check(filter, &origins);
    }
    if (status == Status::ok && !copy_skills(*casts, *out, table)) status = Status::out_of_memory;
    // This call fails too, which empties the lists.
    if (status != Status::ok && out != nullptr)
        static_cast<void>(collect_all({}, Entities{}, out->lists));
    return report(result, [&] {
        return targets.ask(status, filter, [&](const auto& all, const Filter& only) {
            return collect_all(table, all, out->lists, only, from_c(parallel));
        });
    });
}

}  // namespace

hitmask_hit_lists* hitmask_hit_lists_create() { return new (std::nothrow) hitmask_hit_lists; }

void hitmask_hit_lists_destroy(hitmask_hit_lists* lists) { delete lists; }

hitmask_result hitmask_collect_all(const hitmask_casts* casts, const hitmask_entities* entities,
                                   hitmask_hit_lists* lists, const hitmask_filter* filter,
                                   const hitmask_parallel_for* parallel) {
    return result_of(collect_casts, casts, Targets{entities, nullptr}, lists, filter, parallel);
}

hitmask_result hitmask_index_collect_all(const hitmask_casts* casts, const hitmask_index* index,
                                         hitmask_hit_lists* lists, const hitmask_filter* filter,
                                         const hitmask_parallel_for* parallel) {
    return result_of(collect_casts, casts, Targets{nullptr, index}, lists, filter, parallel);
}

hitmask_status hitmask_flat_collect_all(const hitmask_casts* casts,
                                        const hitmask_entities* entities,
                                        const hitmask_index* index, hitmask_hit_lists* lists,
                                        const hitmask_filter* filter, hitmask_result* result) {
    return collect_casts(casts, {entities, index}, lists, filter, nullptr, result);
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
    if (status != Status::ok || lists->lists.size() == 0) return to_c(status);
    const detail::ListStore& store = *detail::Access::data(lists->lists);
    return to_c(copy_lists(store.hits, {store.lists.data(), store.size}, {rows, row_capacity},
                           {entries, entry_capacity}));
}

hitmask_status hitmask_cast_order(const hitmask_index* index, const hitmask_casts* casts,
                                  uint32_t* order, size_t capacity) {
    const Status status =
        detail::first_error(check_pointer(index), check(casts), check_buffer(order, capacity));
    if (status != Status::ok) return to_c(status);
    const Casts table = from_c(casts);
    return to_c(cast_order(index->index, table.x, table.y, {order, capacity}).status);
}
