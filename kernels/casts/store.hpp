// What HitLists holds.
#pragma once

#include <hitmask/parallel.hpp>
#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/compiler.hpp"
#include "base/heap.hpp"
#include "base/pieces.hpp"
#include "index/tree.hpp"

namespace hitmask::detail {

inline constexpr std::uint64_t max_hits = 0xFFFF'FFFF;

// One cast's answer.
struct List {
    const std::uint32_t* rows;
    std::uint32_t count;
    Status status;
};

// Writes the lists of some casts one after another. Once its memory is full it only counts, so a
// thread never allocates, and too many hits are known before memory is spent on them.
class ListWriter {
public:
    ListWriter(std::span<std::uint32_t> memory, List* lists) : free_(memory), lists_(lists) {}

    // Where the next list goes, if it fits.
    std::span<std::uint32_t> room() const { return free_; }

    // Records that a cast had `count` hits, of which as many as fit have been written to `room()`.
    void add(std::size_t cast, std::size_t count) {
        lists_[cast] = {free_.data(), static_cast<std::uint32_t>(count), Status::ok};
        free_ = free_.subspan(std::min(count, free_.size()));
        total_ += count;
    }

    void prefetch(std::size_t cast) const { detail::prefetch(lists_ + cast); }

    void refuse(std::size_t cast, Status status) { lists_[cast] = {nullptr, 0, status}; }

    std::uint64_t total() const { return total_; }

    // Whether the call is certain to fail with `too_many_hits`.
    bool has_too_many() const { return total_ > max_hits; }

private:
    std::span<std::uint32_t> free_;
    List* lists_;
    std::uint64_t total_ = 0;
};

// A strategy for answering casts.
class Caster {
public:
    // Answers casts `first` to `end` of the strategy's own order. Threads call it concurrently.
    virtual void answer(std::size_t first, std::size_t end, ListWriter& writer) const = 0;

protected:
    Caster() = default;
    Caster(const Caster&) = default;
    Caster& operator=(const Caster&) = default;
    ~Caster() = default;
};

struct ListStore : OnHeap {
    // Answers all casts, in pieces of at least `least`. A piece whose hits did not fit gets more
    // memory and runs again.
    Result fill(const Caster& caster, std::size_t casts, std::size_t least,
                const ParallelFor& parallel);

    std::size_t bytes() const;

    std::size_t size = 0;
    std::size_t hit_count = 0;
    std::size_t first_piece_hits = 0;
    Buffer<List> lists;
    std::array<Buffer<std::uint32_t>, max_pieces> hits;  // One buffer per piece of the casts.

    // Scratch space, kept between calls to avoid allocating.
    Buffer<std::uint32_t> order;
    Tree tree;
    Buffer<Box> boxes;
    Buffer<std::uint8_t> marks;
};

}  // namespace hitmask::detail
