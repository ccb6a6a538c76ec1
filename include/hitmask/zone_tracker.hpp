/// Who entered, stayed in and left a lasting zone, such as an aura or fire on the ground.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/column.hpp>
#include <hitmask/status.hpp>

#include <cstdint>
#include <span>

namespace hitmask {

namespace detail {
struct ZoneState;
}

/// Compares one zone's hits from tick to tick by stable id, so rows may be reordered and entities
/// may vanish in between. Every list ascends by id, and lasts until the next `update` or `clear`.
class ZoneTracker {
public:
    /// A zone with nobody in it. Allocates nothing.
    ZoneTracker() noexcept = default;
    HITMASK_EXPORT ZoneTracker(ZoneTracker&& other) noexcept;
    HITMASK_EXPORT ZoneTracker& operator=(ZoneTracker&& other) noexcept;
    ZoneTracker(const ZoneTracker&) = delete;
    ZoneTracker& operator=(const ZoneTracker&) = delete;
    HITMASK_EXPORT ~ZoneTracker();

    /// Takes this tick's hit rows, in any order, and the id of every row of the table. Rows that
    /// share an id count once, as the lowest of them. It costs by the hits, and allocates only for
    /// more hits than it has held before. To end a zone, pass the ids and no rows: all leave.
    ///
    /// After an error the lists are empty, and the next update compares with the last good one.
    HITMASK_EXPORT Status update(std::span<const std::uint32_t> rows,
                                 Column<std::uint64_t> ids) noexcept;

    /// Forgets everyone without reporting that they left, and keeps the memory.
    HITMASK_EXPORT void clear() noexcept;

    /// The ids that are hit now and were not before.
    [[nodiscard]] HITMASK_EXPORT std::span<const std::uint64_t> entered() const noexcept;
    /// The ids that are hit now and were before.
    [[nodiscard]] HITMASK_EXPORT std::span<const std::uint64_t> stayed() const noexcept;
    /// The ids that were hit before and are not now. They may no longer exist.
    [[nodiscard]] HITMASK_EXPORT std::span<const std::uint64_t> left() const noexcept;

    /// This tick's row of each id in `entered()`.
    [[nodiscard]] HITMASK_EXPORT std::span<const std::uint32_t> entered_rows() const noexcept;
    /// This tick's row of each id in `stayed()`.
    [[nodiscard]] HITMASK_EXPORT std::span<const std::uint32_t> stayed_rows() const noexcept;

private:
    detail::ZoneState* state_ = nullptr;
};

}  // namespace hitmask
