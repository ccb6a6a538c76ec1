// Fills a caller's buffer with the earliest of a stream of impacts. Once full, it is a heap with
// the latest on top.
#pragma once

#include <hitmask/status.hpp>
#include <hitmask/sweep.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace hitmask::detail {

class Earliest {
public:
    explicit Earliest(std::span<Impact> impacts)
        : impacts_(impacts), bound_(impacts.empty() ? 0 : UINT64_MAX) {}

    // `normal()` is asked only of one that is kept.
    template <class Normal>
    void offer(std::uint32_t row, double time, Normal normal) {
        ++total_;
        const auto rounded = static_cast<float>(time);
        if (key_of({row, rounded}) >= bound_) return;
        if (count_ == impacts_.size()) drop_latest();
        impacts_[count_++] = {row, rounded, normal()};
        if (count_ == impacts_.size()) restore_heap();
    }

    // Leaves them in order. It takes 8 KB of stack, so a search should have ended.
    Result result();

private:
    // Time, then row, as one integer. The bits of floats that are not negative sort as they do.
    static std::uint64_t key_of(const Impact& impact) {
        return std::uint64_t{std::bit_cast<std::uint32_t>(impact.time)} << 32 | impact.row;
    }
    static constexpr auto is_earlier = [](const Impact& a, const Impact& b) {
        return key_of(a) < key_of(b);
    };

    void drop_latest();
    void restore_heap();

    std::span<Impact> impacts_;
    std::uint64_t bound_;  // Only a lower key can be kept.
    std::size_t count_ = 0;
    std::size_t total_ = 0;
};

}  // namespace hitmask::detail
