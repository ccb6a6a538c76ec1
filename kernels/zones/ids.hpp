// What both kinds of zone do with stable ids: check their column, and look them up.
#pragma once

#include <hitmask/column.hpp>
#include <hitmask/status.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/heap.hpp"
#include "query/columns.hpp"

namespace hitmask::detail {

inline Status check_ids(const Column<std::uint64_t>& column) {
    const ColumnData<std::uint64_t>& ids = data_of(column);
    const bool repeats_one_id = ids.stride == 0 && ids.size > 1;
    if (!is_in_memory(ids) || repeats_one_id) return Status::missing_ids;
    return check_columns(ids.size, column);
}

// A hash table with linear probing, from an id to its first place in an array.
class IdTable {
public:
    static constexpr std::uint32_t absent = UINT32_MAX;

    [[nodiscard]] bool reserve(std::size_t count) {
        return count <= SIZE_MAX / 8 && places_.reserve(size_for(count));
    }
    std::size_t bytes() const { return places_.bytes(); }

    // Empties the table, for up to `count` of these ids. They must outlast its use.
    void reset(const std::uint64_t* ids, std::size_t count) {
        ids_ = ids;
        mask_ = size_for(count) - 1;
        shift_ = static_cast<unsigned>(std::countl_zero(std::uint64_t{mask_}));
        std::fill_n(places_.data(), mask_ + 1, absent);
    }

    // Returns the first place that was added with the same id as this one.
    std::uint32_t add(std::uint32_t place) {
        std::uint32_t& entry = entry_of(ids_[place]);
        return entry = std::min(entry, place);
    }

    std::uint32_t find(std::uint64_t id) const { return entry_of(id); }

private:
    // At most a quarter is used, since each collision is a mispredicted branch.
    static std::size_t size_for(std::size_t count) { return std::bit_ceil(4 * count + 2); }

    // Ids are often counters, perhaps shifted or under a generation, so all bits are mixed.
    std::uint32_t& entry_of(std::uint64_t id) const {
        constexpr std::uint64_t golden = 0x9E37'79B9'7F4A'7C15;
        const std::uint64_t product = id * golden;
        auto at = static_cast<std::size_t>((product ^ product >> 32) * golden >> shift_);
        while (places_[at] != absent && ids_[places_[at]] != id) at = (at + 1) & mask_;
        return places_[at];
    }

    Buffer<std::uint32_t> places_;
    const std::uint64_t* ids_ = nullptr;
    std::size_t mask_ = 0;
    unsigned shift_ = 0;
};

}  // namespace hitmask::detail
