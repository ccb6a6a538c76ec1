#include "zones/members.hpp"

#include <algorithm>
#include <utility>

#include "base/compiler.hpp"

namespace hitmask::detail {
namespace {

// An even number, since bits are compared 64 at a time.
std::size_t words_for(std::size_t slots) { return (slots / 64 + 1) * 2; }

void set_slot(std::uint32_t* bits, std::uint32_t slot) { bits[slot / 32] |= 1U << slot % 32; }

void compare_bits(HitSpan were, HitSpan are, ChangedSlots& changed) {
    auto [entered, left] = changed;
    for (std::uint32_t word = 0; word < are.size(); word += 2) {
        const auto wide = [word](HitSpan bits) {
            return std::uint64_t{bits[word + 1]} << 32 | bits[word];
        };
        const std::uint64_t now = wide(are);
        for (std::uint64_t flips = now ^ wide(were); flips != 0; flips &= flips - 1) {
            const std::uint64_t is_in = now >> lowest_one(flips) & 1;
            *entered = *left = word * 32 + lowest_one(flips);
            entered += is_in;
            left += 1 - is_in;
        }
    }
    changed = {entered, left};
}

}  // namespace

bool MemberComparer::reserve(std::size_t slots, std::size_t members) {
    return list_.grow(members) && stamps_.grow(slots) && bits_.grow(2 * words_for(slots));
}

void MemberComparer::start(std::size_t slots, HitSpan moved) {
    slots_ = slots;
    words_ = words_for(slots);
    moved_ = moved;
    last_stamp_ = UINT16_MAX;
    std::uint32_t* const have_moved = bits_.data() + words_;
    std::fill_n(have_moved, words_for(moved.size()), 0U);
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
    if (slots.size() < words_) {
        std::ranges::copy(slots, room);
        const bool is_as_needed = !before.are_bits && moved_.empty();
        compare_lists(is_as_needed ? before.words : keep(before, list_.data()).words, slots,
                      changed);
        return {{room, slots.size()}};
    }
    std::fill_n(room, words_, 0U);
    HITMASK_UNROLL
    for (const std::uint32_t slot : slots) set_slot(room, slot);
    compare_bits(as_bits(before), {room, words_}, changed);
    return {{room, words_}, true};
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
    for (const std::uint32_t slot : were) stamps[slot] = was_in;
    for (const std::uint32_t slot : are) {
        *entered = slot;
        entered += std::exchange(stamps[slot], is_in) < was_in ? 1 : 0;
    }
    for (const std::uint32_t slot : were) {
        *left = slot;
        left += std::exchange(stamps[slot], is_in) == was_in ? 1 : 0;
    }
    changed = {entered, left};
}

// The last tick's members, as bits of this tick's slots.
HitSpan MemberComparer::as_bits(Members before) {
    if (before.are_bits && moved_.empty() && before.words.size() >= words_) return before.words;
    std::uint32_t* const bits = bits_.data();
    std::fill_n(bits, words_, 0U);
    if (!before.are_bits || moved_.empty()) {
        before.for_each(
            [&](std::uint32_t slot) { set_slot(bits, moved_.empty() ? slot : moved_[slot]); });
        return {bits, words_};
    }
    const std::uint32_t* const have_moved = bits + words_;
    for (std::size_t i = 0, count = std::min(words_, before.words.size()); i < count; ++i)
        bits[i] = before.words[i] & ~have_moved[i];
    for (std::uint32_t i = 0; i < before.words.size(); ++i) {
        for (std::uint32_t left = before.words[i] & have_moved[i]; left != 0; left &= left - 1)
            set_slot(bits, moved_[i * 32 + lowest_one(left)]);
    }
    return {bits, words_};
}

}  // namespace hitmask::detail
