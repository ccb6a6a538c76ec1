/// All of a tick's projectiles in one call.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/column.hpp>
#include <hitmask/detail/access.hpp>
#include <hitmask/entities.hpp>
#include <hitmask/filter.hpp>
#include <hitmask/index.hpp>
#include <hitmask/parallel.hpp>
#include <hitmask/status.hpp>
#include <hitmask/sweep.hpp>
#include <hitmask/walls.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace hitmask {

namespace detail {
struct ShotStore;
}

/// A non-owning view of a table of projectiles. `x` sets their number. Shot `i` is the path from
/// `{x[i], y[i]}` to the float sums `{x[i] + travel_x[i], y[i] + travel_y[i]}`.
struct Shots {
    Column<float> x = {};                 ///< The start. Required.
    Column<float> y = {};                 ///< The start. Required.
    Column<float> travel_x = {};          ///< How far it goes in this tick. Required.
    Column<float> travel_y = {};          ///< Likewise.
    Column<float> radius = {};            ///< Without it, they are rays.
    Column<std::uint32_t> most = {};      ///< Keeps only the earliest so many impacts.
    Column<std::uint32_t> any_of = {};    ///< As a filter's. A hit must pass the filter too.
    Column<std::uint32_t> none_of = {};   ///< Likewise.
    Column<std::uint32_t> skip_row = {};  ///< Likewise. Past the last row, it skips nobody.
    const Walls* walls = nullptr;         ///< What stops them. Null for none.
    /// The start's height. With it, each shot is a `Path3`, and `sight.z` is measured from it.
    Column<float> z = {};
    Column<float> travel_z = {};  ///< With `z`. Without it, the shots are level.
};

/// The impacts of each shot of a `sweep_all`, and where it stops. Keep it: it allocates only to
/// grow.
class ImpactLists {
public:
    /// No lists. Allocates nothing.
    ImpactLists() noexcept = default;
    HITMASK_EXPORT ImpactLists(ImpactLists&& other) noexcept;
    HITMASK_EXPORT ImpactLists& operator=(ImpactLists&& other) noexcept;
    ImpactLists(const ImpactLists&) = delete;
    ImpactLists& operator=(const ImpactLists&) = delete;
    HITMASK_EXPORT ~ImpactLists();

    /// The number of shots; zero after a call that failed.
    [[nodiscard]] HITMASK_EXPORT std::size_t size() const noexcept;

    /// The entities that a shot touches before any wall stops it, by time and then by row. A tie
    /// goes to the wall. They last until the next `sweep_all` into these lists. Empty for a bad
    /// shot, and from `size()` on.
    [[nodiscard]] HITMASK_EXPORT std::span<const Impact> operator[](
        std::size_t shot) const noexcept;

    /// `ok`, or why a shot was bad; from `size()` on, `Status::row_out_of_range`.
    [[nodiscard]] HITMASK_EXPORT Status status(std::size_t shot) const noexcept;

    /// What `advance` gives for a shot's whole path, whichever entities it hits. It has the shot's
    /// status.
    HITMASK_EXPORT Stop stop(std::size_t shot) const noexcept;

    /// The heap memory held, in bytes.
    [[nodiscard]] HITMASK_EXPORT std::size_t memory_bytes() const noexcept;

private:
    friend struct detail::Access;
    detail::ShotStore* data_ = nullptr;
};

/// Gives each shot the impacts that `sweep` would, as far as the first wall, and counts them all.
/// The filter's `sight` looks from each shot's start.
///
/// A bad shot is no error: its list is empty, and `lists.status` says why. No argument may point
/// into `lists`.
HITMASK_EXPORT Result sweep_all(const Shots& shots, const Entities& entities, ImpactLists& lists,
                                const Filter& filter = {},
                                const ParallelFor& parallel = {}) noexcept;

/// `sweep_all` on an index.
HITMASK_EXPORT Result sweep_all(const Shots& shots, const Index& index, ImpactLists& lists,
                                const Filter& filter = {},
                                const ParallelFor& parallel = {}) noexcept;

}  // namespace hitmask
