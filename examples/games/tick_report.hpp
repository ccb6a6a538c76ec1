/// Plays each game, and reports how long its ticks took.
#pragma once

#include <cstddef>

namespace game {

/// Prints percentiles of each game's time, and the median of each phase. A game has its usual size,
/// or `most_units` if that is less; it must be one or more. Throws `std::runtime_error` if a tick
/// fails.
void report_ticks(std::size_t most_units);

}  // namespace game
