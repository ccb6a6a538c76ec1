#include <hitmask/mask.hpp>

#include <algorithm>

#include "backends/dispatch.hpp"

namespace hitmask {

Status mask_union(std::span<std::uint64_t> mask, std::span<const std::uint64_t> other) noexcept {
    const std::size_t shared = std::min(mask.size(), other.size());
    if (mask_count(other.subspan(shared)) != 0) return Status::mask_too_short;
    for (std::size_t i = 0; i < shared; ++i) mask[i] |= other[i];
    return Status::ok;
}

void mask_intersection(std::span<std::uint64_t> mask,
                       std::span<const std::uint64_t> other) noexcept {
    const std::size_t shared = std::min(mask.size(), other.size());
    for (std::size_t i = 0; i < shared; ++i) mask[i] &= other[i];
    for (std::uint64_t& word : mask.subspan(shared)) word = 0;
}

void mask_difference(std::span<std::uint64_t> mask, std::span<const std::uint64_t> other) noexcept {
    const std::size_t shared = std::min(mask.size(), other.size());
    for (std::size_t i = 0; i < shared; ++i) mask[i] &= ~other[i];
}

std::size_t mask_count(std::span<const std::uint64_t> mask) noexcept {
    return detail::active_kernels().count_bits(mask.data(), mask.size());
}

}  // namespace hitmask
