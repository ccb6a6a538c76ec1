/// The panels that show one shape with its hits and misses.
#pragma once

#include "gallery.hpp"
#include "scenes/scene.hpp"
#include "svg.hpp"

#include <string>

namespace demo {

/// The SVG elements of what `view` shows. `ground` is drawn over the shape, and under the entities.
[[nodiscard]] std::string draw_close_up(const hitmask::scenes::Scene& scene, const Exhibit& exhibit,
                                        const svg::View& view, const std::string& ground = {});

/// The SVG elements of a panel of so many pixels that shows the flame from the side.
[[nodiscard]] std::string draw_side_view(const Flame& flame, double width, double height);

}  // namespace demo
