// The C API of a tick's shots, and of their lists of impacts.
#include "sweeps/shots.hpp"
#include "c_api/lists.hpp"
#include "c_api/targets.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

struct hitmask_impact_lists : detail::OnHeap {
    ImpactLists lists;
};

namespace {

hitmask_status sweep_shots(const hitmask_shots* shots, Targets targets, hitmask_impact_lists* out,
                           const hitmask_filter* filter, const hitmask_parallel_for* parallel,
                           hitmask_result* result) {
    Status status = detail::first_error(check_pointer(out), check(shots));
    if (status == Status::ok) {
        detail::Origins origins = origins_of(*shots);
        status = detail::join_origins(origins_of(shots->walls), origins);
        if (status == Status::ok) status = targets.check(filter, &origins);
    }
    // This call fails too, which empties the lists.
    if (status != Status::ok && out != nullptr)
        static_cast<void>(sweep_all({}, Entities{}, out->lists));
    return report(result, [&] {
        return targets.ask(status, filter, [&](const auto& all, const Filter& only) {
            return sweep_all(from_c(shots), all, out->lists, only, from_c(parallel));
        });
    });
}

}  // namespace

hitmask_impact_lists* hitmask_impact_lists_create() {
    return new (std::nothrow) hitmask_impact_lists;
}

void hitmask_impact_lists_destroy(hitmask_impact_lists* lists) { delete lists; }

hitmask_result hitmask_sweep_all(const hitmask_shots* shots, const hitmask_entities* entities,
                                 hitmask_impact_lists* lists, const hitmask_filter* filter,
                                 const hitmask_parallel_for* parallel) {
    return result_of(sweep_shots, shots, Targets{entities, nullptr}, lists, filter, parallel);
}

hitmask_result hitmask_index_sweep_all(const hitmask_shots* shots, const hitmask_index* index,
                                       hitmask_impact_lists* lists, const hitmask_filter* filter,
                                       const hitmask_parallel_for* parallel) {
    return result_of(sweep_shots, shots, Targets{nullptr, index}, lists, filter, parallel);
}

hitmask_status hitmask_flat_sweep_all(const hitmask_shots* shots, const hitmask_entities* entities,
                                      const hitmask_index* index, hitmask_impact_lists* lists,
                                      const hitmask_filter* filter, hitmask_result* result) {
    return sweep_shots(shots, {entities, index}, lists, filter, nullptr, result);
}

size_t hitmask_impact_lists_size(const hitmask_impact_lists* lists) {
    return lists != nullptr ? lists->lists.size() : 0;
}

size_t hitmask_impact_lists_count(const hitmask_impact_lists* lists, size_t shot) {
    return lists != nullptr ? lists->lists[shot].size() : 0;
}

const hitmask_impact* hitmask_impact_lists_impacts(const hitmask_impact_lists* lists, size_t shot) {
    return lists != nullptr ? reinterpret_cast<const hitmask_impact*>(lists->lists[shot].data())
                            : nullptr;
}

hitmask_status hitmask_impact_lists_stop(const hitmask_impact_lists* lists, size_t shot,
                                         hitmask_stop* stop) {
    const Stop found =
        lists != nullptr ? lists->lists.stop(shot) : Stop{Status::null_pointer, true};
    if (stop != nullptr) *stop = to_c(found);
    return to_c(found.status);
}

size_t hitmask_impact_lists_memory_bytes(const hitmask_impact_lists* lists) {
    return lists != nullptr ? lists->lists.memory_bytes() : 0;
}

hitmask_status hitmask_impact_lists_copy(const hitmask_impact_lists* lists, hitmask_impact* impacts,
                                         size_t impact_capacity, hitmask_list_entry* entries,
                                         size_t entry_capacity) {
    Status status =
        detail::first_error(check_pointer(lists), check_buffer(impacts, impact_capacity),
                            check_buffer(entries, entry_capacity));
    if (status != Status::ok || lists->lists.size() == 0) return to_c(status);
    const detail::ShotStore& store = *detail::Access::data(lists->lists);
    status = copy_lists(store.impacts, {store.lists.data(), store.size},
                        impacts_at(impacts, impact_capacity), {entries, entry_capacity});
    // A shot's status is kept with its stop.
    for (size_t shot = 0; status == Status::ok && shot < store.size; ++shot)
        entries[shot].status = to_c(store.stops[shot].status);
    return to_c(status);
}

hitmask_status hitmask_impact_lists_copy_stops(const hitmask_impact_lists* lists,
                                               hitmask_stop* stops, size_t capacity) {
    const Status status = detail::first_error(check_pointer(lists), check_buffer(stops, capacity));
    if (status != Status::ok || lists->lists.size() == 0) return to_c(status);
    const detail::ShotStore& store = *detail::Access::data(lists->lists);
    if (capacity < store.size) return HITMASK_BUFFER_TOO_SHORT;
    for (size_t shot = 0; shot < store.size; ++shot) stops[shot] = to_c(store.stops[shot]);
    return HITMASK_OK;
}
