// The C API of pairs.
#include <algorithm>

#include "c_api/targets.hpp"

using namespace hitmask;
using namespace hitmask::c_api;

struct hitmask_pair_list : detail::OnHeap {
    PairList pairs;
};

namespace {

hitmask_status pair_up(Targets targets, hitmask_pair_list* out, float margin,
                       const hitmask_filter* filter, const hitmask_parallel_for* parallel,
                       hitmask_result* result) {
    const Status status = detail::first_error(check_pointer(out), targets.check(filter));
    // This call fails too, which empties the list.
    if (status != Status::ok && out != nullptr)
        static_cast<void>(collect_pairs(Entities{}, out->pairs));
    return report(result, [&] {
        return targets.ask(status, filter, [&](const auto& all, const Filter& only) {
            return collect_pairs(all, out->pairs, margin, only, from_c(parallel));
        });
    });
}

}  // namespace

hitmask_pair_list* hitmask_pair_list_create() { return new (std::nothrow) hitmask_pair_list; }

void hitmask_pair_list_destroy(hitmask_pair_list* pairs) { delete pairs; }

hitmask_result hitmask_collect_pairs(const hitmask_entities* entities, hitmask_pair_list* pairs,
                                     float margin, const hitmask_filter* filter,
                                     const hitmask_parallel_for* parallel) {
    return result_of(pair_up, Targets{entities, nullptr}, pairs, margin, filter, parallel);
}

hitmask_result hitmask_index_collect_pairs(const hitmask_index* index, hitmask_pair_list* pairs,
                                           float margin, const hitmask_filter* filter,
                                           const hitmask_parallel_for* parallel) {
    return result_of(pair_up, Targets{nullptr, index}, pairs, margin, filter, parallel);
}

hitmask_status hitmask_flat_collect_pairs(const hitmask_entities* entities,
                                          const hitmask_index* index, hitmask_pair_list* pairs,
                                          float margin, const hitmask_filter* filter,
                                          hitmask_result* result) {
    return pair_up({entities, index}, pairs, margin, filter, nullptr, result);
}

size_t hitmask_pair_list_size(const hitmask_pair_list* pairs) {
    return pairs != nullptr ? pairs->pairs.size() : 0;
}

const hitmask_pair* hitmask_pair_list_data(const hitmask_pair_list* pairs) {
    return pairs != nullptr ? reinterpret_cast<const hitmask_pair*>(pairs->pairs.data()) : nullptr;
}

size_t hitmask_pair_list_memory_bytes(const hitmask_pair_list* pairs) {
    return pairs != nullptr ? pairs->pairs.memory_bytes() : 0;
}

hitmask_status hitmask_push_apart(const hitmask_entities* entities, const hitmask_pair_list* pairs,
                                  hitmask_vec2* push, size_t capacity) {
    if (check_buffer(push, capacity) != Status::ok) return HITMASK_NULL_POINTER;
    const std::span steps(reinterpret_cast<Vec2*>(push), capacity);
    const Status status = detail::first_error(check(entities), check_pointer(pairs));
    if (status == Status::ok) return to_c(push_apart(from_c(entities), pairs->pairs, steps));
    std::ranges::fill(steps, Vec2{});
    return to_c(status);
}
