// The results of a call whose work is cut into pieces, in one buffer that is kept between calls.
//
// A task may not allocate, and nobody knows beforehand how much a piece will find. So each gets a
// share of the buffer. One that outgrows its share only counts, and runs again in room of that
// size. The buffer's size thus follows the total of a call, and not the worst of every piece.
#pragma once

#include <hitmask/status.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <span>
#include <utility>

#include "base/callback.hpp"
#include "base/heap.hpp"
#include "base/pieces.hpp"
#include "lanes/lanes.hpp"

namespace hitmask::detail {

inline constexpr std::uint64_t max_hits = 0xFFFF'FFFF;

// Writes the results of one piece, for as long as they fit, and counts them all.
template <class T>
class Writer {
public:
    // The pieces of a call share their count in `millions`, so that all give up together.
    Writer(std::span<T> memory, std::size_t piece, std::atomic<std::uint32_t>& millions)
        : memory_(memory), piece_(piece), millions_(millions) {}

    std::size_t piece() const { return piece_; }
    std::uint64_t total() const { return total_; }

    // Where the next results go. Junk may be written to `max_width` entries past it.
    std::span<T> room() const {
        return memory_.subspan(
            static_cast<std::size_t>(std::min<std::uint64_t>(total_, memory_.size())));
    }

    // Records `count` more results. If they all fit `room()`, they must have been written there.
    void add(std::uint64_t count) { total_ += count; }

    // Whether the call is certain to fail with `too_many_hits`.
    bool has_too_many() {
        const auto own = static_cast<std::uint32_t>(std::min(total_, max_hits + 1) / million);
        if (own != shared_)
            millions_.fetch_add(own - std::exchange(shared_, own), std::memory_order_relaxed);
        return millions_.load(std::memory_order_relaxed) > max_hits / million;
    }

private:
    static constexpr std::uint64_t million = 1 << 20;

    std::span<T> memory_;
    std::size_t piece_;
    std::atomic<std::uint32_t>& millions_;
    std::uint64_t total_ = 0;
    std::uint32_t shared_ = 0;
};

template <class T>
class Output {
public:
    // Calls `work(first, end, writer)` for each piece, again if need be. It must find the same.
    Result fill(const Pieces& pieces, Callback<std::size_t, std::size_t, Writer<T>&> work) {
        Counts rooms = shares(pieces.count());
        std::array<bool, max_pieces> is_done = {};
        pieces_ = pieces.count();
        kept_.fill(0);
        for (;;) {
            arrange(rooms, buffer_.size() < pieces_ * slack ? 0 : slack);
            std::atomic<std::uint32_t> millions = 0;
            pieces.run([&](std::size_t piece, std::size_t first, std::size_t end) {
                if (is_done[piece]) return;
                const auto room = static_cast<std::size_t>(rooms[piece]);
                Writer<T> writer({buffer_.data() + starts_[piece], room}, piece, millions);
                work(first, end, writer);
                is_done[piece] = writer.total() <= room;
                kept_[piece] = is_done[piece] ? static_cast<std::size_t>(writer.total()) : 0;
                rooms[piece] = writer.total();
            });
            const std::uint64_t total = sum(rooms);
            if (total > max_hits) return {Status::too_many_hits};
            if (std::ranges::count(is_done, true) == static_cast<std::ptrdiff_t>(pieces_))
                return {Status::ok, static_cast<std::size_t>(total),
                        static_cast<std::size_t>(total)};

            // In a nearly full buffer, some share would be too small in every call.
            const std::uint64_t needed = total + pieces_ * slack;
            if (needed + (pieces_ > 1 ? needed / 4 : 0) <= buffer_.size()) continue;
            const std::uint64_t wanted = std::min<std::uint64_t>(needed + needed / 2, SIZE_MAX);
            if (!buffer_.reserve(static_cast<std::size_t>(wanted))) return {Status::out_of_memory};
            is_done.fill(false);
            kept_.fill(0);
        }
    }

    // These three are for after a `fill` that succeeded.
    std::size_t piece_count() const { return pieces_; }
    std::span<const T> piece(std::size_t i) const {
        return {buffer_.data() + starts_[i], kept_[i]};
    }

    // Moves the pieces together, and returns them all.
    std::span<const T> joined() {
        Counts rooms = {};
        std::ranges::copy(kept_, rooms.begin());
        arrange(rooms, 0);
        return {buffer_.data(), static_cast<std::size_t>(sum(rooms))};
    }

    std::size_t bytes() const { return buffer_.bytes(); }

private:
    using Counts = std::array<std::uint64_t, max_pieces>;

    static constexpr std::size_t slack = max_width;

    std::uint64_t sum(const Counts& counts) const {
        return std::accumulate(counts.begin(),
                               counts.begin() + static_cast<std::ptrdiff_t>(pieces_),
                               std::uint64_t{0});
    }

    // Divides the buffer much as the last call used it, since one tick is like the next.
    Counts shares(std::size_t count) const {
        Counts weights = {};
        if (buffer_.size() < count * slack) return weights;
        const std::uint64_t free = std::min<std::uint64_t>(buffer_.size() - count * slack, max_hits);
        std::uint64_t used = 0;
        for (std::size_t i = 0; i < count && count == pieces_; ++i) used += weights[i] = kept_[i];
        const std::uint64_t least = used / (4 * count) + 1;
        // Halving both keeps the product within 64 bits.
        for (std::size_t i = 0; i < count; ++i)
            weights[i] = (weights[i] + least) * (free / 2) / (used + count * least) * 2;
        if (count == 1) weights[0] = free;
        return weights;
    }

    // Lays out rooms of these sizes, `gap` apart, and moves what is kept to the start of its room.
    void arrange(const Counts& rooms, std::size_t gap) {
        std::array<std::size_t, max_pieces> starts;
        std::size_t next = 0;
        for (std::size_t i = 0; i < pieces_; ++i)
            starts[i] = std::exchange(next, next + static_cast<std::size_t>(rooms[i]) + gap);
        const auto move = [&](std::size_t i) {
            if (kept_[i] != 0)
                std::memmove(&buffer_[starts[i]], &buffer_[starts_[i]], kept_[i] * sizeof(T));
            starts_[i] = starts[i];
        };
        // In this order no piece lands on one that is yet to move.
        for (std::size_t i = 0; i < pieces_; ++i) {
            if (starts[i] < starts_[i]) move(i);
        }
        for (std::size_t i = pieces_; i-- != 0;) {
            if (starts[i] > starts_[i]) move(i);
        }
    }

    Buffer<T> buffer_;
    std::size_t pieces_ = 0;
    std::array<std::size_t, max_pieces> starts_ = {};
    std::array<std::size_t, max_pieces> kept_ = {};  // The results that each piece has stored.
};

}  // namespace hitmask::detail
