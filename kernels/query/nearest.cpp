#include "query/nearest.hpp"

#include "base/compiler.hpp"

namespace hitmask::detail {

// Distance, then row, as one integer. The bits of floats that are not negative sort as they do.
inline std::uint64_t Nearest::key_of(std::uint32_t hit) const {
    const float distance = distance_squared(from_, places_.x[hit], places_.y[hit]);
    return std::uint64_t{std::bit_cast<std::uint32_t>(distance)} << 32 |
           (places_.rows != nullptr ? places_.rows[hit] : hit);
}

inline Nearest::Entry Nearest::at(std::size_t i) const {
    return {i < kept_keys ? keys_[i] : key_of(heap_[i]), heap_[i]};
}

inline void Nearest::set(std::size_t i, Entry entry) {
    if (i < kept_keys) keys_[i] = entry.key;
    heap_[i] = entry.hit;
}

// Puts `entry` in place of the one at `top`. Most belong near the leaves, so the hole sinks all the
// way without a branch on any key, and then rises (Floyd's bottom-up heapsort).
HITMASK_FLATTEN void Nearest::sift(std::size_t top, std::size_t size, Entry entry) {
    std::size_t hole = top;
    for (std::size_t child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
        if (child + 1 < size) child += at(child + 1).key > at(child).key ? 1U : 0U;
        set(hole, at(child));
        hole = child;
    }
    for (; hole != top; hole = (hole - 1) / 2) {
        const Entry parent = at((hole - 1) / 2);
        if (parent.key > entry.key) break;
        set(hole, parent);
    }
    set(hole, entry);
}

void Nearest::make_heap() {
    for (std::size_t parent = count_ / 2; parent-- != 0;) sift(parent, count_, at(parent));
}

void Nearest::offer(std::span<const std::uint32_t> hits) {
    if (heap_.empty()) return;
    for (const std::uint32_t hit : hits) {
        const Entry entry = {key_of(hit), hit};
        if (count_ < heap_.size()) {
            set(count_++, entry);
            if (count_ == heap_.size()) make_heap();
        } else if (entry.key < keys_[0]) {
            sift(0, count_, entry);
        }
    }
}

Result Nearest::result(std::size_t total) {
    if (count_ < heap_.size()) make_heap();
    for (std::size_t size = count_; size-- != 0;) {
        const auto furthest_row = static_cast<std::uint32_t>(keys_[0]);
        if (size != 0) sift(0, size, at(size));
        heap_[size] = furthest_row;
    }
    return {Status::ok, count_, total};
}

}  // namespace hitmask::detail
