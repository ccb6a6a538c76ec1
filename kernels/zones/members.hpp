// Compares a zone's members with the last tick's. A member is a slot: a small number for its id.
//
// A zone's members are stored as a list, or as a bit for each slot if that is smaller. Lists are
// compared by stamps, in three passes. Bits take one, and no copy. `views/zone_set`
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/compiler.hpp"
#include "base/heap.hpp"
#include "query/hits.hpp"

namespace hitmask::detail {

// Words of 64 bits, in the memory of a list. They need no alignment.
inline std::uint64_t bits_at(const std::uint32_t* list, std::size_t word) {
    return read<std::uint64_t>(list + 2 * word);
}

struct Members {
    // Calls `visit` with each slot. In a list, one may come twice if rows share its id.
    void for_each(auto visit) const {
        for (const std::uint32_t slot : are_bits ? HitSpan() : list) visit(slot);
        for (std::uint32_t word = 0; are_bits && word < list.size() / 2; ++word) {
            for (std::uint64_t left = bits_at(list.data(), word); left != 0; left &= left - 1)
                visit(word * 64 + lowest_one(left));
        }
    }

    HitSpan list;
    bool are_bits = false;
};

// Where the slots that entered and left are written next.
struct ChangedSlots {
    std::uint32_t* entered;
    std::uint32_t* left;
};

class MemberComparer {
public:
    // For so many slots, and members of one zone.
    [[nodiscard]] bool reserve(std::size_t slots, std::size_t members);
    std::size_t bytes() const { return list_.bytes() + stamps_.bytes() + bits_.bytes(); }

    // Starts a tick of so many slots. `moved` has the new slot of each old one, or is empty if all
    // stay where they are.
    void start(std::size_t slots, HitSpan moved);

    // Lists the changes from the last tick's members to `slots`, and stores those in `room`. It
    // uses no more of that than `slots` would.
    Members update(Members before, HitSpan slots, std::uint32_t* room, ChangedSlots& changed);

    // Stores the last tick's members in `room`. They are a list then.
    Members keep(Members before, std::uint32_t* room) const;

private:
    void compare_lists(HitSpan were, HitSpan are, ChangedSlots& changed);
    void compare_bits(const std::uint32_t* were, const std::uint32_t* are, ChangedSlots& changed);
    const std::uint32_t* as_bits(Members before);

    Buffer<std::uint32_t> list_;
    Buffer<std::uint16_t> stamps_;
    Buffer<std::uint32_t> bits_;  // The old members, and then the old slots that have moved.
    HitSpan moved_;
    std::size_t slots_ = 0, words_ = 0;
    std::uint16_t last_stamp_ = 0;
};

}  // namespace hitmask::detail
