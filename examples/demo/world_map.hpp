/// The panel that shows the whole scene, its walls, and where each shape was cast.
#pragma once

#include "gallery.hpp"
#include "scenes/scene.hpp"
#include "siege.hpp"

#include <string>

namespace demo {

/// A drawn map.
struct WorldMap {
    std::string drawing;  ///< SVG elements.
    std::string caption;  ///< Its width, and what it leaves out.
};

/// A map `pixels` wide. It is framed on the bulk of the scene, so that a stray does not shrink it.
[[nodiscard]] WorldMap draw_world_map(const hitmask::scenes::Scene& scene, const Gallery& gallery,
                                      const Siege& siege, double pixels);

}  // namespace demo
