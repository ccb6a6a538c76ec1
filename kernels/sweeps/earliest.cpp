#include "sweeps/earliest.hpp"

#include <algorithm>

#include "base/compiler.hpp"

namespace hitmask::detail {

void Earliest::drop_latest() {
    std::pop_heap(impacts_.begin(), impacts_.end(), is_earlier);
    --count_;
}

// The last has just been added.
void Earliest::restore_heap() {
    if (total_ == count_) {
        std::make_heap(impacts_.begin(), impacts_.end(), is_earlier);
    } else {
        std::push_heap(impacts_.begin(), impacts_.end(), is_earlier);
    }
    bound_ = key_of(impacts_.front());
}

// In Java and C#, a thread that shares the buffer by mistake could lead std::sort out of it, so
// that works on a copy. A heap is safe but slower, and gives up its latest only until the rest fit.
HITMASK_NOINLINE Result Earliest::result() {
    constexpr std::size_t sort_room = 512;
    if (count_ < 2) return {Status::ok, count_, total_};
    std::span<Impact> rest = impacts_.first(count_);
    if (count_ > sort_room && count_ < impacts_.size())
        std::make_heap(rest.begin(), rest.end(), is_earlier);
    for (; rest.size() > sort_room; rest = rest.first(rest.size() - 1))
        std::pop_heap(rest.begin(), rest.end(), is_earlier);

    struct Copy {
        std::uint64_t key, normal;
    };
    Copy room[sort_room];
    const std::span<Copy> copies(room, rest.size());
    for (std::size_t i = 0; i < rest.size(); ++i)
        copies[i] = {key_of(rest[i]), std::bit_cast<std::uint64_t>(rest[i].normal)};
    std::sort(copies.begin(), copies.end(), [](Copy a, Copy b) { return a.key < b.key; });
    for (std::size_t i = 0; i < rest.size(); ++i) {
        const auto [key, normal] = copies[i];
        rest[i] = {static_cast<std::uint32_t>(key),
                   std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32)),
                   std::bit_cast<Vec2>(normal)};
    }
    return {Status::ok, count_, total_};
}

}  // namespace hitmask::detail
