// Cuts work into pieces for the caller's threads. No result may depend on where it is cut.
#pragma once

#include <hitmask/parallel.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "base/compiler.hpp"

namespace hitmask::detail {

inline constexpr std::size_t max_pieces = 64;

// Divides `items` into contiguous pieces of equal size.
class Pieces {
public:
    // `least` is the fewest items that are worth handing to another thread.
    Pieces(const ParallelFor& parallel, std::size_t items, std::size_t least,
           std::size_t most_pieces = max_pieces)
        : parallel_(parallel),
          items_(items),
          count_(parallel.run == nullptr ? 1
                                         : std::clamp<std::size_t>(items / least, 1, most_pieces)) {
        HITMASK_ASSERT(count_ <= max_pieces);
    }

    std::size_t count() const { return count_; }

    // The first item of a piece. `start(count())` is the end of the last piece.
    std::size_t start(std::size_t piece) const {
        return static_cast<std::size_t>(std::uint64_t{items_} * piece / count_);
    }

    // Calls `work(piece, first, end)` for each piece, and returns when all are done.
    template <class Work>
    void run(const Work& work) const {
        if (count_ == 1) return work(std::size_t{0}, std::size_t{0}, items_);
        const auto one = [&](std::size_t piece) { work(piece, start(piece), start(piece + 1)); };
        const auto erased = [](const void* closure, std::size_t piece) {
            (*static_cast<decltype(&one)>(closure))(piece);
        };
        parallel_.run(parallel_.context, count_,
                      Access::make<ParallelFor::Task>(TaskData{erased, &one}));
    }

private:
    ParallelFor parallel_;
    std::size_t items_;
    std::size_t count_;
};

}  // namespace hitmask::detail
