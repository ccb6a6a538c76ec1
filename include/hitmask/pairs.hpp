/// All the entities of a crowd that touch each other, and how to push them apart.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/detail/access.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/index.hpp>
#include <hitmask/parallel.hpp>
#include <hitmask/status.hpp>
#include <hitmask/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace hitmask {

namespace detail {
struct PairStore;
}

/// Two rows, with `a` less than `b`.
struct Pair {
    std::uint32_t a;  ///< The lower row.
    std::uint32_t b;  ///< The higher row.

    /// Whether both rows are the same.
    friend constexpr bool operator==(Pair, Pair) noexcept = default;
};

/// The pairs of a `collect_pairs`, as a contiguous range that lasts until the next call into it.
/// Keep it: it allocates only to grow.
class PairList {
public:
    /// No pairs. Allocates nothing.
    PairList() noexcept = default;
    HITMASK_EXPORT PairList(PairList&& other) noexcept;
    HITMASK_EXPORT PairList& operator=(PairList&& other) noexcept;
    PairList(const PairList&) = delete;
    PairList& operator=(const PairList&) = delete;
    HITMASK_EXPORT ~PairList();

    /// The number of pairs; zero after a call that failed.
    [[nodiscard]] HITMASK_EXPORT std::size_t size() const noexcept;
    [[nodiscard]] HITMASK_EXPORT const Pair* data() const noexcept;

    [[nodiscard]] bool empty() const noexcept { return size() == 0; }
    [[nodiscard]] const Pair* begin() const noexcept { return data(); }
    [[nodiscard]] const Pair* end() const noexcept { return data() + size(); }
    /// `i` must be less than `size()`.
    [[nodiscard]] const Pair& operator[](std::size_t i) const noexcept { return data()[i]; }

    /// The heap memory held, in bytes.
    [[nodiscard]] HITMASK_EXPORT std::size_t memory_bytes() const noexcept;

private:
    friend struct detail::Access;
    detail::PairStore* data_ = nullptr;
};

/// Lists each two rows whose discs are at most `margin` apart, once. Both must pass the filter,
/// which may have no `sight`. If there is a `z` column, their spans from `z` to `z + height` must
/// meet too. The order is unspecified, but the same on every CPU and from an index of those rows.
///
/// No argument may point into `pairs`.
HITMASK_EXPORT Result collect_pairs(const Entities& entities, PairList& pairs, float margin = 0,
                                    const Filter& filter = {},
                                    const ParallelFor& parallel = {}) noexcept;

/// `collect_pairs` on an index.
HITMASK_EXPORT Result collect_pairs(const Index& index, PairList& pairs, float margin = 0,
                                    const Filter& filter = {},
                                    const ParallelFor& parallel = {}) noexcept;

/// Writes the step that takes each row out of the others: the sum, over its pairs, of half the
/// depth of the overlap, away from the other row. Of two on one point, `a` goes towards -x.
///
/// The rows may have moved since the pairs were found, but must be as many. `push` needs an entry
/// for each. All of it is written: zero for a row that overlaps none, and for all after an error.
HITMASK_EXPORT Status push_apart(const Entities& entities, const PairList& pairs,
                                 std::span<Vec2> push) noexcept;

}  // namespace hitmask
