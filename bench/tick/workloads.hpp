/// A tick and its two halves, checked and ready to time. Only a game times moving the entities.
#pragma once

#include "casts/agreement.hpp"
#include "harness/case.hpp"
#include "tick/crew.hpp"
#include "tick/tuning.hpp"
#include "tick/world.hpp"

namespace hitmask::bench {

/// A rebuild and all casts. First it checks a whole tick against `reference`, and it throws
/// `Skipped` if the repetitions would take minutes.
Workload tick_workload(Contender& contender, Threads threads, TickMethod& reference, Leeway leeway);

/// Casts alone, with shape construction. It checks some against `reference`.
Workload cast_workload(Contender& contender, TickMethod& reference, Leeway leeway);

/// A tick and then a fixed amount of scalar work.
Workload game_workload(Contender& contender);

enum class IndexColumns { discs, all };

/// `Index::rebuild` alone, and the memory that it takes.
Workload rebuild_workload(TickWorld& world, IndexColumns columns);

}  // namespace hitmask::bench
