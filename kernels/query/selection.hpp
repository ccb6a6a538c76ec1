// The two ways to fill a caller's row buffer from a stream of hits.
#pragma once

#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "query/source.hpp"

namespace hitmask::detail {

// Copies `Pieces` pieces of `Size` rows. Those that would pass the end step back over the others.
template <std::size_t Pieces, std::size_t Size>
void copy_pieces(const std::uint32_t* from, std::size_t count, std::uint32_t* to) {
    HITMASK_ASSERT(count >= Size && count <= Pieces * Size);
    HITMASK_UNROLL
    for (std::size_t piece = 0; piece < Pieces; ++piece) {
        const std::size_t first = std::min(piece * Size, count - Size);
        std::memcpy(to + first, from + first, Size * sizeof *to);
    }
}

// A cast has a few hits, and memcpy would branch several times on how few.
inline void copy_hits(const std::uint32_t* from, std::size_t count, std::uint32_t* to) {
    if (count == 0 || count > 40) {
        std::copy_n(from, count, to);
    } else if (count <= 8) {
        copy_pieces<8, 1>(from, count, to);
    } else {
        copy_pieces<5, 8>(from, count, to);
    }
}

// Keeps the first hits.
class Collector {
public:
    explicit Collector(std::span<std::uint32_t> rows) : rows_(rows) {}

    bool wants_more() const { return count_ < rows_.size(); }

    void offer(std::span<const std::uint32_t> hits) {
        const std::size_t taken = std::min(hits.size(), rows_.size() - count_);
        copy_hits(hits.data(), taken, rows_.data() + count_);
        count_ += taken;
    }

    Result result(std::size_t total) const {
        return {count_ < total ? Status::truncated : Status::ok, count_, total};
    }

private:
    std::span<std::uint32_t> rows_;
    std::size_t count_ = 0;
};

// Distance, then row, as one integer. The bits of floats that are not negative sort as they do.
inline std::uint64_t nearness(Vec2 from, float x, float y, std::uint32_t row) {
    const float dx = x - from.x;
    const float dy = y - from.y;
    return std::uint64_t{std::bit_cast<std::uint32_t>(dx * dx + dy * dy)} << 32 | row;
}

struct RowNearness {
    std::uint64_t operator()(std::uint32_t row) const {
        return nearness(from, x[row], y[row], row);
    }

    Vec2 from;
    Source<float> x, y;
};

// Keeps the hits of least `key(hit)`. The caller's buffer is the heap, so there is no limit on
// their number and nothing to allocate; the price is that keys are worked out again on each look.
template <class Key>
class Nearest {
public:
    Nearest(std::span<std::uint32_t> rows, Key key) : rows_(rows), key_(key) {}

    bool wants_more() const { return !rows_.empty(); }

    void offer(std::span<const std::uint32_t> hits) {
        if (rows_.empty()) return;
        for (const std::uint32_t hit : hits) {
            if (count_ < rows_.size()) {
                rows_[count_++] = hit;
                if (count_ < rows_.size()) continue;
                std::ranges::make_heap(rows_, {}, key_);
            } else if (const std::uint64_t key = key_(hit); key < furthest_) {
                replace_furthest(hit, key);
            } else {
                continue;
            }
            furthest_ = key_(rows_[0]);
        }
    }

    Result result(std::size_t total) {
        // If another thread moves the entities, keys change, and std::sort would leave the buffer.
        const std::span<std::uint32_t> kept = rows_.first(count_);
        if (count_ < rows_.size()) std::ranges::make_heap(kept, {}, key_);
        std::ranges::sort_heap(kept, {}, key_);
        return {Status::ok, count_, total};
    }

private:
    void replace_furthest(std::uint32_t hit, std::uint64_t key) {
        std::size_t hole = 0;
        for (std::size_t child = 1; child < count_; child = 2 * hole + 1) {
            const std::uint64_t left = key_(rows_[child]);
            const std::uint64_t right = child + 1 < count_ ? key_(rows_[child + 1]) : 0;
            if (std::max(left, right) < key) break;
            child += right > left ? 1 : 0;
            rows_[hole] = rows_[child];
            hole = child;
        }
        rows_[hole] = hit;
    }

    std::span<std::uint32_t> rows_;
    Key key_;
    std::size_t count_ = 0;
    std::uint64_t furthest_ = 0;
};

}  // namespace hitmask::detail
