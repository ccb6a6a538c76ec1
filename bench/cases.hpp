/// The subjects of the benchmark, one to a source file. `--help` lists the names of their cases.
#pragma once

#include "harness.hpp"
#include "scenes/scene.hpp"

#include <hitmask/walls.hpp>

#include <optional>
#include <vector>

namespace hitmask::bench {

/// What the user's own files hold. Their cases are in the world or level that is named "file".
struct UserFiles {
    std::optional<scenes::Scene> scene;
    std::vector<Segment> walls;
};

void add_game_cases(Suite& suite);
void add_fog_cases(Suite& suite);
void add_shot_cases(Suite& suite);
void add_volume_cases(Suite& suite);
void add_scan_cases(Suite& suite);
void add_tick_cases(Suite& suite, const UserFiles& files);
void add_pair_cases(Suite& suite);
void add_nearest_cases(Suite& suite);
void add_sweep_cases(Suite& suite);
void add_wall_cases(Suite& suite, const UserFiles& files);
void add_shape_cases(Suite& suite);

}  // namespace hitmask::bench
