/// Finds where in a scene, and how large, shapes are worth casting.
#pragma once

#include "scenes/scene.hpp"

#include <hitmask/vec2.hpp>

#include <cstddef>
#include <vector>

namespace demo {

/// The busy places of a scene, whatever its unit of length.
struct Hotspots {
    std::vector<hitmask::Vec2> sites;  ///< Apart from each other as far as the scene allows.
    float range = 10;                  ///< A round distance that takes in a few dozen entities.
};

/// Exactly `site_count` sites, which is at least one. A small scene repeats some.
[[nodiscard]] Hotspots find_hotspots(const hitmask::scenes::Scene& scene, std::size_t site_count);

}  // namespace demo
