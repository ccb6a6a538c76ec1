// ZoneTracker: compares the sorted ids of this tick's hits with the last tick's.
#include <hitmask/zone_tracker.hpp>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include "base/heap.hpp"
#include "query/columns.hpp"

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
        return before.items.reserve(capacity) && now.items.reserve(capacity) &&
               entered.items.reserve(capacity) && entered_rows.items.reserve(capacity) &&
               stayed.items.reserve(capacity) && stayed_rows.items.reserve(capacity) &&
               left.items.reserve(capacity);
    }

    void clear_reports() {
        entered.size = entered_rows.size = stayed.size = stayed_rows.size = left.size = 0;
    }

    void take(std::span<const std::uint32_t> rows, ColumnData<std::uint64_t> ids) {
        std::swap(before, now);
        now.size = 0;
        for (const std::uint32_t row : rows) now.push({value_at(ids, row), row});
        const std::span<Member> members(now.items.data(), now.size);
        std::ranges::sort(members, [](const Member& a, const Member& b) {
            return a.id != b.id ? a.id < b.id : a.row < b.row;
        });
        const auto same_id = [](const Member& a, const Member& b) { return a.id == b.id; };
        now.size = static_cast<std::size_t>(std::unique(members.begin(), members.end(), same_id) -
                                            members.begin());
    }

    // Fills the reports by merging `before` and `now`, which are sorted by id.
    void compare() {
        std::size_t old = 0;
        for (const Member& member : now.view()) {
            while (old < before.size && before.items[old].id < member.id) {
                left.push(before.items[old++].id);
            }
            const bool stays = old < before.size && before.items[old].id == member.id;
            if (stays) ++old;
            (stays ? stayed : entered).push(member.id);
            (stays ? stayed_rows : entered_rows).push(member.row);
        }
        while (old < before.size) left.push(before.items[old++].id);
    }

    std::size_t capacity = 0;
    List<Member> before, now;
    List<std::uint64_t> entered, stayed, left;
    List<std::uint32_t> entered_rows, stayed_rows;
};

}  // namespace detail

namespace {

using detail::ZoneState;

Status check_hits(std::span<const std::uint32_t> rows, const Column<std::uint64_t>& column) {
    const detail::ColumnData<std::uint64_t>& ids = detail::Access::data(column);
    const bool repeats_one_id = ids.stride == 0 && ids.size > 1;
    if (!detail::is_in_memory(ids) || repeats_one_id) return Status::missing_ids;
    if (const Status status = detail::check_columns(ids.size, column); status != Status::ok)
        return status;
    const auto exists = [&](std::uint32_t row) { return row < ids.size; };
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
        for (const ZoneState::Member& member : view(state_, &ZoneState::now))
            larger->now.push(member);
        outgrown.reset(std::exchange(state_, larger.release()));
    }
    state_->take(rows, detail::data_of(ids));
    state_->compare();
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
