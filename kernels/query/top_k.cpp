#include "query/top_k.hpp"

#include <algorithm>

#include "base/compiler.hpp"

namespace hitmask::detail {

// Puts `entry` in place of the one at `top`. Most belong near the leaves, so the hole sinks all the
// way without a branch on any key, and then rises (Floyd's bottom-up heapsort).
template <class Order>
HITMASK_NOINLINE HITMASK_FLATTEN void TopK<Order>::sift_down(std::size_t top, std::size_t size,
                                                             Entry entry) {
    std::size_t hole = top;
    std::size_t first = arity * hole + 1;
    for (const std::size_t kept = std::min(size, kept_keys); first + arity <= kept;
         first = arity * hole + 1) {
        const Key* const keys = &keys_[first];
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
        Key worst = at(first).key;
        for (std::size_t other = first + 1; other < std::min(first + arity, size); ++other) {
            const Key key = at(other).key;
            child += (other - child) * (key > worst ? 1U : 0U);
            worst = std::max(worst, key);
        }
        set(hole, {worst, heap_[child]});
        hole = child;
    }
    for (; hole != top; hole = (hole - 1) / arity) {
        const Entry parent = at((hole - 1) / arity);
        if (parent.key > entry.key) break;
        set(hole, parent);
    }
    set(hole, entry);
}

template <class Order>
void TopK<Order>::make_heap() {
    for (std::size_t parent = (count_ + arity - 2) / arity; parent-- != 0;)
        sift_down(parent, count_, at(parent));
}

// Sorting a copy on the stack is faster than emptying the heap. So the heap is popped only until
// the items that are left fit that copy.
template <class Order>
HITMASK_NOINLINE std::size_t TopK<Order>::finish() {
    using Ranked = typename Order::Ranked;
    constexpr std::size_t sort_room = 8192 / sizeof(Ranked);
    const auto ranked = [&](std::size_t i) {
        const Entry entry = at(i);
        return Ranked::of(entry.key, entry.item);
    };
    if (count_ > sort_room && !is_full()) make_heap();
    std::size_t size = count_;
    for (; size > sort_room; --size) {
        const Ranked worst = ranked(0);
        sift_down(0, size - 1, at(size - 1));
        heap_[size - 1] = worst.item();
    }
    Ranked copies[sort_room];
    for (std::size_t i = 0; i < size; ++i) copies[i] = ranked(i);
    std::sort(copies, copies + size, [](Ranked a, Ranked b) { return a.key < b.key; });
    for (std::size_t i = 0; i < size; ++i) heap_[i] = copies[i].item();
    return count_;
}

template class TopK<ByTime>;
template class TopK<ByDistance>;

HITMASK_FLATTEN void Nearest::offer(HitSpan places) {
    for (const std::uint32_t place : places) {
        if (const Key key = order().key(place); key < bound()) add(key, place);
    }
}

}  // namespace hitmask::detail
