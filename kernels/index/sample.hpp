// A few live rows that stand for a whole table.
#pragma once

#include <cstddef>
#include <span>

#include "loops/records.hpp"
#include "loops/rows.hpp"

namespace hitmask::detail {

struct Sample {
    std::span<Record> records;  // A bad radius is zero.
    std::size_t live_rows;      // About how many the table has.
};

// Tries for as many as `room` holds.
Sample take_sample(const Run& discs, std::span<Record> room);

}  // namespace hitmask::detail
