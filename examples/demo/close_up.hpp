/// The panel that shows one shape with its hits and misses.
#pragma once

#include "gallery.hpp"
#include "scenes/scene.hpp"
#include "svg.hpp"

#include <string>

namespace demo {

/// The SVG elements of what `view` shows. `ground` is drawn over the shape, and under the entities.
[[nodiscard]] std::string draw_close_up(const hitmask::scenes::Scene& scene, const Exhibit& exhibit,
                                        const svg::View& view, const std::string& ground = {});

}  // namespace demo
