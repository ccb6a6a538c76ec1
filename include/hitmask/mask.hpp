/// Hit masks: row `i` is bit `i % 64` of word `i / 64`.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/detail/ranges.hpp>
#include <hitmask/status.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <ranges>
#include <span>

namespace hitmask {

/// The words that a mask of `rows` rows needs.
[[nodiscard]] constexpr std::size_t mask_words(std::size_t rows) noexcept {
    return (rows / 64) + (rows % 64 == 0 ? 0 : 1);
}

/// The set rows of a mask, ascending: what `hits` returns.
class [[nodiscard]] Hits {
public:
    /// A forward iterator over rows.
    class Iterator {
    public:
        using iterator_concept = std::forward_iterator_tag;
        using iterator_category = std::input_iterator_tag;
        using value_type = std::uint32_t;
        using difference_type = std::ptrdiff_t;
        using reference = std::uint32_t;
        using pointer = void;

        constexpr Iterator() noexcept = default;

        constexpr std::uint32_t operator*() const noexcept {
            return static_cast<std::uint32_t>(word_ * 64) +
                   static_cast<std::uint32_t>(std::countr_zero(bits_));
        }
        constexpr Iterator& operator++() noexcept {
            bits_ &= bits_ - 1;
            if (bits_ == 0) seek(word_ + 1);
            return *this;
        }
        constexpr Iterator operator++(int) noexcept {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        constexpr bool operator==(const Iterator& other) const noexcept {
            return bits_ == other.bits_ && word_ == other.word_;
        }

    private:
        friend class Hits;
        constexpr Iterator(std::span<const std::uint64_t> mask, std::size_t word) noexcept
            : mask_(mask) {
            seek(word);
        }
        constexpr void seek(std::size_t word) noexcept {
            while (word < mask_.size() && mask_[word] == 0) ++word;
            word_ = word;
            bits_ = word < mask_.size() ? mask_[word] : 0;
        }

        std::span<const std::uint64_t> mask_;
        std::size_t word_ = 0;
        std::uint64_t bits_ = 0;
    };

    /// The first set row.
    [[nodiscard]] constexpr Iterator begin() const noexcept { return {mask_, 0}; }
    /// Past the last set row.
    [[nodiscard]] constexpr Iterator end() const noexcept { return {mask_, mask_.size()}; }

private:
    template <detail::LastingRangeOf<std::uint64_t> Range>
    friend constexpr Hits hits(Range&& mask) noexcept;
    constexpr explicit Hits(std::span<const std::uint64_t> mask) noexcept : mask_(mask) {}

    std::span<const std::uint64_t> mask_;
};

/// `for (std::uint32_t row : hits(mask))` visits the set rows. A temporary container is refused.
template <detail::LastingRangeOf<std::uint64_t> Range>
constexpr Hits hits(Range&& mask) noexcept {
    return Hits({std::ranges::data(mask), std::ranges::size(mask)});
}

/// Adds the rows of `other` to `mask`. If one of them lies past the end of `mask`, the status is
/// `Status::mask_too_short` and `mask` is left as it was.
[[nodiscard]] HITMASK_EXPORT Status mask_union(std::span<std::uint64_t> mask,
                                               std::span<const std::uint64_t> other) noexcept;

/// Keeps in `mask` only the rows that are also in `other`, which is zero-extended if short.
HITMASK_EXPORT void mask_intersection(std::span<std::uint64_t> mask,
                                      std::span<const std::uint64_t> other) noexcept;

/// Takes the rows of `other`, which is zero-extended if short, out of `mask`.
HITMASK_EXPORT void mask_difference(std::span<std::uint64_t> mask,
                                    std::span<const std::uint64_t> other) noexcept;

/// The number of set rows.
[[nodiscard]] HITMASK_EXPORT std::size_t mask_count(std::span<const std::uint64_t> mask) noexcept;

/// Whether `row` is set. A row past the end is not.
[[nodiscard]] constexpr bool mask_test(std::span<const std::uint64_t> mask,
                                       std::size_t row) noexcept {
    return row / 64 < mask.size() && ((mask[row / 64] >> (row % 64)) & 1U) != 0;
}

/// Sets `row`, or clears it if `value` is false. A row past the end is `Status::row_out_of_range`.
constexpr Status mask_set(std::span<std::uint64_t> mask, std::size_t row,
                          bool value = true) noexcept {
    if (row / 64 >= mask.size()) return Status::row_out_of_range;
    const std::uint64_t bit = std::uint64_t{1} << (row % 64);
    mask[row / 64] = value ? mask[row / 64] | bit : mask[row / 64] & ~bit;
    return Status::ok;
}

}  // namespace hitmask

/// An iterator points into the mask, so it outlasts the `Hits` that it came from.
template <>
inline constexpr bool std::ranges::enable_borrowed_range<hitmask::Hits> = true;
