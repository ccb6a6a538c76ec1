/// Who entered and left each of many zones, such as auras or the views of players.
#pragma once

#include <hitmask/detail/export.h>
#include <hitmask/casts.hpp>
#include <hitmask/column.hpp>
#include <hitmask/status.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace hitmask {

namespace detail {
struct ZoneStore;
}

/// An entity that entered or left a zone.
struct ZoneEvent {
    std::uint64_t zone;  ///< The zone's id.
    std::uint64_t id;    ///< The entity's.

    /// Whether both ids are the same.
    friend constexpr bool operator==(ZoneEvent, ZoneEvent) noexcept = default;
};

/// Compares the lists of a `collect_all` from tick to tick, by stable ids. So lists and rows may be
/// reordered, and come and go. Keep it: it allocates only to grow.
class ZoneSet {
public:
    /// No zones. Allocates nothing.
    ZoneSet() noexcept = default;
    HITMASK_EXPORT ZoneSet(ZoneSet&& other) noexcept;
    HITMASK_EXPORT ZoneSet& operator=(ZoneSet&& other) noexcept;
    ZoneSet(const ZoneSet&) = delete;
    ZoneSet& operator=(const ZoneSet&) = delete;
    HITMASK_EXPORT ~ZoneSet();

    /// Takes this tick's lists, the id of the zone that each is, and the id of every row of the
    /// table. Rows that share an id count once. All leave a zone that is gone, and a zone whose
    /// cast was bad keeps its members.
    ///
    /// An error changes nothing: the events are still those of the last good update.
    HITMASK_EXPORT Status update(const HitLists& inside, Column<std::uint64_t> zone_ids,
                                 Column<std::uint64_t> ids) noexcept;

    /// Who is in a zone now and was not before, ascending by zone and then by id. The span lasts
    /// until the next `update`.
    [[nodiscard]] HITMASK_EXPORT std::span<const ZoneEvent> entered() const noexcept;
    /// Likewise, who was in a zone and is not now. The zone or the entity may no longer exist.
    [[nodiscard]] HITMASK_EXPORT std::span<const ZoneEvent> left() const noexcept;

    /// The heap memory held, in bytes.
    [[nodiscard]] HITMASK_EXPORT std::size_t memory_bytes() const noexcept;

private:
    detail::ZoneStore* data_ = nullptr;
};

}  // namespace hitmask
