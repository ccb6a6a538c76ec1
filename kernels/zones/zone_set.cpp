// ZoneSet: gives each id a small number, its slot, and turns the slots that entered and left
// each zone into events.
//
// An id's slot is the first row that has it in this tick. Ids that no row has any more, but that a
// zone still holds, get the slots after the rows'. An update writes one `Tick` and only reads the
// other, so an error changes nothing.
#include <hitmask/zone_set.hpp>

#include <algorithm>
#include <new>
#include <utility>

#include "base/compiler.hpp"
#include "base/heap.hpp"
#include "casts/store.hpp"
#include "query/hits.hpp"
#include "zones/store.hpp"

namespace hitmask {
namespace detail {
namespace {

// Writes one zone's events. A zone has few, and counting the lower ids needs no branch.
ZoneEvent* write_sorted(std::uint64_t zone, HitSpan slots, const std::uint64_t* ids,
                        ZoneEvent* to) {
    constexpr std::size_t few = 48;
    if (slots.size() <= few) {
        std::uint64_t own[few];
        for (std::size_t i = 0; i < slots.size(); ++i) own[i] = ids[slots[i]];
        const std::span all(own, slots.size());
        for (const std::uint64_t id : all)
            to[std::ranges::count_if(all, [id](std::uint64_t other) { return other < id; })] = {
                zone, id};
    } else {
        for (std::size_t i = 0; i < slots.size(); ++i) to[i] = {zone, ids[slots[i]]};
        std::ranges::sort(to, to + slots.size(), {}, &ZoneEvent::id);
    }
    return to + slots.size();
}

class ZoneUpdate {
public:
    ZoneUpdate(ZoneStore& store, const HitLists& inside)
        : store_(store), before_(store.before), now_(store.now), inside_(inside) {}

    Status run(const ColumnData<std::uint64_t>& zone_ids, const ColumnData<std::uint64_t>& ids) {
        if (std::uint64_t{ids.size} + before_.slots >= max_rows) return Status::too_many_rows;
        if (!covers_lists(ids.size)) return Status::row_out_of_range;
        if (!reserve(ids.size)) return Status::out_of_memory;
        if (!sort_zones(zone_ids)) return Status::repeated_zone_id;
        assign_slots(ids);
        compare_zones();
        if (!write_events()) return Status::out_of_memory;
        std::swap(store_.before, store_.now);
        return Status::ok;
    }

private:
    bool covers_lists(std::size_t ids) const {
        if (inside_.size() == 0 || ids >= Access::data(inside_)->rows) return true;
        for (std::size_t list = 0; list < inside_.size(); ++list) {
            if (std::ranges::any_of(inside_[list], [ids](std::uint32_t row) { return row >= ids; }))
                return false;
        }
        return true;
    }

    // It makes room for the next update too, if that is like this one.
    bool reserve(std::size_t rows) {
        std::size_t hits = 0;
        std::size_t held = 0;
        std::size_t largest = 0;
        bool has_bad = false;
        for (std::size_t list = 0; list < inside_.size(); ++list) {
            hits += inside_[list].size();
            largest = std::max(largest, inside_[list].size());
            has_bad = has_bad || inside_.status(list) != Status::ok;
        }
        for (const Zone& zone : before_.all_zones()) {
            held += zone.count;
            largest = std::max(largest, zone.count);
        }
        const std::size_t slots = rows + std::max(rows, before_.slots);
        const std::size_t zones = std::max(inside_.size(), before_.zone_count);
        const std::size_t members = has_bad ? hits + held : std::max(hits, held);
        const auto fits_tick = [&](Tick& tick) {
            return tick.ids.extend(slots) && tick.zones.extend(zones) &&
                   tick.members.extend(members);
        };
        const auto fits_changes = [&](Changes& changes) {
            changes.count = changes.group_count = 0;
            return changes.groups.grow(zones) && changes.slots.grow(members + 1);
        };
        return fits_tick(store_.before) && fits_tick(store_.now) && fits_changes(store_.entries) &&
               fits_changes(store_.exits) && store_.table.reserve(rows) &&
               store_.slot_of_row.grow(rows) && store_.moved.grow(slots) &&
               store_.zone_slots.grow(largest) && store_.comparer.reserve(slots, largest);
    }

    // Returns false if an id is repeated.
    bool sort_zones(const ColumnData<std::uint64_t>& ids) {
        now_.zone_count = inside_.size();
        const std::span zones = now_.all_zones();
        for (std::uint32_t list = 0; list < zones.size(); ++list)
            zones[list] = {value_at(ids, list), list, inside_.status(list) != Status::ok};
        if (!std::ranges::is_sorted(zones, {}, &Zone::id)) std::ranges::sort(zones, {}, &Zone::id);
        return std::ranges::adjacent_find(zones, {}, &Zone::id) == zones.end();
    }

    void assign_slots(const ColumnData<std::uint64_t>& column) {
        const auto rows = static_cast<std::uint32_t>(column.size);
        std::uint64_t* const ids = now_.ids.data();
        for (std::uint32_t row = 0; row < rows; ++row)
            ids[row] = *address_of<std::uint64_t>(column, row);
        now_.rows = now_.slots = rows;
        now_.has_shared_ids = false;
        have_moved_ = before_.has_shared_ids || !keeps_slots();
        if (!have_moved_) return;

        IdTable& table = store_.table;
        table.reset(ids, rows);
        for (std::uint32_t row = 0; row < rows; ++row) {
            store_.slot_of_row[row] = table.add(row);
            now_.has_shared_ids |= store_.slot_of_row[row] != row;
        }
        const auto move = [&](std::uint32_t slot) {
            const std::uint64_t id = before_.ids[slot];
            std::uint32_t to =
                slot < rows && ids[slot] == id ? store_.slot_of_row[slot] : table.find(id);
            if (to == IdTable::absent) ids[to = static_cast<std::uint32_t>(now_.slots++)] = id;
            store_.moved[slot] = to;
        };
        for (std::uint32_t slot = 0; slot < before_.rows; ++slot) move(slot);

        // Only a bad zone can hold an id that had no row. The others are forgotten here.
        std::fill(store_.moved.data() + before_.rows, store_.moved.data() + before_.slots,
                  IdTable::absent);
        for (const Zone& zone : before_.all_zones()) {
            if (!zone.is_bad) continue;
            before_.members_of(zone).for_each([&](std::uint32_t slot) {
                if (store_.moved[slot] == IdTable::absent) move(slot);
            });
        }
    }

    // Whether the table has the same ids in the same rows as before, and no zone holds others.
    bool keeps_slots() const {
        return now_.rows == before_.rows &&
               std::equal(now_.ids.data(), now_.ids.data() + now_.rows, before_.ids.data()) &&
               (before_.slots == before_.rows ||
                std::ranges::none_of(before_.all_zones(), &Zone::is_bad));
    }

    // Merges the two lists of zones.
    void compare_zones() {
        store_.comparer.start(now_.slots, {store_.moved.data(), have_moved_ ? before_.slots : 0});
        std::span<const Zone> old = before_.all_zones();
        const auto take_old = [&] { return std::exchange(old, old.subspan(1)).front(); };
        std::size_t used = 0;
        for (Zone& zone : now_.all_zones()) {
            while (!old.empty() && old.front().id < zone.id) compare(take_old(), {}, nullptr);
            const Zone was = !old.empty() && old.front().id == zone.id ? take_old() : zone;
            std::uint32_t* const room = now_.members.data() + used;
            const HitSpan rows = inside_[zone.list];
            const Members members = zone.is_bad
                                        ? store_.comparer.keep(before_.members_of(was), room)
                                        : compare(was, rows, room);
            zone.has_bits = members.are_bits;
            zone.size = members.list.size();
            zone.first = std::exchange(used, used + zone.size);
            zone.count = zone.is_bad ? zone.size : rows.size();
        }
        while (!old.empty()) compare(take_old(), {}, nullptr);
    }

    Members compare(const Zone& was, HitSpan rows, std::uint32_t* room) {
        if (now_.has_shared_ids) {
            std::ranges::transform(rows, store_.zone_slots.data(),
                                   [this](std::uint32_t row) { return store_.slot_of_row[row]; });
            rows = {store_.zone_slots.data(), rows.size()};
        }
        ChangedSlots changed = {store_.entries.slots.data() + store_.entries.count,
                                store_.exits.slots.data() + store_.exits.count};
        const Members members =
            store_.comparer.update(before_.members_of(was), rows, room, changed);
        end_group(store_.entries, was.id, changed.entered);
        end_group(store_.exits, was.id, changed.left);
        return members;
    }

    static void end_group(Changes& changes, std::uint64_t zone, const std::uint32_t* end) {
        const auto count = static_cast<std::size_t>(end - changes.slots.data());
        if (std::exchange(changes.count, count) != count)
            changes.groups[changes.group_count++] = {zone, count};
    }

    bool write_events() {
        if (!store_.events.extend(store_.entries.count + store_.exits.count)) return false;
        ZoneEvent* to = store_.events.data();
        const auto write = [&](const Changes& changes) {
            const ZoneEvent* const start = to;
            std::size_t first = 0;
            for (const auto [zone, end] : std::span(changes.groups.data(), changes.group_count)) {
                to = write_sorted(zone, {changes.slots.data() + first, end - first},
                                  now_.ids.data(), to);
                first = end;
            }
            return std::span(start, changes.count);
        };
        store_.entered = write(store_.entries);
        store_.left = write(store_.exits);
        return true;
    }

    ZoneStore& store_;
    const Tick& before_;
    Tick& now_;
    const HitLists& inside_;
    bool have_moved_ = true;
};

}  // namespace
}  // namespace detail

using namespace detail;

ZoneSet::ZoneSet(ZoneSet&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {}

ZoneSet& ZoneSet::operator=(ZoneSet&& other) noexcept {
    delete std::exchange(data_, std::exchange(other.data_, nullptr));
    return *this;
}

ZoneSet::~ZoneSet() { delete data_; }

Status ZoneSet::update(const HitLists& inside, Column<std::uint64_t> zone_ids,
                       Column<std::uint64_t> ids) noexcept {
    const Status status =
        first_error(check_ids(zone_ids), check_columns(inside.size(), zone_ids), check_ids(ids));
    if (status != Status::ok) return status;
    if (data_ == nullptr) data_ = new (std::nothrow) ZoneStore;
    if (data_ == nullptr) return Status::out_of_memory;
    return ZoneUpdate(*data_, inside).run(data_of(zone_ids), data_of(ids));
}

std::span<const ZoneEvent> ZoneSet::entered() const noexcept {
    return data_ != nullptr ? data_->entered : std::span<const ZoneEvent>();
}

std::span<const ZoneEvent> ZoneSet::left() const noexcept {
    return data_ != nullptr ? data_->left : std::span<const ZoneEvent>();
}

std::size_t ZoneSet::memory_bytes() const noexcept {
    if (data_ == nullptr) return 0;
    const ZoneStore& store = *data_;
    return block_bytes(sizeof store) + store.before.bytes() + store.now.bytes() +
           store.events.bytes() + store.table.bytes() + store.slot_of_row.bytes() +
           store.moved.bytes() + store.zone_slots.bytes() + store.comparer.bytes() +
           store.entries.bytes() + store.exits.bytes();
}

}  // namespace hitmask
