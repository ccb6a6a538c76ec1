// Fills a caller's row buffer with the nearest of a stream of hits.
#pragma once

#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

#include "base/limits.hpp"
#include "query/source.hpp"

namespace hitmask::detail {

inline float distance_squared(Vec2 from, float x, float y) {
    const float dx = x - from.x;
    const float dy = y - from.y;
    return dx * dx + dy * dy;
}

// A hit is a place in these columns.
struct Places {
    Source<float> x, y;
    const std::uint32_t* rows =
        nullptr;  // The row of each place; null if that is the place itself.
};

// The caller's buffer is a heap with the furthest on top, so there is no limit on the hits and
// nothing to allocate. The keys of its upper levels are kept, and the others worked out again.
class Nearest {
public:
    Nearest(std::span<std::uint32_t> rows, Vec2 from, const Places& places)
        : heap_(rows), from_(from), places_(places) {}

    bool wants_more() const { return !heap_.empty(); }

    // The radius of a circle that holds all that still have a chance, with room for rounding.
    float bound() const {
        if (count_ < heap_.size()) return infinity;
        const auto furthest = std::bit_cast<float>(static_cast<std::uint32_t>(keys_[0] >> 32));
        return std::sqrt(furthest) * (1 + 8 * FLT_EPSILON) + absolute_padding;
    }

    void offer(std::span<const std::uint32_t> hits);

    // Those that are good, as nearly all are.
    template <class IsGood>
    void offer_if(std::span<const std::uint32_t> hits, IsGood is_good) {
        for (std::size_t first = 0, end = 0; first < hits.size(); first = ++end) {
            while (end < hits.size() && is_good(hits[end])) ++end;
            offer(hits.subspan(first, end - first));
        }
    }

    void clear() { count_ = 0; }

    // Leaves the rows in the buffer, in order. It takes 8 KB of stack, so a scan should have ended.
    Result result(std::size_t total);
    Result result() { return result(count_); }

private:
    struct Entry {
        std::uint64_t key;
        std::uint32_t hit;
    };

    static constexpr std::size_t arity = 4;                   // Half as deep as a binary heap.
    static constexpr std::size_t kept_keys = 1 + 85 * arity;  // Five levels.

    std::uint64_t key_of(std::uint32_t hit) const;
    Entry at(std::size_t i) const;
    void set(std::size_t i, Entry entry);
    void sift(std::size_t top, std::size_t size, Entry entry);
    void make_heap();

    std::span<std::uint32_t> heap_;
    Vec2 from_;
    Places places_;
    std::size_t count_ = 0;
    std::uint32_t last_place_ = 0;  // Of those that were kept.
    std::array<std::uint64_t, kept_keys> keys_;
};

}  // namespace hitmask::detail
