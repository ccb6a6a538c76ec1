#include "zones/members.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/compiler.hpp"

namespace hitmask::detail {
namespace {

std::size_t words_for(std::size_t slots) { return slots / 64 + 1; }

void set_bits(std::uint32_t* list, std::size_t word, std::uint64_t bits) {
    std::memcpy(list + 2 * word, &bits, sizeof bits);
}

void set_slot(std::uint32_t* list, std::size_t slot) {
    set_bits(list, slot / 64, bits_at(list, slot / 64) | std::uint64_t{1} << slot % 64);
}

}  // namespace

bool MemberComparer::reserve(std::size_t slots, std::size_t members) {
    return list_.grow(members) && stamps_.grow(slots) && bits_.grow(4 * words_for(slots));
}

void MemberComparer::start(std::size_t slots, HitSpan moved) {
    slots_ = slots;
    words_ = words_for(slots);
    moved_ = moved;
    last_stamp_ = UINT16_MAX;
    std::uint32_t* const have_moved = bits_.data() + 2 * words_;
    std::fill_n(have_moved, 2 * words_for(moved.size()), 0U);
    for (std::uint32_t slot = 0; slot < moved.size(); ++slot) {
        if (moved[slot] != slot) set_slot(have_moved, slot);
    }
}

Members MemberComparer::keep(Members before, std::uint32_t* room) const {
    std::uint32_t* end = room;
    before.for_each([&](std::uint32_t slot) { *end++ = moved_.empty() ? slot : moved_[slot]; });
    return {{room, end}};
}

Members MemberComparer::update(Members before, HitSpan slots, std::uint32_t* room,
                               ChangedSlots& changed) {
    if (slots.size() < 2 * words_) {
        std::ranges::copy(slots, room);
        const bool is_as_needed = !before.are_bits && moved_.empty();
        compare_lists(is_as_needed ? before.list : keep(before, list_.data()).list, slots, changed);
        return {{room, slots.size()}};
    }
    for (std::size_t byte = 0; before.are_bits && byte < before.list.size_bytes();
         byte += cache_line)
        prefetch(before.list.data(), byte);
    std::fill_n(room, 2 * words_, 0U);
    HITMASK_UNROLL
    for (const std::uint32_t slot : slots) set_slot(room, slot);
    compare_bits(as_bits(before), room, changed);
    return {{room, 2 * words_}, true};
}

// Stamps the old members, and then the new with the next stamp. A new one that lacks both has
// entered, and an old one that keeps the first has left.
void MemberComparer::compare_lists(HitSpan were, HitSpan are, ChangedSlots& changed) {
    std::uint16_t* const stamps = stamps_.data();
    if (last_stamp_ > UINT16_MAX - 2) {
        last_stamp_ = 0;
        std::fill_n(stamps, slots_, last_stamp_);
    }
    const std::uint16_t was_in = ++last_stamp_;
    const std::uint16_t is_in = ++last_stamp_;
    auto [entered, left] = changed;
    HITMASK_UNROLL
    for (const std::uint32_t slot : were) stamps[slot] = was_in;
    HITMASK_UNROLL
    for (const std::uint32_t slot : are) {
        if (std::exchange(stamps[slot], is_in) < was_in) [[unlikely]]
            *entered++ = slot;
    }
    HITMASK_UNROLL
    for (const std::uint32_t slot : were) {
        if (stamps[slot] != was_in) [[likely]]
            continue;
        stamps[slot] = is_in;
        *left++ = slot;
    }
    changed = {entered, left};
}

// Few words change, so those are listed first, without a branch.
void MemberComparer::compare_bits(const std::uint32_t* were, const std::uint32_t* are,
                                  ChangedSlots& changed) {
    std::uint32_t* const words = list_.data();
    std::size_t count = 0;
    HITMASK_UNROLL
    for (std::size_t word = 0; word < words_; ++word) {
        words[count] = static_cast<std::uint32_t>(word);
        count += bits_at(were, word) != bits_at(are, word) ? 1U : 0U;
    }
    auto [entered, left] = changed;
    for (const std::uint32_t word : std::span(words, count)) {
        const std::uint64_t now = bits_at(are, word);
        for (std::uint64_t flips = now ^ bits_at(were, word); flips != 0; flips &= flips - 1) {
            const std::uint64_t is_in = now >> lowest_one(flips) & 1;
            *entered = *left = word * 64 + lowest_one(flips);
            entered += is_in;
            left += 1 - is_in;
        }
    }
    changed = {entered, left};
}

// The last tick's members, as bits of this tick's slots.
const std::uint32_t* MemberComparer::as_bits(Members before) {
    const std::uint32_t* const old = before.list.data();
    const std::size_t old_words = before.list.size() / 2;
    if (before.are_bits && moved_.empty() && old_words >= words_) return old;
    std::uint32_t* const bits = bits_.data();
    std::fill_n(bits, 2 * words_, 0U);
    if (!before.are_bits || moved_.empty()) {
        before.for_each(
            [&](std::uint32_t slot) { set_slot(bits, moved_.empty() ? slot : moved_[slot]); });
        return bits;
    }
    const std::uint32_t* const have_moved = bits + 2 * words_;
    for (std::size_t i = 0, count = 2 * std::min(words_, old_words); i < count; ++i)
        bits[i] = old[i] & ~have_moved[i];
    for (std::size_t word = 0; word < old_words; ++word) {
        for (std::uint64_t left = bits_at(old, word) & bits_at(have_moved, word); left != 0;
             left &= left - 1)
            set_slot(bits, moved_[word * 64 + lowest_one(left)]);
    }
    return bits;
}

}  // namespace hitmask::detail
