// What a ZoneSet holds.
#pragma once

#include <hitmask/zone_set.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/heap.hpp"
#include "zones/ids.hpp"
#include "zones/members.hpp"

namespace hitmask::detail {

struct Zone {
    std::uint64_t id;
    std::uint32_t list;
    bool is_bad;
    bool has_bits = false;
    std::size_t first = 0, size = 0;  // The part of `Tick::members` that it has.
    std::size_t count = 0;            // At least as many as its members.
};

// The zones after one update.
struct Tick {
    Members members_of(const Zone& zone) const {
        return {{members.data() + zone.first, zone.size}, zone.has_bits};
    }
    std::span<Zone> all_zones() const { return {zones.data(), zone_count}; }
    std::size_t bytes() const { return ids.bytes() + zones.bytes() + members.bytes(); }

    Buffer<std::uint64_t> ids;  // Of each slot.
    std::size_t rows = 0, slots = 0;
    bool has_shared_ids = false;
    Buffer<Zone> zones;  // Ascending by id.
    std::size_t zone_count = 0;
    Buffer<std::uint32_t> members;
};

// The slots that entered their zones, or those that left, and then the events that they are.
struct Changes {
    struct Group {
        std::uint64_t zone;
        std::size_t end;
    };

    std::size_t bytes() const { return slots.bytes() + groups.bytes(); }

    Buffer<std::uint32_t> slots;
    Buffer<Group> groups;
    std::size_t count = 0, group_count = 0;
};

struct ZoneStore : OnHeap {
    Tick before, now;
    Buffer<ZoneEvent> events;
    std::span<const ZoneEvent> entered, left;

    // Scratch space.
    IdTable table;
    Buffer<std::uint32_t> slot_of_row;
    Buffer<std::uint32_t> moved;  // This tick's slot for each of the last tick's.
    Buffer<std::uint32_t> zone_slots;
    MemberComparer comparer;
    Changes entries, exits;
};

}  // namespace hitmask::detail
