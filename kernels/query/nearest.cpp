#include "query/nearest.hpp"

#include <algorithm>

#include "base/compiler.hpp"

namespace hitmask::detail {

// Distance, then row, as one integer. The bits of floats that are not negative sort as they do.
inline std::uint64_t Nearest::key_of(std::uint32_t hit) const {
    const float distance = distance_squared(from_, places_.x[hit], places_.y[hit]);
    return std::uint64_t{std::bit_cast<std::uint32_t>(distance)} << 32 |
           (places_.rows != nullptr ? places_.rows[hit] : hit);
}

// In Java and C#, a thread that shares the buffer by mistake must not lead us out of the columns.
inline Nearest::Entry Nearest::at(std::size_t i) const {
    return {i < kept_keys ? keys_[i] : key_of(std::min(heap_[i], last_place_)), heap_[i]};
}

inline void Nearest::set(std::size_t i, Entry entry) {
    if (i < kept_keys) keys_[i] = entry.key;
    heap_[i] = entry.hit;
}

// Puts `entry` in place of the one at `top`. Most belong near the leaves, so the hole sinks all the
// way without a branch on any key, and then rises (Floyd's bottom-up heapsort).
HITMASK_NOINLINE HITMASK_FLATTEN void Nearest::sift(std::size_t top, std::size_t size,
                                                    Entry entry) {
    std::size_t hole = top;
    std::size_t first = arity * hole + 1;
    for (const std::size_t kept = std::min(size, kept_keys); first + arity <= kept;
         first = arity * hole + 1) {
        const std::uint64_t* const keys = &keys_[first];
        const std::size_t left = keys[1] > keys[0] ? 1 : 0;
        const std::size_t right = keys[3] > keys[2] ? 3 : 2;
        const std::size_t is_right =
            std::max(keys[2], keys[3]) > std::max(keys[0], keys[1]) ? 1 : 0;
        const std::size_t child = first + left + is_right * (right - left);
        keys_[hole] = keys_[child];
        heap_[hole] = heap_[child];
        hole = child;
    }
    for (; first < size; first = arity * hole + 1) {
        std::size_t child = first;
        std::uint64_t furthest = at(first).key;
        for (std::size_t other = first + 1; other < std::min(first + arity, size); ++other) {
            const std::uint64_t key = at(other).key;
            child += (other - child) * (key > furthest ? 1U : 0U);
            furthest = std::max(furthest, key);
        }
        set(hole, {furthest, heap_[child]});
        hole = child;
    }
    for (; hole != top; hole = (hole - 1) / arity) {
        const Entry parent = at((hole - 1) / arity);
        if (parent.key > entry.key) break;
        set(hole, parent);
    }
    set(hole, entry);
}

void Nearest::make_heap() {
    for (std::size_t parent = (count_ + arity - 2) / arity; parent-- != 0;)
        sift(parent, count_, at(parent));
}

HITMASK_FLATTEN void Nearest::offer(std::span<const std::uint32_t> hits) {
    if (heap_.empty()) return;
    for (const std::uint32_t hit : hits) {
        const Entry entry = {key_of(hit), hit};
        if (count_ < heap_.size()) {
            last_place_ = std::max(last_place_, hit);
            set(count_++, entry);
            if (count_ == heap_.size()) make_heap();
        } else if (entry.key < keys_[0]) {
            last_place_ = std::max(last_place_, hit);
            sift(0, count_, entry);
        }
    }
}

Result Nearest::result(std::size_t total) {
    // A sort is faster than the heap, which so gives up its furthest only until the rest fit this.
    constexpr std::size_t sort_room = 1024;
    std::uint64_t keys[sort_room];
    if (count_ > sort_room && count_ < heap_.size()) make_heap();
    std::size_t size = count_;
    for (; size > sort_room; --size) {
        const auto furthest_row = static_cast<std::uint32_t>(keys_[0]);
        sift(0, size - 1, at(size - 1));
        heap_[size - 1] = furthest_row;
    }
    for (std::size_t i = 0; i < size; ++i) keys[i] = at(i).key;
    std::sort(keys, keys + size);
    for (std::size_t i = 0; i < size; ++i) heap_[i] = static_cast<std::uint32_t>(keys[i]);
    return {Status::ok, count_, total};
}

}  // namespace hitmask::detail
