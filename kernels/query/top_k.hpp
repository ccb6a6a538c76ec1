// Keeps the best of a stream in the caller's buffer: the nearest rows, or the earliest impacts.
//
// A full buffer is a heap with the worst on top, so there is no limit on its size and nothing to
// allocate. In Java and C#, another thread may write to it by mistake. That may spoil the answer,
// but must not lead us out of any array.
#pragma once

#include <hitmask/status.hpp>
#include <hitmask/sweep.hpp>
#include <hitmask/vec2.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

#include "base/limits.hpp"
#include "loops/rows.hpp"
#include "query/hits.hpp"

namespace hitmask::detail {

// A distance or a time, and then a row, as one integer. The bits of floats that are not negative
// sort as the floats do.
using Key = std::uint64_t;

inline Key key_of(float measure, std::uint32_t row) {
    return Key{std::bit_cast<std::uint32_t>(measure)} << 32 | row;
}
inline float measure_of(Key key) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32));
}
inline std::uint32_t row_of(Key key) { return static_cast<std::uint32_t>(key); }

// An `Order` gives each `Item` its `key`. At the end, items are sorted as `Order::Ranked`: a key,
// and whatever else it takes to make the item that the caller gets.
template <class Order>
class TopK {
public:
    using Item = typename Order::Item;

    explicit TopK(std::span<Item> buffer, const Order& order = {}) : heap_(buffer), order_(order) {
        clear();
    }

    void clear() {
        count_ = 0;
        keys_[0] = heap_.empty() ? 0 : UINT64_MAX;
    }

    bool is_full() const { return count_ == heap_.size(); }

    // Only a lower key is kept.
    Key bound() const { return is_full() ? keys_[0] : UINT64_MAX; }

    void add(Key key, const Item& item) {
        HITMASK_ASSERT(key < bound());
        if (is_full()) return sift_down(0, count_, {key, item});
        set(count_++, {key, item});
        if (is_full()) make_heap();
    }

    // Sorts the buffer, and counts its items. It takes 8 KB of stack, so call it only after the
    // search has given back its own.
    std::size_t finish();

protected:
    const Order& order() const { return order_; }

private:
    struct Entry {
        Key key;
        Item item;
    };

    static constexpr std::size_t arity = 4;  // Half as deep as a binary heap.
    // The keys of five levels are kept. Those below are worked out again.
    static constexpr std::size_t kept_keys = 1 + 85 * arity;

    Entry at(std::size_t i) const {
        const Item item = heap_[i];
        return {i < kept_keys ? keys_[i] : order_.key(item), item};
    }
    void set(std::size_t i, const Entry& entry) {
        if (i < kept_keys) keys_[i] = entry.key;
        heap_[i] = entry.item;
    }
    void sift_down(std::size_t top, std::size_t size, Entry entry);
    void make_heap();

    std::span<Item> heap_;
    Order order_;
    std::size_t count_;
    std::array<Key, kept_keys> keys_;
};

struct ByTime {
    using Item = Impact;
    struct Ranked {
        static Ranked of(Key key, const Impact& impact) {
            return {key, impact.normal.x, impact.normal.y, impact.normal_z};
        }
        Impact item() const { return {row_of(key), measure_of(key), {x, y}, z}; }

        Key key;
        float x, y, z;  // The normal. A Vec3 would be cleared in a whole array of these.
    };

    static Key key(const Impact& impact) { return key_of(impact.time, impact.row); }
};

class Earliest : TopK<ByTime> {
public:
    using TopK::TopK;

    // It calls `normal()` only for an impact that it keeps.
    template <class Normal>
    void offer(std::uint32_t row, double time, Normal normal) {
        ++total_;
        const auto rounded = static_cast<float>(time);
        const Key key = key_of(rounded, row);
        if (key >= bound()) return;
        const Vec3 outwards = normal();
        add(key, {row, rounded, {outwards.x, outwards.y}, outwards.z});
    }

    Result result() { return {Status::ok, finish(), total_}; }

private:
    std::size_t total_ = 0;
};

inline float distance_squared(Vec2 from, float x, float y) {
    const float dx = x - from.x;
    const float dy = y - from.y;
    return dx * dx + dy * dy;
}

// Orders the places of two columns by their distance from a point. The caller gets their rows.
struct ByDistance {
    using Item = std::uint32_t;
    struct Ranked {
        static Ranked of(Key key, std::uint32_t /*place*/) { return {key}; }
        std::uint32_t item() const { return row_of(key); }

        Key key;
    };

    Key key(std::uint32_t place) const {
        const auto safe = static_cast<std::uint32_t>(std::min<std::size_t>(place, count - 1));
        return key_of(distance_squared(from, value_at(x, safe), value_at(y, safe)),
                      rows != nullptr ? rows[safe] : safe);
    }

    Vec2 from;
    ColumnData<float> x, y;
    std::size_t count;
    const std::uint32_t* rows = nullptr;  // The row of each place; null if that is the place.
};

class Nearest : TopK<ByDistance> {
public:
    using TopK::bound;
    using TopK::clear;
    using TopK::TopK;

    bool wants_more() const { return bound() != 0; }

    // The radius of a circle that holds all that still have a chance, with room for rounding.
    float reach() const {
        if (!is_full()) return infinity;
        return std::sqrt(measure_of(bound())) * (1 + 8 * FLT_EPSILON) + absolute_padding;
    }

    bool would_keep(std::uint32_t place) const { return order().key(place) < bound(); }

    void offer(HitSpan places);

    // Offers the places that are good. Nearly all are, so it offers them in runs.
    template <class IsGood>
    void offer_if(HitSpan places, IsGood is_good) {
        for (std::size_t first = 0, end = 0; first < places.size(); first = ++end) {
            while (end < places.size() && is_good(places[end])) ++end;
            offer(places.subspan(first, end - first));
        }
    }

    Result result(std::size_t total) { return {Status::ok, finish(), total}; }
    Result result() {
        const std::size_t count = finish();
        return {Status::ok, count, count};
    }
};

extern template class TopK<ByTime>;
extern template class TopK<ByDistance>;

}  // namespace hitmask::detail
