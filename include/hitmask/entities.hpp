/// The caller's entities, as columns.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/column.hpp>
#include <hitmask/status.hpp>

#include <cstdint>

namespace hitmask {

/// A non-owning view of a table of entities. `x` sets the number of rows.
///
/// A row is never hit if its position is not finite, or its radius is NaN, negative or above 1e9.
/// A NaN position is therefore a tombstone for a free slot.
///
/// To a volume or a `Path3`, a row is an upright capsule that stands on `z`. If its height is under
/// twice its radius, it is a ball about `z + height / 2`.
struct Entities {
    Column<float> x = {};               ///< Ground position. Required.
    Column<float> y = {};               ///< Ground position; a Y-up game's z. Required.
    Column<float> radius = {};          ///< Without it, entities are points.
    Column<float> z = {};               ///< Height of the feet; a Y-up game's y.
    Column<float> height = {};          ///< Extent upwards from `z`. Without it, zero.
    Column<std::uint32_t> layers = {};  ///< Bits for a filter's `any_of` and `none_of`.
    /// How far each row moves during the tick, in a straight line from `x` and `y`. Give both or
    /// neither. Of the queries only `sweep` reads them; it skips a row with one not finite or above
    /// 1e9.
    Column<float> travel_x = {};
    Column<float> travel_y = {};  ///< With `travel_x`.
    Column<float> travel_z = {};  ///< With those two, for a `Path3`. Without it, zero.
};

/// What `find_invalid` or `find_invalid_wall` found.
struct [[nodiscard]] InvalidRow {
    Status status = Status::ok;  ///< `ok`, or the fault of a row, of a wall or of the columns.
    std::uint32_t row = 0;       ///< The bad row or wall; otherwise zero.

    /// Whether `status` is `Status::ok`: nothing was found.
    [[nodiscard]] constexpr bool ok() const noexcept { return status == Status::ok; }
    /// Whether anything was found, as in `if (const InvalidRow bad = find_invalid(entities))`.
    constexpr explicit operator bool() const noexcept { return !ok(); }
};

/// The first row that a query would ignore as bad, and why. It looks at every column given, and
/// is meant for debugging.
HITMASK_EXPORT InvalidRow find_invalid(const Entities& entities) noexcept;

}  // namespace hitmask
