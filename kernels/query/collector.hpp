// Fills a caller's row buffer with the first of a stream of hits.
#pragma once

#include <hitmask/status.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>

#include "base/assert.hpp"
#include "base/compiler.hpp"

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

}  // namespace hitmask::detail
