// ZoneTracker: looks each hit up among the last tick's members, and sorts only those that are new.
#include <hitmask/zone_tracker.hpp>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include "base/heap.hpp"
#include "zones/ids.hpp"

namespace hitmask {
namespace detail {

struct ZoneState : OnHeap {
    struct Member {
        std::uint64_t id;
        std::uint32_t row;
    };

    // A list that never grows by itself, so that running out of memory can be a status.
    template <class T>
    struct List {
        void push(T value) { items[size++] = value; }
        std::span<const T> view() const { return {items.data(), size}; }

        Buffer<T> items;
        std::size_t size = 0;
    };

    bool reserve(std::size_t hits) {
        capacity = hits + hits / 2;
        return table.reserve(capacity) && before.items.reserve(capacity) &&
               now.items.reserve(capacity) && row_of_old.reserve(capacity) &&
               newcomers.items.reserve(capacity) && entered.items.reserve(capacity) &&
               entered_rows.items.reserve(capacity) && stayed.items.reserve(capacity) &&
               stayed_rows.items.reserve(capacity) && left.items.reserve(capacity);
    }

    void clear_reports() {
        entered.size = entered_rows.size = stayed.size = stayed_rows.size = left.size = 0;
    }

    // Gives each old member its lowest row, if it has one, and lists the other hits.
    void match(std::span<const std::uint32_t> rows, ColumnData<std::uint64_t> ids) {
        std::swap(before, now);
        table.reset(before.items.data(), before.size);
        for (std::uint32_t old = 0; old < before.size; ++old) table.add(old);
        std::fill_n(row_of_old.data(), before.size, no_row);
        newcomers.size = 0;
        for (const std::uint32_t row : rows) {
            const std::uint64_t id = value_at(ids, row);
            if (const std::uint32_t old = table.find(id); old != IdTable::absent) {
                row_of_old[old] = std::min(row_of_old[old], row);
            } else {
                newcomers.push({id, row});
            }
        }
    }

    void report() {
        for (std::size_t old = 0; old < before.size; ++old) {
            const bool stays = row_of_old[old] != no_row;
            (stays ? stayed : left).push(before.items[old]);
            if (stays) stayed_rows.push(row_of_old[old]);
        }
        const std::span<Member> sorted(newcomers.items.data(), newcomers.size);
        std::ranges::sort(sorted, [](const Member& a, const Member& b) {
            return a.id != b.id ? a.id < b.id : a.row < b.row;
        });
        for (const auto [id, row] : sorted) {
            if (entered.size != 0 && entered.view().back() == id) continue;
            entered.push(id);
            entered_rows.push(row);
        }
        std::ranges::merge(stayed.view(), entered.view(), now.items.data());
        now.size = stayed.size + entered.size;
    }

    static constexpr std::uint32_t no_row = UINT32_MAX;

    std::size_t capacity = 0;
    List<std::uint64_t> before, now;  // The members, ascending.
    IdTable table;
    Buffer<std::uint32_t> row_of_old;
    List<Member> newcomers;
    List<std::uint64_t> entered, stayed, left;
    List<std::uint32_t> entered_rows, stayed_rows;
};

}  // namespace detail

namespace {

using detail::ZoneState;

Status check_hits(std::span<const std::uint32_t> rows, const Column<std::uint64_t>& column) {
    if (const Status status = detail::check_ids(column); status != Status::ok) return status;
    const auto exists = [end = detail::data_of(column).size](std::uint32_t row) {
        return row < end;
    };
    return std::ranges::all_of(rows, exists) ? Status::ok : Status::row_out_of_range;
}

template <class T>
std::span<const T> view(const ZoneState* state, ZoneState::List<T> ZoneState::* list) {
    return state != nullptr ? (state->*list).view() : std::span<const T>();
}

}  // namespace

ZoneTracker::ZoneTracker(ZoneTracker&& other) noexcept
    : state_(std::exchange(other.state_, nullptr)) {}

ZoneTracker& ZoneTracker::operator=(ZoneTracker&& other) noexcept {
    delete std::exchange(state_, std::exchange(other.state_, nullptr));
    return *this;
}

ZoneTracker::~ZoneTracker() { delete state_; }

Status ZoneTracker::update(std::span<const std::uint32_t> rows,
                           Column<std::uint64_t> ids) noexcept {
    if (state_ != nullptr) state_->clear_reports();
    if (const Status status = check_hits(rows, ids); status != Status::ok) return status;

    // The old state is freed last, since `rows` may be one of its lists.
    std::unique_ptr<ZoneState> outgrown;
    if (state_ == nullptr || rows.size() > state_->capacity) {
        std::unique_ptr<ZoneState> larger(new (std::nothrow) ZoneState);
        if (!larger || !larger->reserve(rows.size())) return Status::out_of_memory;
        for (const std::uint64_t id : view(state_, &ZoneState::now)) larger->now.push(id);
        outgrown.reset(std::exchange(state_, larger.release()));
    }
    state_->match(rows, detail::data_of(ids));
    state_->report();
    return Status::ok;
}

void ZoneTracker::clear() noexcept {
    if (state_ == nullptr) return;
    state_->clear_reports();
    state_->now.size = 0;
}

std::span<const std::uint64_t> ZoneTracker::entered() const noexcept {
    return view(state_, &ZoneState::entered);
}

std::span<const std::uint64_t> ZoneTracker::stayed() const noexcept {
    return view(state_, &ZoneState::stayed);
}

std::span<const std::uint64_t> ZoneTracker::left() const noexcept {
    return view(state_, &ZoneState::left);
}

std::span<const std::uint32_t> ZoneTracker::entered_rows() const noexcept {
    return view(state_, &ZoneState::entered_rows);
}

std::span<const std::uint32_t> ZoneTracker::stayed_rows() const noexcept {
    return view(state_, &ZoneState::stayed_rows);
}

}  // namespace hitmask
