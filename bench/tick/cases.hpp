/// The cases that time a server's tick.
#pragma once

#include "harness/case.hpp"
#include "harness/options.hpp"
#include "scenes/scene.hpp"

#include <optional>

namespace hitmask::bench {

/// tick, tick2, rebuild and cast, each followed by /WORLD/ROWS/METHOD; a tick of few casts has
/// /CASTS before its method. The world of `own_scene` is called "file", and the scene must outlive
/// the cases.
void add_tick_cases(Cases& cases, Mode mode, const std::optional<scenes::Scene>& own_scene);

}  // namespace hitmask::bench
