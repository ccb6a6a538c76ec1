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
#include <span>
#include <utility>

#include "base/callback.hpp"
#include "base/heap.hpp"
#include "base/pieces.hpp"
#include "lanes/lanes.hpp"

namespace hitmask::detail {

inline constexpr std::uint64_t max_hits = 0xFFFF'FFFF;

// Counts the results of one piece.
class Counter {
public:
    // The pieces of a call share their count in `millions`, so that all give up together.
    Counter(std::size_t piece, std::atomic<std::uint32_t>& millions)
        : piece_(piece), millions_(millions) {}

    std::size_t piece() const { return piece_; }
    std::uint64_t total() const { return total_; }

    // Records `count` more results. If they all fit the writer's room, they must be there.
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

    std::size_t piece_;
    std::atomic<std::uint32_t>& millions_;
    std::uint64_t total_ = 0;
    std::uint32_t shared_ = 0;
};

// Writes the results of one piece, for as long as they fit, and counts them all.
template <class T>
class Writer : public Counter {
public:
    Writer(std::span<T> memory, std::size_t piece, std::atomic<std::uint32_t>& millions)
        : Counter(piece, millions), memory_(memory) {}

    // Where the next results go. Junk may be written to `max_width` entries past it.
    std::span<T> room() const {
        return memory_.subspan(
            static_cast<std::size_t>(std::min<std::uint64_t>(total(), memory_.size())));
    }

private:
    std::span<T> memory_;
};

// One query's answer. Its results start at `first` among those of its piece.
struct List {
    // The list of `count` results that starts `skipped` into a writer's room.
    static List at(const Counter& writer, std::size_t skipped, std::size_t count) {
        return {static_cast<std::uint32_t>(writer.total() + skipped),
                static_cast<std::uint32_t>(count), static_cast<std::uint32_t>(writer.piece()),
                Status::ok};
    }

    static List refused(Status error) { return {0, 0, 0, error}; }

    std::uint32_t first, count, piece;
    Status status;
};

template <class T>
class Output {
public:
    // Calls `work(first, end, writer)` for each piece, again if need be. It must find the same.
    Result fill(const Pieces& pieces, Callback<std::size_t, std::size_t, Writer<T>&> work) {
        share_out(pieces.count());
        for (;;) {
            arrange(buffer_.size() < count_ * slack ? 0 : slack);
            std::atomic<std::uint32_t> millions = 0;
            pieces.run([&](std::size_t piece, std::size_t first, std::size_t end) {
                Room& room = rooms_[piece];
                if (room.is_filled) return;
                Writer<T> writer({buffer_.data() + room.start, static_cast<std::size_t>(room.size)},
                                 piece, millions);
                work(first, end, writer);
                room.is_filled = writer.total() <= room.size;
                room.size = writer.total();
            });
            const std::uint64_t found = total();
            if (found > max_hits) return {Status::too_many_hits};
            const bool is_largest = found > std::exchange(largest_, std::max(largest_, found));
            if (std::ranges::all_of(rooms(), &Room::is_filled))
                return {Status::ok, static_cast<std::size_t>(found),
                        static_cast<std::size_t>(found)};

            // Several pieces need room to spare, or one would outgrow its share in every call. But
            // only the largest call so far may allocate for that.
            const std::uint64_t needed = found + count_ * slack;
            if (needed + (count_ > 1 && is_largest ? needed / 4 : 0) <= buffer_.size()) continue;
            const std::uint64_t wanted = std::min<std::uint64_t>(needed + needed / 2, SIZE_MAX);
            if (!buffer_.reserve(static_cast<std::size_t>(wanted))) return {Status::out_of_memory};
            for (Room& room : rooms()) room.is_filled = false;
        }
    }

    // The rest is for after a `fill` that succeeded.
    std::size_t piece_count() const { return count_; }

    std::span<const T> piece(std::size_t i) const {
        return {buffer_.data() + rooms_[i].start, static_cast<std::size_t>(rooms_[i].size)};
    }

    std::span<const T> of(const List& list) const {
        return piece(list.piece).subspan(list.first, list.count);
    }

    // Moves the pieces together, and returns them all.
    std::span<const T> joined() {
        arrange(0);
        return {buffer_.data(), static_cast<std::size_t>(total())};
    }

    std::size_t bytes() const { return buffer_.bytes(); }

private:
    // A piece's part of the buffer. Once the piece has run, the size is what it needs.
    struct Room {
        std::size_t start;
        std::uint64_t size;
        bool is_filled;
    };

    // Between two rooms, for the junk that a piece may write.
    static constexpr std::size_t slack = max_width;

    std::span<Room> rooms() { return std::span(rooms_).first(count_); }

    std::uint64_t total() {
        std::uint64_t sum = 0;
        for (const Room& room : rooms()) sum += room.size;
        return sum;
    }

    // Divides the buffer much as the last call used it, since one tick is like the next.
    void share_out(std::size_t count) {
        const bool is_alike =
            std::exchange(count_, count) == count && count > 1 && total() <= max_hits;
        const std::uint64_t used = is_alike ? total() : 0;
        const std::uint64_t least = used / (4 * count) + 1;
        const std::size_t free = buffer_.size() - std::min(buffer_.size(), count * slack);
        // In 65,536ths, which keeps the product within 64 bits.
        for (Room& room : rooms()) {
            const std::uint64_t share =
                (((is_alike ? room.size : 0) + least) << 16) / (used + count * least);
            room = {0, share * free >> 16, false};
        }
    }

    // Lays out the rooms `gap` apart, and moves what has been stored along with them.
    void arrange(std::size_t gap) {
        std::array<std::size_t, max_pieces> starts;
        std::size_t next = 0;
        for (std::size_t i = 0; i < count_; ++i)
            starts[i] = std::exchange(next, next + static_cast<std::size_t>(rooms_[i].size) + gap);
        const auto move = [&](Room& room, std::size_t to) {
            if (room.is_filled && room.size != 0)
                std::memmove(&buffer_[to], &buffer_[room.start],
                             static_cast<std::size_t>(room.size) * sizeof(T));
            room.start = to;
        };
        // In this order no piece lands on one that is yet to move.
        for (std::size_t i = 0; i < count_; ++i) {
            if (starts[i] < rooms_[i].start) move(rooms_[i], starts[i]);
        }
        for (std::size_t i = count_; i-- != 0;) {
            if (starts[i] > rooms_[i].start) move(rooms_[i], starts[i]);
        }
    }

    Buffer<T> buffer_;
    std::uint64_t largest_ = 0;  // The most results of any call.
    std::size_t count_ = 0;
    std::array<Room, max_pieces> rooms_ = {};
};

}  // namespace hitmask::detail
