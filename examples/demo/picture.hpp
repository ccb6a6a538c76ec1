/// The demo's picture: a map, a close-up of every flat shape, a blast and a shot among walls, and a
/// cone from the side.
#pragma once

#include "gallery.hpp"
#include "scenes/scene.hpp"
#include "siege.hpp"

#include <string>

namespace demo {

/// An SVG document. Its size is bounded, whatever the size of the scene.
[[nodiscard]] std::string draw_picture(const hitmask::scenes::Scene& scene, const Gallery& gallery,
                                       const Siege& siege);

}  // namespace demo
