/// All of a tick's casts in one call.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/column.hpp>
#include <hitmask/detail/access.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/index.hpp>
#include <hitmask/parallel.hpp>
#include <hitmask/shape.hpp>
#include <hitmask/status.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace hitmask {

namespace detail {
struct ListStore;
}

/// A non-owning view of a table of casts. `x` sets their number. Cast `i` is the shape
/// `placed(scaled(skills[skill[i]], scale[i]), {x[i], y[i]}, {facing_x[i], facing_y[i]})`, with
/// `z[i]` and `facing_z[i]` if they are given.
struct Casts {
    std::span<const Shape> skills = {};   ///< Each authored at (0, 0), facing +x.
    Column<std::uint32_t> skill = {};     ///< Into `skills`. Required if there are several.
    Column<float> x = {};                 ///< The origin. Required.
    Column<float> y = {};                 ///< The origin. Required.
    Column<float> facing_x = {};          ///< With `facing_y`. Without both, the facing is (1, 0).
    Column<float> facing_y = {};          ///< With `facing_x`.
    Column<std::uint32_t> any_of = {};    ///< As a filter's. A hit must pass the filter too.
    Column<std::uint32_t> none_of = {};   ///< Likewise.
    Column<std::uint32_t> skip_row = {};  ///< Likewise. Past the last row, it skips nobody.
    Column<float> scale = {};             ///< Without it, 1. A bad one makes a bad cast.
    /// Keeps only so many hits: those nearest to the cast's origin, in the order of `nearest`.
    Column<std::uint32_t> most = {};
    /// The origin's height; without it, zero. The filter's `z_min`, `z_max` and `sight.z` are
    /// measured from it.
    Column<float> z = {};
    Column<float> facing_z = {};  ///< With `facing_x` and `facing_y`. Without it, zero.
};

/// The hits of each cast of a `collect_all`. Keep it: it allocates only to grow.
class HitLists {
public:
    /// No lists. Allocates nothing.
    HitLists() noexcept = default;
    HITMASK_EXPORT HitLists(HitLists&& other) noexcept;
    HITMASK_EXPORT HitLists& operator=(HitLists&& other) noexcept;
    HitLists(const HitLists&) = delete;
    HitLists& operator=(const HitLists&) = delete;
    HITMASK_EXPORT ~HitLists();

    /// The number of casts; zero after a call that failed.
    [[nodiscard]] HITMASK_EXPORT std::size_t size() const noexcept;

    /// The rows that a cast hit, until the next `collect_all` into these lists. Without `most`,
    /// their order is unspecified, but the same on every CPU. Empty for a bad cast, and from
    /// `size()` on.
    [[nodiscard]] HITMASK_EXPORT std::span<const std::uint32_t> operator[](
        std::size_t cast) const noexcept;

    /// `ok`, or why a cast was bad; from `size()` on, `Status::row_out_of_range`.
    [[nodiscard]] HITMASK_EXPORT Status status(std::size_t cast) const noexcept;

    /// The heap memory held, in bytes.
    [[nodiscard]] HITMASK_EXPORT std::size_t memory_bytes() const noexcept;

private:
    friend struct detail::Access;
    detail::ListStore* data_ = nullptr;
};

/// Gives each cast the hits that `collect` would, and counts them all. It scans, or indexes what is
/// near a cast, or indexes everything: whichever should be fastest.
///
/// A bad cast is no error: its list is empty, and `lists.status` says why. No argument may point
/// into `lists`.
HITMASK_EXPORT Result collect_all(const Casts& casts, const Entities& entities, HitLists& lists,
                                  const Filter& filter = {},
                                  const ParallelFor& parallel = {}) noexcept;

/// `collect_all` on an index.
HITMASK_EXPORT Result collect_all(const Casts& casts, const Index& index, HitLists& lists,
                                  const Filter& filter = {},
                                  const ParallelFor& parallel = {}) noexcept;

}  // namespace hitmask
